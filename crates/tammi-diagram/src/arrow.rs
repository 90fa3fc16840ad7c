//! Arrows that show a move.

use crate::{Canvas, Colour, Point};

const SHAFT_WIDTH: f32 = 0.15;
const HEAD_LENGTH: f32 = 0.38;
const HEAD_WIDTH: f32 = 0.44;
/// How far an arrow keeps from the middle of its first and last squares, so that one that ends
/// where another starts reads as two.
const GAP: f32 = 0.1;

/// Draws an arrow through the centres of the squares of a move. A path of fewer than two places
/// draws nothing.
pub fn draw_arrow(canvas: &mut impl Canvas, path: &[Point], colour: Colour) {
    let mut shaft = path.to_vec();
    shaft.dedup();
    let (&[start, second, ..], &[.., before, end]) = (&shaft[..], &shaft[..]) else { return };
    let (x, y) = direction(start, second);
    shaft[0] = start.offset(x * GAP, y * GAP);

    let (x, y) = direction(before, end);
    let tip = end.offset(-x * GAP, -y * GAP);
    let neck = tip.offset(-x * HEAD_LENGTH, -y * HEAD_LENGTH);
    shaft.pop();
    shaft.push(neck);
    canvas.line(&shaft, SHAFT_WIDTH, colour);

    let barb = |side: f32| neck.offset(-y * side * HEAD_WIDTH / 2.0, x * side * HEAD_WIDTH / 2.0);
    canvas.polygon(&[tip, barb(1.0), barb(-1.0)], colour);
}

fn direction(from: Point, to: Point) -> (f32, f32) {
    let (x, y) = (to.x - from.x, to.y - from.y);
    let length = x.hypot(y);
    (x / length, y / length)
}
