//! Drop-out expansion: the positions along the book's own moves, cheapest first.
//!
//! A line costs a little for each choice in it, and more for each move that is worse than the best. So good lines grow
//! long and doubtful ones stay short. A choice costs less the more one side is in trouble, which takes the book deepest
//! where a ballot is critical.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use tammi_ai::Book;
use tammi_arena::Shard;
use tammi_core::Position;
use tammi_openings::Style;

/// Costs are in thousandths of the expected result. This is what a choice costs in a level position.
const CHOICE_COST: f32 = 12.0;
/// What leaving the best move costs, besides what it gives away.
const TURNING_COST: f32 = 8.0;
/// At this expectation a position is on the edge of a loss, and well beyond it there is nothing left to learn.
const CRITICAL: f32 = 0.25;
const DECIDED: f32 = 0.6;

pub(super) struct Frontier {
    waiting: BinaryHeap<Reverse<(u32, Position)>>,
    seen: HashSet<Position>,
    /// The position last given out, whose moves are followed once it has been analysed.
    last: Option<(u32, Position)>,
}

impl Frontier {
    /// Starts from a shard's share of the ballots, and of the positions before them.
    pub(super) fn new(book: &Book, shard: Shard) -> Self {
        let ballots = Style::TwoMove.deck().chain(Style::ThreeMove.deck());
        let first_moves =
            Position::START.legal_moves().into_iter().map(|mv| Position::START.play_unchecked(mv));
        let roots: Vec<_> = ballots
            .map(|it| it.game().position())
            .chain(first_moves)
            .chain([Position::START])
            .collect();
        let own = shard.numbers(roots.len() as u64).map(|it| Reverse((0, roots[it as usize])));
        Self { waiting: own.collect(), seen: HashSet::with_capacity(2 * book.len()), last: None }
    }

    /// The next position with a choice of moves.
    pub(super) fn next(&mut self, book: &Book) -> Option<Position> {
        if let Some((cost, position)) = self.last.take() {
            self.follow(book, cost, position);
        }
        loop {
            let Reverse((cost, position)) = self.waiting.pop()?;
            match *position.legal_moves() {
                _ if !Book::may_hold(&position) || !self.seen.insert(position) => {}
                [] => {}
                [forced] => self.waiting.push(Reverse((cost, position.play_unchecked(forced)))),
                _ => return self.last.insert((cost, position)).1.into(),
            }
        }
    }

    fn follow(&mut self, book: &Book, cost: u32, position: Position) {
        let scores = book.scores(&position);
        let Some(best) = scores.first().map(|(_, score)| score.expectation()) else { return };
        let choice = match best.abs() {
            DECIDED.. => 4.0 * CHOICE_COST,
            trouble => CHOICE_COST * (1.0 - 0.8 * (trouble / CRITICAL).min(1.0)),
        };
        for (rank, (mv, score)) in scores.into_iter().enumerate() {
            let turning = if rank == 0 { 0.0 } else { TURNING_COST };
            let step = choice + turning + 1000.0 * (best - score.expectation());
            self.waiting.push(Reverse((cost + step.round() as u32, position.play_unchecked(mv))));
        }
    }
}
