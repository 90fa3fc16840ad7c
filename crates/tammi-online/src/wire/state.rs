//! A game as it stands.

use serde::{Deserialize, Serialize};
use tammi_core::{Ending, Game, MoveError, Outcome, Position, Side};
use tammi_pdn::GameResult;

use super::{Clocks, Event, GameId, Happening, Occupant};

/// Everything that anyone may know of a game. The server and its clients keep it up with the same events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct GameState {
    /// Its name on the server.
    pub id: GameId,
    /// How far it has got.
    pub status: Status,
    /// The day that it was opened, as PDN writes it.
    pub date: String,
    /// Who has Black.
    pub black: Option<Occupant>,
    /// Who has White.
    pub white: Option<Occupant>,
    /// Whether the lobby lists it.
    pub lobby: bool,
    /// The kind of ballot that it began with.
    pub ballot: Option<String>,
    /// The position that it began from.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub start: Position,
    /// The moves, each with its full path.
    pub moves: Vec<String>,
    /// The position after them.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub fen: Position,
    /// The moves that may be played now, each with its full path. There are none unless it is being played.
    #[serde(default)]
    pub legal_moves: Vec<String>,
    /// `1-0` if Black has won, `0-1`, `1/2-1/2`, or `*`.
    pub result: String,
    /// Why it ended: `no_pieces`, `no_moves`, `resignation`, `time`, `agreement`, `repetition` or `forty_moves`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub ending: Option<Ending>,
    /// The clocks, if it has them.
    pub clocks: Option<Clocks>,
    /// The side whose offer of a draw is open.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub draw_offer: Option<Side>,
    /// The side whose offer of a rematch is open.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub rematch_offer: Option<Side>,
    /// The rematch, once it has begun.
    pub rematch: Option<GameId>,
    /// The number of its last event, from which a stream can go on.
    pub event: u64,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// A seat is free.
    Waiting,
    /// It is being played.
    Playing,
    /// It has a result.
    Finished,
    /// It has ended without one. A status of a later version reads as this.
    #[serde(other)]
    Abandoned,
}

impl Status {
    /// Whether the game has ended, with a result or without.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Waiting | Self::Playing)
    }
}

impl GameState {
    /// Who has a side.
    pub fn player(&self, side: Side) -> Option<&Occupant> {
        [&self.black, &self.white][side.index()].as_ref()
    }

    /// Puts somebody in a seat.
    pub fn seat(&mut self, side: Side, player: Occupant) {
        *[&mut self.black, &mut self.white][side.index()] = Some(player);
    }

    /// The side whose move is awaited, while the game is being played.
    pub fn awaited(&self) -> Option<Side> {
        (self.status == Status::Playing).then(|| self.fen.turn())
    }

    /// How it has ended, if it has a result.
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = GameResult::from_text(&self.result).and_then(GameResult::winner);
        self.ending.map(|ending| outcome(winner, ending))
    }

    /// Takes in the next event.
    pub fn apply(&mut self, event: &Event) {
        (self.event, self.clocks) = (event.number, event.clocks.or(self.clocks));
        match event.happening.clone() {
            Happening::Joined { side, player } => {
                self.seat(side, player);
                self.status = Status::Playing;
            }
            Happening::Move { mv, fen, .. } => {
                self.moves.push(mv);
                self.fen = fen;
            }
            Happening::DrawOffered { side } => self.draw_offer = Some(side),
            Happening::DrawDeclined { .. } => self.draw_offer = None,
            Happening::Ended { winner, ending } => {
                (self.status, self.ending, self.draw_offer) =
                    (Status::Finished, Some(ending), None);
                self.result = GameResult::from(outcome(winner, ending)).to_string();
            }
            Happening::Abandoned => (self.status, self.draw_offer) = (Status::Abandoned, None),
            Happening::RematchOffered { side } => self.rematch_offer = Some(side),
            Happening::Rematch { game } => (self.rematch, self.rematch_offer) = (Some(game), None),
            Happening::Clocks => {}
        }
        self.legal_moves = match self.status {
            Status::Playing => self.fen.legal_moves().iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        };
    }

    /// The moves, replayed.
    ///
    /// # Errors
    /// If one of them is not legal.
    pub fn game(&self) -> Result<Game, MoveError> {
        let mut game = Game::from_position(self.start);
        for mv in &self.moves {
            game.play(mv)?;
        }
        Ok(game)
    }
}

fn outcome(winner: Option<Side>, ending: Ending) -> Outcome {
    winner.map_or(Outcome::draw(ending), |winner| Outcome::win(winner, ending))
}
