//! The library's two tabs: its games, and the opening explorer. All their work is done off the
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

mod results;

use std::rc::Rc;

use crate::panel::Panel;
use access::Access;

pub(super) fn panels() -> [Box<dyn Panel>; 2] {
    let access = Rc::new(Access::default());
    [Box::new(explorer::Explorer::new(access.clone())), Box::new(games::Games::new(access))]
}
