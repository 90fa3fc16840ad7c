//! The library's games, the opening explorer and the report on an opponent. All their work is done off the
//! window's thread.

mod access;
mod dialogs;
mod download;
mod explorer;
mod filters;
mod games;
mod import;
mod jobs;
mod list;
mod opponent;
mod results;
mod spellings;

use std::rc::Rc;

use crate::panel::Panel;
use access::Access;

pub(super) fn panels() -> [Box<dyn Panel>; 3] {
    let access = Rc::new(Access::default());
    [
        Box::new(explorer::Explorer::new(access.clone())),
        Box::new(games::Games::new(access.clone())),
        Box::new(opponent::Opponent::new(access)),
    ]
}
