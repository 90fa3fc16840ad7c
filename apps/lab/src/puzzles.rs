//! `tammi-lab puzzles`: filling the built-in set, with the work spent on the kinds that it lacks.

use std::{
    collections::{HashMap, HashSet},
    io::Write,
    path::PathBuf,
};

use anyhow::Result;
use fastrand::Rng;
use tammi_ai::{Engine, Limit, Search};
use tammi_coach::{Combination, Grade, Miner, Puzzle, Theme};
use tammi_core::{Direction, Game, Move, Piece, Position, Setup, Side, Square};
use tammi_endgame::{Tables, Verdict};
use tammi_pdn::{Format, Reader};
use tammi_store::{Content, Output};

use crate::files;

/// Enough for a fork, or for a shot that gives two pieces. An ending gets one more.
const DEPTH: usize = 2;
const ENDING: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The set to start from
    set: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The puzzles wanted of each theme
    #[arg(long, default_value_t = 220)]
    each: usize,
    /// The easy ones wanted of each theme
    #[arg(long, default_value_t = 50)]
    easy: usize,
    /// The most positions to try
    #[arg(long, default_value_t = 3_000_000)]
    tries: u64,
    /// The positions that the engine and the solver each search to confirm a puzzle
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// The folder of the endgame tables
    #[arg(long, value_name = "DIR")]
    endgame: PathBuf,
}

struct Set<'a> {
    args: &'a Args,
    tables: Tables,
    solver: Engine,
    puzzles: Vec<Puzzle>,
    /// All of each theme, and the easy ones.
    counts: HashMap<Theme, (usize, usize)>,
    /// Every position that has been examined, from both sides of the board.
    seen: HashSet<Position>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (tables, mut solver) = (files::tables(&args.endgame)?, Engine::new());
    solver.set_hash(2);
    // A search among scattered pieces would spend its time unpacking blocks of the large tables.
    let basic = Tables::in_memory();
    basic.build_basic();
    solver.set_tables(basic);
    let miner = Miner::new().nodes(args.nodes);
    let (puzzles, counts, seen) = Default::default();
    let mut set = Set { args, tables, solver, puzzles, counts, seen };
    for entry in Reader::new(files::read(&args.set)?.as_slice()) {
        if let Some(puzzle) =
            Puzzle::from_record(entry?.record()).filter(|it| set.is_new(it.position()))
        {
            set.add_if_sound(puzzle);
        }
    }
    set.report("kept");
    let mut luck = Rng::with_seed(0);
    for tried in 1..=args.tries {
        let position = scatter(&mut luck).filter(|it| set.is_promising(it) && set.is_new(*it));
        if let Some(puzzle) = position.and_then(|it| miner.examine(it))
            && puzzle
                .theme()
                .is_some_and(|it| set.wants(it, Grade::of(&puzzle) == Some(Grade::Easy)))
        {
            set.add_if_sound(puzzle);
        }
        if !Theme::ALL.iter().any(|&theme| set.wants(theme, true)) {
            break;
        } else if tried % 100_000 == 0 {
            set.report(&format!("{tried} tried"));
        }
    }
    set.report("written");
    let records: Vec<_> = set.puzzles.iter().map(|it| it.to_record().to_string()).collect();
    let mut file = Output::create(&args.output, Content::Games(Format::Pdn))?;
    file.write_all(records.join("\n").as_bytes())?;
    if let Some(copy) = file.commit()? {
        eprintln!("the old file is kept as {}", copy.display());
    }
    Ok(())
}

