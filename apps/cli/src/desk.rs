//! Working through a course at the prompt: lessons, puzzles or one's own mistakes.

use std::{process::ExitCode, time::Duration};

use anyhow::{Result, anyhow, bail};
use tammi_ai::Stop;
use tammi_coach::{Course, Feedback, Topic};
use tammi_core::Position;
use tammi_play::{Computer, Practice, Remark};
use tammi_term::{Input, Look, Place, Prompt, Screen, app::flags, help_for};
use tammi_text::{Language, Text, say};

use crate::report;

const COMMANDS: [&str; 8] = ["moves", "hint", "board", "flip", "set", "fen", "rules", "quit"];

#[derive(clap::Args)]
pub(crate) struct Pieces {
    /// The pieces: red and white, black and red, or letters
    #[arg(long, value_name = "NAME", default_value = "tournament", value_parser = flags::look())]
    pub(crate) set: Look,
}

struct Desk {
    practice: Practice,
    computer: Computer,
    screen: Screen,
    prompt: Prompt,
    has_lost_progress: bool,
}

/// Lets a person finish reading before a board takes the screen.
pub(crate) fn pause(text: &Text) -> Result<()> {
    let mut prompt = Prompt::new()?;
    if prompt.is_interactive() && prompt.read(&(say!(text, "coach-press-enter") + " "))?.is_none() {
        std::process::exit(0);
    }
    Ok(())
}

/// Runs until the course or the input ends. `farewell` is the id of what to say if it is the course.
pub(crate) fn run(
    mut course: Course,
    look: Look,
    language: Language,
    farewell: &str,
) -> Result<ExitCode> {
    let mut desk = Desk {
        computer: Computer::new().reviewer(course.take_reviewer()),
        practice: Practice::new(course),
        screen: Screen::new(look, language),
        prompt: Prompt::new()?,
        has_lost_progress: false,
    };
    let ended = converse(&mut desk, farewell);
    report::verdict(
        ended,
        desk.has_lost_progress || desk.practice.course_mut().take_fault().is_some(),
    )
}

fn converse(desk: &mut Desk, farewell: &str) -> Result<()> {
    let text = desk.screen.text();
    if desk.practice.course().current().is_some() {
        let legend = desk.screen.is_plain().then(|| say!(text, "play-legend"));
        legend.into_iter().chain([say!(text, "coach-commands")]).for_each(|it| desk.screen.say(it));
    }
    desk.introduce();
    while let Some(position) = desk.position() {
        desk.show()?;
        desk.prompt.complete_for(&position, desk.screen.text());
        let Some(line) = desk.prompt.read("> ")? else { break };
        let done = match Input::parse(&line, &text) {
            Ok(Some(Input::Quit)) => break,
            Ok(input) => desk.act(input),
            Err(reason) => Err(anyhow!(reason)),
        };
        done.unwrap_or_else(|reason| desk.screen.refuse(&reason.to_string()));
        // A script has nothing to read, and goes straight on.
        if desk.practice.is_over() && !desk.prompt.is_interactive() {
            desk.show()?;
            desk.advance();
        }
    }
    if desk.position().is_none() {
        std::io::Write::write_all(
            &mut std::io::stdout(),
            tammi_term::paragraph(&text.get(farewell)).as_bytes(),
        )?;
    }
    Ok(())
}

impl Desk {
    fn text(&self) -> Text {
        self.screen.text()
    }

    fn position(&self) -> Option<Position> {
        self.practice.course().current().map(|(_, exercise)| exercise.game().position())
    }

    fn show(&mut self) -> Result<()> {
        self.screen.show(self.practice.table().session(), Duration::ZERO)?;
        if let Some(fault) = self.practice.course_mut().take_fault() {
            let text = self.text();
            self.screen.refuse(&say!(text, "coach-not-saved", reason = text.store_error(&fault)));
            self.has_lost_progress = true;
        }
        Ok(())
    }

    fn think(&mut self) -> Option<Remark> {
        let answer = self.computer.answer(&self.practice.question()?, Stop::new());
        self.practice.hear(&answer)
    }

    fn introduce(&mut self) {
        self.think();
        let Some(((_, exercise), (title, task))) =
            self.practice.course().current().zip(self.text().task(self.practice.course()))
        else {
            return;
        };
        self.screen.face(exercise.side());
        self.screen.say(format!("== {title} ==\n{task}"));
        if let Some(&mv) = exercise.game().moves().first() {
            self.screen.say(self.text().played(&exercise.game().start(), mv).join(" "));
        }
    }

    fn advance(&mut self) {
        self.practice.advance();
        self.introduce();
    }

    fn act(&mut self, input: Option<Input>) -> Result<()> {
        let (text, position) = (self.text(), self.position().unwrap_or_default());
        match input {
            None if self.practice.is_over() => self.advance(),
            None => {}
            Some(Input::GoTo(Place::Ahead(_))) => self.advance(),
            Some(Input::New) => {
                self.practice.restart();
                self.introduce();
            }
            Some(Input::Move(_) | Input::Hint) if self.practice.is_over() => {
                bail!(say!(text, "coach-press-enter"))
            }
            Some(Input::Move(typed)) => self.play(&position, &typed)?,
            Some(Input::Hint) => {
                self.practice.ask_for_hint();
                if let Some(Remark::Hint(mv)) = self.think() {
                    self.screen.hint(mv);
                }
            }
            Some(Input::Moves) => self.screen.list_legal_moves(&position),
            Some(Input::Board) => self.introduce(),
            Some(Input::Fen) => self.screen.say(position.to_string()),
            Some(Input::Rules) => self.screen.say(text.rules().join("\n")),
            Some(Input::Flip) => self.screen.flip(),
            Some(Input::Set(look)) => self.screen.set_look(look),
            Some(Input::Help) => self.screen.say(format!(
                "{}\n\n{}",
                help_for(&COMMANDS, &text),
                say!(text, "coach-help")
            )),
            Some(_) => bail!(say!(text, "coach-not-here")),
        }
        Ok(())
    }

    fn play(&mut self, position: &Position, typed: &str) -> Result<()> {
        let text = self.text();
        let mv = position.parse_move(typed).map_err(|error| anyhow!(text.move_error(&error)))?;
        self.practice.play(mv);
        let Some(Remark::Tried(_, feedback)) = self.think() else { return Ok(()) };
        self.practice.take_back();
        if let Feedback::Taken(reply) = feedback {
            self.screen.redraw();
            if let Some(reply) = reply {
                self.screen.say(text.played(&position.play_unchecked(mv), reply).join(" "));
            }
        }
        self.screen.say(text.feedback(self.practice.course(), mv, &feedback));
        if self.practice.is_over() {
            let is_rated = matches!(self.practice.course().current(), Some((Topic::Puzzle(it), _)) if it.difficulty().is_some());
            let rating = is_rated.then(|| text.rating(self.practice.course()));
            let next = self.prompt.is_interactive().then(|| say!(text, "coach-press-enter"));
            rating.into_iter().chain(next).for_each(|it| self.screen.say(it));
        }
        Ok(())
    }
}
