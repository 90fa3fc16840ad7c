//! `tammi-lab book`: analyses the positions that matter most, and backs their scores up.

mod dropout;
mod played;
pub(crate) mod report;
pub(crate) mod trim;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ArgGroup;
use tammi_ai::{Book, Engine, Limit, Search};
use tammi_arena::Shard;
use tammi_core::{Game, Position};

use self::dropout::Frontier;
use crate::files;

/// The moves that a position's own search scores.
const LINES: usize = 3;
/// The book is backed up and saved after about this much search: half a minute's.
const NODES_A_ROUND: u64 = 200_000_000;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("work").args(["positions", "lost", "merge"]).multiple(true).required(true))]
pub(crate) struct Args {
    /// The book to make or extend
    #[arg(short, long)]
    output: PathBuf,
    /// Grow it until it has this many positions
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    positions: usize,
    /// The positions searched for each of them. Those that had less than half as many are searched again.
    #[arg(long, default_value_t = 3_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Take the positions of these games, the commonest first, in place of the book's own best lines
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "positions")]
    games: Vec<PathBuf>,
    /// First add the openings of the games in these files that somebody lost, however many positions that makes
    #[arg(long, value_name = "FILE", num_args = 1..)]
    lost: Vec<PathBuf>,
    /// First take in these books, such as those of other shards
    #[arg(long, value_name = "FILE", num_args = 1..)]
    merge: Vec<PathBuf>,
    /// Take only every Nth opening or game, starting with the Ith
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// The network to analyse with [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Endgame tables for the analysis
    #[arg(long, value_name = "DIR")]
    endgame: Option<PathBuf>,
}

fn open(path: &Path) -> Result<Book> {
    Book::open(path).with_context(|| format!("cannot use {}", path.display()))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut book = if args.output.exists() { open(&args.output)? } else { Book::new() };
    for path in &args.merge {
        book.merge(&open(path)?);
    }
    let mut engine = Engine::new();
    engine.set_hash((args.nodes / 1000).clamp(1, 128) as usize);
    engine.set_network(files::network(args.network.as_deref())?);
    engine.set_tables(args.endgame.as_deref().map(files::tables).transpose()?);
    let (lost, popular) =
        (played::lost(&args.lost, args.shard)?, played::popular(&args.games, args.shard)?);
    let mut grower = Grower { args, book, engine, unsaved: 0 };

    for position in lost {
        grower.analyse(position)?;
    }
    for position in popular {
        if grower.book.len() >= args.positions {
            break;
        }
        grower.analyse(position)?;
    }
    while args.games.is_empty() && grower.book.len() < args.positions && grower.drop_out()? {}
    grower.save()
}

struct Grower<'a> {
    args: &'a Args,
    book: Book,
    engine: Engine,
    /// The nodes searched since it was saved.
    unsaved: u64,
}

impl Grower<'_> {
    /// Follows the book's own lines until it is next backed up, which changes what is cheap. Tells whether any are left.
    fn drop_out(&mut self) -> Result<bool> {
        let mut frontier = Frontier::new(&self.book, self.args.shard);
        while let Some(position) = frontier.next(&self.book) {
            if self.analyse(position)? || self.book.len() >= self.args.positions {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Searches a position, unless that has been done. Tells whether that ended a round.
    fn analyse(&mut self, position: Position) -> Result<bool> {
        let nodes = self.args.nodes;
        if self.book.has_searched(&position, nodes) {
            return Ok(false);
        }
        let search = Search::new(Limit::nodes(nodes)).lines(LINES);
        let analysis = self.engine.search_with(&Game::from_position(position), &search, |_| {});
        self.book.record(&position, &analysis, nodes);
        self.unsaved += analysis.nodes();
        let is_due = self.unsaved >= NODES_A_ROUND;
        if is_due {
            self.save()?;
        }
        Ok(is_due)
    }

    fn save(&mut self) -> Result<()> {
        self.book.back_up();
        self.unsaved = 0;
        eprintln!("{} positions", self.book.len());
        files::write(&self.args.output, &self.book.to_bytes())
    }
}
