//! Draws the board, its marks and its pieces.

use egui::{Align2, Color32, FontId, Painter, Pos2, Shadow, Shape, Stroke, StrokeKind, Ui, vec2};
use tammi_core::{Side, Square, SquareSet};
use tammi_diagram::{Colour, Geometry, PieceSet, Point, draw_arrow};

use super::layout::Layout;
use super::marks::{Marks, Tone};
use super::tableau::Sprite;
use crate::look::{Colours, Surface, colour};

const WRONG: Color32 = Color32::from_rgb(0xd9, 0x2d, 0x20);
/// It shows on every board and on pieces of every colour.
const THREAT: Colour = Colour::hex(0xa04bf0);

/// Everything that the board shows at one instant.
pub(crate) struct Picture<'a> {
    pub(crate) layout: Layout,
    pub(crate) set: PieceSet,
    pub(crate) numbers: bool,
    pub(crate) pieces: &'a [Sprite],
    pub(crate) marks: &'a Marks,
}

impl Picture<'_> {
    pub(crate) fn paint(&self, ui: &Ui) {
        let painter = ui.painter();
        self.board(ui);
        self.marks_below(painter);
        if self.numbers {
            self.numbers(painter);
        }
        for sprite in self.pieces {
            self.piece(painter, sprite);
        }
        self.marks_above(painter);
    }

    pub(super) fn trays(&self, ui: &Ui) {
        let colours = Colours::of(ui);
        let fill = colours.table.lerp_to_gamma(colours.weak, 0.11);
        for side in Side::BOTH {
            ui.painter().rect_filled(self.layout.tray(side), self.layout.unit * 0.16, fill);
        }
    }

    fn board(&self, ui: &Ui) {
        let (painter, palette) = (ui.painter(), self.set.palette());
        let (frame, radius) = (self.layout.frame(), self.layout.unit * 0.16);
        let shadow = Shadow { offset: [0, 3], blur: 14, ..ui.visuals().popup_shadow };
        painter.add(shadow.as_shape(frame, radius));
        let bevel = Stroke::new(1.0, Color32::from_white_alpha(34));
        painter.rect(frame, radius, colour(palette.frame), bevel, StrokeKind::Inside);
        painter.rect_filled(self.layout.squares(), 0, colour(palette.light));
        self.wash(painter, SquareSet::ALL, colour(palette.dark));
    }

    fn wash(&self, painter: &Painter, squares: SquareSet, fill: Color32) {
        for square in squares {
            painter.rect_filled(self.layout.square(square), 0, fill);
        }
    }

    /// The colour of hints on a playing square. Each hint also has a shape of its own.
    fn ink(&self) -> Color32 {
        match self.set {
            PieceSet::Tournament => Color32::from_rgb(0xff, 0xe6, 0x80),
            _ => colour(self.set.palette().arrow.with_alpha(u8::MAX)),
        }
    }

    fn marks_below(&self, painter: &Painter) {
        let (marks, unit, ink) = (self.marks, self.layout.unit, self.ink());
        let highlight = colour(self.set.palette().highlight);
        self.wash(painter, marks.last_move, highlight.gamma_multiply(0.8));
        self.wash(painter, marks.selected, ink.gamma_multiply(0.5));
        self.wash(painter, marks.wrong, WRONG.gamma_multiply(0.55));
        for square in marks.marked {
            let (area, width) = (self.layout.square(square), unit * 0.07);
            painter.rect(area, 0, ink.gamma_multiply(0.3), (width, ink), StrokeKind::Inside);
        }
        for square in marks.movable {
            let foot = self.centre(square) + vec2(0.0, 0.03 * unit);
            for (spread, strength) in [(0.045, 0.22), (0.022, 0.35), (0.0, 1.0)] {
                let radii = vec2(0.432 + spread, 0.41 + spread) * unit;
                painter.add(Shape::ellipse_filled(foot, radii, ink.gamma_multiply(strength)));
            }
        }
        for square in marks.landings {
            painter.circle_filled(self.centre(square), unit * 0.16, ink);
        }
        for square in marks.ends {
            painter.circle_stroke(self.centre(square), unit * 0.13, (unit * 0.05, ink));
        }
    }

    fn marks_above(&self, painter: &Painter) {
        let (layout, arrow) = (self.layout, self.set.palette().arrow);
        let mut surface = Surface { painter, origin: layout.origin, unit: layout.unit };
        for (path, tone) in self.marks.arrows.iter().rev() {
            // A reply often goes back along the same diagonal.
            let aside = if *tone == Tone::Threat { 0.22 } else { 0.0 };
            let centres = path.iter().map(|&at| layout.geometry.centre(at));
            let points: Vec<_> = centres.map(|it| Point::new(it.x + aside, it.y)).collect();
            let ink = match tone {
                Tone::Best => arrow,
                Tone::Other => arrow.with_alpha(115),
                Tone::Threat => THREAT.with_alpha(235),
            };
            draw_arrow(&mut surface, &points, ink);
        }
        for square in self.marks.wrong | self.marks.jumped {
            let fill =
                if self.marks.wrong.contains(square) { WRONG } else { Color32::from_gray(40) };
            let (at, size) = (self.centre(square), layout.unit * 0.075);
            let stroke = Stroke::new(size * 0.55, Color32::WHITE);
            painter.circle(at, size * 2.4, fill, (size * 0.3, Color32::WHITE));
            for arm in [vec2(size, size), vec2(size, -size)] {
                painter.line_segment([at - arm, at + arm], stroke);
            }
        }
    }

    fn numbers(&self, painter: &Painter) {
        let size = (Geometry::NUMBER_HEIGHT * self.layout.unit * 1.06).max(9.0).round();
        let (font, ink) = (FontId::proportional(size), colour(self.set.palette().number));
        for square in Square::all() {
            let at = self.layout.at(self.layout.geometry.number_corner(square));
            painter.text(at - vec2(0.0, 0.2 * size), Align2::LEFT_TOP, square, font.clone(), ink);
        }
    }

    fn piece(&self, painter: &Painter, sprite: &Sprite) {
        let origin = self.layout.at(sprite.at) - vec2(0.0, sprite.lift * 0.22 * self.layout.unit);
        let unit = self.layout.unit * (1.0 + 0.16 * sprite.lift);
        self.set.draw_piece(&mut Surface { painter, origin, unit }, sprite.piece, Point::default());
    }

    fn centre(&self, square: Square) -> Pos2 {
        self.layout.square(square).center()
    }
}
