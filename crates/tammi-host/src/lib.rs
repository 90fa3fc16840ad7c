#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod engine;
mod game;
mod hall;
mod host;
mod limits;
mod listen;
mod minder;
mod options;
mod room;
mod routes;
mod secret;
mod store;
mod uptime;

pub use host::{Error, Host};
pub use options::Options;
