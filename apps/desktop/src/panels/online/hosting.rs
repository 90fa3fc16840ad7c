//! Hosting a game for the room, on a server that lasts as long as the window.

use std::sync::Arc;

use egui::Ui;
use tammi_host::{Host as Room, Options};
use tammi_online::{Seat, Seats, Server, wire::NewGame};
use tammi_text::Text;

use crate::action::{Action, Next};
use crate::cx::Cx;
use crate::host::Host;
use crate::look::widgets;
use crate::panel::{Panel, Place};
use crate::task::Task;
use crate::verbs;

#[derive(Default)]
pub(crate) struct Hosting {
    room: Option<Arc<Room>>,
    opening: Task<Result<(Arc<Room>, Seat), String>>,
}

impl Panel for Hosting {
    fn place(&self) -> Place {
        Place::Card
    }

    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        if verbs::HOST.is(action) && !self.opening.is_running() {
            let (room, host, text) = (self.room.clone(), cx.host.clone(), cx.text);
            self.opening = cx.host.spawn(move || open(room, &host, text));
        }
        verbs::HOST.is(action)
    }

    fn update(&mut self, cx: &Cx<'_>) {
        match self.opening.take() {
            Some(Ok((room, seat))) => {
                self.room = Some(room);
                cx.leave_for(Next::Seated(seat));
            }
            Some(Err(reason)) => cx.act(Action::Fail("failed-hosting", reason)),
            None => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let Some((room, live)) = self.room.as_ref().zip(cx.model.online()) else { return };
        if room.url().parse().ok().as_ref() == Some(live.link().server()) {
            let id = if room.has_site() { "hosting-with-site" } else { "hosting-without-site" };
            widgets::note(ui, cx.text.get(id));
        }
    }
}

/// Starts the server if need be, and takes a seat: in the game that was left unfinished there, or else in a new one.
fn open(room: Option<Arc<Room>>, host: &Host, text: Text) -> Result<(Arc<Room>, Seat), String> {
    let room = match room {
        Some(room) => room,
        None => {
            let db = host.home.data_file("hosted.db").map_err(|error| text.store_error(&error))?;
            let options = Options::for_the_room(db);
            let options =
                if host.may.local_network { options } else { options.listen("127.0.0.1:0") };
            Arc::new(
                Room::start(options).map_err(|error| {
                    tammi_manual::translate(&error.to_string(), text.language())
                })?,
            )
        }
    };
    let server: Server = room.url().parse().map_err(|error| text.online_error(&error))?;
    // The dialog for online play names a damaged file.
    let seats = Seats::load_or_stand_in(&host.home).0;
    let here = seats.only(|seat| *seat.link().server() == server);
    if let Some((seat, Ok(state))) = here.survey().next()
        && !state.status.is_over()
    {
        return Ok((room, seat));
    }
    let mut wanted = NewGame::default();
    wanted.name = seats.name().map(str::to_owned);
    let seat = server.open(&wanted).map_err(|error| text.online_error(&error))?;
    Ok((room, seat))
}
