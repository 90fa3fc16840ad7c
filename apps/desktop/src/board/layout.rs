//! Where the board and its furniture lie in the window.

use egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};
use tammi_core::{Side, Square};
use tammi_diagram::{Geometry, Point};

use super::tableau::{PILE_X, pile_slot};

/// In squares.
const FRAME: f32 = 0.2;
const TRAY_WIDTH: f32 = 1.12;
const GAUGE_ROOM: f32 = 0.42;
/// In points.
const SEAT_HEIGHT: f32 = 42.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) geometry: Geometry,
    /// The top left corner of the squares.
    pub(super) origin: Pos2,
    /// The width of a square.
    pub(crate) unit: f32,
}

impl Layout {
    /// The largest board that fits, with squares of whole pixels so that their edges are sharp.
    pub(crate) fn fit(room: Rect, geometry: Geometry, pixels_per_point: f32) -> Self {
        let snap = |points: f32| (points * pixels_per_point).floor() / pixels_per_point;
        let left = GAUGE_ROOM + FRAME;
        let size = vec2(left + PILE_X + TRAY_WIDTH / 2.0, Geometry::SIZE + 2.0 * FRAME);
        let unit = snap(((room.size() - vec2(0.0, 2.0 * SEAT_HEIGHT)) / size).min_elem().max(8.0));
        let corner = room.center() + (vec2(left, FRAME) - size / 2.0) * unit;
        Self { geometry, origin: pos2(snap(corner.x), snap(corner.y)), unit }
    }

    pub(crate) fn at(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.unit
    }

    pub(super) fn point(&self, at: Pos2) -> Point {
        let offset = (at - self.origin) / self.unit;
        Point::new(offset.x, offset.y)
    }

    pub(crate) fn squares(&self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(Geometry::SIZE * self.unit))
    }

    pub(crate) fn frame(&self) -> Rect {
        self.squares().expand((FRAME * self.unit).round())
    }

    pub(super) fn square(&self, square: Square) -> Rect {
        Rect::from_min_size(self.at(self.geometry.corner(square)), Vec2::splat(self.unit))
    }

    /// The tray that holds a side's captured pieces.
    pub(crate) fn tray(&self, side: Side) -> Rect {
        let foot = self.at(pile_slot(self.geometry, side, 0));
        let across = Rangef::point(foot.x).expand(TRAY_WIDTH / 2.0 * self.unit);
        let (frame, height) = (self.frame(), 2.95 * self.unit);
        let top =
            if side == self.geometry.bottom() { frame.top() } else { frame.bottom() - height };
        Rect::from_x_y_ranges(across, top..=top + height)
    }

    /// The strip for a player's name and clock.
    pub(crate) fn seat(&self, side: Side) -> Rect {
        let frame = self.frame();
        let near = side == self.geometry.bottom();
        let top = if near { frame.bottom() } else { frame.top() - SEAT_HEIGHT };
        Rect::from_min_size(pos2(frame.left(), top), vec2(frame.width(), SEAT_HEIGHT))
    }

    /// The evaluation bar.
    pub(crate) fn gauge(&self) -> Rect {
        let frame = self.frame();
        let left = frame.left() - GAUGE_ROOM * self.unit;
        Rect::from_x_y_ranges(left..=left + 0.26 * self.unit, frame.y_range())
    }
}
