//! What the seven-piece tables say of the lessons' endings, so that they are judged and defended as well on a machine
//! that has no tables. It is for `tammi-lab`, which writes `data/guides.tsv`, and may change.
//!
//! A row is a position and then a run of letters, which describes the learner's turns breadth first. Each turn has
//! the place of its best move among the sorted moves, from `a`, and then a letter for each move: `=` if it only draws,
//! `-` if it loses, or else the place of the best reply. That is a capital if the turn it leads to is described later.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{LazyLock, OnceLock},
};

use tammi_core::{Move, Position};

/// The learner's turns in one exercise.
#[derive(Debug, Default, PartialEq)]
pub struct Guide(pub HashMap<Position, Entry>);

/// One turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub best: Move,
    /// For each legal move, in their sorted order.
    pub sequels: Vec<(Move, Sequel)>,
}

/// What comes of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sequel {
    /// It keeps the win, or the draw, and this is the best reply.
    Works(Option<Move>),
    Draws,
    Loses,
}

impl Entry {
    pub fn sequel(&self, mv: Move) -> Sequel {
        self.sequels.iter().find(|it| it.0 == mv).map_or(Sequel::Loses, |it| it.1)
    }
}

impl Guide {
    /// The guide to the exercise that starts here, if there is one.
    pub fn built_in(start: Position) -> Option<&'static Self> {
        type Row = (Position, &'static str, OnceLock<Guide>);
        static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
            let rows = include_str!("../data/guides.tsv").lines();
            let row = |(fen, letters): (&str, _)| {
                (fen.parse().expect("a guide's position is valid"), letters, OnceLock::new())
            };
            rows.filter_map(|row| row.split_once('\t')).map(row).collect()
        });
        let (_, letters, guide) = ROWS.iter().find(|row| row.0 == start)?;
        Some(guide.get_or_init(|| Self::read(start, letters).expect("a built-in guide is whole")))
    }

    pub fn entry(&self, position: &Position) -> Option<&Entry> {
        self.0.get(position)
    }

    fn read(start: Position, letters: &str) -> Option<Self> {
        let (mut guide, mut letters) = (Self::default(), letters.bytes());
        let mut turns = VecDeque::from([start]);
        let move_at = |position: Position, letter: u8| {
            position.sorted_moves().get(usize::from(letter.to_ascii_lowercase() - b'a')).copied()
        };
        while let Some(position) = turns.pop_front() {
            let mut entry =
                Entry { best: move_at(position, letters.next()?)?, sequels: Vec::new() };
            for mv in position.sorted_moves() {
                let (after, letter) = (position.play_unchecked(mv), letters.next()?);
                let sequel = match letter {
                    b'=' => Sequel::Draws,
                    b'-' => Sequel::Loses,
                    _ => Sequel::Works(move_at(after, letter)),
                };
                if letter.is_ascii_uppercase() {
                    turns.push_back(after.play_unchecked(move_at(after, letter)?));
                }
                entry.sequels.push((mv, sequel));
            }
            guide.0.insert(position, entry);
        }
        Some(guide)
    }

    /// Its row, which holds the turns that can be reached from the start.
    pub fn row(&self, start: Position) -> String {
        let mut row = format!("{start}\t");
        let (mut turns, mut seen) = (VecDeque::from([start]), HashSet::from([start]));
        let letter = |position: Position, mv: Option<Move>| {
            let place = position.sorted_moves().into_iter().position(|it| Some(it) == mv);
            char::from(b'a' + place.unwrap_or_default() as u8)
        };
        while let Some(position) = turns.pop_front() {
            let entry = &self.0[&position];
            row.push(letter(position, Some(entry.best)));
            row.extend(entry.sequels.iter().map(|&(mv, sequel)| match sequel {
                Sequel::Draws => '=',
                Sequel::Loses => '-',
                Sequel::Works(reply) => {
                    let after = position.play_unchecked(mv);
                    let next = reply.map(|reply| after.play_unchecked(reply));
                    let next = next.filter(|it| self.0.contains_key(it) && seen.insert(*it));
                    turns.extend(next);
                    let letter = letter(after, reply);
                    if next.is_some() { letter.to_ascii_uppercase() } else { letter }
                }
            }));
        }
        row
    }
}
