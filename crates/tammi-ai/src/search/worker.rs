//! One thread's state: the line that it is in, and its count towards the limit.

use std::sync::atomic::Ordering::Relaxed;

use tammi_core::{Game, Move, Position};

use super::{
    corrections::Corrections,
    evaluations::Evaluations,
    ordering::History,
    pruning::Margins,
    shared::{Memory, Shared},
    transpositions::{SharedTranspositions, key_of},
};
use crate::{Stop, network::Evaluator};

/// The longest line that is followed.
pub(super) const MAX_PLY: usize = 128;
/// About a tenth of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 1024;

/// A position, with its place in the line being searched.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) ply: u16,
    /// The 40-move count.
    pub(super) quiet: u16,
}

impl Node {
    #[inline(always)]
    pub(super) fn after(&self, mv: Move) -> Self {
        let quiet = if self.position.is_quiet(mv) { self.quiet + 1 } else { 0 };
        Self { position: self.position.play_unchecked(mv), ply: self.ply + 1, quiet }
    }

    #[inline(always)]
    pub(super) fn ply(&self) -> usize {
        usize::from(self.ply) % MAX_PLY
    }
}

/// No position of English draughts has more legal moves than this.
pub(super) const MOST_MOVES: usize = 64;

/// What is kept for each ply of the line.
#[derive(Clone)]
pub(super) struct Frame {
    pub(super) moves: [Move; MOST_MOVES],
    /// For each move, its promise in the high bits and its index in the low six, so that they sort as one.
    pub(super) ranks: [i32; MOST_MOVES],
    /// The best line found from here.
    pub(super) line: Vec<Move>,
}

pub(super) struct Worker<'a> {
    pub(super) shared: &'a Shared<'a>,
    pub(super) history: &'a mut History,
    pub(super) scratch: SharedTranspositions<'a>,
    /// Entries of no more than this depth go only into `scratch`.
    pub(super) private_depth: i32,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) evaluations: &'a mut Evaluations,
    pub(super) corrections: &'a mut Corrections,
    pub(super) frames: Box<[Frame; MAX_PLY]>,
    /// The keys of the game's last positions and then of the line; the root's is at `QUIET_PLIES_TO_DRAW`.
    keys: [u64; Game::QUIET_PLIES_TO_DRAW + MAX_PLY],
    /// The most pieces that a table has.
    pub(super) table_pieces: usize,
    /// Nodes that may be visited before the limit is next looked at, out of `batch`.
    credit: u64,
    batch: u64,
    /// The depth that it has taken. It gives that up if another thread gets as far first.
    pub(super) depth: u32,
    /// The deepest result that it has reported.
    pub(super) reported: u32,
    /// Once set, every value on the way back to the root is meaningless.
    pub(super) is_stopped: bool,
}

impl<'a> Worker<'a> {
    pub(super) fn new(shared: &'a Shared<'a>, memory: &'a mut Memory) -> Self {
        let mut keys = [0; _];
        let history = shared.game.positions().iter().rev();
        for (key, position) in keys[..=Game::QUIET_PLIES_TO_DRAW].iter_mut().rev().zip(history) {
            *key = key_of(position);
        }
        let frame = Frame { moves: [shared.root.moves[0]; _], ranks: [0; _], line: Vec::new() };
        let batch = shared.request.limit.nodes.unwrap_or(u64::MAX).clamp(1, NODES_BETWEEN_CHECKS);
        Self {
            shared,
            history: &mut memory.history,
            scratch: memory.scratch.beside(shared.transpositions),
            private_depth: shared.private_depth,
            evaluator: Evaluator::new(shared.network),
            evaluations: &mut memory.evaluations,
            corrections: &mut memory.corrections,
            frames: vec![frame; MAX_PLY].try_into().ok().expect("one frame a ply"),
            keys,
            table_pieces: shared.tables.map_or(0, |tables| tables.pieces()),
            credit: batch,
            batch,
            depth: u32::MAX,
            reported: 0,
            is_stopped: false,
        }
    }

    pub(super) fn root(&self) -> Node {
        Node {
            position: self.shared.game.position(),
            ply: 0,
            quiet: self.shared.game.quiet_plies() as u16,
        }
    }

    #[inline(always)]
    pub(super) fn margins(&self, node: &Node) -> &'a Margins {
        &self.shared.margins[node.ply() % 2]
    }

    /// Enters a position into the line, and tells whether it is drawn there. The first repetition counts:
    /// if going round once was best, so is going round again.
    #[inline(always)]
    pub(super) fn is_drawn(&mut self, node: &Node, key: u64) -> bool {
        let (here, quiet) = (Game::QUIET_PLIES_TO_DRAW + node.ply(), usize::from(node.quiet));
        self.keys[here] = key;
        if quiet >= Game::QUIET_PLIES_TO_DRAW {
            return !node.position.movable().is_empty();
        }
        quiet >= 4 && (2..=quiet / 2).any(|moves| self.keys[here - 2 * moves] == key)
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) {
        self.credit -= 1;
        if self.credit == 0 {
            self.check_limit();
        }
    }

    /// Adds this thread's nodes to the total, and gives the total.
    pub(super) fn hand_in_nodes(&mut self) -> u64 {
        let visited = self.batch - self.credit;
        self.batch = self.credit;
        self.shared.nodes.fetch_add(visited, Relaxed) + visited
    }

    #[cold]
    fn check_limit(&mut self) {
        let Shared { request, started, is_over, progress, .. } = self.shared;
        let nodes_left =
            request.limit.nodes.unwrap_or(u64::MAX).saturating_sub(self.hand_in_nodes());
        self.batch = nodes_left.clamp(1, NODES_BETWEEN_CHECKS);
        self.credit = self.batch;
        let is_spent = nodes_left == 0
            || request.stop.as_ref().is_some_and(Stop::is_stopped)
            || request.limit.time.is_some_and(|time| started.elapsed() >= time);
        if is_spent && self.depth > 1 {
            is_over.store(true, Relaxed);
        }
        self.is_stopped = is_over.load(Relaxed) || progress.has_finished(self.depth);
    }
}
