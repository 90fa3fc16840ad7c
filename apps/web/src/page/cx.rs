//! What every screen is given.

use std::rc::Rc;

use tammi_coach::{Learner, Learners, Progress};
use tammi_pdn::Record;
use tammi_store::Document;
use tammi_text::Text;
use yew::{Callback, Properties};

use super::{browser, thinker::Thinker};
use crate::{
    route::Route,
    settings::Settings,
    shelf::{GAME, Kept, LEARNERS, PROGRESS, SETTINGS, Shelf},
};

/// What a screen may ask of the page round it.
pub(crate) enum Request {
    /// To show a few words for a moment.
    Notice(String),
    /// To read the shelf again.
    Refresh,
}

#[derive(Clone)]
pub(crate) struct Cx {
    pub(crate) text: Text,
    pub(crate) settings: Rc<Settings>,
    pub(crate) learners: Rc<Learners>,
    pub(crate) shelf: Rc<Shelf>,
    /// Goes up when another tab has changed the shelf.
    pub(crate) outside_changes: u64,
    /// Whether the page came from `tammi-server`.
    pub(crate) has_server: bool,
    pub(crate) thinker: Thinker,
    pub(crate) page: Callback<Request>,
}

/// The properties of a screen that needs nothing more.
#[derive(PartialEq, Properties)]
pub(crate) struct Plain {
    pub(crate) cx: Cx,
}

impl Cx {
    pub(crate) fn notify(&self, words: String) {
        self.page.emit(Request::Notice(words));
    }

    pub(crate) fn write(&self, key: &str, document: &impl Document) {
        self.shelf.write(key, document);
        self.page.emit(Request::Refresh);
    }

    pub(crate) fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.shelf.read_or_new(SETTINGS);
        change(&mut settings);
        self.write(SETTINGS, &settings);
    }

    /// A callback that changes the settings.
    pub(crate) fn setter<T>(&self, change: impl Fn(&mut Settings, T) + 'static) -> Callback<T> {
        let cx = self.clone();
        Callback::from(move |value| cx.change_settings(|settings| change(settings, value)))
    }

    /// Whoever is playing.
    pub(crate) fn learner(&self) -> &Learner {
        self.learners.current()
    }

    /// Whether to leave out what a beginner has no use for.
    pub(crate) fn is_simple(&self) -> bool {
        self.learner().help.simple_screen
    }

    pub(crate) fn change_learners<T>(&self, change: impl FnOnce(&mut Learners) -> T) -> T {
        let before: Learners = self.shelf.read_or_new(LEARNERS);
        let mut learners = before.clone();
        let result = change(&mut learners);
        self.shelf.turn_to(learners.number());
        if let Some(answer) = learners.new_answer(&before) {
            let mut progress: Progress = self.shelf.read_or_new(PROGRESS);
            progress.start_as(answer);
            self.shelf.write(PROGRESS, &progress);
        }
        self.write(LEARNERS, &learners);
        result
    }

    /// A callback that changes the learners.
    pub(crate) fn learner_setter<T>(
        &self,
        change: impl Fn(&mut Learners, T) + 'static,
    ) -> Callback<T> {
        let cx = self.clone();
        Callback::from(move |value| cx.change_learners(|learners| change(learners, value)))
    }

    /// Puts a game among my games, and gives it as it is kept.
    pub(crate) fn keep(&self, id: &str, record: &Record, is_study: bool) -> Kept {
        let kept = Kept { is_study, changed: browser::timestamp(), pdn: record.to_string() };
        self.write(&format!("{GAME}{id}"), &kept);
        kept
    }

    /// Keeps a new game, and goes to it.
    pub(crate) fn set_out(&self, record: &Record, is_study: bool) {
        let id = browser::new_id();
        self.keep(&id, record, is_study);
        browser::go(&if is_study { Route::Study(Some(id)) } else { Route::Play(Some(id)) });
    }
}

impl PartialEq for Cx {
    fn eq(&self, other: &Self) -> bool {
        (&self.settings, &self.learners, self.outside_changes, self.has_server)
            == (&other.settings, &other.learners, other.outside_changes, other.has_server)
    }
}
