//! A match: pairs of games, with a ballot for each pair and a running score.

use std::collections::HashSet;

use tammi_core::Side;
use tammi_openings::Ballot;
use tammi_pdn::{GameResult, Results, Tags};

const ID: &str = "SeriesId";
const PAIRS: &str = "SeriesPairs";
const RESULTS: &str = "SeriesResults";
const BALLOTS: &str = "SeriesBallots";

/// A match, as one of its games knows it. Each game's tags hold the whole score, so the latest is all that is needed to go on.
///
/// ```
/// use std::time::Duration;
/// use tammi_core::Side;
/// use tammi_session::{Command, Options, Session};
///
/// let mut options = Options::default();
/// options.pairs = 2;
/// let mut first = Session::new(&options);
/// first.apply(Command::Resign(Side::White), Duration::ZERO)?;
///
/// // The winner now has White.
/// let series = first.rematch(0, None).series().unwrap();
/// assert_eq!((series.game(), series.games(), series.results(Side::White).wins), (2, 4, 1));
/// # Ok::<(), tammi_session::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// Tells it from other matches, and settles its ballots, so that leaving and coming back draws no other.
    id: u64,
    pairs: u8,
    /// Those of the games before this one.
    earlier: Vec<GameResult>,
    result: GameResult,
    /// The numbers of those that have been drawn, this game's among them.
    ballots: Vec<u16>,
}

impl Series {
    pub(crate) fn begin(pairs: u8, id: u64, ballot: Option<&Ballot>) -> Option<Self> {
        let ballots = Vec::from_iter(ballot.map(Ballot::number));
        let (earlier, result) = Default::default();
        (pairs > 0).then_some(Self { id, pairs, earlier, result, ballots })
    }

    /// The match that a game with these tags is part of.
    pub fn of(tags: &Tags) -> Option<Self> {
        let words = |name| tags.get(name).unwrap_or_default().split_whitespace();
        let series = Self {
            id: u64::from_str_radix(tags.get(ID)?, 16).ok()?,
            pairs: tags.get(PAIRS)?.parse().ok()?,
            earlier: words(RESULTS).map(GameResult::from_text).collect::<Option<_>>()?,
            result: tags.result(),
            ballots: words(BALLOTS).map(|it| it.parse().ok()).collect::<Option<_>>()?,
        };
        (series.game() <= series.games()).then_some(series)
    }

    /// A test to put to the tags of each of a player's games in turn, newest first. It passes a finished game after which its
    /// match has another that has not been begun.
    pub fn awaits_a_game() -> impl FnMut(&Tags) -> bool {
        let mut seen = HashSet::new();
        move |tags| Self::of(tags).is_some_and(|it| seen.insert(it.id) && it.is_between_games())
    }

    pub(crate) fn write(&self, tags: &mut Tags) {
        tags.set("Event", "Match");
        tags.set("Round", self.game().to_string());
        tags.set(ID, format!("{:x}", self.id));
        tags.set(PAIRS, self.pairs.to_string());
        let results = self.earlier.iter().map(ToString::to_string).collect::<Vec<_>>();
        for (name, words) in
            [(RESULTS, results), (BALLOTS, self.ballots.iter().map(u16::to_string).collect())]
        {
            if !words.is_empty() {
                tags.set(name, words.join(" "));
            }
        }
    }

    /// The number of this game, from 1.
    pub fn game(&self) -> usize {
        self.earlier.len() + 1
    }

    /// How many games the match has.
    pub fn games(&self) -> usize {
        2 * usize::from(self.pairs)
    }

    pub(crate) fn pairs(&self) -> u8 {
        self.pairs
    }

    /// The finished games, this one too if it is, for whoever has a side in this one.
    pub fn results(&self, side: Side) -> Results {
        let newest_first = [&self.result].into_iter().chain(self.earlier.iter().rev());
        let games = newest_first.zip([side, !side].into_iter().cycle());
        let finished = games.filter(|&(&result, _)| result != GameResult::Unknown);
        finished.map(|(&result, side)| Results::of(result, side)).sum()
    }

    /// Whether this game is over, and the match has another.
    pub fn is_between_games(&self) -> bool {
        self.result != GameResult::Unknown && self.game() < self.games()
    }

    /// Whether its last game is over.
    pub fn is_over(&self) -> bool {
        self.result != GameResult::Unknown && self.game() == self.games()
    }

    /// The next game and its ballot, given this one's. No ballot comes twice until the deck has run out.
    pub(crate) fn following(
        &self,
        mut ballot: Option<&'static Ballot>,
    ) -> Option<(Self, Option<&'static Ballot>)> {
        let mut next = Some(self).filter(|it| it.is_between_games())?.clone();
        next.earlier.push(std::mem::take(&mut next.result));
        if let Some(style) = ballot.map(Ballot::style).filter(|_| self.game().is_multiple_of(2)) {
            let left: Vec<_> =
                style.deck().filter(|it| !self.ballots.contains(&it.number())).collect();
            let lot = (self.id ^ self.game() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
            let place = lot.checked_rem(left.len() as u64);
            ballot = place.map(|place| left[place as usize]).or_else(|| style.draw(lot));
            next.ballots.extend(ballot.map(Ballot::number));
        }
        Some((next, ballot))
    }
}
