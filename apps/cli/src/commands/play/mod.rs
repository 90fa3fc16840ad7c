//! `tammi play`

mod actions;
mod arguments;
mod browsing;
mod coaching;
mod files;
mod loading;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;
use tammi_coach::Experience;
use tammi_core::Side;
use tammi_text::{Text, say};

pub(crate) use self::arguments::Args;
use self::terminal::Terminal;
use crate::{output, pupil, pupil::Pupil};

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    output::format(args.save.as_deref(), text)?;
    let is_plain = !args.describes_a_game(text)? && args.load.is_none() && args.level.is_none();
    if is_plain
        && Pupil::load(text).greet()? == Some(Experience::New)
        && pupil::agrees(&say!(text, "welcome-lessons"), text)?
    {
        return super::learn::take(None, args.set, text);
    }
    let learner = pupil::at_keyboard();
    let options = args.options(learner.challenge, text)?;
    let mut terminal = Terminal::new(args, options, &learner, text.language())?;
    let is_taken_up = match &args.load {
        Some(path) => terminal.load(path, args.game.unwrap_or(1) as usize, false).map(|()| true)?,
        None if let Some(number) = args.resume => {
            terminal.resume(number.map(usize::from)).map(|()| true)?
        }
        None => !args.describes_a_game(text)? && terminal.offer_to_resume()?,
    };
    if is_taken_up {
        let seated = |side| args.player(side, terminal.table.session().player(side));
        terminal.table.seat(Side::BOTH.map(seated));
        if args.clock.is_some() {
            terminal.table.edit_with(|session| session.set_time_control(args.clock));
        }
        terminal.take_seats();
    } else {
        terminal.announce_game();
    }
    terminal.run()
}
