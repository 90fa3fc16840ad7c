//! A node's moves: listing them, taking them in order, and keeping the best line.

use tammi_core::Move;

use super::{
    pruning,
    transpositions::ends_of,
    worker::{MOST_MOVES, Node, Worker},
};

impl Worker<'_> {
    /// Puts the legal moves into the node's frame, and gives their number.
    #[inline(always)]
    pub(super) fn generate(&mut self, node: &Node) -> usize {
        let moves = &mut self.frames[node.ply()].moves;
        let mut count = 0;
        node.position.for_each_move(
            #[inline(always)]
            |mv| {
                moves[count % MOST_MOVES] = mv;
                count += 1;
            },
        );
        count
    }

    /// Puts the move with these ends first, and tells whether there is one.
    #[inline(always)]
    pub(super) fn put_first(&mut self, node: &Node, count: usize, ends: u16) -> bool {
        let frame = &mut self.frames[node.ply()];
        let mut found = None;
        for (index, (&mv, rank)) in frame.moves[..count].iter().zip(&mut frame.ranks).enumerate() {
            *rank = index as i32;
            found = if ends_of(mv) == ends { Some(index) } else { found };
        }
        frame.ranks.swap(0, found.unwrap_or(0) % MOST_MOVES);
        found.is_some()
    }

    /// Gives each move from the `first` on its promise.
    #[inline(always)]
    pub(super) fn rank(&mut self, node: &Node, first: usize, count: usize) {
        let frame = &mut self.frames[node.ply()];
        for rank in &mut frame.ranks[first..count] {
            let mv = frame.moves[*rank as usize % MOST_MOVES];
            *rank |= self.history.promise(&node.position, mv) << 6;
        }
    }

    /// Selects the most promising move not yet tried. Most nodes end after one or two, so a sort would be wasted.
    #[inline(always)]
    pub(super) fn next_move(&mut self, node: &Node, tried: usize, count: usize) -> (Move, i32) {
        let frame = &mut self.frames[node.ply()];
        let mut best = frame.ranks[tried];
        for rank in &mut frame.ranks[tried + 1..count] {
            (best, *rank) = (best.max(*rank), best.min(*rank));
        }
        frame.ranks[tried] = best;
        (frame.moves[best as usize % MOST_MOVES], best >> 6)
    }

    /// Rewards the move that refuted this node, and marks down those tried before it.
    #[inline(always)]
    pub(super) fn learn(&mut self, node: &Node, refuter: usize, depth: i32) {
        let frame = &self.frames[node.ply()];
        let reward = pruning::reward(depth);
        for (tried, &rank) in frame.ranks[..=refuter].iter().enumerate() {
            let mv = frame.moves[rank as usize % MOST_MOVES];
            self.history.learn(&node.position, mv, if tried == refuter { reward } else { -reward });
        }
    }

    #[inline(always)]
    pub(super) fn extend_line<const PV: bool>(&mut self, node: &Node, mv: Move) {
        if PV && let [frame, next, ..] = &mut self.frames[node.ply()..] {
            frame.line.clear();
            frame.line.push(mv);
            frame.line.extend(&next.line);
        }
    }
}
