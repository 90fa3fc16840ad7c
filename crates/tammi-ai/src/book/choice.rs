//! Which of a book's moves to play.

use tammi_core::{Move, Position};

use super::{Book, BookMove};

/// What a testing move may give away: five hundredths of a man.
const RISK: i32 = 20;
/// An error that gives away this much is as likely to lose as any greater one.
const GRAVE: i32 = 160;
/// How many of the opponent's turns are looked at for room to err.
const TURNS: u32 = 3;

/// How the engine chooses among the moves of its book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BookChoice {
    /// The move with the best score.
    Best,
    /// Any that is as good as the best.
    #[default]
    Sound,
    /// Of those that are nearly as good, the one after which the opponent's other moves lose most.
    Testing,
}

impl BookChoice {
    /// Every way to choose.
    pub const ALL: &[Self] = &[Self::Best, Self::Sound, Self::Testing];

    /// Its name in settings and flags.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Sound => "sound",
            Self::Testing => "testing",
        }
    }

    /// The one with this name.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.key() == key)
    }
}

impl Book {
    /// The moves that a way of choosing leaves to chance. None if the position is not in the book.
    pub fn choices(&self, position: &Position, choice: BookChoice) -> Vec<Move> {
        let known = self.look_up(position);
        let merit = |it: &BookMove| match choice {
            BookChoice::Best => Some(it.score.0),
            BookChoice::Sound => it.is_sound.then_some(0),
            BookChoice::Testing => (it.score.0 >= known[0].score.0 - RISK)
                .then(|| it.score.0 + self.room_to_err(position.play_unchecked(it.mv), TURNS)),
        };
        let merits: Vec<_> = known.iter().map(merit).collect();
        let most = merits.iter().max();
        known.iter().zip(&merits).filter(|(_, it)| Some(*it) == most).map(|(it, _)| it.mv).collect()
    }

    /// What the side to move gives away, on average, by the next best moves in place of the best; and half as much for
    /// each of its later turns along the best line.
    fn room_to_err(&self, position: Position, turns: u32) -> i32 {
        let next = |position: Position| match *position.legal_moves() {
            [forced] => Some(position.play_unchecked(forced)),
            _ => Some(position.play_unchecked(self.look_up(&position).first()?.mv)),
        };
        let known = self.look_up(&position);
        let errors =
            known.iter().skip(1).take(2).map(|it| (known[0].score.0 - it.score.0).min(GRAVE));
        let later = next(position).and_then(next).filter(|_| turns > 1);
        errors.sum::<i32>() / 2 + later.map_or(0, |it| self.room_to_err(it, turns - 1)) / 2
    }
}
