//! A query as SQL.

use rusqlite::types::Value;
use tammi_core::Side;
use tammi_pdn::GameResult;

use crate::key::{self, Key};
use crate::query::NameField;
use crate::{Order, Query, names};

/// Only numbers of our own are written into the text; names are always bound.
#[derive(Default)]
pub(crate) struct Filter {
    /// The position whose visits are joined to the games. They are stored in order of game, so where they drive the search
    /// the first page costs the same however many games there are.
    position: Option<Key>,
    /// Whether the games of a player or of some years drive it instead, as fewer than those of an opening position.
    is_by_games: bool,
    conditions: Vec<String>,
    pub(crate) values: Vec<Value>,
}

impl Filter {
    /// No name has this many words; a longer text is only looked for whole.
    const MOST_WORDS: usize = 16;

    pub(crate) fn of(query: &Query) -> Self {
        let mut filter = Self::default();
        for position in query.position.into_iter().chain(query.opening.map(|opening| opening.0)) {
            filter.visits(Key::of(&position));
        }
        let has_player = query.names.iter().any(|(field, _)| *field != NameField::Event);
        filter.is_by_games =
            (has_player || query.years.is_some()) && filter.position.is_none_or(Key::is_tallied);
        if let Some(years) = query.years {
            // A plus keeps SQLite from driving the search by that column's index.
            let year = if filter.is_by_games && !has_player { "year" } else { "+year" };
            filter.require(format!("{year} BETWEEN {} AND {}", years.first, years.last));
        }
        if let Some(result) = query.result {
            filter.require(format!("games.result = {}", key::result_code(result)));
        }
        for (field, name) in &query.names {
            filter.name(*field, &names::fold(name));
        }
        if let Some(material) = query.material {
            let codes: Vec<_> = material.codes().iter().map(u16::to_string).collect();
            let id = if filter.position.is_some() || has_player { "+id" } else { "id" };
            let games =
                format!("SELECT game FROM materials WHERE material IN ({})", codes.join(","));
            filter.require(format!("{id} IN ({games})"));
        }
        filter
    }

    fn require(&mut self, condition: String) {
        self.conditions.push(condition);
    }

    fn visits(&mut self, key: Key) {
        let is_there = format!("pieces = {} AND kings = {}", key.pieces, key.kings);
        if self.position.is_none() {
            self.position = Some(key);
            self.require(is_there);
        } else {
            self.require(format!("EXISTS (SELECT 1 FROM visits WHERE {is_there} AND game = id)"));
        }
    }

    /// The position, if it is the only condition and its games have been counted ahead.
    pub(crate) fn tallied(&self) -> Option<Key> {
        self.position.filter(|key| key.is_tallied() && self.conditions.len() == 1)
    }

    fn name(&mut self, field: NameField, folded: &str) {
        let [black_won, white_won] = [GameResult::BlackWins, GameResult::WhiteWins]
            .map(|result| format!(" AND result = {}", key::result_code(result)));
        let seats: &[(Side, &str)] = match field {
            NameField::Winner => &[(Side::Black, &black_won), (Side::White, &white_won)],
            NameField::Loser => &[(Side::Black, &white_won), (Side::White, &black_won)],
            NameField::EitherPlayer => &[(Side::Black, ""), (Side::White, "")],
            NameField::Player(side) => &[(side, "")],
            NameField::Event => {
                let condition = self.is_named("event_key", folded, false);
                return self.require(condition);
            }
        };
        let spellings = self.spellings(folded);
        let games = seats.iter().map(|(side, result)| {
            let column = ["black_key", "white_key"][side.index()];
            format!("SELECT id FROM games WHERE {column} IN ({spellings}){result}")
        });
        let id = if self.is_by_games { "id" } else { "+id" };
        self.require(format!("{id} IN ({})", games.collect::<Vec<_>>().join(" UNION ALL ")));
    }

    /// Selects the key of each name that fits, and of each that has been joined to one.
    pub(crate) fn spellings(&mut self, folded: &str) -> String {
        let fits = self.is_named("key", folded, true);
        format!("SELECT key FROM players WHERE person IN (SELECT person FROM players WHERE {fits})")
    }

    fn is_named(&mut self, column: &str, folded: &str, takes_initials: bool) -> String {
        let words: Vec<&str> = folded.split(' ').collect();
        let mut ways = vec![self.contains(column, folded)];
        if (2..=Self::MOST_WORDS).contains(&words.len()) {
            ways.push(self.has_words(column, &words, takes_initials));
        }
        format!("({})", ways.join(" OR "))
    }

    /// Every word is there whole. Records seldom give first names, so for a player an initial will do,
    /// as long as one longer word is whole.
    fn has_words(&mut self, column: &str, words: &[&str], takes_initials: bool) -> String {
        let (mut each, mut longer) = (Vec::new(), Vec::new());
        for word in words {
            let whole = self.contains(column, &format!(" {word} "));
            match word
                .chars()
                .next()
                .filter(|first| takes_initials && first.len_utf8() < word.len())
            {
                Some(first) => {
                    each.push(format!(
                        "({whole} OR {})",
                        self.contains(column, &format!(" {first} "))
                    ));
                    longer.push(whole);
                }
                None => each.push(whole),
            }
        }
        if !longer.is_empty() {
            each.insert(0, format!("({})", longer.join(" OR ")));
        }
        each.join(" AND ")
    }

    /// `instr` has no wildcards, unlike `LIKE`.
    fn contains(&mut self, column: &str, text: &str) -> String {
        self.values.push(text.to_owned().into());
        format!("instr({column}, ?{})", self.values.len())
    }

    pub(crate) fn source(&self) -> String {
        let tables = match self.position {
            Some(_) if self.is_by_games => "games CROSS JOIN visits ON game = id",
            Some(_) => "visits CROSS JOIN games ON id = game",
            None => "games",
        };
        match self.conditions.is_empty() {
            true => format!("FROM {tables}"),
            false => format!("FROM {tables} WHERE {}", self.conditions.join(" AND ")),
        }
    }

    pub(crate) fn listing(&self, query: &Query) -> String {
        let id = if self.position.is_some() && !self.is_by_games { "game" } else { "id" };
        let ply = if query.position.is_some() { "ply" } else { "NULL" };
        let order = match query.order {
            Order::Added => id.to_owned(),
            Order::Recent => format!("{id} DESC"),
            Order::Date => format!("date NULLS LAST, {id}"),
        };
        let [limit, skip] = [query.limit.unwrap_or(u64::MAX), query.skip]
            .map(|games| i64::try_from(games).unwrap_or(i64::MAX));
        format!(
            "SELECT id, black, white, event, date, games.result, opening, plies, {ply} {}
             ORDER BY {order} LIMIT {limit} OFFSET {skip}",
            self.source()
        )
    }
}
