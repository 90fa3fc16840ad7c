//! `tammi learner`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tammi_coach::{Experience, Help, Learners, Lesson};
use tammi_term::paragraph;
use tammi_text::{Text, printable, say};

use crate::{input, pupil::Pupil};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The player to go on as [default: the current one]
    #[arg(value_name = "NAME")]
    name: Option<String>,
    /// Add a player, and go on as them
    #[arg(long, value_name = "NAME", conflicts_with = "name")]
    add: Option<String>,
    /// Give the player a new name
    #[arg(long, value_name = "NAME", conflicts_with = "add")]
    rename: Option<String>,
    /// Take a player off the list; adding the name again brings back their games and progress
    #[arg(long, value_name = "NAME", conflicts_with_all = ["name", "add", "rename"])]
    remove: Option<String>,
    /// How well the player plays, which sets their level and help
    #[arg(long, value_name = "ANSWER", value_parser = experience())]
    experience: Option<Experience>,
    /// Turn a kind of help on
    #[arg(long, value_name = "HELP", value_parser = switch(), value_delimiter = ',')]
    with: Vec<String>,
    /// Turn a kind of help off
    #[arg(long, value_name = "HELP", value_parser = switch(), value_delimiter = ',')]
    without: Vec<String>,
}

fn experience() -> impl TypedValueParser<Value = Experience> {
    PossibleValuesParser::new(Experience::ALL.iter().map(|it| it.key()))
        .map(|key| Experience::from_key(&key).unwrap_or(Experience::Rules))
}

fn switch() -> PossibleValuesParser {
    PossibleValuesParser::new(Help::default().switches().map(|(key, _)| key))
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let (home, mut pupil) = (input::home(text)?, Pupil::load(text));
    // Tried on a copy first, so that a call which fails changes nothing.
    let mut changed = pupil.learners.clone();
    apply(args, &mut changed, text)?;
    if changed != pupil.learners {
        pupil
            .change(|learners| _ = apply(args, learners, text))
            .map_err(|reason| anyhow!(reason))?;
    }
    for (number, learner) in pupil.learners.all() {
        let (progress, mut help) = (input::progress(&home.of_learner(number), text), learner.help);
        let mark = if number == pupil.learners.number() { '*' } else { ' ' };
        let summary = say!(
            text,
            "learner-summary",
            challenge = text.challenge(learner.challenge),
            done = progress.lessons_finished(),
            count = Lesson::all().len(),
            rating = progress.rating().to_string()
        );
        let on: Vec<_> = help.switches().filter(|(_, is_on)| **is_on).map(|(key, _)| key).collect();
        let on = if on.is_empty() { say!(text, "learner-help-none") } else { on.join(", ") };
        let lines = format!(
            "{mark} {}\n    {summary}\n    {}: {on}",
            text.learner(learner),
            say!(text, "learner-help")
        );
        io::stdout().write_all(paragraph(&lines).as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn apply(args: &Args, learners: &mut Learners, text: &Text) -> Result<()> {
    let find = |learners: &Learners, name: &str| {
        let is_unnamed = || name.to_lowercase() == say!(text, "learner-unnamed").to_lowercase();
        let number = learners.find(name).or_else(|| is_unnamed().then_some(0));
        number.with_context(|| say!(text, "learner-no-such", name = printable(name)))
    };
    if let Some(name) = &args.name {
        learners.choose(find(learners, name)?);
    }
    if let Some(name) = &args.remove {
        let number = find(learners, name)?;
        ensure!(number > 0, say!(text, "learner-first-stays"));
        learners.remove(number);
    }
    let added = args.add.as_ref().map_or(Ok(()), |name| learners.add(name));
    let renamed = args.rename.as_ref().map_or(Ok(()), |name| learners.rename(name));
    added.and(renamed).map_err(|error| anyhow!(text.name_error(error)))?;
    let learner = learners.current_mut();
    if let Some(experience) = args.experience {
        learner.answer(experience);
    }
    for (key, is_on) in learner.help.switches() {
        let names = |keys: &[String]| keys.iter().any(|it| it == key);
        *is_on = (*is_on || names(&args.with)) && !names(&args.without);
    }
    Ok(())
}
