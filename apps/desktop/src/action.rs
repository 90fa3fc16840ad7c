//! What views ask the app to do. Views only read the model; these are how it changes.

use std::path::PathBuf;

use tammi_core::Move;
use tammi_pdn::{Entry, NodeId, Record};
use tammi_session::{Command, Session};

use crate::model::{Edit, Notice};
use crate::settings::{GameChoice, Settings};
use crate::verb::Verb;

#[derive(Debug)]
pub(crate) enum Action {
    Verb(Verb),
    /// Plays a move in the position that is shown, if a person may.
    Play(Move),
    /// The board has refused a try.
    Refused,
    /// Goes into study, and adds these moves after the position that is shown.
    AddLine(Vec<Move>),
    GoTo(NodeId),
    Command(Command),
    Edit(Edit),
    Notify(Notice),
    /// The game of this number is in the library as this record, which counts as saving it.
    Kept(u64, Box<Record>),
    Settings(Box<Settings>),
    NewGame(GameChoice),
    ShowBoard,
    /// Goes to the classroom.
    Class(crate::classroom::Subject),
    Sound(crate::sound::Cue),
    /// Leaves the game for something else, asking first if there is unsaved work.
    Leave(Next),
    File(Request),
}

/// Something to do with files. These are done one at a time, in the order of asking.
#[derive(Debug)]
pub(crate) enum Request {
    /// Leaves the game, asking first if there is unsaved work.
    Leave(Next),
    /// Leaves it without saving.
    Discard(Next),
    /// Saves it, to this path or else to its own file, and then leaves it if there is a next.
    Save(Option<PathBuf>, Option<Next>),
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
    Online(crate::online::Place),
    Quit,
}

impl Next {
    /// A record to be studied from its start.
    pub(crate) fn study(record: Record) -> Self {
        Self::Game(Box::new(crate::model::studying(record, NodeId::ROOT)))
    }
}
