//! What is wrong with a repertoire, or missing from it.

use std::{cmp::Reverse, collections::HashMap};

use tammi_core::{Game, Move, Side};
use tammi_pdn::Record;
use tammi_session::Session;

use super::Repertoire;
use crate::{Judgement, Reviewer, Verdict, review::LOST};

/// A reply is common if it was played in one game of so many.
const ONE_IN: u64 = 10;

/// A common reply to which a repertoire has no answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gap {
    /// The line, with that reply as its last move. It may be a ballot that has no move after it.
    pub line: Game,
    /// The games that played it.
    pub games: u64,
    /// The games that played any reply there.
    pub of: u64,
}

/// The move with which a game left a repertoire for good.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Departure {
    /// The game, with that move as its last.
    pub line: Game,
    /// Whose move it was.
    pub side: Side,
    /// The repertoire's moves in its place. There are none if the line had come to its end.
    pub expected: Vec<Move>,
}

impl Repertoire {
    /// The player's moves that the engine thinks lose, each with the line that ends in it. It tells `progress` how many have been
    /// judged, and of how many. If the reviewer is stopped it gives those that it has found.
    pub fn losing_moves(
        &self,
        reviewer: &mut Reviewer,
        mut progress: impl FnMut(usize, usize),
    ) -> Vec<(Game, Judgement)> {
        let (mut all, mut done, mut losing) = (0, 0, Vec::new());
        let own = |line: &Game| {
            let position = line.position();
            if self.asks(&position) { self.moves(&position) } else { &[] }
        };
        self.for_each(|line| all += own(line).len());
        self.for_each(|line| {
            for &mv in own(line) {
                if reviewer.is_stopped() {
                    return;
                }
                let judgement = reviewer.judge(line, mv);
                let loses = judgement.verdict() >= Verdict::Mistake && judgement.expected() < LOST;
                if loses && !reviewer.is_stopped() {
                    let mut line = line.clone();
                    losing.extend(line.push(mv).ok().map(|()| (line, judgement)));
                }
                done += 1;
                progress(done, all);
            }
        });
        losing
    }

    /// The common replies that it has no answer to, the most played first, after any ballot that it has no first move for.
    /// `played` gives the moves that games have played at the end of a line, each with its number of games.
    pub fn gaps(&self, mut played: impl FnMut(&Game) -> Vec<(Move, u64)>) -> Vec<Gap> {
        let mut gaps = Vec::new();
        self.for_each(|line| {
            if line.position().turn() == self.side() {
                return;
            }
            let replies = played(line);
            let of = replies.iter().map(|(_, games)| games).sum();
            for (mv, games) in replies.into_iter().filter(|(_, games)| games * ONE_IN >= of) {
                let mut line = line.clone();
                let is_open = line.push(mv).is_ok() && line.position().outcome().is_none();
                if is_open && self.moves(&line.position()).is_empty() {
                    gaps.push(Gap { line, games, of });
                }
            }
        });
        gaps.sort_by_key(|gap| Reverse(gap.games));
        let is_bare = |root: &&Game| {
            let position = root.position();
            let is_own_move = position.turn() == self.side() && position.outcome().is_none();
            is_own_move && self.moves(&position).is_empty()
        };
        let bare = self.roots().iter().filter(is_bare);
        bare.map(|root| Gap { line: root.clone(), games: 0, of: 0 }).chain(gaps).collect()
    }

    /// Answers the first of its [gaps](Self::gaps), and then the first of those that are left or have come of it, until so
    /// many moves have been chosen or the reviewer is stopped. It gives each gap with its line, which the answer ends.
    ///
    /// An answer is one that the games have played, if the engine finds that as good as any, so that they can be followed on.
    pub fn fill(
        &mut self,
        most: usize,
        reviewer: &mut Reviewer,
        mut played: impl FnMut(&Game) -> Vec<(Move, u64)>,
    ) -> Vec<(Gap, Game)> {
        let (mut known, mut filled, mut chosen) = (HashMap::new(), Vec::new(), 0);
        let mut played =
            |line: &Game| known.entry(line.position()).or_insert_with(|| played(line)).clone();
        while chosen < most
            && let Some(gap) = self.gaps(&mut played).into_iter().next()
        {
            let (mut line, mut tried) = (gap.line.clone(), played(&gap.line));
            tried.sort_by_key(|&(_, games)| Reverse(games));
            let answer = reviewer.considered_move(&line, tried.into_iter().map(|(mv, _)| mv));
            if reviewer.is_stopped() || answer.is_none_or(|mv| line.push(mv).is_err()) {
                break;
            }
            chosen += usize::from(gap.line.position().count_moves() > 1);
            self.extend(&line, if gap.of == 0 { 1 } else { 2 });
            filled.push((gap, line));
        }
        filled
    }

    /// Where a line leaves it. `None` if the line ends in it, or never was in it.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let is_root = |position: &_| self.roots().iter().any(|root| root.position() == *position);
        game.positions().iter().find(|&it| is_root(it))?;
        let plies = game.positions().iter().rposition(|position| self.has(position))?;
        let (position, mut line) = (game.positions()[plies], game.clone());
        game.moves().get(plies)?;
        while line.moves().len() > plies + 1 {
            line.undo();
        }
        Some(Departure { line, side: position.turn(), expected: self.moves(&position).to_vec() })
    }

    /// Where a game that was played in Tammi left it, if the person had its side and it was not the ballot's doing.
    pub fn departure_of_own(&self, record: &Record) -> Option<Departure> {
        let session = Session::from_record(record.clone(), Default::default());
        let drawn = session.ballot().map_or(0, |ballot| ballot.game().moves().len());
        let departure = self.departure(session.game())?;
        (session.lone_human() == Some(self.side()) && departure.line.moves().len() > drawn)
            .then_some(departure)
    }
}
