//! The lobby and the person's own games, asked for off the window's thread.

use std::time::Duration;

use egui::{Label, RichText, Ui};
use tammi_online::wire::GameState;
use tammi_online::{Error, Link, Seats, Server};
use tammi_text::{Text, printable, say};

use crate::action::Next;
use crate::cx::Cx;
use crate::look::widgets;
use crate::task::Task;

/// Seconds between looks at the lobby.
const REFRESH: f64 = 5.0;
const MOST_OWN_GAMES: usize = 30;

/// What the person has asked for.
#[derive(Clone)]
pub(super) enum Pick {
    Open(Server),
    Join(Link),
    Go(Next),
}

struct Row {
    title: String,
    detail: String,
    /// The id of its button's label.
    verb: &'static str,
    pick: Pick,
}

#[derive(Default)]
pub(super) struct Lists {
    asking: Task<Result<Vec<Row>, Error>>,
    asked_at: Option<f64>,
    rows: Option<Result<Vec<Row>, Error>>,
}

impl Lists {
    pub(super) fn lobby(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        server: Result<Server, Error>,
    ) -> Option<Pick> {
        let text = cx.text;
        // An address that is being typed is not asked.
        let is_due = self.asked_at.is_none_or(|then| ui.ctx().time() - then > REFRESH);
        if is_due && !self.asking.is_running() && !ui.ctx().text_edit_focused() {
            self.ask(cx, move || {
                let server = server?;
                let lobby = server.lobby()?;
                let row = |state: &GameState, verb, pick: fn(Link) -> Pick| {
                    let pick = pick(Link::new(server.clone(), state.id.clone()));
                    Row { title: text.pairing(state), detail: text.terms(state), verb, pick }
                };
                let open = lobby.open.iter().map(|state| row(state, "online-join", Pick::Join));
                let playing = lobby
                    .playing
                    .iter()
                    .map(|it| row(it, "online-watch", |link| Pick::Go(Next::Watching(link))));
                Ok(open.chain(playing).collect())
            });
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(REFRESH));
        widgets::caption(ui, &say!(text, "online-lobby"));
        self.show(ui, text, "online-lobby-empty")
    }

    pub(super) fn own(&mut self, ui: &mut Ui, cx: &Cx<'_>, seats: &Seats) -> Option<Pick> {
        let text = cx.text;
        if self.asked_at.is_none() {
            let seats = seats.clone();
            self.ask(cx, move || {
                let rows = seats.survey().take(MOST_OWN_GAMES).map(|(seat, state)| {
                    let (title, detail) = match state {
                        Ok(state) => {
                            (text.pairing(&state), text.standing(&state, Some(seat.side())))
                        }
                        Err(error) => (seat.link().to_string(), text.online_error(&error)),
                    };
                    Row { title, detail, verb: "online-open", pick: Pick::Go(Next::Seated(seat)) }
                });
                Ok(rows.collect())
            });
        }
        self.show(ui, text, "online-no-games")
    }

    fn ask(&mut self, cx: &Cx<'_>, job: impl FnOnce() -> Result<Vec<Row>, Error> + Send + 'static) {
        (self.asking, self.asked_at) = (cx.host.spawn(job), Some(cx.host.ctx.time()));
    }

    fn show(&mut self, ui: &mut Ui, text: Text, when_empty: &str) -> Option<Pick> {
        self.rows = self.asking.take().or(self.rows.take());
        let words = match &self.rows {
            Some(Ok(rows)) if !rows.is_empty() => {
                let picked: Vec<_> = rows.iter().filter(|row| show_row(ui, text, row)).collect();
                return picked.first().map(|row| row.pick.clone());
            }
            Some(Ok(_)) => text.get(when_empty),
            Some(Err(error)) => text.online_error(error),
            None => say!(text, "online-asking"),
        };
        ui.weak(printable(&words));
        None
    }
}

/// Returns whether its button was clicked.
fn show_row(ui: &mut Ui, text: Text, row: &Row) -> bool {
    let (title, verb) = (printable(&row.title), text.get(row.verb));
    let about = |ui: &mut Ui| {
        ui.add(Label::new(title.as_ref()).truncate());
        ui.add(Label::new(RichText::new(printable(&row.detail)).size(12.5).weak()).truncate());
    };
    let button =
        |ui: &mut Ui| ui.button(&verb).accessible_name(format!("{verb}: {title}")).clicked();
    egui::Sides::new().height(30.0).shrink_left().show(ui, about, button).1
}
