//! A beginner's review: a few moments of a game, with no scores.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tammi_core::{Move, Position, Side};

use super::{
    hint::{Idea, win_by},
    warning::{REPLY_DEPTH, Warning},
};
use crate::{
    Judgement, Reason, Review, Verdict,
    combination::{Combination, best_move, worth},
    puzzle::Theme,
    tactics::gain,
};

const MOST_FAULTS: usize = 2;
/// Faults this few plies apart are usually the same one, made twice.
const APART: usize = 4;
/// Outside this range of expected results, a review lets even the loss of a piece pass.
const UNDECIDED: std::ops::Range<f32> = 0.1..0.9;

/// What happened at a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MomentKind {
    /// The player found a way to win pieces.
    Found(Theme),
    /// They took this many with one move, and came out ahead.
    Took(usize),
    /// They made a king.
    Crowned,
    /// They met a threat.
    Saved,
    /// They made a move that gave nothing away.
    Safe,
    /// They let the opponent win this many pieces, or with `None` the game.
    Lost(Option<usize>),
    /// They could have won pieces.
    Missed,
    /// They let the win or the draw of an ending slip.
    Slipped,
}

/// One of the player's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moment {
    /// What happened.
    pub kind: MomentKind,
    /// The number that a book would give the move.
    pub move_number: usize,
    /// The position that it was played in.
    pub position: Position,
    /// The move, and what it forced or allowed.
    pub line: Vec<Move>,
    /// For a fault, the move to have played, and what that forces.
    pub better: Vec<Move>,
    /// For a fault, the puzzles that would help.
    pub theme: Option<Theme>,
}

/// At most three moments of one side's game: first something done well, and then up to two faults in their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recap {
    moments: Vec<Moment>,
    theme: Option<Theme>,
}

impl Recap {
    /// Picks them from a review.
    pub fn of(review: &Review, side: Side) -> Self {
        let own = || review.moves().iter().filter(|it| it.side() == side);
        let mut faults: Vec<_> = own().filter_map(|it| Some((it, fault(it)?))).collect();
        // A piece that really went is the one that the player remembers.
        let was_punished = |it: &Judgement, moment: &Moment| {
            let reply = review.moves().get(it.ply()).map(Judgement::mv);
            reply.is_some() && reply == moment.line.get(1).copied()
        };
        faults.sort_by_key(|(it, moment)| {
            Reverse((was_punished(it, moment), it.verdict().is_error(), moment.kind.weight()))
        });
        let is_clean = |it: &&Judgement| faults.iter().all(|(other, _)| other.ply() != it.ply());
        let praise =
            own().filter(is_clean).filter_map(merit).min_by_key(|it| Reverse(it.kind.weight()));
        let mut chosen = Vec::<(&Judgement, Moment)>::new();
        for (it, moment) in faults {
            let is_new = chosen.iter().all(|(other, _)| other.ply().abs_diff(it.ply()) > APART);
            if is_new && chosen.len() < MOST_FAULTS {
                chosen.push((it, moment));
            }
        }
        let theme = chosen.iter().find_map(|(_, moment)| moment.theme);
        chosen.sort_by_key(|(it, _)| it.ply());
        Self {
            moments: praise.into_iter().chain(chosen.into_iter().map(|it| it.1)).collect(),
            theme,
        }
    }

    /// The moments, in the order to show them.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The puzzles that would help with the worst fault.
    pub fn theme_to_practise(&self) -> Option<Theme> {
        self.theme
    }
}

impl Review {
    /// The puzzles that would help with the worst error that has any, among one side's errors or both's.
    pub fn theme_to_practise(&self, side: Option<Side>) -> Option<Theme> {
        let errors = self.errors().filter(|it| side.is_none_or(|side| it.side() == side));
        let themes = errors.filter_map(|it| Some((it.loss(), theme_of(it)?)));
        themes.max_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    }
}

