//! `tammi games`

use std::{io::Write, num::NonZeroUsize, path::PathBuf, process::ExitCode};

use anyhow::{Result, ensure};
use serde_json::json;
use tammi_core::Side;
use tammi_store::KeptGame;
use tammi_text::{Text, say};

use crate::{input, output, table::Table};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print the record of this game of the list, where 1 is the newest
    #[arg(value_name = "N")]
    number: Option<NonZeroUsize>,
    /// Only the games that have not ended
    #[arg(long, conflicts_with = "number")]
    unfinished: bool,
    /// Write the records to a file, as JSON if it ends in .json; - is standard output
    #[arg(short, long, value_name = "OUT", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// List each game as a line of JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let games = input::own_games(args.number.map(NonZeroUsize::get), text)?;
    let mut games = games.filter(|(_, game)| game.is_unfinished() || !args.unfinished).peekable();
    if games.peek().is_none() {
        let none = say!(text, if args.unfinished { "games-none-unfinished" } else { "games-none" });
        ensure!(args.output.is_none(), none);
        output::note(&none);
    } else if args.output.is_some() || args.number.is_some() && !args.json {
        output::games(args.output.as_deref(), text, |writer| {
            games.try_for_each(|(_, game)| writer.write(game.record()))?;
            Ok(true)
        })?;
    } else {
        list(games, args.json, text)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn list(games: impl Iterator<Item = (usize, KeptGame)>, is_json: bool, text: &Text) -> Result<()> {
    let mut table = Table::new(
        [&say!(text, "games-column-length"), &say!(text, "library-column-opening")],
        text,
    );
    for (number, kept) in games {
        let (game, players) = (kept.summary(), Side::BOTH.map(|side| kept.summary().player(side)));
        let opening =
            tammi_openings::latest_opening_name(kept.record().game().positions().iter().copied());
        if is_json {
            let line = json!({
                "game": number,
                "date": game.date().map(|date| date.to_string()),
                "black": players[0],
                "white": players[1],
                "result": game.result().as_str(),
                "finished": !kept.is_unfinished(),
                "plies": game.plies(),
                "opening": opening,
                "file": kept.path().to_string_lossy(),
                "game_in_file": kept.index() + 1,
            });
            writeln!(table.out, "{}", tammi_pdn::printable_json(&line.to_string()))?;
        } else {
            let id = if kept.is_unfinished() { "games-length-unfinished" } else { "games-length" };
            let length = say!(text, id, count = game.plies().div_ceil(2));
            table.add(
                number,
                game.date(),
                players,
                game.result(),
                [&length, opening.unwrap_or_default()],
            )?;
        }
    }
    Ok(table.out.flush()?)
}
