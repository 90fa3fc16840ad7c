//! A piece as a grooved wooden disc, seen from a little in front so that a stack shows.

use std::f32::consts::PI;

use crate::canvas::rectangle;
use crate::{Canvas, Colour, Point};

/// The radius of a disc across the board, and its foreshortened radius down it.
const ACROSS: f32 = 0.37;
const DOWN: f32 = 0.295;
/// The height of one disc.
const THICKNESS: f32 = 0.11;
const OUTLINE: f32 = 0.016;
const RIDGES: u8 = 11;

/// The colours of one side's pieces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    pub(crate) face: Colour,
    pub(crate) shine: Colour,
    pub(crate) wall: Colour,
    pub(crate) groove: Colour,
    pub(crate) outline: Colour,
    pub(crate) crown: Colour,
}

/// Draws a man, or a king as a stack of two with a crown on top.
pub(crate) fn draw(canvas: &mut impl Canvas, centre: Point, paint: &Paint, king: bool) {
    let foot = centre.offset(0.0, if king { 0.125 } else { 0.075 });
    for (spread, alpha) in [(0.05, 26), (0.025, 44)] {
        let shadow = Colour::hex(0).with_alpha(alpha);
        canvas.ellipse(foot.offset(0.012, 0.022), ACROSS + spread, DOWN + spread, shadow);
    }
    let mut face = disc(canvas, foot, paint);
    if king {
        // The upper disc sits a little proud, which leaves a line between the two.
        face = disc(canvas, face.offset(0.0, -0.022), paint);
        groove(canvas, face, 0.8, paint);
        crown(canvas, face, paint.crown);
    } else {
        groove(canvas, face, 0.8, paint);
        groove(canvas, face, 0.48, paint);
    }
}

/// Draws one disc standing on `foot`, and returns the middle of its top face.
fn disc(canvas: &mut impl Canvas, foot: Point, paint: &Paint) -> Point {
    let face = foot.offset(0.0, -THICKNESS);
    for (grow, colour) in [(OUTLINE, paint.outline), (0.0, paint.wall)] {
        let (across, down) = (ACROSS + grow, DOWN + grow);
        canvas.ellipse(foot, across, down, colour);
        canvas.polygon(&rectangle(face.offset(-across, 0.0), 2.0 * across, THICKNESS), colour);
        canvas.ellipse(face, across, down, colour);
    }
    for ridge in 1..=RIDGES {
        let (sin, cos) = (PI * f32::from(ridge) / f32::from(RIDGES + 1)).sin_cos();
        let top = face.offset(ACROSS * cos, DOWN * sin);
        canvas.line(&[top, top.offset(0.0, THICKNESS - 0.012)], 0.016 * sin, paint.groove);
    }
    canvas.ellipse(face, ACROSS, DOWN, paint.shine);
    canvas.ellipse(face.offset(0.0, -0.004), ACROSS - 0.016, DOWN - 0.016, paint.face);
    face
}

/// A ring cut into the face: dark on its far side, and lit on its near side.
fn groove(canvas: &mut impl Canvas, face: Point, share: f32, paint: &Paint) {
    let (across, down) = (ACROSS * share, DOWN * share);
    canvas.ellipse(face.offset(0.0, 0.008), across, down, paint.shine);
    canvas.ellipse(face.offset(0.0, -0.006), across, down, paint.wall);
    canvas.ellipse(face.offset(0.0, 0.002), across - 0.018, down - 0.018, paint.face);
}

fn crown(canvas: &mut impl Canvas, face: Point, colour: Colour) {
    let at = |x, y| face.offset(x, y);
    let (left, right) = (at(-0.125, 0.06), at(0.125, 0.06));
    for point in [at(-0.17, -0.075), at(0.0, -0.125), at(0.17, -0.075)] {
        let lean = (point.x - face.x) * 0.2;
        let (left, right) = (at(lean - 0.091, 0.06), at(lean + 0.091, 0.06));
        canvas.polygon(&[point, right, left], colour);
        canvas.ellipse(point, 0.027, 0.024, colour);
    }
    canvas.polygon(&rectangle(left.offset(0.0, 0.02), right.x - left.x, 0.042), colour);
}
