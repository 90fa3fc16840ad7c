//! `tammi match`

mod arguments;
mod json;
mod words;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
pub(crate) use arguments::Args;
use indicatif::{ProgressBar, ProgressStyle};
use tammi_arena::{Match, MatchError, Summary};
use tammi_pdn::Format;
use tammi_store::{Content, check_name};
use tammi_text::{Text, say};

pub(crate) fn run(args: Args, text: &Text) -> Result<ExitCode> {
    if let Some(path) = args.output.as_deref().filter(|path| !path.exists()) {
        check_name(path, Content::Games(Format::Pdn))
            .map_err(|error| anyhow!(text.store_error(&error)))?;
    }
    let (sprt, is_json) = (args.sprt, args.json);
    let summary = if args.merge.is_empty() {
        args.into_match().and_then(|contest| play(&contest, text))
    } else {
        Match::merge(&args.merge, args.output.as_deref())
    };
    let summary = summary.map_err(|error| anyhow!(words::error(text, &error)))?;
    let report = if is_json {
        json::report(&summary, sprt).to_string()
    } else {
        words::report(text, &summary, sprt).join("\n")
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

fn play(contest: &Match, text: &Text) -> Result<Summary, MatchError> {
    let (bar, layout) = match contest.sprt {
        Some(_) => (ProgressBar::no_length(), "{pos} {msg} {elapsed}"),
        None => (ProgressBar::new(2 * contest.pairs_here()), "{bar:20} {pos}/{len} {msg} {eta}"),
    };
    bar.set_style(ProgressStyle::with_template(layout).expect("the layout is valid"));
    let mut is_first = true;
    let result = contest.play(|summary| {
        let games = 2 * summary.results().pairs();
        bar.set_message(words::progress(summary, contest.sprt));
        bar.set_position(games);
        if std::mem::take(&mut is_first) && games > 0 {
            let note = say!(text, "match-resuming", games);
            bar.suspend(|| _ = writeln!(io::stderr(), "{note}"));
            bar.reset_eta();
        }
    });
    bar.finish_and_clear();
    result
}
