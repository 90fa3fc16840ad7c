//! What both a game's state and its events speak of.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use tammi_core::Side;
use tammi_session::TimeControl;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Occupant {
    /// What they call themselves. Nothing checks it.
    pub name: String,
    /// The level, if it is the server's own engine.
    pub level: Option<u8>,
}

impl Occupant {
    /// A client that gave this name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), level: None }
    }

    /// The server's engine.
    pub fn engine(level: u8) -> Self {
        Self { name: format!("Tammi level {level}"), level: Some(level) }
    }
}

/// A reading of the clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Clocks {
    /// The time control, as in `5+3` or `3d`.
    #[serde(serialize_with = "write_control", deserialize_with = "read_control")]
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub control: TimeControl,
    /// Black's time left, in milliseconds.
    pub black_ms: u64,
    /// White's time left.
    pub white_ms: u64,
    /// Whether the clock of the side to move is running.
    pub running: bool,
}

impl Clocks {
    /// A side's time left.
    pub fn left(&self, side: Side) -> Duration {
        Duration::from_millis([self.black_ms, self.white_ms][side.index()])
    }
}

fn write_control<S: Serializer>(control: &TimeControl, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(control)
}

fn read_control<'de, D: Deserializer<'de>>(from: D) -> Result<TimeControl, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}
