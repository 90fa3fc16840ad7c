//! The ten digits as pen strokes, so that PNG and GIF need no font.

use crate::{Canvas, Colour, Point};

/// Each digit is drawn in a box this wide and 10 high.
const WIDTH: f32 = 5.6;
const HEIGHT: f32 = 10.0;
const PEN: f32 = 1.35;
const ADVANCE: f32 = WIDTH + PEN + 1.0;
const ARC_STEPS: u8 = 16;

enum Pen {
    To(f32, f32),
    /// Part of an ellipse: its centre, its radii, and the first and last angle in degrees, which
    /// run clockwise from the right.
    Arc([f32; 2], [f32; 2], [f32; 2]),
}

use Pen::{Arc, To};

const DIGITS: [&[Pen]; 10] = [
    &[
        Arc([2.8, 3.4], [2.8, 3.4], [180.0, 360.0]),
        Arc([2.8, 6.6], [2.8, 3.4], [0.0, 180.0]),
        To(0.0, 3.4),
    ],
    &[To(0.6, 2.2), To(3.4, 0.0), To(3.4, 10.6)],
    &[Arc([2.8, 2.6], [2.7, 2.6], [180.0, 400.0]), To(0.1, 10.0), To(6.1, 10.0)],
    &[Arc([2.7, 2.35], [2.6, 2.35], [190.0, 460.0]), Arc([2.7, 7.35], [2.9, 2.65], [260.0, 530.0])],
    &[To(4.4, 10.6), To(4.4, 0.0), To(-0.2, 7.4), To(6.4, 7.4)],
    &[To(5.5, 0.0), To(0.9, 0.0), Arc([2.6, 6.8], [3.0, 3.2], [222.0, 520.0])],
    &[To(4.0, -0.4), Arc([2.8, 7.0], [2.9, 3.0], [208.0, 568.0])],
    &[To(-0.4, 0.0), To(5.6, 0.0), To(1.7, 10.5)],
    &[Arc([2.8, 2.3], [2.5, 2.3], [90.0, 450.0]), Arc([2.8, 7.3], [2.9, 2.7], [270.0, 630.0])],
    &[To(1.6, 10.4), Arc([2.8, 3.0], [2.9, 3.0], [28.0, 388.0])],
];

/// Draws a number `height` tall, to the right of and below `corner`.
pub(crate) fn draw(canvas: &mut impl Canvas, number: u8, corner: Point, height: f32, ink: Colour) {
    let scale = height / (HEIGHT + PEN);
    for (place, digit) in (0u8..).zip(number.to_string().bytes()) {
        let left = f32::from(place) * ADVANCE + PEN / 2.0;
        let stroke: Vec<Point> = trace(DIGITS[usize::from(digit - b'0')])
            .into_iter()
            .map(|(x, y)| corner.offset((left + x) * scale, (y + PEN / 2.0) * scale))
            .collect();
        canvas.line(&stroke, PEN * scale, ink);
    }
}

fn trace(digit: &[Pen]) -> Vec<(f32, f32)> {
    let mut points = Vec::new();
    for pen in digit {
        match *pen {
            To(x, y) => points.push((x, y)),
            Arc([x, y], [across, down], [from, to]) => points.extend((0..=ARC_STEPS).map(|step| {
                let angle = from + (to - from) * f32::from(step) / f32::from(ARC_STEPS);
                let (sin, cos) = angle.to_radians().sin_cos();
                (x + across * cos, y + down * sin)
            })),
        }
    }
    points
}
