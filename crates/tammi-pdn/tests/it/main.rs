//! The crate as its users see it.

mod record;
mod tags;
