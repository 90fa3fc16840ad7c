//! What every view is drawn with: colours, type, and the few controls that egui lacks.

mod canvas;
mod theme;
pub(crate) mod widgets;

pub(crate) use canvas::{Surface, colour};
pub(crate) use lucide_icons::Icon;
pub(crate) use theme::{Colours, bold, icon_font, install};
