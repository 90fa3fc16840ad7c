//! Reading a game's event stream, and taking it up again whenever it breaks.

use std::{
    io::{BufRead, BufReader},
    ops::ControlFlow::{self, Break, Continue},
    thread,
};

use reqwest::{Method, StatusCode, header::ACCEPT};

use super::http;
use crate::{
    Error, Link, Signal,
    wire::{Code, Event},
};

/// Passes on all events after the one numbered `last`, each once, until `tell` breaks or the stream is closed.
pub(super) fn run(link: &Link, mut last: u64, mut tell: impl FnMut(Signal) -> ControlFlow<()>) {
    let mut waits = http::waits();
    loop {
        let before = last;
        let signal = match listen(link, &mut last, &mut tell) {
            Ok(Break(())) => return,
            Ok(Continue(())) => None,
            Err(error) if error.code() == Some(Code::UnknownEvent) => {
                link.server().game(link.game()).ok().map(|state| {
                    last = state.event;
                    Signal::Reset(Box::new(state))
                })
            }
            Err(error) if error.is_passing() => Some(Signal::Lost(error)),
            Err(error) => {
                _ = tell(Signal::Closed(Some(error)));
                return;
            }
        };
        if signal.is_some_and(|signal| tell(signal).is_break()) {
            return;
        }
        if last != before {
            waits = http::waits();
        }
        thread::sleep(waits.next().unwrap_or_default());
    }
}

/// Reads one connection to its end.
fn listen(
    link: &Link,
    last: &mut u64,
    tell: &mut impl FnMut(Signal) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Error> {
    let request = link.server().request(Method::GET, &format!("/games/{}/events", link.game()))?;
    let response =
        http::send(request.header(ACCEPT, "text/event-stream").header("Last-Event-ID", *last))?;
    if response.status() == StatusCode::NO_CONTENT {
        _ = tell(Signal::Closed(None));
        return Ok(Break(()));
    }
    let mut stream = BufReader::new(response);
    let mut signal = Signal::Open;
    while tell(signal).is_continue() {
        signal = match next_data(&mut stream)? {
            None => return Ok(Continue(())),
            Some(data) if data.is_empty() => Signal::Open,
            Some(data) => {
                let event: Event = serde_json::from_slice(&data).map_err(Error::bad_reply)?;
                *last = event.number;
                Signal::Event(event)
            }
        };
    }
    Ok(Break(()))
}

/// The data of the next server-sent event, which for a keep-alive is empty. An event that is cut off is dropped.
fn next_data(stream: &mut impl BufRead) -> Result<Option<Vec<u8>>, Error> {
    const LONGEST_EVENT: usize = 64 << 10;
    let mut data = Vec::new();
    while let Some(line) = http::line(stream)? {
        if line.is_empty() {
            return Ok(Some(data));
        }
        data.extend(line.strip_prefix(b"data:").unwrap_or_default());
        if data.len() > LONGEST_EVENT {
            return Err(Error::bad_reply("an event is too long"));
        }
    }
    Ok(None)
}
