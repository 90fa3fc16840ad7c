//! One position to be played out against the coach.

use serde::{Deserialize, Serialize};
use tammi_core::{Game, Move, Position, Side};
use tammi_session::Session;

use crate::{
    Reason, Reviewer, Verdict,
    guide::{Entry, Guide, Sequel},
    slide::session_for,
};

/// The moves for which a draw has to be held.
const MOVES_TO_HOLD: usize = 10;
/// Those of an opening that is to be played safely.
const MOVES_TO_OPEN: usize = 5;
/// The expected results that count as a won game, as keeping a win in hand, and as holding a draw.
const WON: f32 = 0.95;
const WINNING: f32 = 0.8;
const HELD: f32 = 0.35;

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    /// Make any move.
    Move,
    /// Play the moves that a lesson asks for.
    Follow,
    /// Find a winning line, or one as good.
    Find,
    /// Find a good move in the place of a mistake.
    Improve,
    /// Win against the best defence, or come out a piece better with a won game.
    Win,
    /// Draw, or hold out for ten moves.
    Draw,
    /// Take a piece, if only in exchange for one, and have a won game.
    Trade,
    /// Make five moves without a mistake.
    Open,
}

/// How far an exercise has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stage {
    /// The player is to move.
    Open,
    /// The aim is reached.
    Solved,
    /// The game has ended some other way.
    Failed,
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Feedback {
    /// It has been played, and so has this reply.
    Taken(Option<Move>),
    /// It has not, and the player is to try again. The engine may have a reason.
    Wrong(Option<Reason>),
}

/// A position, an aim, and the play so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    game: Game,
    side: Side,
    aim: Aim,
    /// The answer, where one is known.
    line: Vec<Move>,
    /// The mistake to be improved on.
    barred: Option<Move>,
    stage: Stage,
}

impl Exercise {
    pub(crate) fn new(start: Position, side: Side, aim: Aim, line: &[Move]) -> Self {
        Self {
            game: Game::from_position(start),
            side,
            aim,
            line: line.to_vec(),
            barred: None,
            stage: Stage::Open,
        }
    }

    pub(crate) fn after_mistake(mistake: &crate::Judgement) -> Self {
        let better = &mistake.better()[..1];
        Self {
            barred: Some(mistake.mv()),
            ..Self::new(mistake.position(), mistake.side(), Aim::Improve, better)
        }
    }

    /// The play so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The play so far as a session to show, in which the player is the one human.
    pub fn session(&self) -> Session {
        session_for(self.side, &self.game)
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// What they are to do.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// How far they have got.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether the player can be asked for a move without [`begin`](Self::begin).
    pub(crate) fn has_begun(&self) -> bool {
        let is_ready = self.game.position().turn() == self.side && self.game.outcome().is_none();
        is_ready || self.stage != Stage::Open || !self.game.moves().is_empty()
    }

    /// Makes the first move, if it is the opponent's.
    pub(crate) fn begin(&mut self, reviewer: &mut Reviewer) {
        if self.game.position().turn() != self.side
            && let Some(mv) = reviewer.best_move(&self.game)
        {
            _ = self.game.play_move(mv);
        }
        if self.game.outcome().is_some() {
            self.stage = self.stage_of_play(0.5);
        }
    }

    pub(crate) fn hint(&self, reviewer: &mut Reviewer) -> Option<Move> {
        let known = self.next_in_line().or_else(|| Some(self.guide()?.best));
        (self.stage == Stage::Open).then(|| known.or_else(|| reviewer.best_move(&self.game)))?
    }

    pub(crate) fn attempt(&mut self, mv: Move, reviewer: &mut Reviewer) -> Feedback {
        if self.stage != Stage::Open || !self.game.position().is_legal(mv) {
            return Feedback::Wrong(None);
        }
        if self.aim == Aim::Move || self.next_in_line() == Some(mv) {
            let reply = self.play(mv, self.line.get(self.game.moves().len() + 1).copied());
            self.stage = if self.next_in_line().is_some() { Stage::Open } else { Stage::Solved };
            return reply;
        }
        if self.aim == Aim::Follow {
            return Feedback::Wrong(None);
        }
        if let Some(entry) = self.guide() {
            return self.attempt_with(entry, mv);
        }
        let judgement = reviewer.judge(&self.game, mv);
        let is_good = match self.aim {
            Aim::Find => !judgement.verdict().is_error() && judgement.expected() >= WINNING,
            Aim::Improve => !judgement.verdict().is_error() && self.barred != Some(mv),
            _ => judgement.verdict() < Verdict::Mistake,
        };
        if !is_good {
            return Feedback::Wrong(judgement.reason().cloned());
        }
        let goes_on = !matches!(self.aim, Aim::Find | Aim::Improve);
        let reply = self.play(mv, judgement.sequel().first().copied().filter(|_| goes_on));
        self.stage = if goes_on { self.stage_of_play(judgement.expected()) } else { Stage::Solved };
        reply
    }

    fn guide(&self) -> Option<&'static Entry> {
        let start = self.game.start();
        Guide::built_in(start).filter(|_| start.turn() == self.side)?.entry(&self.game.position())
    }

    fn attempt_with(&mut self, entry: &Entry, mv: Move) -> Feedback {
        let is_to_draw = self.aim == Aim::Draw;
        let reason = match entry.sequel(mv) {
            Sequel::Works(reply) => {
                let feedback = self.play(mv, reply);
                self.stage = self.stage_of_play(if is_to_draw { 0.5 } else { 1.0 });
                return feedback;
            }
            Sequel::Draws => Reason::WinToDraw,
            Sequel::Loses if is_to_draw => Reason::DrawToLoss,
            Sequel::Loses => Reason::WinToLoss,
        };
        Feedback::Wrong(Some(reason))
    }

    /// The next move of the answer, unless the player has found another way.
    fn next_in_line(&self) -> Option<Move> {
        self.line.strip_prefix(self.game.moves())?.first().copied()
    }

    fn play(&mut self, mv: Move, reply: Option<Move>) -> Feedback {
        _ = self.game.play_move(mv);
        Feedback::Taken(reply.filter(|&reply| self.game.play_move(reply).is_ok()))
    }

    /// Whether a position has the pieces that a win or a trade asks for.
    #[doc(hidden)]
    pub fn has_gained(&self, now: &Position) -> bool {
        let (start, theirs) =
            (&self.game.start(), |it: &Position| it.pieces(!self.side).len() as isize);
        let lead = |it: &Position| it.pieces(self.side).len() as isize - theirs(it);
        match self.aim {
            Aim::Draw | Aim::Open => false,
            Aim::Trade => theirs(now) < theirs(start) && lead(now) >= lead(start),
            _ => lead(now) > lead(start).max(0),
        }
    }

    fn stage_of_play(&self, expected: f32) -> Stage {
        let plies = self.game.moves().len();
        let is_reached = match (self.game.outcome().map(|it| it.winner()), self.aim) {
            (Some(winner), _) if winner == Some(self.side) => true,
            (Some(None), Aim::Draw) => true,
            (Some(_), _) => return Stage::Failed,
            (None, Aim::Draw) => plies >= 2 * MOVES_TO_HOLD && expected >= HELD,
            (None, Aim::Open) => plies >= 2 * MOVES_TO_OPEN,
            (None, _) => expected >= WON && self.has_gained(&self.game.position()),
        };
        if is_reached { Stage::Solved } else { Stage::Open }
    }
}
