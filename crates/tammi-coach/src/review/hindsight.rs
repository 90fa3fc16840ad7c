//! Weighing a line from its end backwards, so that each move is weighed knowing what it led to.

use tammi_ai::Book;
use tammi_core::{Game, Position};
use tammi_endgame::Verdict as Outcome;

use super::{
    Verdict,
    outlook::{LOST, Outlook, as_for},
    searcher::Searcher,
    turning::lasting_losses,
};
use crate::expected_result;

/// A second look takes up to this many times the limit.
const DEEPEST: usize = 6;
/// A game earns one such multiple for so many plies, which keeps the second looks to about the time of the first.
const PLIES_A_MULTIPLE: usize = 5;
const SECOND_LOOKS: usize = 4;
/// An expected result this near to an end needs no second look.
const SETTLED: f32 = 0.03;

/// Why a move is not weighed against any other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Excuse {
    Ballot,
    Book,
}

/// One move, for its player.
pub(super) struct Weighing {
    pub(super) played: Outlook,
    pub(super) best: Outlook,
    pub(super) excuse: Option<Excuse>,
    /// Whether it has had a second look.
    pub(super) is_deep: bool,
}

impl Weighing {
    pub(super) fn new(
        searcher: &mut Searcher,
        game: &Game,
        played: Outlook,
        is_drawn: bool,
    ) -> Self {
        let position = game.position();
        let excuse = match is_drawn {
            true => Some(Excuse::Ballot),
            false => {
                is_sound_book_move(position, &played, searcher.nodes()).then_some(Excuse::Book)
            }
        };
        let has_rival = excuse.is_none() && position.count_moves() > 1;
        let best = if has_rival { searcher.best(game, &played) } else { played.clone() };
        Self { played, best, excuse, is_deep: false }
    }

    pub(super) fn loss(&self) -> f32 {
        self.best.expected - self.played.expected
    }

    pub(super) fn is_best(&self) -> bool {
        self.best.line[0] == self.played.line[0]
    }
}

/// Where the book outweighs a search of so many nodes, its word stands unless what followed shows a loss that it did not see.
fn is_sound_book_move(position: Position, played: &Outlook, nodes: u64) -> bool {
    let book = Book::built_in();
    let known = book.look_up(&position);
    let is_sound = known.iter().any(|it| it.is_sound() && it.mv() == played.line[0]);
    is_sound && book.outweighs(&position, nodes) && played.outcome() != Some(Outcome::Loss) && {
        let unseen = expected_result(known[0].score()) - played.expected;
        played.expected >= LOST || Verdict::of_loss(unseen) < Verdict::Mistake
    }
}

pub(super) struct Hindsight {
    game: Game,
    /// The plies before those that are weighed.
    skipped: usize,
    pub(super) moves: Vec<Weighing>,
    /// For the side to move in the last position.
    pub(super) end: Outlook,
    /// How many times the limit a second look takes.
    pub(super) depth: f64,
}

impl Hindsight {
    /// Weighs the moves after the first `skipped`, and tells `progress` how many are done. Nobody chose the first `drawn`.
    pub(super) fn of(
        searcher: &mut Searcher,
        game: &Game,
        (skipped, drawn): (usize, usize),
        mut progress: impl FnMut(usize),
    ) -> Option<Self> {
        let depth = (game.moves().len() / PLIES_A_MULTIPLE).clamp(1, DEEPEST) as f64;
        let mut end = searcher.look_at_end(game);
        if depth > 1.0 && end.proof.is_none() && !is_settled(end.expected) {
            end = searcher.at(depth, |searcher| searcher.look_at_end(game));
        }
        let (mut rest, mut moves) = (game.clone(), Vec::<Weighing>::new());
        while rest.moves().len() > skipped && !searcher.stop.is_stopped() {
            let played = moves.last().map_or(&end, |it| &it.best).by(rest.undo()?);
            moves.push(Weighing::new(searcher, &rest, played, rest.moves().len() < drawn));
            progress(moves.len());
        }
        moves.reverse();
        (!searcher.stop.is_stopped()).then(|| Self {
            game: game.clone(),
            skipped,
            moves,
            end,
            depth,
        })
    }

