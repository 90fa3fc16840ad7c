#![doc = include_str!("../README.md")]

mod animation;
mod arrow;
mod canvas;
mod diagram;
mod digits;
mod geometry;
mod page;
mod piece;
mod raster;
mod set;
mod style;
mod svg;

pub use animation::Animation;
pub use arrow::draw_arrow;
pub use canvas::{Canvas, Colour};
pub use diagram::Diagram;
pub use geometry::{Geometry, Point};
pub use page::{Block, Handout, Page, Wording, Worksheet};
pub use set::{Palette, PieceSet};
pub use style::Style;
