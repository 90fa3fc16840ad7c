//! Finding the reason for an error. Each is read off the lines, or off what is proven.

use tammi_core::Position;
use tammi_endgame::{Tables, Verdict as Outcome};

use super::{
    Drift, Judgement, Reason, Verdict,
    events::{crowning, first_king, loss_of_pieces, pauses},
    outlook::{ALIVE, LOST, Proof},
};
use crate::tactics::{Gain, HORIZON, balance, lasting_gain};

/// How far a grave error's lines are played. A master's seldom costs anything sooner.
pub(super) const LONG_LINE: usize = 30;
/// So much of a line has to be left after a gain of pieces, to show that it lasts.
const AFTERMATH: usize = 5;
/// With this many pieces or fewer, a game is an ending.
const ENDING: usize = 8;
/// Any game comes to one in the end, so one that no table covers is told only if it is this near.
const NEAR_ENDING: usize = 15;

impl Reason {
    /// The judgement's two lines must have been played on past any exchange. The proofs are of the better move and of the error.
    pub(super) fn of(
        error: &Judgement,
        proofs: [Option<Proof>; 2],
        tables: Option<&Tables>,
    ) -> Self {
        let is_in_tables = proofs[0].is_some_and(|it| it.is_in_tables);
        let proven = match proofs.map(|proof| proof.map(|it| it.outcome)) {
            [Some(Outcome::Win), Some(Outcome::Draw)] if is_in_tables => return Self::WinToDraw,
            [Some(Outcome::Win), Some(Outcome::Loss)] if is_in_tables => return Self::WinToLoss,
            [Some(Outcome::Draw), Some(Outcome::Loss)] if is_in_tables => return Self::DrawToLoss,
            [_, Some(Outcome::Loss)] => {
                error.sequel().first().map(|&first| Self::AllowsWin { first })
            }
            [Some(Outcome::Win), _] => Some(Self::MissesWin),
            _ => None,
        };
        let start = error.position;
        let material = Self::of_material(error)
            .filter(|_| balance(start, &error.line) < balance(start, &error.better));
        let others = [Self::of_kings(error), Self::of_ending(error, tables)].into_iter().flatten();
        // Pieces say most, so they are told unless something else comes much sooner.
        let told = material.map(|it| (0, it)).into_iter().chain(others.map(|it| (HORIZON, it)));
        let soonest = told.min_by_key(|(handicap, reason)| handicap + reason.line().len());
        soonest
            .map(|(_, reason)| reason)
            .or(proven)
            .unwrap_or(Self::Drifts(Drift::of(error.before, error.after)))
    }

    fn of_material(error: &Judgement) -> Option<Self> {
        let (mv, sequel) = (error.mv(), error.sequel());
        // Where there was a capture to make, only what goes beyond it is won or lost.
        let (taken, after) = (mv.captured().len(), error.position.play_unchecked(mv));
        let is_shot = |it: Gain| it.is_forced && it.gives > 0 && taken == 0;
        // The far end of a line is little searched, so a gain that is not forced counts only if the score bears it out.
        let gain = |start, line: &[_], is_borne_out: bool| {
            let it = lasting_gain(start, line, taken)?;
            let is_soon = it.plies <= HORIZON;
            let is_sure = is_soon && (it.is_forced || error.verdict == Verdict::Blunder);
            let lasts = is_soon || it.plies + AFTERMATH <= line.len();
            (is_sure || is_borne_out && lasts).then(|| (it, line[..it.plies].to_vec()))
        };
        let lost = gain(after, sequel, error.after < LOST).map(|(it, line)| {
            let Gain { takes, gives, .. } = it;
            match is_shot(it) {
                true => Self::AllowsShot { takes, gives, first: line[0], line },
                false => loss_of_pieces(after, &line, takes - gives - taken),
            }
        });
        let missed =
            gain(error.position, &error.better, error.before > 1.0 - LOST).map(|(it, line)| {
                let Gain { takes, gives, .. } = it;
                match is_shot(it) {
                    true => Self::MissesShot { takes, gives, line },
                    false => Self::MissesPieces { count: takes - gives - taken, line },
                }
            });
        lost.or(missed)
    }

    /// A king counts if it comes soon or is the first, and if the other line has none that comes about as soon.
    fn of_kings(error: &Judgement) -> Option<Self> {
        const SOONER: usize = 6;
        let start = error.position;
        let king = |side, line, other| {
            let soon = crowning(start, line, side).filter(|&(plies, _)| plies <= HORIZON);
            let (plies, square) = soon.or_else(|| first_king(start, line, side))?;
            let anyway = crowning(start, other, side).map_or(<[_]>::len(other) + 1, |it| it.0);
            (anyway > plies + SOONER).then_some((plies, square))
        };
        let (side, line, better) = (error.side(), &error.line[..], &error.better[..]);
        let allowed = king(!side, line, better)
            .map(|(plies, square)| Self::LetsCrown { square, line: line[1..plies].to_vec() });
        let missed = king(side, better, line)
            .filter(|_| error.before > 1.0 - ALIVE && first_king(start, better, side).is_some())
            .map(|(plies, square)| Self::MissesKing { square, line: better[..plies].to_vec() });
        allowed.or(missed)
    }

    fn of_ending(error: &Judgement, tables: Option<&Tables>) -> Option<Self> {
        let (start, side, is_lost) = (error.position, error.side(), error.after < LOST);
        let is_traded = |at: Position| at.occupied().len() + 2 <= start.occupied().len();
        let outcome =
            |at: Position| tables?.verdict(&at).map(|it| if at.turn() == side { it } else { !it });
        let places =
            || pauses(start, &error.line).filter(|&(plies, at)| plies > 1 && is_traded(at));
        let expected = if is_lost { Outcome::Loss } else { Outcome::Draw };
        let (plies, at) = match places().find(|&(_, at)| outcome(at).is_some()) {
            Some(known)
                if outcome(known.1) == Some(expected) && (is_lost || error.before > 1.0 - LOST) =>
            {
                known
            }
            None if is_lost => places()
                .find(|&(plies, at)| plies <= NEAR_ENDING && at.occupied().len() <= ENDING)?,
            _ => return None,
        };
        Some(Self::Ending {
            pieces: [side, !side].map(|side| at.pieces(side).len()),
            is_lost,
            is_proved: outcome(at).is_some(),
            line: error.line[1..plies].to_vec(),
        })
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