    /// Black's expected result before the first move that is weighed, and after each.
    pub(super) fn graph(&self) -> Vec<f32> {
        let outlooks = self.moves.iter().map(|it| &it.best).chain([&self.end]);
        let places = self.game.positions()[self.skipped..].iter().zip(outlooks);
        places.map(|(position, outlook)| as_for(position.turn(), outlook.expected)).collect()
    }

    /// Spends more time on the moves that may have decided the game. Each look can pass the blame to another.
    pub(super) fn deepen(&mut self, searcher: &mut Searcher) {
        for _ in 0..SECOND_LOOKS {
            match self.in_doubt().filter(|_| self.depth > 1.0 && !searcher.stop.is_stopped()) {
                Some(index) => self.look_again(searcher, index),
                None => return,
            }
        }
    }

    fn in_doubt(&self) -> Option<usize> {
        let is_open = |&index: &usize| {
            let Weighing { best, played, is_deep, .. } = &self.moves[index];
            !is_deep && (best.proof.is_none() || played.proof.is_none())
        };
        if let Some((_, losses)) = lasting_losses(&self.graph()) {
            let rivals = losses.iter().filter(|(_, loss)| *loss >= 0.4 * losses[0].1);
            return rivals.map(|(ply, _)| ply - 1).find(is_open);
        }
        // Where nobody lost, it is the charge that somebody could have that needs testing.
        let loss = |index: &usize| self.moves[*index].loss();
        let grave =
            (0..self.moves.len()).filter(|it| Verdict::of_loss(loss(it)) >= Verdict::Mistake);
        grave.filter(is_open).max_by(|one, other| loss(one).total_cmp(&loss(other)))
    }

    /// Searches a move's refutation and its rivals deeply, and carries what that changes back through the moves before it.
    pub(super) fn look_again(&mut self, searcher: &mut Searcher, index: usize) {
        let needs_reply = index + 1 < self.moves.len()
            && !self.moves[index + 1].is_deep
            && !is_settled(self.moves[index].played.expected);
        let (last, mut rest) = (index + usize::from(needs_reply), self.game.clone());
        while rest.moves().len() > self.skipped + last + 1 {
            rest.undo();
        }
        for at in (0..=last).rev() {
            let Some(mv) = rest.undo() else { return };
            let played = self.moves.get(at + 1).map_or(&self.end, |it| &it.best).by(mv);
            let (old, depth) = (&mut self.moves[at], self.depth);
            let (was, is_drawn) = (old.best.expected, old.excuse == Some(Excuse::Ballot));
            if at >= index {
                let fresh = searcher.at(depth, |it| Weighing::new(it, &rest, played, is_drawn));
                *old = Weighing { is_deep: true, ..fresh };
            } else if old.is_best() && played.expected < old.played.expected - SETTLED {
                *old = Weighing::new(searcher, &rest, played, is_drawn);
            } else {
                if old.is_best() || played.expected > was {
                    old.best = played.clone();
                }
                old.played = played;
            }
            if at < index && old.best.expected == was {
                return;
            }
        }
    }
}

fn is_settled(expected: f32) -> bool {
    !(SETTLED..=1.0 - SETTLED).contains(&expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slight_book_entry_vouches_only_against_a_short_search() {
        const LONG: u64 = 10_000_000;
        let book = Book::built_in();
        let is_vouched = |position, nodes| {
            let line = book.moves(&position);
            is_sound_book_move(position, &Outlook { expected: 0.5, line, proof: None }, nodes)
        };
        assert!(is_vouched(Position::START, LONG));

        let mut open = vec![Position::START];
        let mut known = std::iter::from_fn(|| {
            let position = open.pop()?;
            let after = position.legal_moves().into_iter().map(|mv| position.play_unchecked(mv));
            open.extend(after.filter(|it| !book.moves(it).is_empty()));
            Some(position)
        });
        let slight = known.find(|it| !book.outweighs(it, LONG)).unwrap();
        assert!(is_vouched(slight, 1_000) && !is_vouched(slight, LONG));
    }
}
