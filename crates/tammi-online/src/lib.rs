#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

#[cfg(feature = "client")]
mod client;
#[cfg(feature = "client")]
pub mod playstrategy;
pub mod wire;

#[cfg(feature = "client")]
pub use client::{Act, Error, Link, Live, News, Seat, Seats, Server};
