//! Opening, saving and leaving games, so that nothing is lost on the way.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::ViewportCommand;
use tammi_pdn::{Entry, NodeId, Record};
use tammi_session::{Player, Session};
use tammi_store::Error;
use tammi_text::say;

use super::asking::Purpose;
use super::{App, Screen};
use crate::action::{Next, Request};
use crate::files::{self, OpenFile, Pasted};
use crate::model::{Notice, studying};
use crate::picker::Picker;
use crate::task::Task;
use crate::views::dialogs::Dialog;
use crate::views::editor::Editor;

/// What to do with a job's result, back on the window's thread.
type Sequel = Box<dyn FnOnce(&mut App) + Send>;

#[derive(Default)]
pub(super) struct Filing {
    job: Task<Sequel>,
    waiting: VecDeque<Request>,
    pub(super) picker: Picker,
    pub(super) purpose: Purpose,
    /// Whether unsaved work has been dealt with, so that the window may close.
    pub(super) is_closing: bool,
}

impl Filing {
    /// Lets a save that is under way finish. Only for use once the window has closed.
    pub(super) fn finish(&mut self) {
        self.job.wait();
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_running() || self.picker.is_busy()
    }
}

impl App {
    pub(super) fn request(&mut self, request: Request) {
        self.filing.waiting.push_back(request);
        self.tend_files();
    }

    pub(super) fn tend_files(&mut self) {
        if let Some(sequel) = self.filing.job.take() {
            sequel(self);
            self.ctx.request_repaint();
        }
        while !self.filing.job.is_running() {
            match self.filing.waiting.pop_front() {
                Some(Request::Leave(next)) => self.leave(next),
                Some(Request::Discard(next)) => self.go_on(next),
                Some(Request::Save(path, next)) => self.save(path, next),
                Some(Request::Paste(text)) => self.start(move || Pasted::read(&text), Self::paste),
                None => break,
            }
        }
    }

