//! The coach during a game: hints, warnings, the level to try next, and the short review.

use anyhow::Result;
use tammi_coach::{Challenge, Suggestion};
use tammi_play::Practice;
use tammi_session::Command;
use tammi_term::Input;
use tammi_text::say;

use super::terminal::Terminal;
use crate::{desk, pupil::Pupil};

impl Terminal {
    pub(super) fn hint(&mut self) -> Result<()> {
        self.table.ask_for_hint();
        if let Some(question) = self.table.question(self.now(), 0) {
            self.think(&question)?;
        }
        if let Some(hint) = self.table.advice() {
            desk::point(&mut self.screen, &hint.pointers());
            self.screen.say(self.text().hint(hint));
        }
        Ok(())
    }

    /// Shows what the last move would lose, if the coach has stopped it.
    pub(super) fn warn(&mut self) {
        if let Some(warning) = self.table.warning() {
            let text = self.text();
            desk::point(&mut self.screen, &warning.pointers());
            self.screen.say(format!("{}\n{}", text.warning(warning), say!(text, "warning-type")));
        }
    }

    /// After a warning, Enter lets the move stand, and whoever types another move or asks for a hint has thought better.
    pub(super) fn heed(&mut self, input: Option<&Input>) -> Result<()> {
        match input {
            _ if self.table.warning().is_none() => {}
            None => self.table.insist(),
            Some(Input::Move(_) | Input::Hint) => self.send(Command::Undo)?,
            Some(_) => {}
        }
        Ok(())
    }

    pub(super) fn switch_coach(&mut self) {
        let is_on = !self.help.warnings;
        (self.help.warnings, self.help.hint_steps) = (is_on, is_on);
        self.table.set_help(self.help);
        self.remember();
        self.screen.say(self.text().get(if is_on { "play-coach-on" } else { "play-coach-off" }));
    }

    pub(super) fn set_odds(&mut self, men: u8) {
        self.options.odds = men;
        self.remember();
        let text = self.text();
        self.screen.say(say!(text, "play-odds", about = say!(text, "odds-about", count = men)));
    }

    /// Keeps a person's level, odds and help for their next game.
    pub(super) fn remember(&self) {
        if self.prompt.is_interactive() {
            Pupil::load(&self.text()).note(|learners| {
                let learner = learners.current_mut();
                (learner.help, learner.challenge) =
                    (self.help, Challenge::new(self.level, self.options.odds));
            });
        }
    }

    /// Says what to try next, if the latest games call for a change.
    pub(super) fn suggest(&mut self) {
        let games = self.files.history.iter().flat_map(|history| history.games(drop));
        let suggestion = Suggestion::from_games(games.map(|game| game.record().clone()));
        let Some((suggestion, now)) = suggestion.zip(Challenge::of(self.table.session())) else {
            return;
        };
        let (text, next) = (self.text(), suggestion.challenge);
        let change = match next.level() == now.level() {
            true => format!("{} {}", say!(text, "word-odds"), next.odds()),
            false => format!("{} {}", say!(text, "word-level"), next.level()),
        };
        let how = say!(text, "suggest-type", challenge = text.challenge(next), commands = change);
        self.screen.say(format!("{} {how}", text.suggestion(suggestion)));
    }

    /// Shows the short review, and tells whether that is what this player gets.
    pub(super) fn recap(&mut self) -> Result<bool> {
        let side = self.table.session().lone_human().filter(|_| self.help.short_review);
        let Some(side) = side else { return Ok(false) };
        let practice = Practice::recap_of(self.table.session().game().clone(), side);
        desk::run_practice(practice, self.screen.look(), self.text().language(), "recap-over")?;
        Ok(true)
    }
}
