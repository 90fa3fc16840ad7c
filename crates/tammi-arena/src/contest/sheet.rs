//! The tags of a match's games. They hold all that is needed to resume, merge and report the match.

use std::hash::{DefaultHasher, Hash, Hasher};

use tammi_core::Side;
use tammi_pdn::{GameResult, Record, Tags};

use super::{
    Effort, Match,
    referee::{End, Referee},
};
use crate::{FaultKind, Player, budget::clamped_seconds};

/// How each game's text begins.
pub(super) const HEAD: &str = "[Event \"Tammi match\"]";
const EVENT: &str = "Tammi match";
const FORMAT_TAG: &str = "MatchFormat";
const FORMAT: u32 = 1;
const TERM_TAGS: [&str; 4] = ["MatchFirst", "MatchSecond", "MatchOpenings", "MatchAdjudication"];

/// The values of `Termination`, which are PGN's.
const NORMAL: &str = "normal";
const ADJUDICATED: &str = "adjudication";

/// What two runs must agree on to be one match. Its length, shard, concurrency and test are free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Terms([String; 4]);

impl Terms {
    pub(super) fn of(contest: &Match) -> Self {
        let player = |index: usize| {
            let pace = Some(contest.pace_of(index));
            Player { name: None, pace, ..contest.players[index].clone() }.to_string()
        };
        let Match { openings, seed, random_plies, .. } = contest;
        let openings = format!("{}, seed {seed}, {random_plies} random plies", openings.name());
        let rules = [
            contest
                .adjudication
                .map(|rule| format!("after {} plies within {}", rule.plies, rule.margin)),
            contest.draw_tables.as_ref().map(|path| format!("by the tables in {}", path.display())),
        ];
        let adjudication = match rules.into_iter().flatten().collect::<Vec<_>>().as_slice() {
            [] => "no adjudication".to_owned(),
            rules => format!("draw {}", rules.join(", or ")),
        };
        // As they will be read back from a tag.
        let plain = |text: String| text.replace(char::is_control, " ").trim().to_owned();
        Self([player(0), player(1), openings, adjudication].map(plain))
    }

    pub(super) fn read(tags: &Tags) -> Option<Self> {
        let [first, second, openings, adjudication] = TERM_TAGS.map(|name| tags.get(name));
        let is_ours = format(tags) == Some(FORMAT);
        is_ours.then_some(Self([first?, second?, openings?, adjudication?].map(str::to_owned)))
    }

    /// The first term that differs, here and in the other.
    pub(super) fn difference(&self, other: &Self) -> Option<(String, String)> {
        self.0.iter().zip(&other.0).find(|(a, b)| a != b).map(|(a, b)| (a.clone(), b.clone()))
    }
}

fn format(tags: &Tags) -> Option<u32> {
    tags.get(FORMAT_TAG)?.parse().ok()
}

pub(super) fn is_newer(tags: &Tags) -> bool {
    format(tags) > Some(FORMAT)
}

/// One game's place in the match. It is written `7.2` for the second game of the seventh pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    /// From 0.
    pub(super) pair: u64,
    /// Which player has Black: the first in the first game.
    pub(super) black: usize,
}

impl Round {
    pub(super) fn player(self, side: Side) -> usize {
        self.black ^ side.index()
    }

    pub(super) fn read(tags: &Tags) -> Option<Self> {
        let (pair, game) = tags.get("Round")?.split_once('.')?;
        let black = ["1", "2"].iter().position(|&known| known == game)?;
        Some(Self { pair: pair.parse::<u64>().ok()?.checked_sub(1)?, black })
    }
}

