//! The tabs beside the board. To add one, write a [`Panel`] and name it in [`all`].

mod details;
mod endgame;
mod library;
mod moves;
mod pictures;
mod review;

use egui::{Context, Ui};

use crate::look::Icon;
use crate::verb::Verb;
use crate::views::Cx;

/// A feature with state of its own: a tab, entries in the File menu, or both.
pub(crate) trait Panel {
    /// The tab's icon and the id of its title, if it has a tab.
    fn tab(&self) -> Option<(Icon, &'static str)>;

    /// Draws the tab's contents while it is chosen. There may be as little as 260 by 250 points.
    fn show(&mut self, _ui: &mut Ui, _cx: &Cx<'_>) {}

    /// Whether the tab tells what to play, and so is withheld while the person plays somebody elsewhere.
    fn advises(&self) -> bool {
        false
    }

    /// Carries out a verb if it is this panel's, and returns whether it is. Its tab is then chosen.
    fn obey(&mut self, _ctx: &Context, _cx: &Cx<'_>, _verb: Verb) -> bool {
        false
    }

    /// Adds entries to the File menu.
    fn menu(&mut self, _ui: &mut Ui, _cx: &Cx<'_>) {}

    /// Runs every frame, chosen or not: the place to collect finished tasks and to show dialogs.
    fn update(&mut self, _ctx: &Context, _cx: &Cx<'_>) {}
}

/// Every panel, in the order of the tabs.
pub(crate) fn all() -> Vec<Box<dyn Panel>> {
    let [explorer, library] = library::panels();
    vec![
        Box::<moves::Moves>::default(),
        Box::<review::Reviews>::default(),
        Box::<details::Details>::default(),
        explorer,
        library,
        Box::<endgame::Endgame>::default(),
        Box::<pictures::Pictures>::default(),
    ]
}
