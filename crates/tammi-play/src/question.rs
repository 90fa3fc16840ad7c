//! Slow work, on its way out and back.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tammi_ai::{BookChoice, Level};
use tammi_coach::{
    Recap, Warning,
    chore::{Chore, Done},
};
use tammi_core::{Game, Move, Position, Side};
use tammi_session::{Command, Player, Session};

use crate::solved::Solved;

/// Something for the [`Computer`](crate::Computer) to think about. Two are equal if they ask the same, whatever their
/// seeds and the time left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub(crate) topic: Topic,
    pub(crate) seed: u64,
    /// The time left, and the increment.
    pub(crate) clock: Option<(Duration, Duration)>,
    /// The key of a way to choose book moves.
    pub(crate) book_choice: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Topic {
    Turn {
        game: Game,
        level: u8,
        faces_engine: bool,
    },
    /// A draw has been offered to this side.
    Offer(Game, Side),
    Hint(Game),
    Exercise(Chore),
    /// To be solved within this time.
    Problem(Game, Duration),
    /// A person is to move.
    Wait(Game),
    /// Whether this move loses a piece.
    Check(Position, Move),
    Recap(Game, Side),
    /// Nothing but a turn to wait for, at a slide and a move of it.
    Beat(usize, usize),
}

/// What the [`Computer`](crate::Computer) has found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) topic: Topic,
    pub(crate) finding: Finding,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Finding {
    Move(Option<Move>),
    MoveAndOffer(Move),
    Resignation,
    Accepts(bool),
    Coached(Done),
    Solved(Solved),
    Warning(Option<Warning>),
    Recap(Recap),
}

impl Question {
    /// What a game awaits from the computer: its answer to an offer, or else its move. `seed` varies its play.
    ///
    /// This is for a referee, who has no [`Table`](crate::Table).
    pub fn for_opponent(session: &Session, now: Duration, seed: u64) -> Option<Self> {
        let asked = session.draw_offer().map(|offerer| !offerer);
        let game = || session.game().clone();
        let topic =
            match (asked.filter(|&side| session.player(side).is_engine()), session.awaited()?) {
                (Some(side), _) => Topic::Offer(game(), side),
                (None, Player::Engine { level, .. }) => {
                    let faces_engine =
                        session.player(!session.game().position().turn()).is_engine();
                    Topic::Turn { game: game(), level, faces_engine }
                }
                _ => return None,
            };
        Some(Self { topic, seed, clock: session.time_to_think(now), book_choice: None })
    }

    /// What the computer can think about on a person's time, until it is stopped. Its answer does nothing.
    ///
    /// There is something only at full strength and on a clock, since without one a seed has to repeat the game.
    pub fn while_waiting(session: &Session) -> Option<Self> {
        let opponent = session.player(!session.game().position().turn());
        let is_keen =
            matches!(opponent, Player::Engine { level, .. } if level == Level::MAX.number());
        let is_waiting =
            session.awaited() == Some(Player::Human) && session.running_clock().is_some();
        (is_keen && is_waiting).then(|| Self::about(Topic::Wait(session.game().clone())))
    }

    /// Has the opponent choose among book moves in this way.
    #[must_use]
    pub fn book_choice(self, choice: BookChoice) -> Self {
        Self { book_choice: Some(choice.key().into()), ..self }
    }

    pub(crate) fn about(topic: Topic) -> Self {
        Self { topic, seed: 0, clock: None, book_choice: None }
    }

    /// Whether it asks for the opponent's move, which an outside engine could find instead.
    pub fn is_for_a_move(&self) -> bool {
        matches!(self.topic, Topic::Turn { .. })
    }

    /// Whether the answer is likely to take long enough for a person to notice.
    pub fn is_slow(&self) -> bool {
        matches!(
            self.topic,
            Topic::Turn { level: 10, .. } | Topic::Problem(..) | Topic::Wait(_) | Topic::Recap(..)
        )
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.topic == other.topic
    }
}

impl Answer {
    /// What the opponent does, in order. There is nothing if the game no longer awaits this answer.
    pub fn commands(&self, session: &Session) -> Vec<Command> {
        if !self.is_to(Question::for_opponent(session, Duration::ZERO, 0)) {
            return Vec::new();
        }
        let side = match self.topic {
            Topic::Offer(_, side) => side,
            _ => session.game().position().turn(),
        };
        match self.finding {
            Finding::Move(Some(mv)) => vec![Command::Play(mv)],
            Finding::MoveAndOffer(mv) => vec![Command::Play(mv), Command::OfferDraw(side)],
            Finding::Accepts(true) => vec![Command::AcceptDraw(side)],
            Finding::Accepts(false) => vec![Command::DeclineDraw(side)],
            Finding::Resignation => vec![Command::Resign(side)],
            _ => Vec::new(),
        }
    }

    pub(crate) fn is_to(&self, question: Option<Question>) -> bool {
        question.is_some_and(|question| question.topic == self.topic)
    }
}
