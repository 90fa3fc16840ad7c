//! From a session to a game's state, and back.

use std::time::Duration;

use tammi_core::{MoveError, Side};
use tammi_openings::Style;
use tammi_pdn::{Date, GameResult, Record};
use tammi_session::{Command, Player, Session};

use super::{Clocks, GameId, GameState, Status};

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
            legal_moves: Vec::new(),
            result: GameResult::Unknown.to_string(),
            ending: None,
            clocks: Clocks::of(session, Duration::ZERO),
            draw_offer: None,
            rematch_offer: None,
            rematch: None,
            event: 0,
        }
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
        if let Some(date) = Date::from_text(&self.date) {
            tags.set_date(date);
        }
        for side in Side::BOTH {
            tags.set_player(side, self.player(side).map_or("?", |player| &player.name));
        }
        tags.set_result(game.outcome().map(GameResult::from).unwrap_or_default());
        tags.set("GameType", "21");
        if let Some(style) = self.ballot.as_deref().and_then(Style::from_key)
            && let Some(ballot) = style.ballots().iter().find(|ballot| ballot.begins(&game))
        {
            tags.set("Ballot", format!("{} {}", style.key(), ballot.number()));
        }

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
