//! Working through a course at the prompt: lessons, puzzles or one's own mistakes.

use std::{process::ExitCode, time::Duration};

use anyhow::{Result, anyhow, bail};
use tammi_coach::{Course, Feedback, Stage, Topic};
use tammi_core::Position;
use tammi_term::{Input, Look, Place, Prompt, Screen, app::flags, help_for};
use tammi_text::{Language, Text, say};

const COMMANDS: [&str; 8] = ["moves", "hint", "board", "flip", "set", "fen", "rules", "quit"];

#[derive(clap::Args)]
pub(crate) struct Pieces {
    /// The pieces: red and white, black and red, or letters
    #[arg(long, value_name = "NAME", default_value = "tournament", value_parser = flags::look())]
    pub(crate) set: Look,
}

struct Desk {
    course: Course,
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
    course: Course,
    look: Look,
    language: Language,
    farewell: &str,
) -> Result<ExitCode> {
    let mut desk = Desk {
        course,
        screen: Screen::new(look, language),
        prompt: Prompt::new()?,
        has_lost_progress: false,
    };
    let text = desk.screen.text();
    if desk.course.current().is_some() {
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
        if desk.is_over() && !desk.prompt.is_interactive() {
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
    Ok(if desk.has_lost_progress { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

impl Desk {
    fn text(&self) -> Text {
        self.screen.text()
    }

    fn position(&self) -> Option<Position> {
        self.course.current().map(|(_, exercise)| exercise.game().position())
    }

    fn is_over(&self) -> bool {
        self.course.current().is_some_and(|(_, exercise)| exercise.stage() != Stage::Open)
    }

    fn show(&mut self) -> Result<()> {
        if let Some((_, exercise)) = self.course.current() {
            self.screen.show(&exercise.session(), Duration::ZERO)?;
        }
        if let Some(fault) = self.course.take_fault() {
            let text = self.text();
            self.screen.refuse(&say!(text, "coach-not-saved", reason = text.store_error(&fault)));
            self.has_lost_progress = true;
        }
        Ok(())
    }

    fn introduce(&mut self) {
        let Some(((_, exercise), (title, task))) =
            self.course.current().zip(self.text().task(&self.course))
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
        self.course.advance();
        self.introduce();
    }

    fn act(&mut self, input: Option<Input>) -> Result<()> {
        let (text, position) = (self.text(), self.position().unwrap_or_default());
        match input {
            None if self.is_over() => self.advance(),
            None => {}
            Some(Input::GoTo(Place::Ahead(_))) => self.advance(),
            Some(Input::New) => {
                self.course.restart();
                self.introduce();
            }
            Some(Input::Move(_) | Input::Hint) if self.is_over() => {
                bail!(say!(text, "coach-press-enter"))
            }
            Some(Input::Move(typed)) => self.play(&position, &typed)?,
            Some(Input::Hint) => self.course.hint().into_iter().for_each(|mv| self.screen.hint(mv)),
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
        let feedback = self.course.play(mv);
        if let Feedback::Taken(reply) = feedback {
            self.screen.redraw();
            reply.into_iter().for_each(|it| {
                self.screen.say(text.played(&position.play_unchecked(mv), it).join(" "))
            });
        }
        self.screen.say(text.feedback(&self.course, mv, &feedback));
        if self.is_over() {
            let is_rated = matches!(self.course.current(), Some((Topic::Puzzle(it), _)) if it.difficulty().is_some());
            let rating = is_rated.then(|| text.rating(&self.course));
            let next = self.prompt.is_interactive().then(|| say!(text, "coach-press-enter"));
            rating.into_iter().chain(next).for_each(|it| self.screen.say(it));
        }
        Ok(())
    }
}
