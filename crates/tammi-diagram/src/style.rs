//! The choices that every kind of picture shares.

use std::ops::RangeInclusive;

use tammi_core::Side;

use crate::{Geometry, PieceSet};

/// How a picture looks. The default is the tournament set, numbered, 680 pixels wide, with
/// square 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Style {
    pub(crate) set: PieceSet,
    pub(crate) geometry: Geometry,
    pub(crate) numbers: bool,
    pub(crate) size: u16,
}

impl Default for Style {
    fn default() -> Self {
        Self { set: PieceSet::default(), geometry: Geometry::default(), numbers: true, size: 680 }
    }
}

impl Style {
    /// The sizes that a picture may have, in pixels.
    pub const SIZES: RangeInclusive<u16> = 64..=4096;

    /// Chooses the board and pieces.
    pub fn pieces(self, set: PieceSet) -> Self {
        Self { set, ..self }
    }

    /// Puts that side at the bottom.
    pub fn seen_by(self, side: Side) -> Self {
        Self { geometry: Geometry::seen_by(side), ..self }
    }

    /// Shows or hides the square numbers.
    pub fn numbers(self, numbers: bool) -> Self {
        Self { numbers, ..self }
    }

    /// Sets the width and height in pixels, brought within [`Style::SIZES`].
    pub fn size(self, pixels: u16) -> Self {
        Self { size: pixels.clamp(*Self::SIZES.start(), *Self::SIZES.end()), ..self }
    }
}
