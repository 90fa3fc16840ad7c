//! Finding the reason for an error. Each is read off the lines, or off what is proven.

use tammi_endgame::Verdict as Outcome;

use super::{Drift, Judgement, Reason, Verdict};
use crate::tactics::{Gain, balance, gain, opponents_crowning};

/// Below this expected result a game counts as lost.
pub(super) const LOST: f32 = 0.25;
/// From this one up, it is still to play for.
pub(super) const ALIVE: f32 = 0.4;

/// What is proven of a line, for the side that starts it.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) outcome: Outcome,
    /// Whether the tables cover the position that the line starts from.
    pub(super) is_in_tables: bool,
}

impl Reason {
    /// The judgement's two lines must have been [filled out](crate::tactics::fill_out).
    pub(super) fn of(error: &Judgement, best: Option<Proof>, played: Option<Proof>) -> Self {
        let outcomes = [best, played].map(|proof| proof.map(|it| it.outcome));
        let is_in_tables = best.is_some_and(|it| it.is_in_tables);
        let proven = match outcomes {
            [Some(Outcome::Win), Some(Outcome::Draw)] if is_in_tables => return Self::WinToDraw,
            [Some(Outcome::Win), Some(Outcome::Loss)] if is_in_tables => return Self::WinToLoss,
            [Some(Outcome::Draw), Some(Outcome::Loss)] if is_in_tables => return Self::DrawToLoss,
            [_, Some(Outcome::Loss)] => {
                error.sequel().first().map(|&first| Self::AllowsWin { first })
            }
            [Some(Outcome::Win), _] => Some(Self::MissesWin),
            _ => None,
        };
        let (start, line, better) = (error.position, &error.line, &error.better);
        let crowning =
            opponents_crowning(start, line).filter(|_| opponents_crowning(start, better).is_none());
        let material =
            Self::of_material(error).filter(|_| balance(start, line) < balance(start, better));
        let crowning = crowning.map(|square| Self::LetsCrown { square });
        material
            .or(proven)
            .or(crowning)
            .unwrap_or(Self::Drifts(Drift::of(error.before, error.after)))
    }

    fn of_material(error: &Judgement) -> Option<Self> {
        let (mv, sequel) = (error.mv(), error.sequel());
        // Where there was a capture to make, only what goes beyond it is won or lost.
        let taken = mv.captured().len();
        let is_shot = |it: Gain| it.is_forced && it.gives > 0 && taken == 0;
        // The far end of a line is little searched, so a gain that is not forced counts only if the score bears it out.
        let is_large = error.verdict == Verdict::Blunder;
        let lost = gain(error.position.play_unchecked(mv), sequel, taken).and_then(|it| {
            let (Gain { takes, gives, .. }, line) = (it, sequel[..it.plies].to_vec());
            match is_shot(it) {
                true => Some(Self::AllowsShot { takes, gives, first: sequel[0] }),
                false => (it.is_forced || is_large || error.after < LOST)
                    .then(|| Self::LosesPieces { count: takes - gives - taken, line }),
            }
        });
        let missed = gain(error.position, &error.better, taken).and_then(|it| {
            let (Gain { takes, gives, .. }, line) = (it, error.better[..it.plies].to_vec());
            match is_shot(it) {
                true => Some(Self::MissesShot { takes, gives }),
                false => (it.is_forced || is_large || error.before > 1.0 - LOST)
                    .then(|| Self::MissesPieces { count: takes - gives - taken, line }),
            }
        });
        lost.or(missed)
    }
}

impl Drift {
    fn of(before: f32, after: f32) -> Self {
        let is_ahead = |expected| expected > 1.0 - ALIVE;
        match after {
            ..LOST => Self::Lost,
            ..ALIVE => Self::Behind,
            _ if is_ahead(after) => Self::LessAhead,
            _ if is_ahead(before) => Self::Level,
            _ => Self::Harder,
        }
    }
}
