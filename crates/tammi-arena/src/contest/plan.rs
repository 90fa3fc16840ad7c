//! What is settled before a match, and the share of it that falls to one machine.

use std::{fmt, path::PathBuf, str::FromStr, time::Duration};

use super::{Adjudication, Openings};
use crate::{Pace, Player, SettingError, Sprt};

/// A match to be played. Make one with [`Match::new`], and change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// Results are given for the first.
    pub players: [Player; 2],
    /// The limit for a player that has none of its own.
    pub pace: Pace,
    /// Each is played twice, with the colours swapped. They are shuffled, and repeated when they run out.
    pub openings: Openings,
    /// How many plies chosen by lot are added to each opening, so that a repeated deck gives new games.
    pub random_plies: u8,
    /// Decides the order of the openings, the random plies and the luck of the lower levels.
    pub seed: u64,
    /// How many pairs of games, over all shards. By default, one for each opening.
    pub pairs: Option<u64>,
    /// The part of the match that is played here.
    pub shard: Shard,
    /// How many games are played at once.
    pub concurrency: usize,
    /// Ends the match when it has a verdict.
    pub sprt: Option<Sprt>,
    /// Ends level games early.
    pub adjudication: Option<Adjudication>,
    /// A folder of endgame tables. A game is called drawn as soon as they say that it is; a win must still be
    /// played out. The players do not see them.
    pub draw_tables: Option<PathBuf>,
    /// How late an outside engine may be before it counts as hung.
    pub patience: Duration,
    /// The PDN file that the games are added to. The pairs that it already holds are not played again.
    pub output: Option<PathBuf>,
}

impl Match {
    /// The three-move deck in both colours, one game at a time. Books and endgame tables are off unless a
    /// player asks for them.
    pub fn new(first: Player, second: Player, pace: Pace) -> Self {
        Self {
            players: [first, second],
            pace,
            openings: Openings::default(),
            random_plies: 0,
            seed: 0,
            pairs: None,
            shard: Shard::default(),
            concurrency: 1,
            sprt: None,
            adjudication: None,
            draw_tables: None,
            patience: Duration::from_secs(60),
            output: None,
        }
    }

    pub(super) fn all_pairs(&self) -> u64 {
        self.pairs.unwrap_or(self.openings.games().len() as u64)
    }

    pub(super) fn pace_of(&self, player: usize) -> Pace {
        self.players[player].pace.unwrap_or(self.pace)
    }
}

/// One of several equal parts of a job, written `I/N` with `I` from 1 to `N`. The default is the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    index: u32,
    count: u32,
}

impl Shard {
    /// Those of the numbers below `total` that fall to this shard.
    pub fn numbers(self, total: u64) -> impl Iterator<Item = u64> + Send {
        (self.index.into()..total).step_by(self.count as usize)
    }

    pub(super) fn share_of(self, total: u64) -> u64 {
        total.saturating_sub(self.index.into()).div_ceil(self.count.into())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index + 1, self.count)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let read = || {
            let (part, count) = text.split_once('/')?;
            let (part, count): (u32, u32) = (part.trim().parse().ok()?, count.trim().parse().ok()?);
            (1..=count).contains(&part).then(|| Self { index: part - 1, count })
        };
        read().ok_or_else(|| SettingError::expected("a shard", "I/N with I from 1 to N", text))
    }
}
