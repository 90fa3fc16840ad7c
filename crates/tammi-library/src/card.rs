//! A game made ready for storing, like a catalogue card: its text, and all that is indexed.

use std::collections::HashSet;

use tammi_core::{Move, Position, Side};
use tammi_pdn::{Date, Format, Reader, Record, Status, Tags};

use crate::key::{self, Key, NO_MOVE};
use crate::{GameId, Material, Summary, names};

pub(crate) struct Card {
    pub(crate) text: String,
    pub(crate) identity: Vec<u8>,
    /// Its id is not yet known.
    pub(crate) summary: Summary,
    pub(crate) visits: Vec<Visit>,
    pub(crate) materials: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Visit {
    pub(crate) key: Key,
    pub(crate) ply: u32,
    pub(crate) next: i64,
}

impl Card {
    /// Indexes the game as it reads back, so that nothing is stored which cannot be opened.
    ///
    /// # Errors
    /// Says why it does not read back.
    pub(crate) fn of(record: &Record) -> Result<Self, String> {
        let text = Format::Pdn.write(record).map_err(|limit| limit.to_string())?;
        Ok(Self::index(&read(text.as_bytes())?, text))
    }

    pub(crate) fn index(record: &Record, text: String) -> Self {
        let nodes = record.main_line().map(|id| &record[id]);
        let (mut positions, mut moves) = (vec![record.start()], Vec::new());
        for node in nodes {
            positions.push(node.position());
            moves.extend(node.mv().map(key::move_code));
        }
        Self {
            text,
            identity: identity(record, &moves),
            summary: summary(record.tags(), &positions),
            visits: visits(&positions, &moves),
            materials: materials(&positions),
        }
    }

    /// Roughly the memory that it takes up.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.len() + self.identity.len() + size_of_val(&*self.visits)
    }
}

pub(crate) fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// The record in a row of the `records` table.
pub(crate) fn open(text: &[u8], checksum: u32) -> Result<Record, String> {
    if crc32fast::hash(text) != checksum {
        return Err("it does not match its checksum".to_owned());
    }
    read(text)
}

fn read(text: &[u8]) -> Result<Record, String> {
    let entry = Reader::new(text).next().ok_or("there is no game")?;
    let entry = entry.map_err(|error| error.to_string())?;
    match entry.status() {
        Status::Ok => Ok(entry.into_record()),
        _ => Err(entry.error().map(ToString::to_string).unwrap_or_default()),
    }
}

fn summary(tags: &Tags, positions: &[Position]) -> Summary {
    let owned = |value: Option<&str>| value.map(str::to_owned);
    Summary {
        id: GameId::new(0),
        black: owned(tags.player(Side::Black)),
        white: owned(tags.player(Side::White)),
        event: owned(tags.known("Event")),
        date: tags.date().or_else(|| year_of_event(tags, &positions[0])),
        result: tags.result(),
        opening: owned(tammi_openings::latest_opening_name(positions.iter().copied())),
        plies: positions.len() - 1,
        found_at: None,
    }
}

/// Many collections give the year only in the event's name. In a problem's, such a number is more likely its own.
fn year_of_event(tags: &Tags, start: &Position) -> Option<Date> {
    let words = tags.known("Event")?.split(|c: char| !c.is_alphanumeric());
    let mut years =
        words.filter_map(|word| word.parse().ok()).filter(|year| (1700..2100).contains(year));
    let is_whole_game = start.occupied().len() >= 2 * 11;
    years
        .next()
        .filter(|_| is_whole_game && years.next().is_none())
        .map(|year| Date::new(year, 0, 0))
}

/// Equal for duplicates and for nothing else. The result is part of it, so that a game kept while
/// unfinished does not shut out the same moves with a resignation.
fn identity(record: &Record, moves: &[i64]) -> Vec<u8> {
    let tags = record.tags();
    let date = date_identity(tags);
    let [event, site, round] = ["Event", "Site", "Round"].map(|name| tags.known(name));
    let [black, white] = [Side::Black, Side::White].map(|side| tags.player(side));
    let mut bytes = Vec::new();
    for value in [Some(&*date), event, site, round, black, white] {
        bytes.extend(names::identity(value.unwrap_or_default()).bytes());
        // UTF-8 never holds this byte, so one tag cannot run into the next.
        bytes.push(0xFF);
    }
    bytes.push(key::result_code(tags.result()));
    let start = Key::of(&record.start());
    for mut number in [start.pieces, start.kings].iter().chain(moves).map(|n| n.cast_unsigned()) {
        // Seven bits a byte, low ones first; the top bit says that more follow.
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}

/// The first moves in an [`identity`], if its game has the usual start. This is many times quicker than reading the record.
pub(crate) fn first_moves(identity: &[u8], most: usize) -> Vec<Move> {
    const TAGS: usize = 6;
    let after_tags = identity.splitn(TAGS + 1, |&byte| byte == 0xFF).last().unwrap_or_default();
    let numbers = after_tags.get(1..).unwrap_or_default().split_inclusive(|&byte| byte < 0x80);
    let mut numbers = numbers
        .map(|bytes| bytes.iter().rfold(0, |high, &byte| high << 7 | i64::from(byte & 0x7F)));
    let (start, mut position) = (Key::of(&Position::START), Position::START);
    if (numbers.next(), numbers.next()) != (Some(start.pieces), Some(start.kings)) {
        return Vec::new();
    }
    let play = |code| {
        let mv = position.legal_moves().into_iter().find(|&mv| key::move_code(mv) == code)?;
        position = position.play_unchecked(mv);
        Some(mv)
    };
    numbers.take(most).map_while(play).collect()
}

/// The date however it is spelt. Where it is unclear, as in `01/02/2024`, its digits stand for it.
fn date_identity(tags: &Tags) -> String {
    let digits = || tags.known("Date").unwrap_or_default().replace(|c: char| !c.is_numeric(), "");
    match tags.date() {
        Some(date) if date.month().is_some() => date.to_string(),
        Some(date) if digits().len() <= 4 => date.to_string(),
        _ => digits(),
    }
}

fn visits(positions: &[Position], moves: &[i64]) -> Vec<Visit> {
    let mut seen = HashSet::new();
    let nexts = moves.iter().copied().chain([NO_MOVE]);
    // Men only go forward, so a position with no king cannot have stood before.
    let is_first = |&(_, (position, _)): &(u32, (&Position, i64))| {
        position.crowned().is_empty() || seen.insert(*position)
    };
    let visit = |(ply, (position, next))| Visit { key: Key::of(position), ply, next };
    (0..).zip(positions.iter().zip(nexts)).filter(is_first).map(visit).collect()
}

/// The balances at the start, at the end, and wherever no jump is pending. Counting the middle of
/// an exchange would make nearly every level ending a four against three as well.
fn materials(positions: &[Position]) -> Vec<u16> {
    let settled = positions.iter().filter(|position| !position.has_capture());
    let ends = positions.first().into_iter().chain(positions.last());
    let mut codes: Vec<u16> = settled.chain(ends).map(Material::code_of).collect();
    codes.sort_unstable();
    codes.dedup();
    codes
}
