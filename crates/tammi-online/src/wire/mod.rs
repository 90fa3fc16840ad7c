//! What goes between a client and `tammi-server`, as JSON.
//!
//! Later versions may add fields, events and codes, and these types can still be read.

mod event;
mod id;
mod problem;
mod requests;
mod session;
mod state;

pub use event::{Event, Happening};
pub use id::GameId;
#[cfg(feature = "client")]
pub(crate) use id::is_plain;
pub use problem::{Code, Problem};
pub use requests::{Draw, DrawAction, Join, Lobby, NewGame, Play, Ticket};
pub use state::{Clocks, GameState, Occupant, Status};

/// Where the routes are, under a server's address.
pub const API: &str = "/api/v1";
/// The port that a server listens on unless it is told otherwise.
pub const DEFAULT_PORT: u16 = 7421;

/// Serialises a time control as it is typed.
mod control {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use tammi_session::TimeControl;

    pub(super) fn serialize<S: Serializer>(it: &TimeControl, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(it)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<TimeControl, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
