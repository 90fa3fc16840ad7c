//! The ways to start, and their decks.

use std::{collections::HashMap, sync::LazyLock};

use tammi_core::{Game, Position, Setup};

use crate::{latest_opening_name, replay, rows};

/// A way to start a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// The ordinary position, with no moves drawn.
    #[default]
    GoAsYouPlease,
    /// The first two plies are drawn by lot.
    TwoMove,
    /// The first three plies are drawn by lot.
    ThreeMove,
    /// One man of each side is removed by lot, and then a move for each is drawn.
    ElevenMan,
}

static TWO_MOVE: LazyLock<Vec<Ballot>> =
    LazyLock::new(|| read(Style::TwoMove, include_str!("../data/two_move.tsv")));
static THREE_MOVE: LazyLock<Vec<Ballot>> =
    LazyLock::new(|| read(Style::ThreeMove, include_str!("../data/three_move.tsv")));
static ELEVEN_MAN: LazyLock<Vec<Ballot>> =
    LazyLock::new(|| read(Style::ElevenMan, include_str!("../data/eleven_man.tsv")));

impl Style {
    /// Every style.
    pub const ALL: &[Self] =
        &[Self::GoAsYouPlease, Self::TwoMove, Self::ThreeMove, Self::ElevenMan];

    /// The name used in flags and files, such as `three-move`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::GoAsYouPlease => "go-as-you-please",
            Self::TwoMove => "two-move",
            Self::ThreeMove => "three-move",
            Self::ElevenMan => "eleven-man",
        }
    }

    /// The style with this [key](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|style| style.key() == key)
    }

    /// All its ballots in order, barred ones included. Go-as-you-please has none.
    pub fn ballots(self) -> &'static [Ballot] {
        match self {
            Self::GoAsYouPlease => &[],
            Self::TwoMove => &TWO_MOVE,
            Self::ThreeMove => &THREE_MOVE,
            Self::ElevenMan => &ELEVEN_MAN,
        }
    }

    /// The ballot of this number, barred or not.
    pub fn ballot(self, number: u16) -> Option<&'static Ballot> {
        self.ballots().iter().find(|ballot| ballot.number == number)
    }

    /// The ballots that may be drawn.
    pub fn deck(self) -> impl Iterator<Item = &'static Ballot> {
        self.ballots().iter().filter(|ballot| !ballot.barred)
    }

    /// The ballot in the deck that a random number picks.
    pub fn draw(self, lot: u64) -> Option<&'static Ballot> {
        let place = lot.checked_rem(self.deck().count() as u64)?;
        self.deck().nth(place as usize)
    }
}

/// One card of a deck: a start and the moves that must be played from it.
#[derive(Debug, PartialEq, Eq)]
pub struct Ballot {
    style: Style,
    number: u16,
    barred: bool,
    game: Game,
}

impl Ballot {
    /// The ballot whose moves lead to this position; the lowest numbered, if several do.
    pub fn ending_in(position: Position) -> Option<&'static Self> {
        type Index = LazyLock<HashMap<Position, &'static Ballot>>;
        fn index(styles: &[Style]) -> HashMap<Position, &'static Ballot> {
            let ballots = styles.iter().flat_map(|style| style.ballots());
            ballots.rev().map(|ballot| (ballot.game.position(), ballot)).collect()
        }
        static TWELVE_MEN: Index = LazyLock::new(|| index(&[Style::TwoMove, Style::ThreeMove]));
        static ELEVEN_MEN: Index = LazyLock::new(|| index(&[Style::ElevenMan]));

        // The eleven-man deck takes milliseconds to read, so it is left unread while it cannot match.
        let may_be_eleven = position.occupied().len() <= 2 * 11;
        let eleven = || may_be_eleven.then(|| ELEVEN_MEN.get(&position)).flatten();
        TWELVE_MEN.get(&position).or_else(eleven).copied()
    }

    /// The three-move or eleven-man ballot that a game's first moves come to, in whatever order. A game that stops after
    /// two plies, or whose third makes no ballot, may have a two-move one.
    pub fn opening(game: &Game) -> Option<&'static Self> {
        let fits = |plies: usize| {
            let ballot = Self::ending_in(*game.positions().get(plies)?)?;
            (ballot.game.moves().len() == plies).then_some(ballot)
        };
        fits(3).or_else(|| fits(2))
    }

    /// The most particular name of the opening that it makes.
    pub fn name(&self) -> Option<&'static str> {
        latest_opening_name(self.game.positions().iter().copied())
    }

    /// The deck that it belongs to.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Its number in that deck, from 1.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// Whether it is left out of the draw.
    pub fn is_barred(&self) -> bool {
        self.barred
    }

    /// The start and the drawn moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether a game begins with it.
    pub fn begins(&self, game: &Game) -> bool {
        game.positions().starts_with(self.game().positions())
    }
}

fn read(style: Style, table: &'static str) -> Vec<Ballot> {
    let ballot = |[number, removed, moves, status]: [&str; 4]| {
        let mut setup = Setup::from(Position::START);
        for square in removed.split_whitespace() {
            setup.set(square.parse().ok()?, None);
        }
        let game = replay(setup.try_into().ok()?, moves);
        Some(Ballot { style, number: number.parse().ok()?, barred: status == "barred", game })
    };
    rows(table).map(|row| ballot(row).expect("a built-in ballot is sound")).collect()
}
