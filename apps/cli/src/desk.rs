//! Working through a course at the prompt: lessons, puzzles or one's own mistakes.

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Result, anyhow, bail};
use tammi_ai::Stop;
use tammi_coach::{Course, Feedback, Pointers, Recap, Topic};
use tammi_core::Position;
use tammi_play::{Computer, Practice, Remark};
use tammi_term::{Input, Look, Place, Prompt, Screen, app::flags, help_for};
use tammi_text::{Language, Text, say};

use crate::{pupil, report};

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
    course: Course,
    look: Look,
    language: Language,
    farewell: &str,
) -> Result<ExitCode> {
    run_practice(Practice::new(course), look, language, farewell)
}

pub(crate) fn run_practice(
    mut practice: Practice,
    look: Look,
    language: Language,
    farewell: &str,
) -> Result<ExitCode> {
    let mut desk = Desk {
        computer: Computer::new().reviewer(practice.course_mut().take_reviewer()),
        practice: practice.with_help(pupil::at_keyboard().help),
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

/// Has the coach's arrows and marks drawn on the next board.
pub(crate) fn point(screen: &mut Screen, pointers: &Pointers) {
    if !pointers.is_empty() {
        screen.point(pointers.squares, pointers.arrows.iter().map(|arrow| arrow.path));
    }
}

fn converse(desk: &mut Desk, farewell: &str) -> Result<()> {
    let text = desk.screen.text();
    if desk.practice.course().current().is_some() {
        let legend = desk.screen.is_plain().then(|| say!(text, "play-legend"));
        legend.into_iter().chain([say!(text, "coach-commands")]).for_each(|it| desk.screen.say(it));
    }
    desk.introduce();
    while desk.practice.side().is_some() {
        desk.show()?;
        // A script has nothing to read, and goes straight on.
        if desk.practice.is_over() && !desk.prompt.is_interactive() {
            desk.advance();
            continue;
        }
        desk.prompt.complete_for(&desk.practice.table().position(), desk.screen.text());
        let Some(line) = desk.prompt.read("> ")? else { return Ok(()) };
        let done = match Input::parse(&line, &text) {
            Ok(Some(Input::Quit)) => return Ok(()),
            Ok(input) => desk.act(input),
            Err(reason) => Err(anyhow!(reason)),
        };
        done.unwrap_or_else(|reason| desk.screen.refuse(&reason.to_string()));
    }
    desk.screen.say(text.get(farewell));
    if let Some(theme) = desk.practice.recap().and_then(Recap::theme_to_practise) {
        desk.screen.say(say!(text, "recap-practise-command", theme = theme.key()));
    }
    Ok(io::stdout().write_all(desk.screen.take_messages().as_bytes())?)
}

impl Desk {
    fn text(&self) -> Text {
        self.screen.text()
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

    fn think(&mut self) {
        while let Some(question) = self.practice.question() {
            self.practice.hear(&self.computer.answer(&question, Stop::new()));
        }
    }

    fn introduce(&mut self) {
        self.think();
        let text = self.text();
        let Some((side, (title, words))) = self.practice.side().zip(text.page(&self.practice))
        else {
            return;
        };
        self.screen.face(side);
        point(&mut self.screen, &self.practice.pointers());
        self.screen.say(format!("== {title} ==\n{words}"));
        let game = self.practice.table().game();
        match (self.practice.slide(), game.moves()) {
            (Some(slide), _) => {
                // Arrows of one character cannot show which comes first.
                let moves: Vec<_> = slide.line().iter().map(ToString::to_string).collect();
                let moves = if moves.is_empty() {
                    String::new()
                } else {
                    format!("({}) ", moves.join(", "))
                };
                self.screen.say(moves + &say!(text, "coach-press-enter"));
            }
            (None, &[mv]) => self.screen.say(text.played(&game.start(), mv).join(" ")),
            _ => {}
        }
    }

    fn advance(&mut self) {
        self.practice.advance();
        self.introduce();
    }

    fn act(&mut self, input: Option<Input>) -> Result<()> {
        let (text, position) = (self.text(), self.practice.table().position());
        match input {
            None if self.practice.is_over() && !self.practice.has_failed() => self.advance(),
            None if !self.practice.is_over() => {}
            Some(Input::GoTo(Place::Ahead(_))) => {
                self.practice.skip();
                self.introduce();
            }
            None | Some(Input::New | Input::GoTo(Place::Back(_))) => {
                self.practice.restart();
                self.introduce();
            }
            Some(Input::Move(typed)) if self.practice.may_move() => self.play(&position, &typed)?,
            Some(Input::Hint) if self.practice.may_ask_for_hint() => {
                self.practice.ask_for_hint();
                self.think();
                point(&mut self.screen, &self.practice.pointers());
                self.screen.say(text.remark(&self.practice).unwrap_or_default());
            }
            Some(Input::Move(_) | Input::Hint) => bail!(say!(text, "coach-press-enter")),
            Some(Input::Moves) => self.screen.list_legal_moves(&position),
            Some(Input::Board) => self.introduce(),
            Some(Input::Fen) => self.screen.say(position.to_string()),
            Some(Input::Rules) => self.screen.say(text.rules().join("\n")),
            Some(Input::Flip) => self.screen.flip(),
            Some(Input::Set(look)) => self.screen.set_look(look),
            Some(Input::Help | Input::MoreHelp) => self.screen.say(format!(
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
        let mv = self.screen.read_move(position, typed).map_err(|reason| anyhow!(reason))?;
        self.practice.play(mv);
        self.think();
        let Some(said) = text.remark(&self.practice) else {
            self.introduce();
            return Ok(());
        };
        if let Some(&Remark::Tried(_, Feedback::Taken(reply))) = self.practice.remark() {
            self.screen.redraw();
            if let Some(reply) = reply {
                self.screen.say(text.played(&position.play_unchecked(mv), reply).join(" "));
            }
        }
        self.practice.take_back();
        self.screen.say(said);
        if self.practice.is_over() && self.practice.slide().is_none() {
            let is_rated = matches!(self.practice.course().current(), Some((Topic::Puzzle(it), _)) if it.difficulty().is_some());
            let rating = is_rated.then(|| text.rating(self.practice.course()));
            let next = self.prompt.is_interactive().then(|| say!(text, "coach-press-enter"));
            rating.into_iter().chain(next).for_each(|it| self.screen.say(it));
        }
        Ok(())
    }
}
