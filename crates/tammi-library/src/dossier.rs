//! What the library knows of one player.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, params_from_iter};
use tammi_core::{Game, Move, Position, Side};
use tammi_openings::{Ballot, Style};
use tammi_pdn::Results;

use crate::error::{Error, Fault};
use crate::filter::Filter;
use crate::{GameId, Library, Query, Spelling, card, key, names, players};

/// Lines are followed this far. By then nearly every game has gone its own way.
const PLIES: usize = 24;
const BALLOT_PLIES: usize = 3;

/// A player's results and habits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dossier {
    /// The names that were taken for theirs.
    pub spellings: Vec<Spelling>,
    /// Their results with Black, and with White.
    pub sides: [Results; 2],
    /// Their results with each side of each ballot, the most played first.
    pub ballots: Vec<Habit>,
    /// Where they have lost, the most often first.
    pub defeats: Vec<Defeat>,
}

impl Dossier {
    /// Their results with both sides.
    pub fn total(&self) -> Results {
        self.sides.into_iter().sum()
    }
}

/// A player's games with one side of one ballot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habit {
    /// The three-move ballot. `None` stands for all the games that begin with none.
    pub ballot: Option<&'static Ballot>,
    /// The side that they had.
    pub side: Side,
    /// How they did.
    pub results: Results,
    /// Their usual line from the start: after the ballot, the commonest move each time, as long as two games share it.
    pub line: Game,
    /// How they did in the games that follow it to its end.
    pub line_results: Results,
}

impl Habit {
    /// Whether its games share any move beyond the ballot.
    pub fn has_a_line(&self) -> bool {
        self.line.moves().len() > BALLOT_PLIES
    }
}

/// The shortest line after which a player has lost every game that they played with one side of a ballot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defeat {
    /// The side that they had.
    pub side: Side,
    /// The ballot that it begins with.
    pub ballot: &'static Ballot,
    /// From the start. Where games that were not lost share its first twelve moves, it is those.
    pub line: Game,
    /// The games.
    pub games: Vec<GameId>,
}

/// One of the player's games.
struct Played {
    id: GameId,
    side: Side,
    results: Results,
    moves: Vec<Move>,
    /// After each of them.
    positions: Vec<Position>,
}

impl Library {
    /// A report on the player of this name, from their games that meet a query's conditions. Its paging does not count.
    ///
    /// # Errors
    /// Fails if the file is damaged or cannot be read.
    pub fn dossier(&self, name: &str, among: &Query) -> Result<Dossier, Error> {
        self.read(|db| {
            let (keys, spellings): (HashSet<_>, _) =
                players::spellings(db, name)?.into_iter().unzip();
            let games = games(db, name, &keys, among)?;
            let mut groups = BTreeMap::<_, (Option<&Ballot>, Vec<&Played>)>::new();
            for game in &games {
                let ballot = game.positions.get(BALLOT_PLIES - 1).copied();
                let ballot =
                    ballot.and_then(Ballot::ending_in).filter(|it| it.style() == Style::ThreeMove);
                let key = (ballot.map(Ballot::number), game.side.index());
                groups.entry(key).or_insert((ballot, Vec::new())).1.push(game);
            }
            let (mut ballots, mut defeats) = (Vec::new(), Vec::new());
            for (ballot, games) in groups.into_values() {
                ballots.push(habit(ballot, &games));
                defeats.extend(ballot.into_iter().flat_map(|it| defeats_in(it, &games)));
            }
            ballots.sort_by_key(|it| (it.ballot.is_none(), Reverse(it.results.games)));
            defeats.sort_by_key(|it| (Reverse(it.games.len()), it.line.moves().len(), it.games[0]));
            let with = |side| games.iter().filter(|it| it.side == side).map(|it| it.results).sum();
            Ok(Dossier { spellings, sides: Side::BOTH.map(with), ballots, defeats })
        })
    }
}

fn games(
    db: &Connection,
    name: &str,
    keys: &HashSet<String>,
    among: &Query,
) -> Result<Vec<Played>, Fault> {
    let (filter, whole) = (Filter::of(&among.clone().player(name)), names::search_key(name));
    let mut statement = db.prepare(&format!(
        "SELECT id, games.result, black_key, white_key,
                (SELECT identity FROM records WHERE records.game = id) {}",
        filter.source()
    ))?;
    let (mut rows, mut games) = (statement.query(params_from_iter(&filter.values))?, Vec::new());
    while let Some(row) = rows.next()? {
        let (black, white): (String, String) = (row.get(2)?, row.get(3)?);
        // Where both names fit, one that is the whole name is meant.
        let is_black = keys.contains(&black) && (white != whole || black == whole);
        let side = if is_black { Side::Black } else { Side::White };
        let moves = card::first_moves(row.get_ref(4)?.as_blob().unwrap_or_default(), PLIES);
        let play = |at: &mut Position, &mv| {
            *at = at.play_unchecked(mv);
            Some(*at)
        };
        let positions = moves.iter().scan(Position::START, play).collect();
        let results = Results::of(key::result_of(row.get(1)?), side);
        games.push(Played { id: GameId::new(row.get(0)?), side, results, moves, positions });
    }
    Ok(games)
}

fn habit(ballot: Option<&'static Ballot>, games: &[&Played]) -> Habit {
    let sum = |games: &[&Played]| games.iter().map(|it| it.results).sum();
    let (mut line, mut followers) =
        (ballot.map_or_else(Game::new, |it| it.game().clone()), games.to_vec());
    while ballot.is_some() {
        let ply = line.moves().len();
        // All the games are asked each time, since one that went another way may have come back.
        let mut nexts = BTreeMap::<Move, Vec<&Played>>::new();
        for &game in games.iter().filter(|it| it.positions.get(ply - 1) == Some(&line.position())) {
            if let Some(&mv) = game.moves.get(ply) {
                nexts.entry(mv).or_default().push(game);
            }
        }
        match nexts.into_iter().max_by_key(|(mv, games)| (games.len(), Reverse(*mv))) {
            Some((mv, games)) if games.len() > 1 && line.push(mv).is_ok() => followers = games,
            _ => break,
        }
    }
    let (results, line_results) = (sum(games), sum(&followers));
    Habit { ballot, side: games[0].side, results, line, line_results }
}

fn defeats_in(ballot: &'static Ballot, games: &[&Played]) -> impl Iterator<Item = Defeat> {
    let (lost, others): (Vec<&Played>, _) = games.iter().partition(|it| it.results.losses > 0);
    let others = others.iter().filter(|_| !lost.is_empty());
    let survived: HashSet<_> = others.flat_map(|it| &it.positions).collect();
    let mut defeats = HashMap::new();
    for game in &lost {
        let last_shared = game.positions.iter().rposition(|it| survived.contains(it));
        let plies = last_shared.map_or(BALLOT_PLIES, |at| at + 2).min(game.moves.len());
        let new = || {
            let mut line = Game::new();
            _ = game.moves[..plies].iter().try_for_each(|&mv| line.push(mv));
            Defeat { side: game.side, ballot, line, games: Vec::new() }
        };
        defeats.entry(game.positions[plies - 1]).or_insert_with(new).games.push(game.id);
    }
    defeats.into_values()
}
