//! A position that the coach shows, with arrows and a few words.

use tammi_core::{Game, Move, Position, Side, SquareSet};
use tammi_pdn::Record;
use tammi_session::{Player, Session};

use crate::{Moment, Pointers};

/// One picture of a lesson or a recap.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub(crate) game: Game,
    pub(crate) side: Side,
    pub(crate) line: Vec<Move>,
    pub(crate) pointers: Pointers,
    pub(crate) caption: Caption,
}

/// What is said of a slide.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Caption {
    /// The key of a lesson, and the slide's place in it from 0.
    Lesson(&'static str, usize),
    /// What happened at a moment of the player's game.
    Happened(Moment),
    /// What they could have played there.
    Instead(Moment),
}

impl Slide {
    /// With an arrow for each move of the line.
    pub(crate) fn new(game: Game, side: Side, line: Vec<Move>, caption: Caption) -> Self {
        let pointers = Pointers::along(game.position(), &line, side);
        Self { game, side, line, pointers, caption }
    }

    /// The slides of one moment of a game.
    pub fn of_moment(moment: &Moment) -> Vec<Self> {
        let (game, side) = (Game::from_position(moment.position), moment.position.turn());
        let slide = |line: &[Move], caption| Self::new(game.clone(), side, line.to_vec(), caption);
        let mut happened = slide(&moment.line, Caption::Happened(moment.clone()));
        let taken = moment.line.iter().fold(SquareSet::EMPTY, |all, mv| all | mv.captured());
        happened.pointers.squares = taken;
        let instead = (!moment.better.is_empty())
            .then(|| slide(&moment.better, Caption::Instead(moment.clone())));
        [happened].into_iter().chain(instead).collect()
    }

    /// What is on the board.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The same as a session to show, in which the player is the one human.
    pub fn session(&self) -> Session {
        session_for(self.side, &self.game)
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The moves that it is about.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Whether those moves lead to another slide's position.
    pub fn leads_to(&self, next: &Self) -> bool {
        !self.line.is_empty()
            && next.game.start() == self.game.start()
            && next.game.moves() == [self.game.moves(), &self.line].concat()
    }

    /// Its arrows and marked squares.
    pub fn pointers(&self) -> &Pointers {
        &self.pointers
    }

    /// What is said of it.
    pub fn caption(&self) -> &Caption {
        &self.caption
    }
}

/// A game between the player and the coach, who makes its moves from outside.
pub(crate) fn session_for(side: Side, game: &Game) -> Session {
    let mut record = Record::from_game(game);
    record.tags_mut().set_player(!side, "Tammi");
    let players = Side::BOTH.map(|it| if it == side { Player::Human } else { Player::Remote });
    Session::from_record(record, players)
}
