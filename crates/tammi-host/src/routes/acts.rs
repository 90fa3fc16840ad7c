//! What only a player may do. Each gives the game as it then stands.

use std::sync::Arc;

use axum::{Extension, Json, extract::State};
use tammi_online::wire::{Draw, GameState, Play, Problem};

use super::{
    extract::{Object, Seated},
    refusal::Refusal,
};
use crate::{
    hall::Hall,
    limits::Address,
    room::{Draft, Room},
};

type Reply = Result<Json<GameState>, Refusal>;

/// Plays a move. Sending the same move for the same ply again is harmless.
#[utoipa::path(post, path = "/games/{id}/moves", params(("id" = String, Path)), security(("seat" = [])),
    request_body = Play, responses((status = 200, description = "The move is stored", body = GameState)))]
pub(super) async fn play(
    State(hall): State<Arc<Hall>>,
    Seated(room, side): Seated,
    Object(play): Object<Play>,
) -> Reply {
    act(&hall, &room, move |draft| draft.game.play(side, play.ply, &play.mv, draft.now)).await
}

/// Offers a draw, or answers an offer.
#[utoipa::path(post, path = "/games/{id}/draw", params(("id" = String, Path)), security(("seat" = [])),
    request_body = Draw, responses((status = 200, description = "The game", body = GameState)))]
pub(super) async fn draw(
    State(hall): State<Arc<Hall>>,
    Seated(room, side): Seated,
    Object(draw): Object<Draw>,
) -> Reply {
    act(&hall, &room, move |draft| draft.game.draw(side, draw.action, draft.now)).await
}

/// Gives up, or calls off a game that nobody has joined.
#[utoipa::path(post, path = "/games/{id}/resign", params(("id" = String, Path)), security(("seat" = [])),
    responses((status = 200, description = "The game", body = GameState)))]
pub(super) async fn resign(State(hall): State<Arc<Hall>>, Seated(room, side): Seated) -> Reply {
    act(&hall, &room, move |draft| draft.game.resign(side, draft.now)).await
}

/// Offers a rematch, or takes the opponent's offer. In the new game each token is for the other side.
#[utoipa::path(post, path = "/games/{id}/rematch", params(("id" = String, Path)), security(("seat" = [])),
    responses((status = 200, description = "The finished game", body = GameState)))]
pub(super) async fn rematch(
    State(hall): State<Arc<Hall>>,
    Extension(address): Extension<Address>,
    Seated(room, side): Seated,
) -> Reply {
    let limits = hall.clone();
    let offer = move |draft: &mut Draft| {
        let next = draft.game.rematch(side, draft.now)?;
        draft.rematch = next.map(|game| limits.make_room_for(game, address)).transpose()?;
        Ok(())
    };
    act(&hall, &room, offer).await
}

async fn act(
    hall: &Arc<Hall>,
    room: &Arc<Room>,
    act: impl FnOnce(&mut Draft) -> Result<(), Problem> + Send + 'static,
) -> Reply {
    Ok(Json(hall.change(room, |draft| act(draft).map(|()| draft.game.state_at(draft.now))).await?))
}
