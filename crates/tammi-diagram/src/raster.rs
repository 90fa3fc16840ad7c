//! Diagrams as pixels.

use tammi_core::{Piece, Square};
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::diagram::{FRAME, Surface};
use crate::{Canvas, Colour, Diagram, Geometry, Point, Style, digits};

pub(crate) struct Raster {
    pixmap: Pixmap,
    /// Pixels to a square, and in the border: whole numbers, which keep the squares' edges sharp.
    square: f32,
    border: f32,
}

impl Diagram {
    /// The picture as a PNG file. It uses no font, so it is the same on every machine.
    pub fn to_png(&self) -> Vec<u8> {
        Raster::of(self).to_png()
    }
}

impl Raster {
    pub(crate) fn of(diagram: &Diagram) -> Self {
        let size = diagram.style().size;
        let pixmap = Pixmap::new(size.into(), size.into()).expect("a style's size is never zero");
        let square = (f32::from(size) / (Geometry::SIZE + 2.0 * FRAME)).floor();
        let border = ((f32::from(size) - square * Geometry::SIZE) / 2.0).floor();
        let mut raster = Self { pixmap, square, border };
        diagram.draw(&mut raster);
        raster
    }

    pub(crate) fn to_png(&self) -> Vec<u8> {
        self.pixmap.encode_png().expect("a pixmap encodes into memory")
    }

    /// Red, green, blue and alpha, row by row. Every pixel is opaque.
    pub(crate) fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    fn place(&self, point: Point) -> (f32, f32) {
        (self.border + point.x * self.square, self.border + point.y * self.square)
    }

    fn path(&self, points: &[Point]) -> Option<Path> {
        let mut places = points.iter().map(|&point| self.place(point));
        let mut path = PathBuilder::new();
        let (x, y) = places.next()?;
        path.move_to(x, y);
        places.for_each(|(x, y)| path.line_to(x, y));
        path.finish()
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        let Some(path) = path else { return };
        self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::default(), None);
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia_colour(colour));
    paint
}

fn skia_colour(colour: Colour) -> tiny_skia::Color {
    let [red, green, blue, alpha] = colour.rgba();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

impl Surface for Raster {
    fn board(&mut self, style: Style) {
        self.pixmap.fill(skia_colour(style.set.palette().frame));
        style.set.draw_board(self);
    }

    fn piece(&mut self, style: Style, piece: Piece, centre: Point) {
        style.set.draw_piece(self, piece, centre);
    }

    fn numbers(&mut self, style: Style) {
        let ink = style.set.palette().number;
        for square in Square::all() {
            let corner = style.geometry.number_corner(square);
            digits::draw(self, square.number(), corner, Geometry::NUMBER_HEIGHT, ink);
        }
    }
}

impl Canvas for Raster {
    fn ellipse(&mut self, centre: Point, across: f32, down: f32, colour: Colour) {
        let (left, top) = self.place(centre.offset(-across, -down));
        let (right, bottom) = self.place(centre.offset(across, down));
        let bounds = Rect::from_ltrb(left, top, right, bottom);
        self.fill(bounds.and_then(PathBuilder::from_oval), colour);
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill(self.path(corners), colour);
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let Some(path) = self.path(points) else { return };
        let width = width * self.square;
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::default(), None);
    }
}
