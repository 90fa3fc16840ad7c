//! `tammi library report`, `players`, `join` and `part`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};
use tammi_diagram::{Block, Handout, Style};
use tammi_library::{Dossier, Library};
use tammi_openings::Ballot;
use tammi_pdn::{Results, printable_json};
use tammi_store::Content;
use tammi_term::paragraph;
use tammi_text::{Text, printable, say};

use super::filter::Conditions;
use crate::{columns, output::Out};

#[derive(clap::Args)]
#[command(mut_arg("player", |it| it.required(true).help(PLAYER_HELP)))]
pub(super) struct Args {
    /// Write a page to print, with diagrams; - is standard output
    #[arg(short, long, value_name = "OUT.html", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// The most entries under each heading [default: 12, or on a page 40]
    #[arg(long, value_name = "N", conflicts_with = "json")]
    top: Option<std::num::NonZeroUsize>,
    /// Print all of it as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    conditions: Conditions,
}

const PLAYER_HELP: &str =
    "Part of the player's name; give a second for their games against one opponent";

pub(super) fn report(args: &Args, library: &Library, text: &Text) -> Result<()> {
    let name = &args.conditions.player[0];
    let nobody = || anyhow!(say!(text, "report-no-games", name));
    ensure!(name.contains(char::is_alphanumeric), nobody());
    let dossier = library.dossier(name, &args.conditions.query(text)?)?;
    if args.json {
        return Ok(writeln!(io::stdout(), "{}", printable_json(&to_json(&dossier).to_string()))?);
    }
    ensure!(dossier.total().games > 0, nobody());
    let most = |usual| args.top.map_or(usual, usize::from);
    let Some(path) = &args.output else {
        return Ok(print(&mut anstream::stdout().lock(), &text.dossier(&dossier, most(12)))?);
    };
    ensure!(
        !library.is_stored_at(path),
        say!(text, "library-export-over-itself", file = path.to_string_lossy())
    );
    let mut out = Out::open(Some(path), Content::Page, &[], text)?;
    out.write_all(text.dossier(&dossier, most(40)).to_html(Style::default()).as_bytes())?;
    out.finish(true)
}

fn print(out: &mut impl Write, handout: &Handout) -> io::Result<()> {
    let bold = anstyle::Style::new().bold();
    writeln!(out, "{bold}{}{bold:#}", printable(&handout.title))?;
    handout.blocks.iter().try_for_each(|block| match block {
        Block::Heading(words) => writeln!(out, "\n{bold}{words}{bold:#}"),
        Block::Paragraph(words) => write!(out, "{}", paragraph(&printable(words))),
        Block::Table(rows) => columns::print(out, rows, true),
        Block::Line(_, caption, moves) => {
            write!(out, "{}", paragraph(&format!("{caption}\n    {moves}")))
        }
        _ => Ok(()),
    })
}

fn to_json(dossier: &Dossier) -> Value {
    let with = |results: Results, mut object: Value| {
        if let (Some(object), Value::Object(results)) = (object.as_object_mut(), json!(results)) {
            object.extend(results);
        }
        object
    };
    let ballots = dossier.ballots.iter().map(|it| {
        let about = json!({
            "number": it.ballot.map(Ballot::number),
            "name": it.ballot.and_then(Ballot::name),
            "moves": it.ballot.map(|it| it.game().moves()),
            "side": it.side,
            "line": with(it.line_results, json!({ "moves": it.line.moves() })),
        });
        with(it.results, about)
    });
    let defeats = dossier.defeats.iter().map(|it| {
        let ids: Vec<_> = it.games.iter().map(|id| id.get()).collect();
        json!({ "ballot": it.ballot.number(), "side": it.side, "moves": it.line.moves(), "ids": ids })
    });
    let names = dossier.spellings.iter().map(|it| json!({ "name": it.name, "games": it.games }));
    let report = json!({
        "names": names.collect::<Vec<_>>(),
        "black": dossier.sides[0],
        "white": dossier.sides[1],
        "ballots": ballots.collect::<Vec<_>>(),
        "defeats": defeats.collect::<Vec<_>>(),
    });
    with(dossier.total(), report)
}

/// Lists the spellings that a search for a name finds.
pub(super) fn players(name: &str, library: &Library) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for it in library.spellings(name)? {
        let joined = it.joined_to.map(|other| format!("  = {other}")).unwrap_or_default();
        writeln!(out, "{:>7}  {}", it.games, printable(&(it.name + &joined)))?;
    }
    Ok(out.flush()?)
}
