//! What can be wrong with a game, or doubtful about it.

use std::fmt;

use tammi_core::{FenError, Move, MoveError, Side};

use crate::{Assumption, Limit};

/// Whether a game could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// All of it was read, perhaps with warnings.
    Ok,
    /// A move of the main line breaks the rules.
    Illegal,
    /// It is another kind of draughts, or needs something that this reader lacks.
    Unsupported,
    /// The text is damaged, or past a [`Limit`].
    Malformed,
}

impl Status {
    /// Its name in lower case.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Illegal => "illegal",
            Self::Unsupported => "unsupported",
            Self::Malformed => "malformed",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What a [`Diagnostic`](crate::Diagnostic) reports. It prints in English; match on it to translate.
///
/// Text quoted from the file is short, and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// The rules refuse a move of the main line.
    IllegalMove(MoveError),
    /// White makes the first move from the usual start.
    WhiteOpens,
    /// Something else stands where a move should.
    NotAMove,
    /// The start position cannot be read, or is impossible.
    BadFen(FenError),
    /// A tag names another game.
    #[non_exhaustive]
    OtherGame {
        /// The tag's name.
        tag: String,
        /// Its value, cut short if it is long.
        value: String,
    },
    /// There are squares above 32.
    LargerBoard,
    /// The squares are algebraic, and nothing says that the rules are English.
    UnknownRules,
    /// A `/FEN "…"/` command in the main line gives no position to play on from.
    SetupInGame,
    /// A `{` has no `}`.
    UnclosedComment,
    /// A `(` has no `)`.
    UnclosedBracket,
    /// The text has no tags, moves or position.
    NoGame,
    /// The file is binary, or in an encoding that is not read.
    NotText,
    /// The game is too large.
    OverLimit(Limit),
    /// The JSON is damaged or is not a game, for the reason given.
    BadJson(String),
    /// The JSON has this version, which is from a later release.
    NewerVersion(u64),

    /// A warning: each of these jumps fits, and no later move decides. The first was taken.
    Ambiguous(Vec<Move>),
    /// A warning: an algebraic move list with no tags was taken to be English.
    GuessedRules,
    /// A warning: the text is not Unicode, and its encoding was guessed.
    GuessedEncoding,
    /// A warning: text among the moves was kept as a comment.
    StrayText(String),
    /// A warning: a variation that cannot be played was kept as a comment.
    BadVariation(MoveError),
    /// A warning: a variation goes on from the move before it, where it should replace that move.
    LateVariation,
    /// A warning: a comment holds a `{` or a tag, so its `}` may be missing.
    DoubtfulComment,
    /// A warning: the quotes or brackets of the tag with this name are out of order.
    SloppyTag(String),
    /// A warning: the tag with this name has two values. The earlier was kept under a numbered name.
    RepeatedTag(String),
    /// A warning: the result after the moves, given here, is not that of the tag. The tag's was kept.
    ResultsDiffer(String),
    /// A warning: this side wins on the board, but not according to the result.
    WrongResult(Side),
    /// A warning: there are more warnings than are listed.
    MoreWarnings,
    /// A warning: the position does not say whose turn it is, and this side makes the first move.
    GuessedTurn(Side),
    /// A warning: some bytes are no character in the file's encoding, and stand as U+FFFD.
    LostCharacters,

    /// White opens, and the players' tags are in Italian.
    Italian,
    /// This part of the file is in another encoding than the rest.
    MixedEncodings,
    /// This move may be part of the game or of a remark, and both readings are legal.
    UnclearMove,
    /// A warning: text that is not PDN was understood in this way.
    Assumed(Assumption),
}

impl Problem {
    /// What this, as its error, makes of a game.
    pub(crate) fn status(&self) -> Status {
        match self {
            Self::IllegalMove(_) | Self::WhiteOpens | Self::Italian => Status::Illegal,
            Self::OtherGame { .. }
            | Self::LargerBoard
            | Self::UnknownRules
            | Self::SetupInGame
            | Self::NewerVersion(_) => Status::Unsupported,
            _ => Status::Malformed,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::IllegalMove(error) => error.fmt(f),
            Self::WhiteOpens => f.write_str(
                "White opens, but in English draughts Black moves first",
            ),
            Self::NotAMove => f.write_str("this is not a move: write its squares, as in 11-15 or 15x22"),
            Self::BadFen(error) => write!(f, "bad FEN: {error}"),
            Self::OtherGame { tag, value } => write!(f, "{tag} \"{value}\" is not English draughts (GameType 21)"),
            Self::LargerBoard => f.write_str("squares above 32: this is draughts on a larger board"),
            Self::UnknownRules => f.write_str(
                "several kinds of draughts use algebraic squares; if this is English, add [GameType \"21\"]",
            ),
            Self::SetupInGame => f.write_str("this set-up command gives no position to play on from"),
            Self::UnclosedComment => f.write_str("this comment has no closing }"),
            Self::UnclosedBracket => f.write_str("this bracket has no closing )"),
            Self::NoGame => f.write_str("no game here: there are no tags, moves or position"),
            Self::NotText => f.write_str("this is not a text file, or is UTF-16 without a byte-order mark"),
            Self::OverLimit(limit) => limit.fmt(f),
            Self::BadJson(reason) => write!(f, "bad JSON: {reason}"),
            Self::NewerVersion(version) => write!(f, "JSON version {version} needs a newer release of Tammi"),
            Self::Ambiguous(moves) => {
                let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
                write!(f, "ambiguous jump: {} fits, and no later move decides; took the first", moves.join(" or "))
            }
            Self::GuessedRules => f.write_str("algebraic squares and no GameType tag: read as English draughts"),
            Self::GuessedEncoding => f.write_str("not UTF-8: the encoding was guessed"),
            Self::StrayText(text) => write!(f, "stray text \"{text}\" was kept as a comment"),
            Self::BadVariation(error) => write!(f, "this variation was kept as a comment: {error}"),
            Self::LateVariation => f.write_str("this variation was read as going on from the move before it"),
            Self::DoubtfulComment => f.write_str("this comment holds a { or a tag; a } may be missing before it"),
            Self::SloppyTag(name) => write!(f, "the quotes or brackets of the {name} tag are out of order; its value is a guess"),
            Self::RepeatedTag(name) => write!(f, "the {name} tag is given twice; the later value counts"),
            Self::ResultsDiffer(marker) => write!(f, "the moves end in {marker}, but the Result tag differs and counts"),
            Self::WrongResult(winner) => write!(f, "{winner} wins on the board, but the result says otherwise (1-0 is Black's win)"),
            Self::GuessedTurn(side) => write!(f, "the side to move is not given; {side} makes the first move"),
            Self::LostCharacters => f.write_str("some bytes are no character in the file's encoding"),
            Self::Italian => f.write_str("White opens and the tags are in Italian: this is Italian draughts"),
            Self::MixedEncodings => f.write_str("this part of the file is in another encoding and cannot be read; save it as a file of its own"),
            Self::UnclearMove => f.write_str("this move may be played or only named in a remark; put the remark in {braces}"),
            Self::Assumed(assumption) => assumption.fmt(f),
            Self::MoreWarnings => f.write_str("further warnings about this game are left out"),
        }
    }
}
