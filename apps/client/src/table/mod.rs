//! A game on the screen, for a player or a spectator.

mod actions;
pub(crate) mod seated;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::mpsc,
    time::Instant,
};

use anyhow::Result;
use tammi_online::{
    Error, Live, News,
    wire::{Happening, Status},
};
use tammi_session::Session;
use tammi_store::{GameFile, History};
use tammi_term::Screen;
use tammi_text::say;

use crate::user::User;

struct Table {
    live: Live,
    screen: Screen,
    epoch: Instant,
    /// Why the game can no longer be followed.
    failure: Option<Error>,
    /// Whether the prompt is held back for the answer to what the player has just done.
    awaits_answer: bool,
    /// Where the game was last saved.
    file: Option<GameFile>,
}

impl Table {
    fn new(user: &User, live: Live, epoch: Instant) -> Self {
        let mut screen = Screen::new(user.look, user.text.language());
        if screen.is_plain() {
            screen.say(say!(screen.text(), "play-legend"));
        }
        let mut table =
            Self { live, screen, epoch, failure: None, awaits_answer: false, file: None };
        table.introduce();
        table
    }

    fn introduce(&mut self) {
        let (text, state) = (self.screen.text(), self.live.state());
        self.screen.redraw();
        self.screen.say(format!("{} ({})", text.pairing(state), text.terms(state)));
        if let Some(side) = self.live.side() {
            self.screen.face(side);
            self.screen.say(say!(text, "play-you-are", side));
        }
        self.screen.say(text.standing(state, self.live.side()));
        if let Some(side) = state.draw_offer {
            self.tell(&News::Happened(Happening::DrawOffered { side }, state.fen));
        }
    }

    fn session(&self) -> Session {
        self.live.session(self.epoch)
    }

    /// Puts the game into the player's history if it has a result, and is not there yet.
    fn remember(&mut self, user: &User) {
        let (history, site) = (History::new(&user.home), self.live.link().to_string());
        if self.live.state().outcome().is_some()
            && !history.games(drop).any(|game| game.record().tags().get("Site") == Some(&site))
        {
            let mut record = self.session().record_so_far();
            record.tags_mut().set("Site", site);
            if let Err(error) = history.begin().save(&record) {
                self.screen.say(user.text.store_error(&error));
            }
        }
    }

    fn hear(&mut self) {
        while let Some(news) = self.live.poll() {
            self.tell(&news);
        }
    }

    fn tell(&mut self, news: &News) {
        let (text, own) = (self.screen.text(), self.live.side());
        let happening = match news {
            News::Happened(happening, _) => Some(happening),
            News::Closed(Some(error)) => {
                self.failure = Some(error.clone());
                None
            }
            _ => None,
        };
        text.news(news, &self.live).into_iter().for_each(|line| self.screen.say(line));
        if matches!(happening, Some(Happening::Move { .. } | Happening::Joined { .. })) {
            self.screen.redraw();
        }
        let (Some(own), Some(happening)) = (own, happening) else { return };
        self.screen.say(match *happening {
            Happening::DrawOffered { side } if side != own => {
                say!(text, "play-answer-draw", side = own)
            }
            Happening::RematchOffered { side } if side != own => say!(text, "client-take-rematch"),
            Happening::Ended { .. } => say!(text, "client-after-the-end"),
            Happening::Move { .. } | Happening::Joined { .. }
                if self.live.is_own_move() && self.session().outcome().is_none() =>
            {
                say!(text, "online-your-move")
            }
            _ => return,
        });
    }

    /// What there is to print. Until the game begins, a board would only push the invite off the screen.
    fn take(&mut self) -> String {
        if self.live.state().status == Status::Waiting {
            return self.screen.take_messages();
        }
        self.screen.take(&self.session(), self.epoch.elapsed())
    }
}

pub(crate) fn watch(user: &User, game: &str) -> Result<ExitCode> {
    let ((wake, woken), epoch) = (mpsc::channel(), Instant::now());
    let mut table =
        Table::new(user, Live::watch(&user.link(game)?, move || _ = wake.send(()))?, epoch);
    loop {
        print(&table.take())?;
        if table.failure.is_some() {
            return Ok(ExitCode::FAILURE);
        }
        if table.live.state().status.is_over() {
            return Ok(ExitCode::SUCCESS);
        }
        woken.recv()?;
        table.hear();
    }
}

fn print(lines: &str) -> io::Result<()> {
    anstream::stdout().lock().write_all(lines.as_bytes())
}
