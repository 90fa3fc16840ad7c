//! The client of `tammi-server`.

mod feed;
pub(crate) mod http;
mod link;
mod live;
mod seat;
mod seats;
mod server;

pub use link::Link;
pub use live::Live;
pub use seat::Seat;
pub use seats::Seats;
pub use server::Server;
