//! The window's icon: a red king on a green tile, drawn by the code that draws the board's pieces.

use egui::{Color32, IconData, Pos2, pos2};
use tammi_core::{Piece, Side};
use tammi_diagram::{Canvas, Colour, PieceSet, Point};

use super::colour;

const SIZE: usize = 128;

pub(crate) fn window_icon() -> IconData {
    let set = PieceSet::Tournament;
    let mut tile = Tile(vec![Color32::TRANSPARENT; SIZE * SIZE]);
    tile.fill(set.palette().dark, |at| at.distance(at.clamp(pos2(0.2, 0.2), pos2(0.8, 0.8))) - 0.2);
    set.draw_piece(&mut tile, Piece::king(Side::Black), Point::new(0.5, 0.5));
    let rgba = tile.0.iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: SIZE as u32, height: SIZE as u32 }
}

/// The pixels of one square.
struct Tile(Vec<Color32>);

impl Tile {
    /// Paints a shape, given how far outside it a place is. The distance smooths the edge.
    fn fill(&mut self, paint: Colour, outside: impl Fn(Pos2) -> f32) {
        let (paint, size) = (colour(paint), SIZE as f32);
        for (index, pixel) in self.0.iter_mut().enumerate() {
            let at = pos2((index % SIZE) as f32 + 0.5, (index / SIZE) as f32 + 0.5) / size;
            let cover = (0.5 - outside(at) * size).min(1.0);
            if cover > 0.0 {
                *pixel = pixel.blend(paint.gamma_multiply(cover));
            }
        }
    }
}

impl Canvas for Tile {
    fn ellipse(&mut self, centre: Point, across: f32, down: f32, paint: Colour) {
        self.fill(paint, |at| {
            (((at.x - centre.x) / across).hypot((at.y - centre.y) / down) - 1.0) * down
        });
    }

    fn polygon(&mut self, corners: &[Point], paint: Colour) {
        self.fill(paint, |at| {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let beyond = edges.map(|(from, to)| {
                let (x, y) = (to.x - from.x, to.y - from.y);
                ((at.x - from.x) * y - (at.y - from.y) * x) / x.hypot(y)
            });
            beyond.fold(f32::MIN, f32::max)
        });
    }

    /// A piece's only lines are the ridges of its wall, which are too fine for an icon.
    fn line(&mut self, _: &[Point], _: f32, _: Colour) {}
}
