//! What a table measures, and how a score passes from a position to the one before it.

use tammi_core::{Game, Move, Position};

/// What a table says of each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Win, loss or draw.
    Outcome,
    /// How long the game lasts, when the winner hurries and the loser delays.
    Distance,
    /// How long it is until the next capture or move of a man, where the game is won within the 40-move rule.
    Conversion,
}

/// A position's worth to the side to move: positive wins, zero draws, and higher is better.
pub(crate) type Score = i8;

/// Stands where there is no position. It is better for the opponent than anything real, so a move to it is
/// never chosen, and a side with only such moves has lost.
pub(crate) const NOWHERE: Score = Score::MAX;

/// The size of a conversion score with no plies to go.
const CONVERTED: Score = NOWHERE - 1;
const SLOWEST_CONVERSION: Score = CONVERTED - Game::QUIET_PLIES_TO_DRAW as Score;

impl Metric {
    pub(crate) const ALL: [Self; 3] = [Self::Outcome, Self::Distance, Self::Conversion];

    /// Its name, which is also the extension of its files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Outcome => "outcome",
            Self::Distance => "distance",
            Self::Conversion => "conversion",
        }
    }

    /// The score of a position whose best move leaves the opponent with `reply`.
    ///
    /// A distance counts whole moves, since the winner always makes the last ply; a conversion counts plies.
    #[inline(always)]
    pub(crate) fn before(self, reply: Score) -> Score {
        match self {
            Self::Outcome => Score::from(reply < 0) - Score::from(reply > 0),
            Self::Distance => reply.wrapping_neg().wrapping_sub((reply < 0).into()),
            Self::Conversion if reply > SLOWEST_CONVERSION => 1_i8.wrapping_sub(reply),
            Self::Conversion if reply < -SLOWEST_CONVERSION => !reply,
            Self::Conversion => 0,
        }
    }

    /// A score as seen across a capture or a man's move, which starts the 40-move count afresh.
    #[inline(always)]
    pub(crate) fn across_reset(self, reply: Score) -> Score {
        match self {
            Self::Conversion if reply > 0 => reply.max(CONVERTED),
            Self::Conversion if reply < 0 => -CONVERTED,
            _ => reply,
        }
    }

    /// The score of a side that has no move.
    #[inline(always)]
    pub(crate) fn lost(self) -> Score {
        self.before(NOWHERE)
    }

    /// The plies that a won or lost score stands for.
    pub(crate) fn plies(self, score: Score) -> Option<usize> {
        let below = |top: Score| usize::from(top.unsigned_abs().abs_diff(score.unsigned_abs()));
        match self {
            _ if score == 0 => None,
            Self::Outcome => None,
            Self::Distance => Some((2 * below(NOWHERE)).saturating_sub((score > 0).into())),
            Self::Conversion => Some(below(CONVERTED)),
        }
    }
}

/// Somewhere to look up scores in one metric.
pub(crate) trait Scores {
    fn metric(&self) -> Metric;

    /// The score of a position in which both sides have pieces and no capture is pending.
    fn stored(&self, position: &Position) -> Option<Score>;

    /// The score of any position in which the side that has just moved has pieces.
    #[inline(always)]
    fn score(&self, position: &Position) -> Option<Score> {
        if position.has_capture() {
            self.by_moves(position)
        } else if position.pieces(position.turn()).is_empty() {
            Some(self.metric().lost())
        } else {
            self.stored(position)
        }
    }

    /// The score that a move leaves the opponent with.
    #[inline(always)]
    fn reply(&self, position: &Position, mv: Move) -> Option<Score> {
        let reply = self.score(&position.play_unchecked(mv))?;
        Some(if position.is_quiet(mv) { reply } else { self.metric().across_reset(reply) })
    }

    /// A position's score, worked out from those of its successors.
    fn by_moves(&self, position: &Position) -> Option<Score> {
        let unbeatable = self.metric().lost();
        let (mut best, mut is_complete) = (NOWHERE, true);
        let mut consider = |mv| {
            if best != unbeatable {
                match self.reply(position, mv) {
                    Some(reply) => best = best.min(reply),
                    None => is_complete = false,
                }
            }
        };
        position.for_each_move(&mut consider);
        (is_complete || best == unbeatable).then(|| self.metric().before(best))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn going_back(metric: Metric) -> impl Iterator<Item = Score> {
        std::iter::successors(Some(metric.lost()), move |&score| Some(metric.before(score)))
    }

    #[test]
    fn a_distance_grows_by_one_ply_a_step() {
        for (plies, score) in going_back(Metric::Distance).take(253).enumerate() {
            assert_eq!((Metric::Distance.plies(score), score > 0), (Some(plies), plies % 2 == 1));
        }
    }

    #[test]
    fn a_conversion_of_more_than_eighty_plies_is_a_draw() {
        let scores = going_back(Metric::Conversion).take(83);
        let plies: Vec<_> = scores.map(|score| Metric::Conversion.plies(score)).collect();
        assert_eq!(plies, (0..=80).map(Some).chain([None, None]).collect::<Vec<_>>());
    }
}
