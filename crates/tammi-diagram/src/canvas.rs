//! What a board is drawn on.

use std::fmt;

use crate::Point;

/// An sRGB colour with straight (not premultiplied) alpha. It prints as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour([u8; 4]);

impl Colour {
    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// The same colour with another opacity, from 0 (clear) to 255 (opaque).
    #[must_use]
    pub const fn with_alpha(self, alpha: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, alpha])
    }

    /// Red, green, blue and alpha.
    pub const fn rgba(self) -> [u8; 4] {
        self.0
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, _] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A surface that pieces and arrows are drawn on. Every length is in squares.
///
/// The shapes are few and convex so that any toolkit can draw them, which lets a window show the
/// very pieces that the picture files do.
///
/// Any method that is added later will have a default.
pub trait Canvas {
    /// Fills an ellipse whose radii are `across` and `down`.
    fn ellipse(&mut self, centre: Point, across: f32, down: f32, colour: Colour);

    /// Fills a convex polygon whose corners run clockwise.
    fn polygon(&mut self, corners: &[Point], colour: Colour);

    /// Strokes an open line through the points, with its ends cut square at the first and last.
    fn line(&mut self, points: &[Point], width: f32, colour: Colour);
}

/// The corners of a rectangle, clockwise from the top left.
pub(crate) fn rectangle(top_left: Point, width: f32, height: f32) -> [Point; 4] {
    [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|(x, y)| top_left.offset(x, y))
}
