//! Asking the tables about a position and its moves.

use std::cmp::Reverse;

use tammi_core::{Move, Position};

use crate::{
    Error, MAX_PIECES, Metric, Tables, Value, Verdict,
    probe::Probe,
    score::{Score, Scores},
    value::fits,
};

impl Tables {
    /// Win, loss or draw for the side to move, if the tables cover the position. This is the probe for a search:
    /// it allocates nothing, and turns away a position with too many pieces at once.
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        if position.occupied().len() > self.pieces() {
            return None;
        }
        score(&Probe::new(self, Metric::Outcome), position).map(Verdict::of)
    }

    /// [`probe`](Self::probe) for a search, which has no use for the reason when there is no answer.
    pub fn look_up(&self, position: &Position) -> Option<Value> {
        let verdict = self.verdict(position)?;
        let is_measured = position.occupied().len() <= self.reach(Metric::Distance);
        Some(self.measured(verdict, |probe| is_measured.then(|| score(probe, position))?))
    }

    /// All that the tables know of a position.
    ///
    /// # Errors
    /// Names the table that is missing or damaged, if the verdict depends on it. Distances that cannot be read
    /// are left out of the value, and a damaged file goes among the [faults](Self::faults).
    pub fn probe(&self, position: &Position) -> Result<Value, Error> {
        self.value(position, |probe| score(probe, position))
    }

    /// The value of each legal move to the side that makes it: the quickest win first and the quickest loss
    /// last. A win that the 40-move rule would spoil, after `quiet_plies`, comes after those that it would not.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe).
    pub fn moves(
        &self,
        position: &Position,
        quiet_plies: usize,
    ) -> Result<Vec<(Move, Value)>, Error> {
        if position.outcome().is_some() {
            return Ok(Vec::new());
        }
        let value_of = |mv| {
            let score = |probe: &Probe| Some(probe.metric().before(probe.reply(position, mv)?));
            Ok((mv, self.value(position, score)?))
        };
        let mut moves =
            position.legal_moves().into_iter().map(value_of).collect::<Result<Vec<_>, _>>()?;
        moves.sort_by_key(|&(mv, value)| {
            let in_play = value.verdict_in_play(quiet_plies).unwrap_or(value.verdict);
            (Reverse((in_play, value.verdict, value.distance, value.conversion)), mv.from(), mv)
        });
        Ok(moves)
    }

    /// The move to play when `quiet_plies` have gone by with no capture or move of a man; `None` if the game is
    /// over. Played every turn, it wins whatever can be won within the 40-move rule, and never goes round in a
    /// circle. That needs distances: without them it only keeps the verdict.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe).
    pub fn best_move(
        &self,
        position: &Position,
        quiet_plies: usize,
    ) -> Result<Option<Move>, Error> {
        let moves = self.moves(position, quiet_plies)?;
        let Some(&(first, value)) = moves.first() else { return Ok(None) };
        let is_won = value.verdict_in_play(quiet_plies) == Some(Verdict::Win);
        if is_won && !fits(value.plies(), quiet_plies) {
            // The shortest win might outlast the count, so take the shortest way to start the count afresh.
            let soonest = moves.iter().min_by_key(|(_, value)| Reverse(value.conversion));
            return Ok(soonest.map(|&(mv, _)| mv));
        }
        Ok(Some(first))
    }

    fn value(
        &self,
        position: &Position,
        score: impl Fn(&Probe) -> Option<Score>,
    ) -> Result<Value, Error> {
        let pieces = position.occupied().len();
        let too_many = Error::TooManyPieces { pieces, most: MAX_PIECES };
        let outcomes = Probe::new(self, Metric::Outcome);
        let Some(verdict) = score(&outcomes).map(Verdict::of) else {
            return Err(outcomes.why_not().unwrap_or(too_many));
        };
        Ok(self.measured(verdict, score))
    }

    #[inline]
    fn measured(&self, verdict: Verdict, score: impl Fn(&Probe) -> Option<Score>) -> Value {
        let measure = |metric| match verdict {
            Verdict::Draw => Some(0),
            _ => score(&Probe::new(self, metric)),
        };
        let (distance, conversion) = (measure(Metric::Distance), measure(Metric::Conversion));
        Value { verdict, distance, conversion }
    }
}

/// The score of any position, even one set up with nothing left to play against.
#[inline]
fn score(probe: &Probe, position: &Position) -> Option<Score> {
    if position.pieces(!position.turn()).is_empty() {
        return Some(-probe.metric().lost());
    }
    probe.score(position)
}
