//! Opening a game, joining one, or going back to one.

use egui::Ui;
use tammi_core::Side;
use tammi_online::{Error, Seat, Seats, Server, wire::NewGame};
use tammi_text::say;

use super::lists::{Lists, Pick};
use crate::action::Next;
use crate::cx::Cx;
use crate::look::widgets;
use crate::notice::Notice;
use crate::panels::new_game;
use crate::settings::GameChoice;
use crate::task::Task;

const CLOCKS: [&str; 4] = ["5+3", "15+10", "1d", "3d"];

#[derive(Clone, Copy, PartialEq)]
enum Page {
    New,
    Join,
    Own,
}

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    Friend,
    Anyone,
    Engine,
}

pub(crate) struct Form {
    page: Page,
    seats: Seats,
    server: String,
    name: String,
    opponent: Opponent,
    side: Option<Side>,
    choice: GameChoice,
    invite: String,
    lists: Lists,
    seating: Task<Result<Seat, Error>>,
    problem: Option<Notice>,
}

impl Form {
    pub(crate) fn new(cx: &Cx<'_>) -> Self {
        let (home, text) = (&cx.host.home, cx.text);
        let (seats, damage) = Seats::load_or_stand_in(home);
        let problem = damage.map(|error| Notice::problem(text.stood_in(&error)));
        let mut choice = cx.model.settings.game.clone();
        // A server keeps no clock that repeats.
        if choice.options().time_control.is_some_and(|it| it.moves_a_period().is_some()) {
            choice.clock.clear();
        }
        Self {
            page: Page::New,
            server: seats.server().unwrap_or_default().to_string(),
            name: seats.name().unwrap_or_default().to_owned(),
            seats,
            opponent: Opponent::Friend,
            side: None,
            choice,
            invite: String::new(),
            lists: Lists::default(),
            seating: Task::default(),
            problem,
        }
    }

    /// Returns whether it is finished with.
    pub(crate) fn show(&mut self, cx: &Cx<'_>) -> bool {
        let (text, mut pick) = (cx.text, None);
        let answers: &[_] = match self.page {
            Page::New => &["answer-start", "answer-cancel"],
            Page::Join => &["online-join", "online-watch", "answer-cancel"],
            Page::Own => &["answer-close"],
        };
        let answer = widgets::dialog(&cx.host.ctx, text, "online-title", 500.0, answers, |ui| {
            let is_idle = !self.seating.is_running();
            let pages = [
                (Page::New, "online-new"),
                (Page::Join, "online-join-or-watch"),
                (Page::Own, "online-own"),
            ];
            if widgets::choice(ui, &mut self.page, &pages.map(|(page, id)| (page, text.get(id)))) {
                (self.lists, self.problem) = Default::default();
            }
            let ready = ui.add_enabled_ui(is_idle, |ui| self.page(ui, cx, &mut pick)).inner;
            let asking = (!is_idle).then(|| Notice::news(say!(text, "online-asking")));
            asking.iter().chain(&self.problem).for_each(|it| widgets::announcement(ui, it));
            ready && is_idle
        });
        let link = || self.seats.link(&self.invite, &self.server.parse().unwrap_or_default());
        match answer.map(|place| answers[place]) {
            Some("answer-start") => pick = Some(self.server.parse().map(Pick::Open)),
            Some("online-join") => pick = Some(link().map(Pick::Join)),
            Some("online-watch") => pick = Some(link().map(|it| Pick::Go(Next::Watching(it)))),
            Some(_) => return true,
            None => {}
        }
        let seated = self.seating.take().map(|seat| seat.map(|seat| Pick::Go(Next::Seated(seat))));
        match seated.or(pick) {
            Some(Ok(Pick::Go(next))) => {
                cx.leave_for(next);
                return true;
            }
            Some(Ok(Pick::Open(server))) => {
                let wanted = self.wanted();
                self.take_seat(cx, move |_| server.open(&wanted));
            }
            Some(Ok(Pick::Join(link))) => {
                let seats = self.seats.clone();
                self.take_seat(cx, move |name| seats.join(&link, name));
            }
            Some(Err(error)) => {
                self.problem =
                    Some(Notice::problem(tammi_text::printable(&text.online_error(&error)).into()))
            }
            None => {}
        }
        false
    }

