//! A game's events, as a stream that can be taken up again.

use std::{
    borrow::Cow, collections::HashMap, convert::Infallible, str::FromStr, sync::Arc, time::Duration,
};

use axum::{
    Extension,
    extract::{RawQuery, State},
    http::{HeaderMap, StatusCode},
    response::{
        IntoResponse, Response, Sse,
        sse::{self, KeepAlive},
    },
};
use futures_util::{StreamExt, stream};
use tammi_online::wire::{Code, Event, Happening, Problem};
use tokio::sync::watch;
use url::form_urlencoded;

use super::{extract::Named, refusal::Refusal};
use crate::{
    game::Game,
    hall::Hall,
    limits::{Address, Permit},
};

/// After this the client has to ask again, which one that has vanished does not.
pub(crate) const LONGEST_STREAM: Duration = Duration::from_secs(15 * 60);
const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// Streams all of a game's events, or those after `Last-Event-ID` or else `after`.
#[utoipa::path(get, path = "/games/{id}/events",
    params(("id" = String, Path), ("Last-Event-ID" = Option<u64>, Header, nullable = false),
        ("after" = Option<u64>, Query, nullable = false, description = "For a browser, which cannot set the header"),
        ("named" = Option<bool>, Query, nullable = false,
            description = "With false, every event is a `message`, and one with the data `null` keeps the stream alive")),
    responses(
        (status = 200, description = "The data of each is an Event", body = Event, content_type = "text/event-stream"),
        (status = 204, description = "The game has closed, and there are no more"),
    )
)]
pub(super) async fn stream(
    State(hall): State<Arc<Hall>>,
    Extension(address): Extension<Address>,
    Named(room): Named,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let query: HashMap<_, _> =
        form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes()).collect();
    let header = headers.get("last-event-id").filter(|id| !id.is_empty());
    let header = header.map(|id| String::from_utf8_lossy(id.as_bytes()));
    let (game, sent) = (
        room.game(),
        parse(
            header.as_ref().or(query.get("after")),
            0,
            "`Last-Event-ID` or `after` is not a number",
        )?,
    );
    let is_named = parse(query.get("named"), true, "`named` is not true or false")?;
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
    // A page is not told of comments, and could not tell a quiet game from a dead connection.
    let alive = if is_named {
        sse::Event::default().comment("")
    } else {
        sse::Event::default().data("null")
    };
    // The first makes proxies and clients pass on the head of the response at once.
    let events = stream::iter([alive.clone()]).chain(events.map(move |it| frame(&it, is_named)));
    let events = Sse::new(events.take_until(end).map(Ok::<_, Infallible>));
    let events = events.keep_alive(KeepAlive::new().interval(KEEP_ALIVE).event(alive));
    Ok(([("x-accel-buffering", "no")], events).into_response())
}

fn parse<T: FromStr>(text: Option<&Cow<str>>, usual: T, detail: &str) -> Result<T, Problem> {
    text.map_or(Ok(usual), |it| it.parse().map_err(|_| Problem::new(Code::Malformed, detail)))
}

fn frame(event: &Event, is_named: bool) -> sse::Event {
    let json = serde_json::to_value(event).expect("an event is plain data");
    let mut frame = sse::Event::default();
    if is_named {
        frame = frame.event(json["type"].as_str().unwrap_or_default());
    }
    // A reading of the clocks is not in the log.
    if event.happening != Happening::Clocks {
        frame = frame.id(event.number.to_string());
    }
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
