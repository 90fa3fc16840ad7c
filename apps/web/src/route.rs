//! The page's addresses. They are fragments, so that any host serves them and none sees them.

use std::fmt;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use tammi_coach::{Grade, Selection, Theme};
use tammi_core::Side;
use tammi_pdn::{Limit, Record};

/// A screen, and what it shows. An id is that of a game on the [shelf](crate::shelf).
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The game of this id, or the latest.
    Play(Option<String>),
    /// The analysis board, with the game of this id or the latest.
    Study(Option<String>),
    /// The same, reviewing it.
    Review(String),
    /// The analysis board, with a position as FEN.
    Position(String),
    /// The analysis board, with a game that [`Route::carrying`] has packed.
    Game(String),
    /// Setting up a position, beginning with this FEN.
    SetUp(String),
    /// Pasting or opening a game.
    Open,
    /// The list of lessons and puzzles.
    Learn,
    /// The lesson with this key, or else the next.
    Lesson(String),
    /// Puzzles of a theme and a grade, or of all.
    Puzzles(Selection),
    /// The short review of the game of this id.
    Recap(String),
    /// Who is playing, and the help that they get.
    Learners,
    /// The deck of ballots.
    Ballots,
    /// The repertoires of both sides.
    Repertoire,
    /// A drill of a side's repertoire, or of its lines for the three-move ballot of this number.
    Drill(Side, Option<u16>),
    /// My games.
    Games,
    /// Starting or finding a game on the server.
    Lobby,
    /// The server's game of this id, and perhaps the secret of an invitation to it.
    Online(String, Option<String>),
    /// The settings, and the rules.
    Settings,
}

impl Route {
    /// Reads a fragment whose escapes have been decoded. One that means nothing leads to the board.
    pub fn parse(fragment: &str) -> Self {
        let mut parts = fragment.trim_start_matches(['#', '/']).split('/');
        let mut next = || parts.next().filter(|part| !part.is_empty()).map(str::to_owned);
        match (next().as_deref(), next()) {
            (Some("play"), id) => Self::Play(id),
            (Some("study"), id) => Self::Study(id),
            (Some("review"), Some(id)) => Self::Review(id),
            (Some("position"), fen) => Self::Position(fen.unwrap_or_default()),
            (Some("game"), packed) => Self::Game(packed.unwrap_or_default()),
            (Some("setup"), fen) => Self::SetUp(fen.unwrap_or_default()),
            (Some("open"), _) => Self::Open,
            (Some("learn"), None) => Self::Learn,
            (Some("learn"), Some(key)) => Self::Lesson(key),
            (Some("puzzles"), first) => {
                let keys = Vec::from_iter(first.into_iter().chain(next()));
                let theme = keys.iter().find_map(|key| Theme::from_key(key));
                Self::Puzzles(Selection::new(
                    theme,
                    keys.iter().find_map(|key| Grade::from_key(key)),
                ))
            }
            (Some("recap"), Some(id)) => Self::Recap(id),
            (Some("players"), _) => Self::Learners,
            (Some("ballots"), _) => Self::Ballots,
            (Some("drill"), Some(side)) if side == "black" || side == "white" => {
                let side = if side == "black" { Side::Black } else { Side::White };
                Self::Drill(side, next().and_then(|number| number.parse().ok()))
            }
            (Some("repertoire" | "drill"), _) => Self::Repertoire,
            (Some("games"), _) => Self::Games,
            (Some("online"), None) => Self::Lobby,
            (Some("online"), Some(id)) => Self::Online(id, next()),
            (Some("settings"), _) => Self::Settings,
            _ => Self::Play(None),
        }
    }

    /// The address that holds a whole game: its PDN, deflated, in URL-safe Base64.
    pub fn carrying(record: &Record) -> Self {
        Self::Game(URL_SAFE_NO_PAD.encode(compress_to_vec(record.to_string().as_bytes(), 9)))
    }

    /// The PDN in such an address; `None` if it has been cut short, or is larger than a game may be.
    pub fn unpack(packed: &str) -> Option<Vec<u8>> {
        let deflated = URL_SAFE_NO_PAD.decode(packed).ok()?;
        decompress_to_vec_with_limit(&deflated, Limit::Game.most()).ok()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (screen, subject) = match self {
            Self::Play(id) => ("play", id.as_deref()),
            Self::Study(id) => ("study", id.as_deref()),
            Self::Review(id) => ("review", Some(&**id)),
            Self::Position(fen) => ("position", Some(&**fen)),
            Self::Game(packed) => ("game", Some(&**packed)),
            Self::SetUp(fen) => ("setup", Some(&**fen)),
            Self::Open => ("open", None),
            Self::Learn => ("learn", None),
            Self::Lesson(key) => ("learn", Some(&**key)),
            Self::Puzzles(Selection { theme, grade, .. }) => {
                let keys = [Some("#/puzzles"), theme.map(Theme::key), grade.map(Grade::key)];
                return f.write_str(&Vec::from_iter(keys.into_iter().flatten()).join("/"));
            }
            Self::Recap(id) => ("recap", Some(&**id)),
            Self::Learners => ("players", None),
            Self::Ballots => ("ballots", None),
            Self::Repertoire => ("repertoire", None),
            Self::Drill(side, ballot) => {
                write!(f, "#/drill/{}", ["black", "white"][side.index()])?;
                return ballot.iter().try_for_each(|number| write!(f, "/{number}"));
            }
            Self::Games => ("games", None),
            Self::Lobby => ("online", None),
            Self::Online(id, None) => ("online", Some(&**id)),
            Self::Online(id, Some(secret)) => return write!(f, "#/online/{id}/{secret}"),
            Self::Settings => ("settings", None),
        };
        match subject {
            Some(subject) => write!(f, "#/{screen}/{subject}"),
            None => write!(f, "#/{screen}"),
        }
    }
}
