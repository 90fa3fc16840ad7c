//! The lessons, which are rows of `data/lessons.tsv`.

use std::sync::LazyLock;

use tammi_core::Game;

use crate::{Aim, Exercise};

/// A few steps on one subject.
#[derive(Debug)]
pub struct Lesson {
    key: &'static str,
    steps: Vec<Exercise>,
}

impl Lesson {
    /// Every lesson, in the order to take them.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let rows =
                include_str!("../data/lessons.tsv").lines().filter(|row| !row.starts_with('#'));
            let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
            let lesson = |rows: &[Vec<&'static str>]| Lesson {
                key: rows[0][0],
                steps: rows.iter().map(|row| step(row)).collect(),
            };
            rows.chunk_by(|one, next| one[0] == next[0]).map(lesson).collect()
        });
        &ALL
    }

    /// The name that its words and the player's progress are kept under.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Its steps, not yet begun.
    pub fn steps(&self) -> &[Exercise] {
        &self.steps
    }
}

fn step(row: &[&str]) -> Exercise {
    let mut game = Game::from_position(row[1].parse().expect("a lesson's position is valid"));
    for text in row.get(3).into_iter().flat_map(|moves| moves.split(' ')) {
        game.play(text).expect("a lesson's moves are legal");
    }
    let aim = match row[2] {
        "move" => Aim::Move,
        "follow" => Aim::Follow,
        "win" => Aim::Win,
        "draw" => Aim::Draw,
        other => unreachable!("no lesson has the aim {other}"),
    };
    Exercise::new(game.start(), game.start().turn(), aim, game.moves())
}
