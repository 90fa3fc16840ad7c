//! What goes between a client and `tammi-server`, as JSON.
//!
//! Later versions may add fields, events and codes, and these types can still be read.

mod event;
mod names;
mod parts;
mod problem;
mod requests;
mod session;
mod state;

pub use event::{Event, Happening};
#[cfg(feature = "client")]
pub(crate) use names::is_plain;
pub use names::{GameId, Secret};
pub use parts::{Clocks, Occupant};
pub use problem::{Code, Problem};
pub use requests::{Draw, DrawAction, Join, Lobby, NewGame, Play, Ticket};
pub use state::{GameState, Status};

/// Where the routes are, under a server's address.
pub const API: &str = "/api/v1";
/// The port that a server listens on unless it is told otherwise.
pub const DEFAULT_PORT: u16 = 7421;
