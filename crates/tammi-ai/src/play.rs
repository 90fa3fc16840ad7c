//! The engine as an opponent: choosing a move at a level, and answering an offer of a draw.

use std::time::Duration;

use fastrand::Rng;
use tammi_core::{Game, Move, Side};

use crate::{
    Book, BookChoice, Engine, Level, Limit, Score, Search, Stop,
    fallible::{self, luck},
    level::Manner,
    score::LOG_ODDS_UNIT,
};

/// What full strength searches when there is no clock: a second or two. A count, unlike a time, is repeatable.
const FULL_STRENGTH_NODES: u64 = 15_000_000;

/// How the engine is to choose one move.
#[derive(Clone, Debug)]
pub struct Turn {
    level: Level,
    seed: u64,
    limit: Option<Limit>,
    stop: Option<Stop>,
    book_choice: BookChoice,
}

impl Turn {
    /// A move at this level, with seed 0 and no clock.
    pub fn new(level: Level) -> Self {
        Self { level, seed: 0, limit: None, stop: None, book_choice: BookChoice::default() }
    }

    /// Varies the engine's play. With one seed, no clock and one thread, new engines that are asked the same things
    /// give the same moves.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Keeps within a game clock that shows `left` and gains `increment` after each move.
    #[must_use]
    pub fn clock(self, left: Duration, increment: Duration) -> Self {
        self.limit(Limit::clock(left, increment, None))
    }

    /// Thinks for no longer than this, nor than a limit or clock already given. Full strength uses all of it.
    #[must_use]
    pub fn limit(self, limit: Limit) -> Self {
        Self { limit: Some(self.limit.map_or(limit, |earlier| earlier.and(limit))), ..self }
    }

    /// Moves at once when this is stopped.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Chooses among book moves in this way.
    #[must_use]
    pub fn book_choice(self, book_choice: BookChoice) -> Self {
        Self { book_choice, ..self }
    }

    fn search(&self, limit: Limit, lines: usize) -> Search {
        Search { limit, lines, stop: self.stop.clone() }
    }
}

impl Engine {
    /// The move that the engine plays; `None` when the game is over. A forced move takes no time.
    pub fn choose(&mut self, game: &Game, turn: &Turn) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        if let [forced] = *game.position().legal_moves() {
            return Some(forced);
        }
        if let Some(mv) = self.book_move(game, turn) {
            return Some(mv);
        }
        let mut luck = luck(turn.seed, game);
        match turn.level.manner() {
            Manner::Fallible(player) => {
                let judged = fallible::judge(game, player, &self.network, luck.u64(..));
                pick_loosely(judged, player.looseness, &mut luck)
            }
            Manner::Hasty { nodes, looseness } => {
                // What earlier searches found, such as a hint's, would lift it above its level.
                let mut fresh = Self::new();
                fresh.set_hash(1);
                fresh.set_network(self.network.clone());
                let search =
                    turn.search(Limit::nodes(nodes).and(turn.limit.unwrap_or(Limit::none())), 4);
                let lines = fresh.search_with(game, &search, |_| {}).lines;
                pick_loosely(
                    lines.iter().map(|line| (line.moves[0], line.score)),
                    looseness,
                    &mut luck,
                )
            }
            Manner::Full => {
                let limit =
                    turn.limit.unwrap_or(Limit::nodes(FULL_STRENGTH_NODES * self.threads() as u64));
                self.search_with(game, &turn.search(limit, 1), |_| {}).best_move()
            }
        }
    }

    /// The move that [`choose`](Self::choose) would take from the book. It takes none where the book's analysis is
    /// slight beside the search that there is time for.
    pub fn book_move(&mut self, game: &Game, turn: &Turn) -> Option<Move> {
        if !turn.level.knows_the_book() || game.outcome().is_some() {
            return None;
        }
        // Level 9 keeps to the thorough lines, so that its strength does not depend on the size of the book.
        let limit = turn.limit.filter(|_| turn.level == Level::MAX).unwrap_or(Limit::none());
        let (position, nodes) = (game.position(), limit.likely_nodes(self.threads()));
        let book = self.book.get_or_insert_with(|| Some(Book::built_in())).as_ref()?;
        let choices =
            book.outweighs(&position, nodes).then(|| book.choices(&position, turn.book_choice))?;
        luck(turn.seed, game).choice(choices)
    }

    /// Thinks on the opponent's time: guesses the move, and searches the position after it. What it finds there
    /// shortens the next search. Gives the guess, or `None` if the game is over.
    pub fn ponder(&mut self, game: &Game, search: &Search) -> Option<Move> {
        const GUESS_NODES: u64 = 200_000;
        let nodes = GUESS_NODES.min(search.limit.likely_nodes(1) / 8);
        let glance = Search { limit: search.limit.and(Limit::nodes(nodes)), ..search.clone() };
        let (guess, mut after) =
            (self.search_with(game, &glance, |_| {}).best_move()?, game.clone());
        after.push(guess).ok()?;
        while let [forced] = *after.position().legal_moves()
            && after.play_move(forced).is_ok()
        {}
        self.search_with(&after, search, |_| {});
        Some(guess)
    }

    /// The move to suggest to a player who asks for one, found in a fraction of a second.
    pub fn hint(&mut self, game: &Game, stop: Stop) -> Option<Move> {
        self.choose(game, &Turn::new(Level::MAX).limit(Limit::nodes(1_000_000)).stop(stop))
    }

    /// Whether the engine, playing `side`, takes a draw. It does when it stands worse, or when the game is
    /// level and the opening is behind it. It takes some hundredths of a second to decide.
    pub fn accepts_draw(&mut self, game: &Game, side: Side) -> bool {
        const PIECES_AFTER_THE_OPENING: usize = 16;
        let score = self.search(game, Limit::nodes(300_000)).score();
        let centimen = if side == game.position().turn() { score } else { -score }.centimen();
        centimen
            <= if game.position().occupied().len() <= PIECES_AFTER_THE_OPENING { 15 } else { -40 }
    }
}

/// The best move once each score has an error added. Gumbel errors make the choice a softmax.
fn pick_loosely(
    judged: impl IntoIterator<Item = (Move, Score)>,
    looseness: f32,
    luck: &mut Rng,
) -> Option<Move> {
    let blur = |(mv, score): (Move, Score)| {
        let error =
            -(-luck.f32().max(f32::MIN_POSITIVE).ln()).ln() * looseness * LOG_ODDS_UNIT as f32;
        (if score.plies_to_end().is_some() { score.0 } else { score.0 + error as i32 }, mv)
    };
    judged.into_iter().map(blur).max().map(|(_, mv)| mv)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_and_a_clock_both_hold_in_either_order() {
        let (second, turn) = (Duration::from_secs(1), Turn::new(Level::MAX));
        let both = Limit::depth(5).and(Limit::clock(second, second, None));
        assert_eq!(turn.clone().clock(second, second).limit(Limit::depth(5)).limit, Some(both));
        assert_eq!(turn.limit(Limit::depth(5)).clock(second, second).limit, Some(both));
    }
}
