//! Games on the server that the page came from.

mod api;
mod feed;
mod game;
mod lobby;

pub(crate) use api::has_server;
pub(super) use game::Game;
pub(super) use lobby::Lobby;
