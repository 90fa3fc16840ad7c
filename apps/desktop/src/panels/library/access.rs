//! What both tabs share: the way to the library, and the game that was opened from it.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use tammi_library::{Error, ErrorKind, GameId, Library, Summary};
use tammi_pdn::{NodeId, Record};
use tammi_session::Session;

use crate::cx::Cx;
use crate::task::Task;

/// The user's library. Each job opens it afresh, so that none waits for another.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Source {
    path: PathBuf,
    /// Goes up with each change, so that whatever was looked up before is looked up again.
    revision: u64,
}

impl Source {
    pub(super) fn open(&self) -> Result<Library, Error> {
        Library::open(&self.path)
    }
}

#[derive(Default)]
pub(super) struct Access {
    revision: Cell<u64>,
    loading: RefCell<Task<Result<(Summary, Record), Error>>>,
    /// A game sent to the board, which may first ask about unsaved work, and the number of the game
    /// that was there.
    offered: RefCell<Option<(GameId, Record, u64)>>,
    /// The library's id for the board's game of this number.
    link: Cell<Option<(u64, GameId)>>,
}

impl Access {
    pub(super) fn source(&self, cx: &Cx<'_>) -> Source {
        Source {
            path: cx.host.home.data_dir().join(Library::FILE_NAME),
            revision: self.revision.get(),
        }
    }

    pub(super) fn note_change(&self) {
        self.revision.update(|revision| revision + 1);
    }

    /// The library's id for the game on the board, if it came from there or has been kept there.
    pub(super) fn id_on_board(&self, cx: &Cx<'_>) -> Option<GameId> {
        self.link.get().filter(|&(number, _)| number == cx.model.game_number()).map(|(_, id)| id)
    }

    pub(super) fn link(&self, game_number: u64, id: GameId) {
        self.link.set(Some((game_number, id)));
    }

    pub(super) fn unlink(&self, gone: GameId) {
        self.link.update(|link| link.filter(|&(_, id)| id != gone));
    }

    /// Puts a game on the board, at the position that was searched for.
    pub(super) fn open_game(&self, cx: &Cx<'_>, game: Summary) {
        let source = self.source(cx);
        let load = move || source.open()?.get(game.id).map(|record| (game, record));
        self.loading.replace(cx.host.spawn(load));
    }

    pub(super) fn update(&self, cx: &Cx<'_>) {
        let on_board = cx.model.game_number();
        let arrived = self.offered.borrow_mut().take_if(|&mut (.., before)| before != on_board);
        if let Some((id, _, _)) = arrived.filter(|(_, record, _)| record == cx.model.saved()) {
            self.link(on_board, id);
        }
        let loaded = self.loading.borrow_mut().take();
        match loaded {
            Some(Ok((game, record))) => {
                let found = record.main_line().take(game.found_at.unwrap_or(0)).last();
                let session = Session::studying(record, found.unwrap_or(NodeId::ROOT));
                self.offered.replace(Some((game.id, session.record_so_far(), on_board)));
                cx.leave_for(session.into());
            }
            Some(Err(error)) => self.report(cx, &error),
            None => {}
        }
    }

    pub(super) fn report(&self, cx: &Cx<'_>, error: &Error) {
        // Another program has deleted it.
        if let ErrorKind::NoSuchGame(id) = error.kind() {
            self.unlink(*id);
            self.note_change();
        }
        cx.warn(cx.text.library_error(error));
    }
}
