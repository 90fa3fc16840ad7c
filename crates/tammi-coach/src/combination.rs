//! What can be won by force in a few moves, found by trying every move and counting pieces.
//!
//! Nothing is pruned on a guess, so within its depth the answer is a proof. Jumps are compulsory and cost no depth.

use tammi_core::{Move, Position};

use crate::{puzzle::Theme, tactics::gain};

/// What leaving the opponent without a move is worth, in pieces.
pub(crate) const GAME: i32 = 100;

/// A forced win of pieces, or of the game, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination {
    start: Position,
    line: Vec<Move>,
    worth: i32,
    depth: usize,
}

impl Combination {
    /// The shortest one, if there is one in which the two sides make at most `depth` moves that are not jumps.
    /// A shot needs a depth of 1, and a fork 2.
    ///
    /// ```
    /// let position = "B:W21,23,24,29:B6,10,15,16".parse()?;
    /// let shot = tammi_coach::Combination::find(&position, 1).unwrap();
    /// assert_eq!((shot.line()[0].to_string(), shot.pieces()), ("15-19".into(), Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find(position: &Position, depth: usize) -> Option<Self> {
        Self::beyond(position, depth, 0)
    }

    /// The same, winning more than the pieces that the side is `owed`.
    pub(crate) fn beyond(position: &Position, depth: usize, owed: i32) -> Option<Self> {
        let depth = (0..=depth).find(|&depth| search(position, depth, owed, owed + 1) > owed)?;
        Self::starting(position, best_move(position, depth)?, depth)
    }

    /// What comes of best play after this first move.
    pub(crate) fn starting(position: &Position, first: Move, depth: usize) -> Option<Self> {
        let worth = worth(position, first, depth);
        let (mut line, mut at, mut left, mut next) = (Vec::new(), *position, depth, Some(first));
        while let Some(mv) = next {
            line.push(mv);
            (at, left) = (at.play_unchecked(mv), after(left, mv));
            next = best_move(&at, left);
        }
        if at.outcome().is_none() {
            line.truncate(line.iter().rposition(|mv| mv.is_capture())? + 1);
        }
        Some(Self { start: *position, line, worth, depth })
    }

    /// The moves of both sides, up to the last jump.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The pieces that it wins, less those that it gives; `None` if it wins the game.
    pub fn pieces(&self) -> Option<usize> {
        (self.worth < GAME / 2).then_some(self.worth.max(0) as usize)
    }

    /// Whether no other first move wins anything as soon.
    pub fn is_alone(&self) -> bool {
        winning_moves(&self.start, self.depth, 0).len() == 1
    }

    /// Its idea.
    pub fn theme(&self) -> Theme {
        Theme::of(self.start, self.line[0], gain(self.start, &self.line, 0))
    }
}

/// The pieces that a move wins or, below zero, loses.
pub(crate) fn worth(position: &Position, mv: Move, depth: usize) -> i32 {
    let rest = search(&position.play_unchecked(mv), after(depth, mv), -2 * GAME, 2 * GAME);
    mv.captured().len() as i32 - rest
}

/// The moves that win more than the pieces that the side is `owed`.
pub(crate) fn winning_moves(position: &Position, depth: usize, owed: i32) -> Vec<Move> {
    let wins = |&mv: &Move| {
        let most = mv.captured().len() as i32 - owed;
        search(&position.play_unchecked(mv), after(depth, mv), most - 1, most) < most
    };
    position.legal_moves().into_iter().filter(wins).collect()
}

/// `None` where the search stops.
pub(crate) fn best_move(position: &Position, depth: usize) -> Option<Move> {
    let moves = position.sorted_moves().into_iter().filter(|mv| depth > 0 || mv.is_capture());
    // Of equal moves, one that gives nothing away makes the plainest line.
    moves.min_by_key(|&mv| (-worth(position, mv, depth), position.play_unchecked(mv).has_capture()))
}

fn after(depth: usize, mv: Move) -> usize {
    depth.saturating_sub(usize::from(!mv.is_capture()))
}

fn search(position: &Position, depth: usize, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 && !position.has_capture() {
        return if position.movable().is_empty() { -GAME } else { 0 };
    }
    let mut best = None;
    for &mv in &position.legal_moves() {
        let taken = mv.captured().len() as i32;
        let rest =
            search(&position.play_unchecked(mv), after(depth, mv), taken - beta, taken - alpha);
        (best, alpha) = (best.max(Some(taken - rest)), alpha.max(taken - rest));
        if alpha >= beta {
            break;
        }
    }
    best.unwrap_or(-GAME)
}
