//! A game as it stands.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tammi_core::{Ending, Game, MoveError, Outcome, Position, Side};
use tammi_pdn::{Date, GameResult, Record};
use tammi_session::{Command, Player, Session, TimeControl};

use super::{Event, GameId, Happening};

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
    /// It has ended without one.
    #[serde(other)]
    Abandoned,
}

impl Status {
    /// Whether the game has ended, with a result or without.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Waiting | Self::Playing)
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Occupant {
    /// What they call themselves. Nothing checks it.
    pub name: String,
    /// The level, if it is the server's own engine.
    pub level: Option<u8>,
}

impl Occupant {
    /// A client that gave this name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), level: None }
    }

    /// The server's engine.
    pub fn engine(level: u8) -> Self {
        Self { name: format!("Tammi level {level}"), level: Some(level) }
    }
}

/// A reading of the clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Clocks {
    /// The time control, as in `5+3` or `3d`.
    #[serde(with = "super::control")]
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub control: TimeControl,
    /// Black's time left, in milliseconds.
    pub black_ms: u64,
    /// White's time left.
    pub white_ms: u64,
    /// Whether the clock of the side to move is running.
    pub running: bool,
}

impl Clocks {
    /// What a session's clocks show, if it has them.
    pub fn of(session: &Session, now: Duration) -> Option<Self> {
        let left = |side| session.time_left(side, now)?.as_millis().try_into().ok();
        Some(Self {
            control: session.time_control()?,
            black_ms: left(Side::Black)?,
            white_ms: left(Side::White)?,
            running: session.running_clock().is_some(),
        })
    }

    /// A side's time left.
    pub fn left(&self, side: Side) -> Duration {
        Duration::from_millis([self.black_ms, self.white_ms][side.index()])
    }
}

impl GameState {
    /// A private game with both seats free, that stands where a new session does.
    pub fn new(id: GameId, session: &Session) -> Self {
        let game = session.game();
        Self {
            id,
            status: Status::Waiting,
            date: session.record().tags().date().map(|it| it.to_string()).unwrap_or_default(),
            black: None,
            white: None,
            lobby: false,
            ballot: session.ballot().map(|ballot| ballot.style().key().to_owned()),
            start: game.start(),
            moves: game.moves().iter().map(ToString::to_string).collect(),
            fen: game.position(),
            result: GameResult::Unknown.to_string(),
            ending: None,
            clocks: Clocks::of(session, Duration::ZERO),
            draw_offer: None,
            rematch_offer: None,
            rematch: None,
            event: 0,
        }
    }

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
        (self.event, self.clocks) = (event.number, event.clocks);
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

    /// The game as a session whose clocks showed this state's at the time `then`. The side `here` is a
    /// [human](Player::Human), and any other is [remote](Player::Remote).
    ///
    /// # Errors
    /// If one of the moves is not legal.
    pub fn session(&self, here: Option<Side>, then: Duration) -> Result<Session, MoveError> {
        let game = self.game()?;
        let mut record = Record::from_game(&game);
        let tags = record.tags_mut();
        // It is set below, where readers are used to finding it.
        tags.remove("Result");
        tags.set("Event", "Online game");
        Date::from_text(&self.date).into_iter().for_each(|date| tags.set_date(date));
        for side in Side::BOTH {
            tags.set_player(side, self.player(side).map_or("?", |player| &player.name));
        }
        tags.set_result(game.outcome().map(GameResult::from).unwrap_or_default());
        tags.set("GameType", "21");

        let players =
            Side::BOTH.map(|it| if here == Some(it) { Player::Human } else { Player::Remote });
        let mut session = Session::from_record(record, players);
        session.set_time_control(self.clocks.map(|clocks| clocks.control));
        let standing =
            [self.draw_offer.map(Command::OfferDraw), self.outcome().map(Command::Declare)];
        for command in standing.into_iter().flatten() {
            // It is refused only if the moves have ended the game already.
            _ = session.apply(command, then);
        }
        if let Some(clocks) = self.clocks {
            session.set_clocks(Side::BOTH.map(|side| clocks.left(side)), clocks.running, then);
        }
        Ok(session)
    }
}

fn outcome(winner: Option<Side>, ending: Ending) -> Outcome {
    winner.map_or(Outcome::draw(ending), |winner| Outcome::win(winner, ending))
}