    /// The seat is saved even if the dialog is closed meanwhile. A failure to save shows on sitting down.
    fn take_seat(
        &mut self,
        cx: &Cx<'_>,
        ask: impl FnOnce(Option<&str>) -> Result<Seat, Error> + Send + 'static,
    ) {
        let (home, name) = (cx.host.home.clone(), self.given_name());
        let name_and_keep = move || {
            ask(name.as_deref()).inspect(|seat| _ = Seats::keep(&home, seat, name.as_deref()))
        };
        (self.seating, self.problem) = (cx.host.spawn(name_and_keep), None);
    }

    fn given_name(&self) -> Option<String> {
        Some(self.name.trim().to_owned()).filter(|name| !name.is_empty())
    }

    fn wanted(&self) -> NewGame {
        let mut wanted = NewGame::default();
        (wanted.side, wanted.name, wanted.lobby) =
            (self.side, self.given_name(), self.opponent == Opponent::Anyone);
        wanted.level = (self.opponent == Opponent::Engine).then_some(self.choice.level);
        wanted.clock = Some(self.choice.clock.clone()).filter(|clock| !clock.trim().is_empty());
        wanted.ballot = Some(self.choice.start.clone());
        wanted
    }

    /// Returns whether the page's first answer can be given.
    fn page(&mut self, ui: &mut Ui, cx: &Cx<'_>, pick: &mut Option<Result<Pick, Error>>) -> bool {
        let text = cx.text;
        let field = |ui: &mut Ui, value: &mut String, id, hint: &str| {
            let (label, mut is_left) = (text.get(id), false);
            widgets::labelled(ui, &label, |ui| {
                is_left = widgets::bare_field(ui, value, &label, hint).lost_focus()
            });
            is_left
        };
        ui.add_space(4.0);
        if self.page == Page::Own {
            *pick = self.lists.own(ui, cx, &self.seats).map(Ok);
            return true;
        }
        field(ui, &mut self.name, "online-name", "");
        if field(ui, &mut self.server, "online-server", "example.org:7421") {
            self.lists = Lists::default();
        }
        if self.page == Page::New {
            return self.terms(ui, cx);
        }
        field(ui, &mut self.invite, "online-invite-field", &say!(text, "online-invite-hint"));
        *pick = self.lists.lobby(ui, cx, self.server.parse::<Server>()).map(Ok);
        !self.invite.trim().is_empty()
    }

    fn terms(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> bool {
        let text = cx.text;
        let opponents = [
            (Opponent::Friend, "online-friend"),
            (Opponent::Anyone, "online-anyone"),
            (Opponent::Engine, "new-computer"),
        ];
        widgets::labelled(ui, &say!(text, "online-opponent"), |ui| {
            widgets::choice(ui, &mut self.opponent, &opponents.map(|(it, id)| (it, text.get(id))));
        });
        let sides = [None, Some(Side::Black), Some(Side::White)];
        widgets::labelled(ui, &say!(text, "online-side"), |ui| {
            let name = |side| match side {
                Some(side) => text.side(side),
                None => say!(text, "online-by-lot"),
            };
            widgets::choice(ui, &mut self.side, &sides.map(|side| (side, name(side))));
        });
        if self.opponent == Opponent::Engine {
            new_game::level(ui, cx, &mut self.choice.level);
        }
        let ready = new_game::clock(ui, cx, &mut self.choice.clock, CLOCKS);
        new_game::start(ui, cx, &mut self.choice.start);
        ready
    }
}