    /// Runs a job on another thread, and then its sequel on this one.
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        sequel: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.filing.job = Task::spawn(&self.ctx, move || {
            let result = job();
            Box::new(move |app: &mut Self| sequel(app, result)) as Sequel
        });
    }

    fn leave(&mut self, next: Next) {
        if self.model.is_played_out() {
            let (home, record) = (self.home.clone(), self.model.session().record_so_far());
            let job = move || files::file_away(&home, &record).map(|()| record);
            self.start(job, |app, filed| match filed {
                Ok(record) => {
                    app.model.set_saved(record);
                    app.go_on(next);
                }
                Err(error) => {
                    app.ask_about_unsaved(next);
                    app.dialogs.push_front(Dialog::Failure(
                        "failed-save",
                        app.model.text.store_error(&error),
                    ));
                }
            });
        } else if self.model.is_changed() && !(matches!(next, Next::Quit) && self.adjourns()) {
            self.ask_about_unsaved(next);
        } else {
            self.go_on(next);
        }
    }

    fn ask_about_unsaved(&mut self, next: Next) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Unsaved(_)));
        self.dialogs.push_front(Dialog::Unsaved(next));
    }

    fn go_on(&mut self, next: Next) {
        match next {
            Next::Game(session) => self.put_on_board(*session, None),
            Next::Pasted(first, count) => {
                let words = say!(self.model.text, "notice-pasted-first", count);
                let notice = self.fault_in(&first).or((count > 1).then(|| Notice::news(words)));
                self.put_on_board(studying(first.into_record(), NodeId::ROOT), None);
                self.model.notice = notice;
            }
            Next::File(path) => self.read_file(path),
            Next::Online(place) => self.go_online(place),
            Next::Listed(index) => {
                let Some(file) = self.model.file.clone() else { return };
                self.start(
                    move || file.turn_to(index),
                    |app, read| match read {
                        Ok((file, entry)) => app.show_entry(file, entry),
                        Err(error) => app.fail("failed-open", &error),
                    },
                );
            }
            Next::Quit => {
                self.filing.is_closing = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn put_on_board(&mut self, session: Session, file: Option<OpenFile>) {
        self.clear_table();
        self.model.replace(session, file);
    }

    pub(super) fn clear_table(&mut self) {
        (self.paused, self.screen) = (false, Screen::Board);
        self.table.board.cancel();
    }

    fn read_file(&mut self, path: PathBuf) {
        let (text, name) = (self.model.text, files::name(&path));
        self.model.notice = Some(Notice::news(say!(text, "notice-opening", file = &name)));
        self.start(
            move || OpenFile::open(&path, 0),
            move |app, read| {
                app.model.notice = None;
                match read {
                    Ok(Some((file, entry)))
                        if file.rows.len() > 1 || entry.final_position().is_some() =>
                    {
                        let has_many = file.rows.len() > 1;
                        app.model.settings.remember(file.path());
                        app.games = Default::default();
                        app.show_entry(file, entry);
                        if has_many {
                            app.screen = Screen::Games;
                        }
                    }
                    Ok(unusable) => {
                        let mut reason = say!(text, "failed-no-games", file = name);
                        if let Some(error) = unusable.as_ref().and_then(|(_, entry)| entry.error())
                        {
                            reason = format!("{reason}\n\n{}", text.diagnostic(error));
                        }
                        app.dialogs.push_back(Dialog::Failure("failed-open", reason));
                    }
                    Err(error) => app.fail("failed-open", &error),
                }
            },
        );
    }

    fn show_entry(&mut self, file: OpenFile, entry: Entry) {
        let notice = self.fault_in(&entry).or_else(|| self.where_in(&file, "notice-game-of"));
        // An unfinished game against the engine is taken up where it was left.
        let resumed = Session::from_record(entry.record().clone(), [Player::Human; 2]);
        let goes_on = resumed.lone_human().is_some() && resumed.outcome().is_none();
        let session = if goes_on && entry.error().is_none() {
            resumed
        } else {
            studying(entry.into_record(), NodeId::ROOT)
        };
        self.put_on_board(session, Some(file));
        self.model.notice = notice;
    }

    fn fault_in(&self, entry: &Entry) -> Option<Notice> {
        let reason = self.model.text.diagnostic(entry.error()?);
        Some(Notice::problem(say!(self.model.text, "notice-partly-read", reason)))
    }

    /// Which game of how many, if there are several.
    fn where_in(&self, file: &OpenFile, message: &str) -> Option<Notice> {
        let (number, count) = (file.index + 1, file.rows.len());
        (count > 1).then(|| {
            Notice::news(say!(self.model.text, message, number, count, file = file.name()))
        })
    }

    fn save(&mut self, path: Option<PathBuf>, next: Option<Next>) {
        let file = self.model.file.clone();
        let Some(path) = path.or_else(|| Some(file.as_ref()?.path().to_owned())) else {
            return self.ask_where_to_save(next);
        };
        let record = self.model.session().record_so_far();
        let job = move || OpenFile::save(file.as_ref(), &path, &record).map(|file| (file, record));
        self.start(job, |app, saved| app.saved(saved, next));
    }

    fn saved(&mut self, saved: Result<(OpenFile, Record), Error>, next: Option<Next>) {
        let (file, record) = match saved {
            Ok(saved) => saved,
            Err(error) => return self.fail("failed-save", &error),
        };
        let alone = Notice::news(say!(self.model.text, "notice-saved", file = file.name()));
        self.model.notice = Some(self.where_in(&file, "notice-saved-among").unwrap_or(alone));
        self.model.settings.remember(file.path());
        self.model.file = Some(file);
        self.model.set_saved(record);
        next.into_iter().for_each(|next| self.go_on(next));
    }

    fn paste(&mut self, pasted: Pasted) {
        match pasted {
            Pasted::Position(setup) => match (&self.screen, setup.try_into()) {
                (Screen::Editor(_), _) | (_, Err(_)) => {
                    self.turn_to(Screen::Editor(Editor::new(setup)))
                }
                (_, Ok(position)) => self.leave(Next::study(Record::from_position(position))),
            },
            Pasted::Games(first, count) => self.leave(Next::Pasted(first, count)),
            Pasted::BadPosition(error) => self.refuse_paste(self.model.text.fen_error(&error)),
            Pasted::Nothing => self.refuse_paste(say!(self.model.text, "paste-nothing")),
        }
    }

    fn refuse_paste(&mut self, reason: String) {
        self.dialogs.push_back(Dialog::Failure("failed-paste", reason));
    }

    pub(super) fn open_played_games(&mut self) {
        let (path, has_one_more) = (self.home.window_games(), self.model.is_played_out());
        if !self.filing.job.is_running() {
            self.start(
                move || (has_one_more || path.exists()).then_some(path),
                |app, path| match path {
                    Some(path) => app.leave(Next::File(path)),
                    None => app.tell("notice-none-played"),
                },
            );
        }
    }

    /// Holds the window open while there is work to save or to ask about.
    pub(super) fn guard_closing(&mut self) {
        let is_asked = self.ctx.input(|input| input.viewport().close_requested());
        let has_work = self.model.is_changed() || self.filing.job.is_running();
        if is_asked && has_work && !self.filing.is_closing {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.request(Request::Leave(Next::Quit));
        }
    }
}
