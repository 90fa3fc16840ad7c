//! The lessons, which are rows of `data/lessons.tsv`.

use std::sync::LazyLock;

use tammi_core::{Game, Move, Path, Position, Side, Square, SquareSet};

use crate::{Aim, Arrow, Caption, Exercise, Pointers, Slide};

/// A part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// How the pieces move.
    Rules,
    /// Winning a piece.
    Tactics,
    /// What to aim for in a game.
    Plans,
    /// Endings with kings alone.
    Kings,
    /// The endings that have names.
    Classics,
}

impl Unit {
    /// Every unit, in the order to take them.
    pub const ALL: &[Self] =
        &[Self::Rules, Self::Tactics, Self::Plans, Self::Kings, Self::Classics];

    /// The name that its words are kept under.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Tactics => "tactics",
            Self::Plans => "plans",
            Self::Kings => "kings",
            Self::Classics => "classics",
        }
    }

    /// Its lessons, each with its index among [all](Lesson::all).
    pub fn lessons(self) -> impl Iterator<Item = (usize, &'static Lesson)> {
        Lesson::all().iter().enumerate().filter(move |(_, lesson)| lesson.unit == self)
    }
}

/// A few slides on one subject, and then a few steps to play.
#[derive(Debug)]
pub struct Lesson {
    key: &'static str,
    unit: Unit,
    /// The learner's.
    side: Side,
    slides: Vec<Slide>,
    steps: Vec<Exercise>,
    pointers: Vec<Pointers>,
}

impl Lesson {
    /// Every lesson, in the order to take them.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| read(include_str!("../data/lessons.tsv")));
        &ALL
    }

    /// The name that its words and the player's progress are kept under.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The part of the course that it is in.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// What it shows before its steps.
    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    /// Its steps, not yet begun.
    pub fn steps(&self) -> &[Exercise] {
        &self.steps
    }

    /// What is pointed at until the first move of a step has been made.
    pub fn pointers(&self, step: usize) -> Pointers {
        self.pointers.get(step).cloned().unwrap_or_default()
    }

    fn add_slide(&mut self, fen: &str, moves: &str, marks: &str) {
        let game = match self.slides.last().filter(|_| fen == "=") {
            Some(last) => played(last.game.clone(), &last.line),
            None => Game::from_position(position(fen)),
        };
        let (line, caption) =
            (line(game.position(), moves), Caption::Lesson(self.key, self.slides.len()));
        let mut slide = Slide::new(game, self.side, line, caption);
        mark(&mut slide.pointers, slide.game.position().pieces(!self.side), marks);
        self.slides.push(slide);
    }

    fn add_step(&mut self, aim: Aim, fen: &str, moves: &str, marks: &str) {
        let (start, mut pointers) = (position(fen), Pointers::default());
        mark(&mut pointers, start.pieces(!self.side), marks);
        self.steps.push(Exercise::new(start, self.side, aim, &line(start, moves)));
        self.pointers.push(pointers);
    }
}

fn read(table: &'static str) -> Vec<Lesson> {
    let (mut lessons, mut unit) = (Vec::<Lesson>::new(), Unit::Rules);
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        if let Some(key) = row.strip_prefix("unit ") {
            unit = *Unit::ALL.iter().find(|it| it.key() == key).expect("a unit's key is known");
            continue;
        }
        let mut cells = row.split('\t');
        let [key, kind, fen, moves, marks] = [(); 5].map(|()| cells.next().unwrap_or_default());
        if lessons.last().is_none_or(|last| last.key != key) {
            let (slides, steps, pointers) = Default::default();
            lessons.push(Lesson { key, unit, side: Side::Black, slides, steps, pointers });
        }
        let lesson = lessons.last_mut().expect("there is one now");
        match kind {
            "white" => lesson.side = Side::White,
            "show" => lesson.add_slide(fen, moves, marks),
            _ => lesson.add_step(aim(kind), fen, moves, marks),
        }
    }
    lessons
}

fn aim(kind: &str) -> Aim {
    match kind {
        "move" => Aim::Move,
        "follow" => Aim::Follow,
        "win" => Aim::Win,
        "trade" => Aim::Trade,
        "draw" => Aim::Draw,
        "open" => Aim::Open,
        other => unreachable!("no lesson has the aim {other}"),
    }
}

fn position(fen: &str) -> Position {
    fen.parse().expect("a lesson's position is valid")
}

fn line(start: Position, moves: &str) -> Vec<Move> {
    let mut game = Game::from_position(start);
    let play =
        |text| game.play(text).unwrap_or_else(|error| panic!("{text} from {start}: {error}"));
    moves.split_whitespace().map(play).collect()
}

fn played(mut game: Game, line: &[Move]) -> Game {
    for &mv in line {
        game.push(mv).expect("the line was read from this position");
    }
    game
}

/// A mark is a square, or an arrow, which is the opponent's if it starts from a piece of theirs.
fn mark(pointers: &mut Pointers, theirs: SquareSet, marks: &str) {
    for mark in marks.split_whitespace() {
        if let Ok(square) = mark.parse::<Square>() {
            pointers.squares |= square.into();
        } else {
            let path: Path = mark.parse().expect("a mark is a square or a path");
            let is_opponents = theirs.contains(path.start());
            pointers.arrows.push(Arrow { path, is_opponents });
        }
    }
}
