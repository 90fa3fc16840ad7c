//! Drawing. A view reads the model through a [`Cx`], and asks for changes with actions.

pub(crate) mod analysis;
pub(crate) mod dialogs;
pub(crate) mod editor;
pub(crate) mod game_list;
pub(crate) mod menu;
pub(crate) mod side;
pub(crate) mod table;

use std::cell::{Cell, RefCell};

use egui::{Response, Ui};
use tammi_core::Move;
use tammi_endgame::Tables;
use tammi_store::Home;
use tammi_text::Text;

use crate::action::Action;
use crate::model::Model;
use crate::verb::Verb;

/// What every view is given for one frame.
pub(crate) struct Cx<'a> {
    pub(crate) model: &'a Model,
    pub(crate) text: Text,
    pub(crate) home: &'a Home,
    pub(crate) tables: &'a Tables,
    /// Whether the game's board is on screen, rather than a list or the position editor.
    pub(crate) at_board: bool,
    actions: RefCell<Vec<Action>>,
    pointed: Cell<Option<Move>>,
}

impl<'a> Cx<'a> {
    pub(crate) fn new(
        model: &'a Model,
        home: &'a Home,
        tables: &'a Tables,
        at_board: bool,
    ) -> Self {
        let (actions, pointed) = Default::default();
        Self { model, text: model.text, home, tables, at_board, actions, pointed }
    }

    /// Asks for something to be done at the end of the frame.
    pub(crate) fn act(&self, action: Action) {
        self.actions.borrow_mut().push(action);
    }

    /// Shows a move as an arrow on the board, for this frame.
    pub(crate) fn point_at(&self, mv: Move) {
        self.pointed.set(Some(mv));
    }

    pub(crate) fn into_actions(self) -> Vec<Action> {
        self.actions.into_inner()
    }

    pub(crate) fn can(&self, verb: Verb) -> bool {
        (self.at_board || verb.works_anywhere()) && verb.is_enabled(self.model)
    }

    /// Offers a verb through a control, which `add` makes from the verb's name.
    pub(crate) fn offer(
        &self,
        ui: &mut Ui,
        verb: Verb,
        add: impl FnOnce(&mut Ui, &str) -> Response,
    ) {
        let name = self.text.get(verb.message());
        if ui.add_enabled(self.can(verb), |ui: &mut Ui| add(ui, &name)).clicked() {
            self.act(Action::Verb(verb));
        }
    }
}
