//! `tammi-lab book`: drop-out expansion.
//!
//! From each opening of the deck in turn, the book follows its own moves to the cheapest position that it lacks and
//! analyses it. A line costs a little for each choice in it and more for each move that is worse than the best, so good
//! lines grow long and doubtful ones stay short. Scores are then backed up, and that changes what is cheap.

use std::{collections::HashMap, path::PathBuf};

use anyhow::{Context, Result};
use tammi_ai::{Book, Engine, Limit, Score, Search};
use tammi_core::{Game, Position};
use tammi_endgame::Tables;
use tammi_openings::Style;

use crate::files;

/// The moves kept for each position.
const LINES: usize = 3;
/// What a choice costs, in expectation given away.
const CHOICE_COST: f32 = 0.012;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The book to make or extend
    #[arg(short, long)]
    output: PathBuf,
    /// How many positions it should have; 90,000 make about 2 MB
    #[arg(long)]
    positions: usize,
    /// The positions searched for each of them
    #[arg(long, default_value_t = 3_000_000)]
    nodes: u64,
    /// The network to analyse with [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Endgame tables for the analysis
    #[arg(long, value_name = "DIR")]
    endgame: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut book = Book::new();
    if args.output.exists() {
        book = Book::from_bytes(&files::read(&args.output)?)
            .with_context(|| format!("cannot extend {}", args.output.display()))?;
    }
    let mut engine = Engine::new();
    engine.set_network(files::network(args.network.as_deref())?);
    engine.set_tables(args.endgame.as_ref().map(Tables::open));

    let ballots =
        Style::TwoMove.deck().chain(Style::ThreeMove.deck()).map(|ballot| ballot.game().position());
    let first_moves =
        Position::START.legal_moves().into_iter().map(|mv| Position::START.play_unchecked(mv));
    let roots: Vec<_> = ballots.chain(first_moves).chain([Position::START]).collect();
    // The turn depends only on the book's size, so a resumed run goes on round the deck from where it was.
    let mut exhausted = 0;
    while book.len() < args.positions && exhausted < roots.len() {
        let root = roots[(book.len() + exhausted) % roots.len()];
        let Some((_, leaf)) = cheapest_gap(&book, root, &mut HashMap::new()) else {
            exhausted += 1;
            continue;
        };
        let search = Search::new(Limit::nodes(args.nodes)).lines(LINES);
        let analysis = engine.search_with(&Game::from_position(leaf), &search, |_| {});
        let scores: Vec<_> =
            analysis.lines().iter().map(|line| (line.moves()[0], line.score())).collect();
        book.insert(&leaf, &scores);
        back_up(&mut book, root, &mut HashMap::new());
        exhausted = 0;
        if book.len().is_multiple_of(50) {
            files::write(&args.output, &book.to_bytes())?;
            eprint!("\r{} positions", book.len());
        }
    }
    let mut known = HashMap::new();
    roots.into_iter().for_each(|root| _ = back_up(&mut book, root, &mut known));
    eprintln!("\r{} positions", book.len());
    files::write(&args.output, &book.to_bytes())
}

/// The cheapest position beyond this one that is not in the book, with its cost. The book ends at the first king, which
/// also keeps its lines from going round in circles.
fn cheapest_gap(
    book: &Book,
    position: Position,
    known: &mut HashMap<Position, Option<(f32, Position)>>,
) -> Option<(f32, Position)> {
    if let Some(&gap) = known.get(&position) {
        return gap;
    }
    let scores = book.scores(&position);
    let gap = match *position.legal_moves() {
        _ if !position.crowned().is_empty() => None,
        [] => None,
        [forced] => cheapest_gap(book, position.play_unchecked(forced), known),
        _ if scores.is_empty() => Some((0.0, position)),
        _ => {
            let gaps = scores.iter().filter_map(|&(mv, score)| {
                let (cost, leaf) = cheapest_gap(book, position.play_unchecked(mv), known)?;
                Some((cost + CHOICE_COST + scores[0].1.expectation() - score.expectation(), leaf))
            });
            gaps.min_by(|one, other| one.0.total_cmp(&other.0))
        }
    };
    *known.entry(position).or_insert(gap)
}

/// Gives each move beyond this position the score of the best play after it, and gives the position's own.
fn back_up(
    book: &mut Book,
    position: Position,
    known: &mut HashMap<Position, Option<Score>>,
) -> Option<Score> {
    if !position.crowned().is_empty() {
        return None;
    }
    if let Some(&score) = known.get(&position) {
        return score;
    }
    let mut scores = book.scores(&position);
    let best = if let [forced] = *position.legal_moves() {
        back_up(book, position.play_unchecked(forced), known).map(|reply| -reply)
    } else {
        for (mv, score) in &mut scores {
            *score =
                back_up(book, position.play_unchecked(*mv), known).map_or(*score, |reply| -reply);
        }
        scores.iter().map(|&(_, score)| score).max().inspect(|_| book.insert(&position, &scores))
    };
    *known.entry(position).or_insert(best)
}
