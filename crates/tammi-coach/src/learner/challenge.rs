//! How hard the computer plays, and when to change that.

use serde::{Deserialize, Serialize};
use tammi_ai::Level;
use tammi_core::Position;
use tammi_pdn::Record;
use tammi_session::{MOST_ODDS, Player, Session};

/// The latest results that count. Two of them, with the last, make a suggestion.
const RECENT: usize = 3;
/// How far back in a list of games they are looked for.
const LOOKED_AT: usize = 20;

/// A level, and the men that the computer goes without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    level: u8,
    odds: u8,
}

/// A step up or down, in the light of the latest games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What to try next.
    pub challenge: Challenge,
    /// Whether it comes of winning.
    pub is_harder: bool,
}

impl Challenge {
    /// This one, or the nearest that there is.
    pub const fn new(level: u8, odds: u8) -> Self {
        Self { level, odds }
    }

    /// From 1 to 10.
    pub fn level(self) -> u8 {
        self.level.clamp(Level::MIN.number(), Level::MAX.number())
    }

    /// Up to [`MOST_ODDS`].
    pub fn odds(self) -> u8 {
        self.odds.min(MOST_ODDS)
    }

    /// What a person faces in a whole game against the computer.
    pub fn of(session: &Session) -> Option<Self> {
        let Player::Engine { level, .. } = session.player(!session.lone_human()?) else {
            return None;
        };
        let is_whole = session.game().start() == Position::START
            || session.odds() > 0
            || session.ballot().is_some();
        is_whole.then(|| Self::new(level, session.odds()))
    }

    fn step(self, is_harder: bool) -> Option<Self> {
        let (level, odds) = (self.level(), self.odds());
        match is_harder {
            true if odds > 0 => Some(Self::new(level, odds - 1)),
            true => (level < Level::MAX.number()).then(|| Self::new(level + 1, odds)),
            false if level > Level::MIN.number() => Some(Self::new(level - 1, odds)),
            false => (odds < MOST_ODDS).then(|| Self::new(level, odds + 1)),
        }
    }
}

impl Suggestion {
    /// What somebody's games suggest, given the newest first: a step up after two wins in the last three at one
    /// challenge, and down after two losses, if the last game was one of them.
    pub fn from_games(games: impl IntoIterator<Item = Record>) -> Option<Self> {
        let result = |record| {
            let session = Session::from_record(record, [Player::Human; 2]);
            let has_won = session.outcome()?.winner().map(|side| session.player(side).is_human());
            Some((Challenge::of(&session)?, has_won))
        };
        let mut results = games.into_iter().take(LOOKED_AT).filter_map(result).take(RECENT);
        let (challenge, has_won) = results.next()?;
        let is_repeated = results.take_while(|it| it.0 == challenge).any(|it| it.1 == has_won);
        let is_harder = has_won.filter(|_| is_repeated)?;
        Some(Self { challenge: challenge.step(is_harder)?, is_harder })
    }
}