/// A few pieces set down by chance, with no more for the side to move. Games seldom come to a fork, so half the time
/// the first three stand round an empty square, where a king can step to meet the other two.
fn scatter(luck: &mut Rng) -> Option<Position> {
    let (turn, count) = (Side::BOTH[luck.usize(..2)], luck.usize(2..=7));
    let (mut setup, hub) = (Setup::new(turn), Square::new(luck.u8(1..=32)).filter(|_| luck.bool()));
    let mut round: Vec<_> =
        Direction::ALL.into_iter().filter_map(|it| hub?.neighbour(it)).collect();
    luck.shuffle(&mut round);
    let own = count - usize::from(luck.u8(..4) == 0);
    for (side, count, near) in [(turn, own, 1), (!turn, count, 2)] {
        let kings = luck.usize(usize::from(hub.is_some() && side == turn)..=2);
        for placed in 0..count {
            let square = round.pop_if(|_| placed < near).or_else(|| Square::new(luck.u8(1..=32)));
            let square = square.filter(|&it| setup.piece_at(it).is_none() && Some(it) != hub)?;
            setup.set(
                square,
                Some(if placed < kings { Piece::king(side) } else { Piece::man(side) }),
            );
        }
    }
    setup.try_into().ok()
}

impl Set<'_> {
    /// Whether counting pieces, which costs next to nothing, finds one way to get ahead by an idea that is wanted.
    fn is_promising(&self, position: &Position) -> bool {
        let (pieces, is_jump) = (position.occupied().len(), position.has_capture());
        let has_choice = position.count_moves() >= if is_jump { 2 } else { 3 };
        if !has_choice
            || is_jump && !self.wants(Theme::Jump, true)
            || !is_jump && position.passed().has_capture()
        {
            return false;
        }
        let behind = pieces - 2 * position.pieces(position.turn()).len();
        let depth =
            if pieces <= ENDING && self.wants(Theme::Ending, false) { DEPTH + 1 } else { DEPTH };
        Combination::find(position, depth).is_some_and(|found| {
            found.pieces().is_none_or(|it| it > behind)
                && self.wants(found.theme(), found.line().len() <= 4 && pieces <= 10)
                && found.is_alone()
                && self.tables_agree(position, found.line()[0])
        })
    }

    fn is_new(&mut self, position: Position) -> bool {
        self.seen.insert(position) && self.seen.insert(position.flipped())
    }

    /// Where they cover a position, no other move may win, however long it might take.
    fn tables_agree(&self, position: &Position, key: Move) -> bool {
        let is_right = |&mv: &Move| {
            let verdict = self.tables.verdict(&position.play_unchecked(mv));
            verdict.is_none_or(|verdict| (verdict == Verdict::Loss) == (mv == key))
        };
        position.legal_moves().iter().all(is_right)
    }

    fn solver_agrees(&self, position: Position, key: Move) -> bool {
        let search = Search::new(Limit::nodes(self.args.nodes));
        let solution = self.solver.solve(&Game::from_position(position), &search, |_| {});
        solution.best_move() == Some(key)
            && solution.outcome().is_none_or(|it| it == Verdict::Win)
            && solution.second_solutions().is_empty()
    }

    fn add_if_sound(&mut self, puzzle: Puzzle) {
        let position = puzzle.position();
        let Some((theme, &key)) = puzzle.theme().zip(puzzle.solution().first()) else { return };
        let is_in_tables = self.tables.verdict(&position).is_some();
        if puzzle.has_one_answer()
            && self.tables_agree(&position, key)
            && (is_in_tables || self.solver_agrees(position, key))
        {
            let (all, easy) = self.counts.entry(theme).or_default();
            (*all, *easy) =
                (*all + 1, *easy + usize::from(Grade::of(&puzzle) == Some(Grade::Easy)));
            self.puzzles.push(puzzle);
        }
    }

    fn wants(&self, theme: Theme, is_easy: bool) -> bool {
        let (all, easy) = self.counts.get(&theme).copied().unwrap_or_default();
        all < self.args.each || is_easy && easy < self.args.easy
    }

    fn report(&self, when: &str) {
        let counts = Theme::ALL.iter().map(|theme| {
            let (all, easy) = self.counts.get(theme).copied().unwrap_or_default();
            format!("{} {all} ({easy} easy)", theme.key())
        });
        eprintln!("{when}: {}", counts.collect::<Vec<_>>().join(", "));
    }
}
