//! What a view is given for one frame: the state to show, and a place to put what it asks for.

use std::cell::{Cell, RefCell};

use tammi_coach::Learners;
use tammi_core::Move;
use tammi_text::{Text, say};

use crate::action::{Action, Next, Request};
use crate::host::Host;
use crate::model::Model;
use crate::notice::Notice;
use crate::settings::Settings;

pub(crate) struct Cx<'a> {
    pub(crate) model: &'a Model,
    pub(crate) host: &'a Host,
    pub(crate) text: Text,
    /// A move to show as an arrow on the board, for this frame.
    pub(crate) pointed: Cell<Option<Move>>,
    /// Whether a move is being typed at the board.
    pub(crate) is_typing: Cell<bool>,
    actions: RefCell<Vec<Action>>,
}

impl<'a> Cx<'a> {
    /// Shows the model to some views, and returns what they ask for.
    pub(crate) fn run(model: &'a Model, host: &'a Host, views: impl FnOnce(&Self)) -> Vec<Action> {
        let (pointed, is_typing, actions) = Default::default();
        let cx = Self { model, host, text: model.text, pointed, is_typing, actions };
        views(&cx);
        cx.actions.into_inner()
    }

    /// Asks for something to be done at the end of the frame.
    pub(crate) fn act(&self, action: Action) {
        self.actions.borrow_mut().push(action);
    }

    pub(crate) fn tell(&self, words: String) {
        self.act(Action::Notify(Notice::news(words)));
    }

    pub(crate) fn warn(&self, words: String) {
        self.act(Action::Notify(Notice::problem(words)));
    }

    /// Leaves the game for something else, asking first if there is unsaved work.
    pub(crate) fn leave_for(&self, next: Next) {
        self.act(Action::File(Request::Leave(next)));
    }

    /// Asks for the settings as `change` leaves them.
    pub(crate) fn set(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.model.settings.clone();
        change(&mut settings);
        if settings != self.model.settings {
            self.act(Action::Settings(Box::new(settings)));
        }
    }

    /// Changes the list of learners, which the terminal and other windows share, and asks for it to be taken up.
    pub(crate) fn change_learners(&self, change: impl Fn(&mut Learners)) {
        let mut learners = self.model.learners.clone();
        if let Err(error) = learners.change(&self.host.home, change) {
            self.warn(say!(self.text, "learner-not-saved", reason = self.text.store_error(&error)));
        }
        self.act(Action::Learners(Box::new(learners)));
    }

    pub(crate) fn point_at(&self, mv: Move) {
        self.pointed.set(Some(mv));
    }
}
