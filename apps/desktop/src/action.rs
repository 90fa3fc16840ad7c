//! What views ask the app to do. Views only read the model; these plain values are how it changes.

use std::path::PathBuf;

use tammi_coach::{AnalysisSettings, Drill, Learners, Review, Selection};
use tammi_core::{Game, Move, Setup, Side};
use tammi_online::{Act, Link, Seat};
use tammi_pdn::{Entry, NodeId, Record};
use tammi_play::Edit;
use tammi_session::{Command, Session};
use tammi_store::KeptGame;

use crate::notice::Notice;
use crate::settings::Settings;
use crate::sound::Cue;

#[derive(Debug)]
pub(crate) enum Action {
    /// A verb that leaves it to a panel to answer, by its name.
    Verb(&'static str),
    /// Plays a move in the position that is shown, if a person may.
    Play(Move),
    /// Plays on from the position that is shown.
    PlayOn,
    /// Goes into study, and adds these moves after the position that is shown.
    AddLine(Vec<Move>),
    GoTo(NodeId),
    Command(Command),
    Edit(Edit),
    /// Writes a review into the notes.
    Annotate(Box<Review>),
    /// Takes the next move that is made in place of the one that is shown.
    Replace,
    /// The game on the board was read as this, with an error or with warnings.
    Read(Box<Entry>),
    /// Puts the game, as it reads with a mend at this ply, in place of what could be read of it.
    Mend(Box<Entry>, usize),
    Send(Act),
    Hint,
    /// Use a book that has been loaded, or else the built-in one.
    Book(Option<tammi_ai::Book>),
    /// Lets the move stand that the coach has warned of.
    Insist,
    Analyse,
    Flip,
    FocusBoard,
    ShowBoard,
    Notify(Notice),
    Sound(Cue),
    /// Puts the first text on the clipboard, and says the second.
    Copy(String, String),
    Paste,
    Settings(Box<Settings>),
    /// The list as it has just been stored.
    Learners(Box<Learners>),
    File(Request),
    /// The game of this number is in the library as this record, which counts as saving it.
    Kept(u64, Box<Record>),
    /// Asks about the unsaved work that this would take the place of.
    Confirm(Next),
    /// Tells of a failure: the id of a title, and the reason.
    Fail(&'static str, String),
    Class(Subject),
    SetUp(Setup),
    /// Opens the repertoire at a part of it.
    Prepare(Focus),
    Drill(Box<Drill>),
    /// Keeps the explorer to the games in which this player had this side.
    Explore(String, Side),
    Analyst(AnalysisSettings),
}

/// A part of the person's repertoire, as it is typed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Focus {
    pub(crate) side: Side,
    /// A three-move ballot's number, moves or name; empty for all.
    pub(crate) ballot: String,
    /// A player of the library; empty for all.
    pub(crate) opponent: String,
}

/// Something to do with files. These are done one at a time, in the order of asking.
#[derive(Debug)]
pub(crate) enum Request {
    /// Asks which file to open.
    Open,
    /// Leaves the game, asking first if there is unsaved work.
    Leave(Next),
    /// Leaves it without saving.
    Discard(Next),
    /// Saves it, to this path or else to its own file, and then leaves it if there is a next.
    Save(Option<PathBuf>, Option<Next>),
    /// Asks where to save it.
    SaveAs,
    /// Puts the game of this number into the history.
    Keep(u64, Box<Record>),
    /// Takes up the last game of the history, if it or its match is unfinished.
    Resume,
    /// Reads a game or a position from the clipboard's text.
    Paste(String),
}

/// What takes the place of the game on the board.
#[derive(Clone, Debug)]
pub(crate) enum Next {
    /// A game that has no file.
    Game(Box<Session>),
    /// The first of so many games that were pasted.
    Pasted(Box<Entry>, usize),
    File(PathBuf),
    /// Another game of the open file, counted from 0.
    Listed(usize),
    /// A game of the history.
    Mine {
        game: Box<KeptGame>,
        to_review: bool,
    },
    Seated(Seat),
    Watching(Link),
    Quit,
}

impl Next {
    /// The next game of the match that a finished one is part of.
    pub(crate) fn following(game: &KeptGame) -> Self {
        let last = Session::from_record(game.record().clone(), Default::default());
        last.rematch(0, Some(tammi_store::today())).into()
    }

    /// A line to study, shown at its end.
    pub(crate) fn study(line: &tammi_core::Game) -> Self {
        let record = Record::from_game(line);
        let end = record.end();
        Session::studying(record, end).into()
    }
}

impl From<Session> for Next {
    fn from(session: Session) -> Self {
        Self::Game(Box::new(session))
    }
}

/// What is to be worked through in the classroom.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    /// From this one, or from the first unfinished.
    Lessons(Option<usize>),
    Puzzles(Selection),
    /// Problems, or games to mine.
    File(PathBuf),
    /// One of the person's own games to mine, or else all of them.
    Own(Option<Box<KeptGame>>),
    Mistakes(Box<Review>, Option<Side>),
    /// The short review of one side's game.
    Recap(Game, Side),
}
