//! Running a query.

use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};
use tammi_core::Side;
use tammi_pdn::{Date, GameResult, Record};

use crate::error::{Error, ErrorKind, Fault};
use crate::key::{self, Key};
use crate::query::NameField;
use crate::{GameId, Library, Order, Query, Summary, explore, names};

impl Library {
    /// The games that a query lists.
    ///
    /// # Errors
    /// Fails if the file is damaged or cannot be read.
    pub fn search(&self, query: &Query) -> Result<Vec<Summary>, Error> {
        let mut games = Vec::new();
        self.for_each(query, |game| {
            games.push(game);
            Ok::<_, Error>(())
        })?;
        Ok(games)
    }

    /// Visits the games that a query lists, without holding them all in memory.
    ///
    /// # Errors
    /// Stops at the first error, the library's or the visitor's.
    pub fn for_each<E: From<Error>>(
        &self,
        query: &Query,
        mut visit: impl FnMut(Summary) -> Result<(), E>,
    ) -> Result<(), E> {
        self.read(|db| {
            let filter = Filter::of(query);
            let mut statement = db.prepare(&filter.listing(query))?;
            let mut rows = statement.query(params_from_iter(&filter.values))?;
            while let Some(row) = rows.next()? {
                if let Err(error) = visit(summary(row)?) {
                    return Ok(Err(error));
                }
            }
            Ok(Ok(()))
        })?
    }

    /// Visits the whole record of each game that a query lists, as for an export.
    ///
    /// # Errors
    /// Stops at the first error, the library's or the visitor's.
    pub fn for_each_record<E: From<Error>>(
        &self,
        query: &Query,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        self.for_each(query, |game| visit(self.get(game.id)?))
    }

    /// As [`for_each_record`](Self::for_each_record), but passes over the games that are damaged, and gives their errors.
    ///
    /// # Errors
    /// Stops at the visitor's first error, and at any other of the library's.
    pub fn for_each_sound_record<E: From<Error>>(
        &self,
        query: &Query,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Vec<Error>, E> {
        let mut damage = Vec::new();
        self.for_each(query, |game| match self.get(game.id) {
            Err(error) if matches!(error.kind(), ErrorKind::Damaged(_)) => {
                damage.push(error);
                Ok(())
            }
            record => visit(record?),
        })?;
        Ok(damage)
    }

    /// How many games meet a query's conditions, whatever its `skip` and `limit`.
    ///
    /// # Errors
    /// Fails if the file is damaged or cannot be read.
    pub fn count(&self, query: &Query) -> Result<u64, Error> {
        self.read(|db| count(db, query))
    }
}

fn count(db: &Connection, query: &Query) -> Result<u64, Fault> {
    let filter = Filter::of(query);
    if let (Some(key), [_only_the_position]) = (filter.position, &filter.conditions[..]) {
        return Ok(explore::tallies(db, key)?.iter().map(|(_, tally)| tally.games).sum());
    }
    let sql = format!("SELECT count(*) {}", filter.source());
    let count: i64 = db.query_row(&sql, params_from_iter(&filter.values), |row| row.get(0))?;
    Ok(count.unsigned_abs())
}

/// A damaged field is listed as unknown, so that its game can still be found and deleted.
fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let text = |column| row.get::<_, String>(column).ok();
    let count = |column| row.get(column).ok().map(|plies: u32| plies as usize);
    Ok(Summary {
        id: GameId::new(row.get(0)?),
        black: text(1),
        white: text(2),
        event: text(3),
        date: text(4).and_then(|date| Date::from_text(&date)),
        result: row.get(5).map_or(GameResult::Unknown, key::result_of),
        opening: text(6),
        plies: count(7).unwrap_or(0),
        found_at: count(8),
    })
}

/// A query as SQL. Only numbers of our own are written into the text; names are always bound.
#[derive(Default)]
struct Filter {
    /// The position whose visits drive the search. They are stored in order of game, so the first
    /// page costs the same however many games there are.
    position: Option<Key>,
    conditions: Vec<String>,
    values: Vec<Value>,
}

impl Filter {
    /// No name has this many words; a longer text is only looked for whole.
    const MOST_WORDS: usize = 16;

    fn of(query: &Query) -> Self {
        let mut filter = Self::default();
        for position in query.position.into_iter().chain(query.opening.map(|opening| opening.0)) {
            filter.visits(Key::of(&position));
        }
        if let Some(years) = query.years {
            filter.require(format!("year BETWEEN {} AND {}", years.first, years.last));
        }
        if let Some(result) = query.result {
            filter.require(format!("games.result = {}", key::result_code(result)));
        }
        for (field, name) in &query.names {
            filter.name(*field, &names::fold(name));
        }
        if let Some(material) = query.material {
            let codes: Vec<_> = material.codes().iter().map(u16::to_string).collect();
            // The plus keeps SQLite from driving the search by this list instead of the position.
            let id = if filter.position.is_some() { "+id" } else { "id" };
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

    fn name(&mut self, field: NameField, folded: &str) {
        let by_result = |if_black_won: &str, if_white_won: &str| {
            let [black, white] =
                [GameResult::BlackWins, GameResult::WhiteWins].map(key::result_code);
            format!(
                "CASE games.result WHEN {black} THEN {if_black_won} WHEN {white} THEN {if_white_won} END"
            )
        };
        let columns: &[&str] = match field {
            NameField::Winner => &[&by_result("black_key", "white_key")],
            NameField::Loser => &[&by_result("white_key", "black_key")],
            NameField::EitherPlayer => &["black_key", "white_key"],
            NameField::Player(Side::Black) => &["black_key"],
            NameField::Player(Side::White) => &["white_key"],
            NameField::Event => &["event_key"],
        };
        let words: Vec<&str> = folded.split(' ').collect();
        let mut ways = Vec::new();
        for column in columns {
            ways.push(self.contains(column, folded));
            if (2..=Self::MOST_WORDS).contains(&words.len()) {
                ways.push(self.has_words(column, &words, field != NameField::Event));
            }
        }
        self.require(format!("({})", ways.join(" OR ")));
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

    fn source(&self) -> String {
        let tables = match self.position {
            Some(_) => "visits CROSS JOIN games ON id = game",
            None => "games",
        };
        match self.conditions.is_empty() {
            true => format!("FROM {tables}"),
            false => format!("FROM {tables} WHERE {}", self.conditions.join(" AND ")),
        }
    }

    fn listing(&self, query: &Query) -> String {
        let id = if self.position.is_some() { "game" } else { "id" };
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
