//! A feature that stands alone. It is shown the state through a [`Cx`], and asks for changes with actions.

use egui::Ui;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::Icon;
use crate::verb::Verb;

/// Where a panel is shown.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    /// A tab beside the board, with its icon and the id of its title. It may be as small as 260 by 250 points.
    Tab(Icon, &'static str),
    /// Above the tabs, in every frame.
    Card,
    /// All of the window under the menus, with the name that the model knows it by.
    Screen(&'static str),
    /// Only in its menu entries and dialogs.
    Aside,
}

pub(crate) trait Panel {
    fn place(&self) -> Place {
        Place::Aside
    }

    fn show(&mut self, _ui: &mut Ui, _cx: &Cx<'_>) {}

    /// Whether the tab tells what to play, and so is withheld in an online or a tournament game.
    fn advises(&self) -> bool {
        false
    }

    /// Whether the card can wait while the person works in some tab other than the moves, which needs the room.
    fn gives_way(&self, _cx: &Cx<'_>) -> bool {
        false
    }

    /// Takes up an action if it is this panel's, and returns whether it is. The panel then comes into view.
    fn hear(&mut self, _cx: &Cx<'_>, _action: &Action) -> bool {
        false
    }

    /// Adds entries to the File menu.
    fn menu(&mut self, _ui: &mut Ui, _cx: &Cx<'_>) {}

    /// Runs every frame, in view or not: the place to collect finished tasks and to show dialogs.
    fn update(&mut self, _cx: &Cx<'_>) {}
}

/// A card with no state of its own.
pub(crate) struct Card(pub(crate) fn(&mut Ui, &Cx<'_>));

impl Panel for Card {
    fn place(&self) -> Place {
        Place::Card
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        self.0(ui, cx);
    }
}

struct Dialog<State> {
    verb: Verb,
    begin: fn(&Cx<'_>) -> State,
    show: fn(&mut State, &Cx<'_>) -> bool,
    state: Option<State>,
}

/// A dialog that a verb opens. It is shown until `show` returns that it is finished with.
pub(crate) fn dialog<State: 'static>(
    verb: Verb,
    begin: fn(&Cx<'_>) -> State,
    show: fn(&mut State, &Cx<'_>) -> bool,
) -> Box<dyn Panel> {
    Box::new(Dialog { verb, begin, show, state: None })
}

impl<State> Panel for Dialog<State> {
    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        self.verb.is(action).then(|| self.state = Some((self.begin)(cx))).is_some()
    }

    fn update(&mut self, cx: &Cx<'_>) {
        if self.state.take_if(|state| (self.show)(state, cx)).is_some() {
            cx.host.ctx.request_repaint();
        }
    }
}
