//! Lets the piece sets of the diagrams draw in the window.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use tammi_diagram::{Canvas, Colour, Point};

pub(crate) fn colour(colour: Colour) -> Color32 {
    let [red, green, blue, alpha] = colour.rgba();
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// A part of the window that is measured in squares.
#[derive(Clone, Copy)]
pub(crate) struct Surface<'a> {
    pub(crate) painter: &'a Painter,
    pub(crate) origin: Pos2,
    /// The width of a square, in points.
    pub(crate) unit: f32,
}

impl Surface<'_> {
    fn at(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.unit
    }

    fn all(&self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.at(point)).collect()
    }
}

impl Canvas for Surface<'_> {
    fn ellipse(&mut self, centre: Point, across: f32, down: f32, fill: Colour) {
        let radii = vec2(across, down) * self.unit;
        self.painter.add(Shape::ellipse_filled(self.at(centre), radii, colour(fill)));
    }

    fn polygon(&mut self, corners: &[Point], fill: Colour) {
        self.painter.add(Shape::convex_polygon(self.all(corners), colour(fill), Stroke::NONE));
    }

    fn line(&mut self, points: &[Point], width: f32, ink: Colour) {
        self.painter.line(self.all(points), Stroke::new(width * self.unit, colour(ink)));
    }
}
