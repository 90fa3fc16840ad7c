//! One position, and the order in which its picture is built up.

use tammi_core::{Piece, Position, Side, Square};

use crate::canvas::rectangle;
use crate::{Canvas, Geometry, Point, Style, draw_arrow};

/// The width of the border, in squares.
pub(crate) const FRAME: f32 = 0.25;

/// A canvas that draws for itself the parts that SVG writes once and refers to.
pub(crate) trait Surface: Canvas {
    fn board(&mut self, style: Style);
    fn piece(&mut self, style: Style, piece: Piece, centre: Point);
    fn numbers(&mut self, style: Style);
}

/// A picture of one position. A dot in the border marks the side to move.
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    position: Position,
    style: Style,
    highlights: Vec<Square>,
    arrows: Vec<Vec<Square>>,
}

impl Diagram {
    /// The position with no marks on it.
    pub fn new(position: Position, style: Style) -> Self {
        Self { position, style, highlights: Vec::new(), arrows: Vec::new() }
    }

    /// Adds an arrow through the squares, which need not be a legal move.
    pub fn arrow(mut self, path: impl IntoIterator<Item = Square>) -> Self {
        self.arrows.push(path.into_iter().collect());
        self
    }

    /// Tints the squares.
    pub fn highlight(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.highlights.extend(squares);
        self.highlights.sort_unstable();
        self.highlights.dedup();
        self
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn draw(&self, surface: &mut impl Surface) {
        let Self { position, style, .. } = *self;
        let (geometry, palette) = (style.geometry, style.set.palette());
        surface.board(style);
        for &square in &self.highlights {
            surface.polygon(&rectangle(geometry.corner(square), 1.0, 1.0), palette.highlight);
        }
        for square in Square::all() {
            if let Some(piece) = position.piece_at(square) {
                surface.piece(style, piece, geometry.centre(square));
            }
        }
        for arrow in &self.arrows {
            let path: Vec<Point> = arrow.iter().map(|&square| geometry.centre(square)).collect();
            draw_arrow(surface, &path, palette.arrow);
        }
        if style.numbers {
            surface.numbers(style);
        }
        draw_turn(surface, style, position.turn());
    }
}

fn draw_turn(canvas: &mut impl Canvas, style: Style, turn: Side) {
    let near = turn == style.geometry.bottom();
    let y = if near { Geometry::SIZE + FRAME / 2.0 } else { -FRAME / 2.0 };
    let centre = Point::new(Geometry::SIZE / 2.0, y);
    canvas.ellipse(centre, 0.092, 0.092, style.set.palette().light);
    canvas.ellipse(centre, 0.074, 0.074, style.set.colour(turn));
}
