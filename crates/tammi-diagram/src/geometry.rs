//! Where each square lies.

use tammi_core::{Side, Square};

/// A place on the board, measured in squares: (0, 0) is its top left corner as the viewer sees it,
/// and (8, 8) the bottom right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f32,
    /// The distance down.
    pub y: f32,
}

impl Point {
    /// The point `x` squares to the right of the top left corner and `y` below it.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn offset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

/// The board as seen from one side's seat.
///
/// ```
/// use tammi_core::Side;
/// use tammi_diagram::{Geometry, Point};
///
/// let corner = Point::new(0.5, 7.5);
/// assert_eq!(Geometry::seen_by(Side::White).square_at(corner).unwrap().number(), 29);
/// assert_eq!(Geometry::seen_by(Side::Black).square_at(corner).unwrap().number(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    bottom: Side,
}

/// Square 1 at the top, as books print it.
impl Default for Geometry {
    fn default() -> Self {
        Self::seen_by(Side::White)
    }
}

impl Geometry {
    /// The width and height of the board, in squares.
    pub const SIZE: f32 = 8.0;

    /// The height of a square number's digits, in squares. At this size they clear a king.
    pub const NUMBER_HEIGHT: f32 = 0.14;

    /// The board with that side's men starting at the bottom.
    pub const fn seen_by(bottom: Side) -> Self {
        Self { bottom }
    }

    /// The side whose men start at the bottom.
    pub const fn bottom(self) -> Side {
        self.bottom
    }

    /// The top left corner of a square.
    pub fn corner(self, square: Square) -> Point {
        Point::new(self.turn(square.column()).into(), self.turn(square.row()).into())
    }

    /// The middle of a square, where a piece stands.
    pub fn centre(self, square: Square) -> Point {
        self.corner(square).offset(0.5, 0.5)
    }

    /// The top left corner of a square's number.
    pub fn number_corner(self, square: Square) -> Point {
        self.corner(square).offset(0.045, 0.045)
    }

    /// The square under a point, or `None` on a light square or off the board.
    pub fn square_at(self, point: Point) -> Option<Square> {
        let line = |at: f32| (0.0..Self::SIZE).contains(&at).then(|| self.turn(at as u8));
        Square::at(line(point.y)?, line(point.x)?)
    }

    /// Changes a row or column between White's view and this one.
    fn turn(self, line: u8) -> u8 {
        match self.bottom {
            Side::White => line,
            Side::Black => 7 - line,
        }
    }
}