/// The record of a finished game. `names` are by side.
pub(super) fn write(
    terms: &Terms,
    round: Round,
    names: &[String; 2],
    opening_plies: usize,
    referee: &Referee,
    end: &End,
) -> Record {
    let (result, termination) = match end {
        End::OnTheBoard(outcome) => (GameResult::from(*outcome), NORMAL),
        End::Adjudicated => (GameResult::Draw, ADJUDICATED),
        End::Forfeit(loser, fault) => (
            [GameResult::WhiteWins, GameResult::BlackWins][loser.index()],
            match fault.kind() {
                FaultKind::Time => "time forfeit",
                FaultKind::IllegalMove => "rules infraction",
                _ => "abandoned",
            },
        ),
    };
    let mut tags = Tags::new();
    tags.set("Event", EVENT);
    tags.set_date(tammi_store::today());
    tags.set("Round", format!("{}.{}", round.pair + 1, round.black + 1));
    tags.set("Black", &names[0]);
    tags.set("White", &names[1]);
    tags.set_result(result);
    tags.set("GameType", "21");
    tags.set("Termination", termination);
    if let End::Forfeit(_, fault) = end {
        tags.set("Forfeit", fault.to_string());
    }
    tags.set(FORMAT_TAG, FORMAT.to_string());
    TERM_TAGS.iter().zip(&terms.0).for_each(|(name, term)| tags.set(name, term));
    tags.set("OpeningPlies", opening_plies.to_string());
    for (side, effort) in Side::BOTH.into_iter().zip(referee.efforts) {
        let Effort { time, moves, nodes } = effort;
        let used = format!("{:.6} s, {moves} moves, {nodes} nodes", time.as_secs_f64());
        tags.set(&format!("{side}Used"), used);
    }
    let mut record = Record::from_game(&referee.game);
    *record.tags_mut() = tags;
    record
}

/// What a report needs of two games.
pub(super) struct Pair {
    pub(super) number: u64,
    pub(super) names: [String; 2],
    pub(super) games: [Facts; 2],
    /// The same for two pairs that were played move for move alike.
    pub(super) fingerprint: u64,
}

/// One game, by player.
pub(super) struct Facts {
    /// The first player's.
    pub(super) half_points: usize,
    pub(super) efforts: [Effort; 2],
    pub(super) is_adjudicated: bool,
    /// Who forfeited, and why.
    pub(super) forfeit: Option<(usize, String)>,
}

impl Pair {
    pub(super) fn read(records: &[Record; 2]) -> Option<Self> {
        let [first, second] = records.each_ref().map(Record::tags);
        let number = Round::read(first)?.pair;
        let facts = |tags, black| {
            let round =
                Round::read(tags).filter(|&round| round == Round { pair: number, black })?;
            Facts::read(tags, round)
        };
        let mut hasher = DefaultHasher::new();
        for record in records {
            record.main_line().for_each(|id| record[id].position().hash(&mut hasher));
        }
        Some(Self {
            number,
            names: [first.get("Black")?, first.get("White")?].map(str::to_owned),
            games: [facts(first, 0)?, facts(second, 1)?],
            fingerprint: hasher.finish(),
        })
    }
}

impl Facts {
    pub(super) fn read(tags: &Tags, round: Round) -> Option<Self> {
        let winner = match tags.result() {
            GameResult::Draw => None,
            result => Some(round.player(result.winner()?)),
        };
        let effort = |player: usize| {
            let used = tags.get(&format!("{}Used", Side::BOTH[player ^ round.black]))?;
            let mut numbers = used.split(' ').step_by(2);
            let time = clamped_seconds(numbers.next()?.parse().ok()?);
            let mut count = || numbers.next()?.parse().ok();
            Some(Effort { time, moves: count()?, nodes: count()? })
        };
        let forfeit = tags.get("Forfeit").zip(winner);
        Some(Self {
            half_points: winner.map_or(1, |winner| 2 - 2 * winner),
            efforts: [effort(0)?, effort(1)?],
            is_adjudicated: tags.get("Termination") == Some(ADJUDICATED),
            forfeit: forfeit.map(|(reason, winner)| (1 - winner, reason.to_owned())),
        })
    }
}
