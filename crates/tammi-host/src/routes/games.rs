//! What anyone may do.

use std::sync::Arc;

use axum::{Extension, Json, extract::State, http::StatusCode};
use tammi_online::wire::{GameState, Join, Lobby, NewGame, Ticket};

use super::{
    extract::{Named, Object},
    refusal::Refusal,
};
use crate::{hall::Hall, limits::Address};

/// Lists the public games.
#[utoipa::path(get, path = "/lobby", responses((status = 200, description = "The newest", body = Lobby)))]
pub(super) async fn lobby(State(hall): State<Arc<Hall>>) -> Json<Lobby> {
    Json(hall.lobby())
}

/// Opens a game, and takes a seat in it. With a `token`, it is safe to repeat.
#[utoipa::path(post, path = "/games", request_body = NewGame, responses(
    (status = 201, description = "The seat", body = Ticket),
))]
pub(super) async fn open(
    State(hall): State<Arc<Hall>>,
    Extension(address): Extension<Address>,
    Object(wanted): Object<NewGame>,
) -> Result<(StatusCode, Json<Ticket>), Refusal> {
    Ok((StatusCode::CREATED, Json(hall.open_game(wanted, address).await?)))
}

/// Takes the other seat. With a `token`, it is safe to repeat.
#[utoipa::path(post, path = "/games/{id}/join", params(("id" = String, Path)), request_body = Join, responses(
    (status = 200, description = "The seat", body = Ticket),
))]
pub(super) async fn join(
    State(hall): State<Arc<Hall>>,
    Named(room): Named,
    Object(join): Object<Join>,
) -> Result<Json<Ticket>, Refusal> {
    Ok(Json(hall.change(&room, move |draft| draft.game.join(&join, draft.now)).await?))
}

/// Gives a game as it stands.
#[utoipa::path(get, path = "/games/{id}", params(("id" = String, Path)), responses(
    (status = 200, description = "The game", body = GameState),
))]
pub(super) async fn state(State(hall): State<Arc<Hall>>, Named(room): Named) -> Json<GameState> {
    Json(room.game().state_at(hall.now()))
}

/// Gives a game's record.
#[utoipa::path(get, path = "/games/{id}/pdn", params(("id" = String, Path)), responses(
    (status = 200, description = "PDN 3.0", body = String, content_type = "text/plain"),
))]
pub(super) async fn pdn(Named(room): Named) -> String {
    room.game().record().to_string()
}
