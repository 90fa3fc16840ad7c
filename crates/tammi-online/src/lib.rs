#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod act;
#[cfg(feature = "client")]
mod client;
mod error;
mod mirror;
#[cfg(feature = "client")]
pub mod playstrategy;
mod qr;
pub mod wire;

pub use act::Act;
#[cfg(feature = "client")]
pub use client::{Link, Live, Seat, Seats, Server};
pub use error::Error;
pub use mirror::{Mirror, News, Signal};
pub use qr::Qr;
