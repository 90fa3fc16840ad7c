//! What each typed line does. An error here is a sentence for the player, and the game goes on.

use anyhow::{Result, anyhow, bail};
use tammi_core::{Ending, Game, MoveError, Side};
use tammi_session::{Command, Player, Session};
use tammi_store::today;
use tammi_term::Input;
use tammi_text::say;

use super::table::Table;

impl Table {
    pub(super) fn act(&mut self, input: Input) -> Result<()> {
        let text = self.text();
        match input {
            Input::Move(typed) => self.play(&typed)?,
            Input::Undo => self.send(Command::Undo)?,
            Input::Redo => self.send(Command::Redo)?,
            Input::GoTo(place) => self.go_to(place)?,
            Input::Go => self.hand_over()?,
            Input::Hint => self.hint()?,
            Input::Moves => self.screen.list_legal_moves(&self.open_game()?.position()),
            Input::List => self.screen.list_game(&self.session),
            Input::Board => self.screen.redraw(),
            Input::Fen => self.screen.say(self.shown_game().position().to_string()),
            Input::Flip => self.screen.flip(),
            Input::Set(look) => self.screen.set_look(look),
            Input::Level(level) => self.set_level(level),
            Input::Draw => self.offer_draw()?,
            Input::Accept => self.send(Command::AcceptDraw(self.answerer()))?,
            Input::Decline => self.send(Command::DeclineDraw(self.answerer()))?,
            Input::Resign => self.send(Command::Resign(self.speaker()))?,
            Input::Pause => self.pause()?,
            Input::New | Input::Rematch => self.new_game(input == Input::Rematch),
            Input::Resume => self.resume().map(|()| self.take_seats())?,
            Input::Save(path) => self.save_to(&path)?,
            Input::Load(path, number) => {
                self.load(&path, number, true).map(|()| self.take_seats())?
            }
            Input::Games(wanted) => self.list_games(&wanted)?,
            Input::Review => self.review()?,
            Input::Keep => self.keep()?,
            Input::Comment(comment) => self.comment(&comment),
            Input::Rules => self.screen.say(format!(
                "{}\n{}",
                text.rules().join("\n"),
                say!(text, "play-learn")
            )),
            _ => self.screen.say(tammi_term::help(&text)),
        }
        Ok(())
    }

    /// The line up to the position on the screen.
    fn shown_game(&self) -> Game {
        self.session.record().game_at(self.session.cursor())
    }

    /// That line, if a move can be played at its end.
    fn open_game(&self) -> Result<Game> {
        let game = self.shown_game();
        // A result that is only written in a record does not keep anyone from playing on.
        let live = self
            .session
            .outcome()
            .filter(|outcome| !self.session.is_browsing() && outcome.ending() != Ending::Unstated);
        match game.outcome().or(live) {
            Some(outcome) => bail!(self.text().move_error(&MoveError::GameOver { outcome })),
            None => Ok(game),
        }
    }

    /// The side of whoever is typing.
    fn speaker(&self) -> Side {
        self.session.lone_human().unwrap_or(self.session.game().position().turn())
    }

    fn answerer(&self) -> Side {
        self.session.draw_offer().map_or(self.speaker(), |offerer| !offerer)
    }

    /// Plays from the position shown. Whoever moves the engine's pieces there changes sides with it.
    fn play(&mut self, typed: &str) -> Result<()> {
        let position = self.open_game()?.position();
        let mv =
            position.parse_move(typed).map_err(|error| anyhow!(self.text().move_error(&error)))?;
        let (side, player) = (position.turn(), self.session.player(position.turn()));
        self.send(Command::PlayOn)?;
        if !player.is_human() {
            self.seat_engine(!side, player);
        }
        self.send(Command::Play(mv))
    }

    fn hand_over(&mut self) -> Result<()> {
        let side = self.open_game()?.position().turn();
        let seated = [side, !side]
            .map(|side| self.session.player(side))
            .into_iter()
            .find(|player| !player.is_human());
        self.send(Command::PlayOn)?;
        self.seat_engine(side, seated.unwrap_or(Player::engine(self.level)));
        Ok(())
    }

    fn seat_engine(&mut self, side: Side, engine: Player) {
        self.session.set_player(side, engine);
        self.session.set_player(!side, Player::Human);
        self.take_seats();
    }

    fn hint(&mut self) -> Result<()> {
        let text = self.text();
        if let Some(mv) = self.computer.hint(&self.open_game()?, &text) {
            self.screen.hint(mv);
        }
        Ok(())
    }

    fn review(&mut self) -> Result<()> {
        self.screen.say(say!(self.text(), "review-working"));
        self.screen.show(&self.session, self.now())?;
        let review = self.computer.reviewer().review(&self.session.record_so_far(), |_| {});
        review.into_iter().for_each(|it| {
            self.screen.say(crate::commands::review::words::report(&it, &self.text()))
        });
        self.screen.say(say!(self.text(), "play-keep-review"));
        Ok(())
    }

    fn comment(&mut self, comment: &str) {
        let shown = self.session.cursor();
        self.session.edit(|record| record[shown].set_comment(comment));
        self.describe_place();
        self.autosave();
    }

    fn set_level(&mut self, level: u8) {
        self.level = level;
        let changed =
            |player: Player| if player.is_human() { player } else { Player::engine(level) };
        self.options.players = self.options.players.map(changed);
        for side in Side::BOTH {
            self.session.set_player(side, changed(self.session.player(side)));
        }
        if !self.session.game().moves().is_empty() {
            self.autosave();
        }
        let text = self.text();
        self.screen.say(say!(text, "play-level", level, name = text.level_name(level)));
    }

    fn offer_draw(&mut self) -> Result<()> {
        let (offerer, opponent) = (self.speaker(), !self.speaker());
        self.send(Command::OfferDraw(offerer))?;
        if self.session.draw_offer().is_none() {
            return Ok(());
        }
        if self.session.player(opponent).is_human() {
            self.screen.say(say!(self.text(), "play-answer-draw", side = opponent));
            return Ok(());
        }
        let accepts = self.computer.accepts_draw(self.session.game(), opponent);
        self.send(if accepts {
            Command::AcceptDraw(opponent)
        } else {
            Command::DeclineDraw(opponent)
        })
    }

    fn pause(&mut self) -> Result<()> {
        let (command, told) = match self.session.running_clock() {
            _ if self.session.time_control().is_none() => bail!(say!(self.text(), "play-no-clock")),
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
            self.session.rematch(self.options.lot, self.options.date)
        } else {
            Session::new(&self.options)
        };
        self.begin(session);
        self.announce_game();
    }
}
