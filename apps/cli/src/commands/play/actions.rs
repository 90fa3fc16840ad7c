//! What each typed line does. An error here is a sentence for the player, and the game goes on.

use anyhow::{Result, anyhow, bail};
use tammi_coach::{Repertoire, Reviewer};
use tammi_core::{Game, Side};
use tammi_play::Edit;
use tammi_session::{Command, Player, Refusal, Session};
use tammi_store::today;
use tammi_term::Input;
use tammi_text::say;

use super::terminal::Terminal;
use crate::input;

impl Terminal {
    pub(super) fn act(&mut self, input: Input) -> Result<()> {
        let text = self.text();
        match input {
            Input::Hint | Input::Review | Input::Level(_)
                if self.table.session().is_tournament() =>
            {
                bail!(text.refusal(&Refusal::Tournament))
            }
            Input::Rematch
                if self.table.session().series().is_some()
                    && self.table.session().outcome().is_none() =>
            {
                bail!(say!(text, "series-unfinished"))
            }
            Input::Repertoire(side) => self.add_to_repertoire(side)?,
            Input::Move(typed) => self.play(&typed)?,
            Input::Undo => self.send(Command::Undo)?,
            Input::Redo => self.send(Command::Redo)?,
            Input::GoTo(place) => self.go_to(place)?,
            Input::Go => self.hand_over(self.table.position().turn())?,
            Input::Hint => self.open_game().and_then(|_| self.hint())?,
            Input::Coach => self.switch_coach(),
            Input::Odds(men) => self.set_odds(men),
            Input::MoreHelp => self.screen.say(tammi_term::more_help(&text)),
            Input::Moves => self.screen.list_legal_moves(&self.open_game()?.position()),
            Input::List => self.screen.list_game(self.table.session()),
            Input::Board => self.screen.redraw(),
            Input::Fen => self.screen.say(self.table.position().to_string()),
            Input::Flip => self.screen.flip(),
            Input::Set(look) => self.screen.set_look(look),
            Input::Level(level) => self.set_level(level),
            Input::Draw => self.send(Command::OfferDraw(self.speaker()))?,
            Input::Accept => self.send(Command::AcceptDraw(self.answerer()))?,
            Input::Decline => self.send(Command::DeclineDraw(self.answerer()))?,
            Input::Resign => self.send(Command::Resign(self.speaker()))?,
            Input::Pause => self.pause()?,
            Input::New | Input::Rematch => self.new_game(input == Input::Rematch),
            Input::Resume => self.resume(None).map(|()| self.take_seats())?,
            Input::Save(path) => self.save_to(&path)?,
            Input::Load(path, number) => {
                self.load(&path, number, true).map(|()| self.take_seats())?
            }
            Input::Games(wanted) => self.list_games(&wanted)?,
            Input::Review if self.recap()? => {}
            Input::Review => self.review()?,
            Input::Keep => self.keep()?,
            Input::Comment(comment) => self.comment(comment),
            Input::Rules => self.screen.say(format!(
                "{}\n{}",
                text.rules().join("\n"),
                say!(text, "play-learn")
            )),
            _ => self.screen.say(tammi_term::help(&text)),
        }
        Ok(())
    }

    fn open_game(&self) -> Result<Game> {
        self.table.open_game().map_err(|error| anyhow!(self.text().move_error(&error)))
    }

    /// The side of whoever is typing.
    fn speaker(&self) -> Side {
        self.table.person().unwrap_or(self.table.session().game().position().turn())
    }

    fn answerer(&self) -> Side {
        self.table.session().draw_offer().map_or(self.speaker(), |offerer| !offerer)
    }

    /// Plays from the position shown. Whoever moves the engine's pieces there changes sides with it.
    fn play(&mut self, typed: &str) -> Result<()> {
        let position = self.open_game()?.position();
        let mv = self.screen.read_move(&position, typed).map_err(|reason| anyhow!(reason))?;
        match self.table.session().player(position.turn()) {
            Player::Human => self.send(Command::PlayOn)?,
            _ => self.hand_over(!position.turn())?,
        }
        self.send(Command::Play(mv))
    }

    fn hand_over(&mut self, side: Side) -> Result<()> {
        let events = self.table.hand_over(side, self.level, self.now());
        self.tell(events).map(|()| self.take_seats())
    }

    fn review(&mut self) -> Result<()> {
        self.screen.say(say!(self.text(), "review-working"));
        self.screen.show(self.table.session(), self.now())?;
        let mut reviewer = Reviewer::new().tables(self.tables.tables().clone());
        let record = self.table.session().record_so_far();
        if let Some(mut review) = reviewer.review(&record, |_| {}) {
            let library = input::library_if_sound(None, &self.text())?;
            review.set_left_library(library.and_then(|it| it.departure(&record).ok()?));
            self.screen.say(crate::commands::review::words::report(&review, &self.text()));
        }
        self.screen.say(say!(self.text(), "play-keep-review"));
        Ok(())
    }

    /// Unless a side is named it is the person's own, or between two people the one that has just moved.
    fn add_to_repertoire(&mut self, side: Option<Side>) -> Result<()> {
        let (text, session, line) = (self.text(), self.table.session(), self.table.game());
        if line.moves().is_empty() {
            bail!(say!(text, "repertoire-no-moves"));
        }
        let side = side.or(session.lone_human()).unwrap_or(!line.position().turn());
        let added = Repertoire::add_to_file(
            &Repertoire::path(&input::home(&text)?, side),
            &line,
            session.ballot(),
        );
        self.screen.say(text.line_added(side, added.map_err(|it| anyhow!(text.store_error(&it)))?));
        Ok(())
    }

    fn comment(&mut self, comment: String) {
        self.table.edit(Edit::Comment(comment));
        self.describe_place();
        self.autosave();
    }

    fn set_level(&mut self, level: u8) {
        self.level = level;
        let changed =
            |player: Player| if player.is_human() { player } else { Player::engine(level) };
        self.options.players = self.options.players.map(changed);
        self.remember();
        self.table.seat(Side::BOTH.map(|side| changed(self.table.session().player(side))));
        // A game that is over stays on record at the level that it was played at.
        if !self.table.session().game().moves().is_empty()
            && self.table.session().outcome().is_none()
        {
            self.autosave();
        }
        let text = self.text();
        self.screen.say(say!(text, "play-level", level, name = text.level_name(level)));
    }

    fn pause(&mut self) -> Result<()> {
        let (command, told) = match self.table.session().running_clock() {
            _ if self.table.session().time_control().is_none() => {
                bail!(say!(self.text(), "play-no-clock"))
            }
            Some(_) => (Command::Pause, "play-paused"),
            None => (Command::Resume, "play-unpaused"),
        };
        self.send(command)?;
        self.screen.say(self.text().get(told));
        Ok(())
    }

    fn new_game(&mut self, is_rematch: bool) {
        (self.options.lot, self.options.date) = (self.luck.u64(..), Some(today()));
        let session = if is_rematch {
            self.table.session().rematch(self.options.lot, self.options.date)
        } else {
            Session::new(&self.options)
        };
        self.begin(session);
        self.announce_game();
    }
}