fn theme_of(error: &Judgement) -> Option<Theme> {
    let reason = error.reason()?;
    let after = error.position().play_unchecked(error.mv());
    let (start, line) = (if reason.is_a_miss() { error.position() } else { after }, reason.line());
    Some(match reason {
        Reason::AllowsShot { takes: 2, gives: 1, .. }
        | Reason::MissesShot { takes: 2, gives: 1, .. } => Theme::TwoForOne,
        Reason::AllowsShot { .. } | Reason::MissesShot { .. } => Theme::Shot,
        Reason::Trapped { .. } | Reason::Squeezed { .. } => Theme::Trap,
        Reason::LosesPieces { .. } | Reason::MissesPieces { .. } => {
            Theme::of(start, *line.first()?, gain(start, line, 0))
        }
        Reason::WinToDraw | Reason::WinToLoss | Reason::DrawToLoss | Reason::Ending { .. } => {
            Theme::Ending
        }
        _ => return None,
    })
}

impl MomentKind {
    /// Whether it is something done well.
    pub fn is_praise(self) -> bool {
        !matches!(self, Self::Lost(_) | Self::Missed | Self::Slipped)
    }

    /// How much it is worth showing, among praise or among faults.
    fn weight(self) -> usize {
        match self {
            Self::Found(_) | Self::Lost(None) => 20,
            Self::Took(pieces) | Self::Lost(Some(pieces)) => 2 + 2 * pieces,
            Self::Crowned => 5,
            Self::Saved | Self::Missed => 2,
            Self::Safe | Self::Slipped => 1,
        }
    }
}

fn moment(judgement: &Judgement, kind: MomentKind, line: &[Move]) -> Moment {
    let (move_number, position) = (judgement.move_number(), judgement.position());
    Moment { kind, move_number, position, line: line.to_vec(), better: Vec::new(), theme: None }
}

fn merit(judgement: &Judgement) -> Option<Moment> {
    let (position, mv) = (judgement.position(), judgement.mv());
    let gain = worth(&position, mv, 1);
    if judgement.verdict().is_error() || gain < 0 && judgement.verdict() != Verdict::Best {
        return None;
    }
    let kind = match Idea::of(&position, mv) {
        Idea::MustJump | Idea::Tactic(Theme::Jump) if gain > 0 => {
            MomentKind::Took(mv.captured().len())
        }
        Idea::Tactic(theme) if theme != Theme::Jump => {
            return Some(moment(
                judgement,
                MomentKind::Found(theme),
                win_by(&position, mv)?.line(),
            ));
        }
        Idea::Block => MomentKind::Found(Theme::Trap),
        _ if position.crowns(mv) => MomentKind::Crowned,
        Idea::Save => MomentKind::Saved,
        Idea::King | Idea::Step => MomentKind::Safe,
        _ => return None,
    };
    Some(moment(judgement, kind, &[mv]))
}

fn fault(judgement: &Judgement) -> Option<Moment> {
    let (position, mv) = (judgement.position(), judgement.mv());
    let is_in_doubt =
        judgement.verdict() == Verdict::Good && !UNDECIDED.contains(&judgement.expected());
    if !judgement.verdict().is_error() && !is_in_doubt {
        return None;
    }
    let (depth, advised) = (REPLY_DEPTH + 1, judgement.better().first().copied());
    if let Some(warning) = Warning::by_count(&position, mv) {
        let safe = advised.filter(|&it| worth(&position, it, depth) >= 0);
        let after = position.play_unchecked(mv);
        let theme = Combination::beyond(&after, REPLY_DEPTH, mv.captured().len() as i32)?.theme();
        let line = [&[mv], warning.line()].concat();
        return Some(Moment {
            better: Vec::from_iter(safe.or_else(|| best_move(&position, depth))),
            theme: Some(theme),
            ..moment(judgement, MomentKind::Lost(warning.pieces()), &line)
        });
    }
    let chance = Combination::beyond(&position, REPLY_DEPTH, worth(&position, mv, depth).max(0));
    if let Some(chance) =
        chance.filter(|it| it.line()[0] != mv && advised.is_none_or(|mv| mv == it.line()[0]))
    {
        let (better, theme) = (chance.line().to_vec(), Some(chance.theme()));
        return Some(Moment { better, theme, ..moment(judgement, MomentKind::Missed, &[mv]) });
    }
    let is_slip =
        matches!(judgement.reason()?, Reason::WinToDraw | Reason::WinToLoss | Reason::DrawToLoss);
    is_slip.then(|| Moment {
        better: Vec::from_iter(advised),
        theme: Some(Theme::Ending),
        ..moment(judgement, MomentKind::Slipped, &[mv])
    })
}
