//! The client of `tammi-server`.

mod error;
mod feed;
pub(crate) mod http;
mod link;
mod live;
mod seat;
mod seats;
mod server;

pub use error::Error;
pub use link::Link;
pub use live::{Live, News};
pub use seat::{Act, Seat};
pub use seats::Seats;
pub use server::Server;
