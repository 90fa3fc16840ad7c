//! The loop of a game: the engine moves, the board is shown, a line is read.

use std::{
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use tammi_ai::{BookChoice, Stop};
use tammi_coach::{Help, Learner};
use tammi_core::{Ending, Side};
use tammi_play::{Computer, Question, Table};
use tammi_session::{Command, Event, Options, Player, Refusal, Session};
use tammi_store::{Summary, today};
use tammi_term::{Input, Prompt, Screen};
use tammi_text::{Language, Text, clock_face, say};

use super::{arguments::Args, files::Files};
use crate::{report, tables::EngineTables};

/// A game at the prompt.
pub(super) struct Terminal {
    pub(super) table: Table,
    /// For new games.
    pub(super) options: Options,
    pub(super) screen: Screen,
    pub(super) prompt: Prompt,
    computer: Computer,
    book_choice: BookChoice,
    pub(super) tables: EngineTables,
    /// Varies the computer's play in this game.
    seed: u64,
    pub(super) files: Files,
    /// The games of the file that was last loaded.
    pub(super) listed: Vec<Summary>,
    pub(super) luck: Rng,
    /// For an engine that joins a game between people.
    pub(super) level: u8,
    pub(super) help: Help,
    started: Instant,
}

impl Terminal {
    pub(super) fn new(
        args: &Args,
        mut options: Options,
        learner: &Learner,
        language: Language,
    ) -> Result<Self> {
        let mut luck = args.seed.map_or_else(Rng::new, Rng::with_seed);
        (options.lot, options.date) = (luck.u64(..), Some(today()));
        let (tables, prompt) = (EngineTables::of_user(), Prompt::new()?);
        let screen = Screen::new(args.set, language);
        let mut computer =
            Computer::new().tables(tables.tables().clone()).repeatable(args.seed.is_some());
        if let Some(book) = args.book.given(&screen.text())? {
            computer.set_book(book);
        }
        let home = crate::pupil::home().inspect_err(|error| {
            let reason = screen.text().store_error(error);
            screen.refuse(&say!(screen.text(), "play-not-saved", reason));
        });
        let (mut table, mut help) = (Table::new(Session::new(&options)), learner.help);
        (help.warnings, help.hint_steps) =
            (help.warnings || args.coach, help.hint_steps || args.coach);
        table.set_help(help);
        Ok(Self {
            table,
            help,
            options,
            computer,
            book_choice: args.book_choice,
            tables,
            seed: luck.u64(..),
            files: Files::new(home.ok(), args.save.as_deref(), !prompt.is_interactive()),
            screen,
            prompt,
            luck,
            listed: Vec::new(),
            level: args.level.unwrap_or(learner.challenge.level()),
            started: Instant::now(),
        })
    }

    pub(super) fn text(&self) -> Text {
        self.screen.text()
    }

    pub(super) fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub(super) fn run(mut self) -> Result<ExitCode> {
        report::verdict(self.converse(), self.files.is_behind())
    }

    fn converse(&mut self) -> Result<()> {
        self.files
            .save_at_start(self.table.session())
            .map_err(|error| anyhow!(self.text().store_error(&error)))?;
        self.welcome();
        loop {
            self.let_computer_think()?;
            self.screen.show(self.table.session(), self.now())?;
            let Some(line) = self.read_line()? else { break };
            // A flag that fell while the player was thinking comes before whatever they typed.
            self.send(Command::Tick)?;
            let done = match Input::parse(&line, &self.text()) {
                Ok(Some(Input::Quit)) => break,
                Ok(input) => self
                    .heed(input.as_ref())
                    .and_then(|()| input.map_or(Ok(()), |input| self.act(input))),
                Err(reason) => Err(anyhow!(reason)),
            };
            if let Err(reason) = done {
                self.screen.show(self.table.session(), self.now())?;
                self.screen.refuse(&reason.to_string());
            }
        }
        if self.prompt.is_interactive()
            && self.table.session().awaited().is_some()
            && self.files.has_autosaved()
        {
            self.screen.say(say!(self.text(), "play-goodbye"));
        }
        Ok(self.screen.show(self.table.session(), self.now())?)
    }

    /// Starts on a new game.
    pub(super) fn begin(&mut self, session: Session) {
        self.table.replace(session);
        self.files.release();
        self.seed = self.luck.u64(..);
    }

    pub(super) fn announce_game(&mut self) {
        if let Some(ballot) = self.table.session().ballot() {
            self.screen.say(self.text().ballot(ballot));
        }
        if let Some(outcome) = self.table.session().outcome() {
            self.screen.say(self.text().outcome(outcome));
        }
        self.take_seats();
    }

    /// Turns the board towards the person who plays the engine.
    pub(super) fn take_seats(&mut self) {
        let human = self.table.session().lone_human();
        self.screen.face(human.unwrap_or(Side::Black));
        if let Some(standing) = self.text().series(self.table.session()) {
            self.screen.say(standing);
        }
        if let Some(side) = human.filter(|_| self.table.session().awaited().is_some()) {
            self.screen.say(say!(self.text(), "play-you-are", side));
        }
    }

    fn welcome(&mut self) {
        if self.screen.is_plain() {
            self.screen.say(say!(self.text(), "play-legend"));
        }
        let moves = self.table.session().game().position().legal_moves();
        let example = moves.iter().find(|mv| mv.to_string() == "11-15").or(moves.first());
        if self.table.session().is_tournament() {
            self.screen.say(say!(self.text(), "refused-tournament"));
        } else if let Some(&mv) =
            example.filter(|_| self.table.session().awaited() == Some(Player::Human))
        {
            self.screen.say(say!(self.text(), "play-welcome", "move" = mv));
        }
    }

    /// Carries out a command, tells what happened and saves the game.
    pub(super) fn send(&mut self, command: Command) -> Result<()> {
        let events = self.table.apply(command, self.now());
        self.tell(events)
    }

    pub(super) fn tell(&mut self, events: Result<Vec<Event>, Refusal>) -> Result<()> {
        let text = self.text();
        let events = events.map_err(|refusal| anyhow!(text.refusal(&refusal)))?;
        for event in &events {
            self.screen.say(text.event(event));
            match *event {
                Event::Moved { before, mv, .. } if let Some(told) = text.crowning(&before, mv) => {
                    self.screen.say(told)
                }
                Event::DrawOffered(side) if self.table.session().player(!side).is_human() => {
                    self.screen.say(say!(text, "play-answer-draw", side = !side))
                }
                Event::Ended(_) if let Some(series) = self.table.session().series() => {
                    let next = series.is_between_games().then(|| say!(text, "series-next"));
                    for words in text.series(self.table.session()).into_iter().chain(next) {
                        self.screen.say(words);
                    }
                }
                Event::Ended(_) if self.prompt.is_interactive() => {
                    self.screen.say(say!(text, "play-after-the-end"))
                }
                _ => {}
            }
        }
        if events
            .iter()
            .any(|event| !matches!(event, Event::DrawOffered(_) | Event::DrawDeclined(_)))
        {
            self.screen.redraw();
            self.autosave();
        }
        if self.prompt.is_interactive() && events.iter().any(|it| matches!(it, Event::Ended(_))) {
            self.suggest();
        }
        Ok(())
    }

    pub(super) fn autosave(&mut self) {
        let text = self.text();
        for error in self.files.save(self.table.session()) {
            self.screen.refuse(&say!(text, "play-not-saved", reason = text.store_error(&error)));
        }
    }

    fn let_computer_think(&mut self) -> Result<()> {
        let is_watched =
            Side::BOTH.iter().all(|&side| !self.table.session().player(side).is_human());
        let is_open_ended = self
            .table
            .session()
            .outcome()
            .is_some_and(|outcome| outcome.ending() == Ending::Unstated);
        if is_open_ended && (is_watched || self.table.session().game().moves().is_empty()) {
            // A problem's verdict is not an ending, and two engines have nobody to tell them to go on.
            self.send(Command::PlayOn)?;
        }
        while let Some(question) = self.table.question(self.now(), self.seed) {
            if self.prompt.is_interactive() && (question.is_slow() || is_watched) {
                self.screen.say(say!(self.text(), "play-thinking"));
                self.screen.show(self.table.session(), self.now())?;
            }
            self.think(&question.book_choice(self.book_choice))?;
        }
        Ok(())
    }

    pub(super) fn think(&mut self, question: &Question) -> Result<()> {
        let answer = self.computer.answer(question, Stop::new());
        self.tables.report_faults(&self.screen.text());
        let events = self.table.hear(&answer, self.now());
        self.warn();
        self.tell(Ok(events))
    }

    fn read_line(&mut self) -> Result<Option<String>> {
        let (session, started, text) = (self.table.session(), self.started, self.screen.text());
        let position = self.table.position();
        self.prompt.complete_for(&position, text);
        let side = text.side(position.turn());
        let mut read = || match session.running_clock() {
            Some(running) if running == position.turn() => self.prompt.read_live(|| {
                let left = session.time_left(running, started.elapsed()).unwrap_or_default();
                format!("{side} {:>7} > ", clock_face(left))
            }),
            _ if self.table.warning().is_some() => self.prompt.read("> "),
            _ if session.awaited().is_none() && !session.is_browsing() => self.prompt.read("> "),
            _ => self.prompt.read(&format!("{side} > ")),
        };
        let Some(question) = Question::while_waiting(session) else { return Ok(read()?) };
        let stop = Stop::new();
        thread::scope(|scope| {
            scope.spawn(|| self.computer.answer(&question, stop.clone()));
            let line = read();
            stop.stop();
            Ok(line?)
        })
    }
}
