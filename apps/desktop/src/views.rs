//! What is drawn round the panels: the menus, the column beside the board, and the table that the board stands on.

pub(crate) mod analysis;
pub(crate) mod input;
pub(crate) mod line;
pub(crate) mod menu;
mod outside;
pub(crate) mod page;
pub(crate) mod puzzles;
pub(crate) mod side;
pub(crate) mod table;
