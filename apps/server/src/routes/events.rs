//! A game's events, as a stream that can be taken up again.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{
        IntoResponse, Response, Sse,
        sse::{self, KeepAlive},
    },
};
use futures_util::{StreamExt, stream};
use tammi_online::wire::{Code, Event, Happening, Problem};
use tokio::sync::watch;

use super::{extract::Named, refusal::Refusal};
use crate::{
    game::Game,
    hall::Hall,
    limits::{Address, Permit},
};

/// After this the client has to ask again, which one that has vanished does not.
pub(crate) const LONGEST_STREAM: Duration = Duration::from_secs(15 * 60);
const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// Streams all of a game's events, or those after `Last-Event-ID`.
#[utoipa::path(get, path = "/games/{id}/events",
    params(("id" = String, Path), ("Last-Event-ID" = Option<u64>, Header, nullable = false)),
    responses(
        (status = 200, description = "The data of each is an Event", body = Event, content_type = "text/event-stream"),
        (status = 204, description = "The game has closed, and there are no more"),
    )
)]
pub(super) async fn stream(
    State(hall): State<Arc<Hall>>,
    Extension(address): Extension<Address>,
    Named(room): Named,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let (game, sent) = (room.game(), last_event(&headers)?);
    if sent > game.events().len() {
        let detail = format!("the game's last event is number {}", game.events().len());
        return Err(Problem::new(Code::UnknownEvent, detail).into());
    }
    if sent == game.events().len() && game.is_closed(hall.now()) {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    let _permit = hall.allowances.streams.take(Some(address))?;
    let mut stopping = hall.stopping.subscribe();
    let end =
        tokio::time::timeout(LONGEST_STREAM, async move { _ = stopping.wait_for(|&it| it).await });
    let reader = Reader { hall, changes: room.subscribe(), sent, has_caught_up: false, _permit };
    let events = stream::unfold(reader, async |mut reader| Some((reader.next().await?, reader)));
    // The comment makes proxies and clients pass on the head of the response at once.
    let events =
        stream::iter([sse::Event::default().comment("")]).chain(events.map(|event| frame(&event)));
    let events = Sse::new(events.take_until(end).map(Ok::<_, Infallible>));
    Ok(([("x-accel-buffering", "no")], events.keep_alive(KeepAlive::new().interval(KEEP_ALIVE)))
        .into_response())
}

fn last_event(headers: &HeaderMap) -> Result<usize, Problem> {
    let Some(id) = headers.get("last-event-id").filter(|id| !id.is_empty()) else { return Ok(0) };
    let number = id.to_str().ok().and_then(|id| id.parse().ok());
    number.ok_or_else(|| Problem::new(Code::Malformed, "`Last-Event-ID` is not a number"))
}

fn frame(event: &Event) -> sse::Event {
    let json = serde_json::to_value(event).expect("an event is plain data");
    let frame = sse::Event::default().event(json["type"].as_str().unwrap_or_default());
    // A reading of the clocks is not in the log.
    let frame = if event.happening == Happening::Clocks {
        frame
    } else {
        frame.id(event.number.to_string())
    };
    frame.data(json.to_string())
}

/// A place in a game's log. It holds no events of its own, so a slow reader costs nothing.
struct Reader {
    hall: Arc<Hall>,
    changes: watch::Receiver<Arc<Game>>,
    sent: usize,
    has_caught_up: bool,
    _permit: Permit,
}

impl Reader {
    async fn next(&mut self) -> Option<Event> {
        loop {
            let game = self.changes.borrow_and_update().clone();
            if let Some((_, event)) = game.events().get(self.sent) {
                self.sent += 1;
                return Some(event.clone());
            }
            if !std::mem::replace(&mut self.has_caught_up, true)
                && let Some(clocks) =
                    game.clocks_at(self.hall.now()).filter(|clocks| clocks.running)
            {
                return Some(Event::new(game.state().event, Happening::Clocks, Some(clocks)));
            }
            drop(game);
            self.changes.changed().await.ok()?;
        }
    }
}
