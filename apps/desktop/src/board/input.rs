//! Turns the pointer, the keyboard and screen readers' requests into gestures at the board.

use egui::{
    Color32, CursorIcon, FocusDirection, Id, Key, Modifiers, PointerButton, Response, Role, Sense,
    StrokeKind, Ui, WidgetInfo,
};
use tammi_core::{Square, SquareSet};
use tammi_diagram::{Geometry, Point};

use super::layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// A click, or Enter or Space with the focus on a square.
    Choose(Square),
    /// A click with the other button.
    Clear(Square),
    /// The start of a drag.
    Lift(Square),
    /// The end of a drag that began on another square.
    Drop { from: Square, to: Square },
    /// A click or a drop on a light square.
    Miss,
}

/// The 32 squares as controls. Only one is a stop for Tab, and the arrow keys move it.
#[derive(Debug, Default)]
pub(crate) struct Input {
    cursor: Option<Square>,
    dragged: Option<Square>,
}

fn id(square: Square) -> Id {
    Id::unique(("square", square.number()))
}

impl Input {
    /// Gives the keyboard to a square.
    pub(crate) fn focus(&mut self, ui: &Ui, square: Square) {
        self.cursor = Some(square);
        ui.memory_mut(|memory| memory.request_focus(id(square)));
        ui.ctx().request_repaint();
    }

    /// The square whose piece is being dragged, and the place that it has reached.
    pub(crate) fn drag(&self, ui: &Ui, layout: &Layout) -> Option<(Square, Point)> {
        Some((self.dragged?, layout.point(ui.ctx().pointer_interact_pos()?)))
    }

    /// `inviting` are the squares that are worth a click.
    pub(crate) fn read(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        inviting: SquareSet,
        label: impl Fn(Square) -> String,
    ) -> Option<Gesture> {
        let light = ui.interact(layout.squares(), Id::unique("light squares"), Sense::CLICK);
        let mut gesture = light.clicked().then_some(Gesture::Miss);
        let cursor = self.cursor.or(inviting.first()).or(Square::new(1));
        self.dragged = None;
        for square in Square::all() {
            let stop = if cursor == Some(square) { Sense::FOCUSABLE } else { Sense::empty() };
            let sense = Sense::CLICK | Sense::DRAG | stop;
            let response = ui.interact(layout.square(square), id(square), sense);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label(square)));
            if response.hovered() && inviting.contains(square) {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            if response.has_focus() {
                self.cursor = Some(square);
            }
            gesture = self.gesture(&response, layout, square).or(gesture);
        }
        self.steer(ui, layout.geometry);
        gesture
    }

    fn gesture(&mut self, response: &Response, layout: &Layout, square: Square) -> Option<Gesture> {
        if response.dragged_by(PointerButton::Primary) {
            self.dragged = Some(square);
        }
        if response.clicked() {
            Some(Gesture::Choose(square))
        } else if response.secondary_clicked() {
            Some(Gesture::Clear(square))
        } else if response.drag_started_by(PointerButton::Primary) {
            Some(Gesture::Lift(square))
        } else if response.drag_stopped_by(PointerButton::Primary) {
            let at = response.interact_pointer_pos().filter(|&at| layout.squares().contains(at))?;
            match layout.geometry.square_at(layout.point(at)) {
                Some(to) => (to != square).then_some(Gesture::Drop { from: square, to }),
                None => Some(Gesture::Miss),
            }
        } else {
            None
        }
    }

    fn focused(&self, ui: &Ui) -> Option<Square> {
        self.cursor.filter(|&square| ui.memory(|memory| memory.has_focus(id(square))))
    }

    fn steer(&mut self, ui: &Ui, geometry: Geometry) {
        let Some(square) = self.focused(ui) else { return };
        for key in [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown] {
            if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                self.focus(ui, neighbour(geometry, square, key).unwrap_or(square));
            }
        }
    }

    /// Frames the square that has the keyboard, in black and white so that it shows on any set.
    pub(crate) fn paint_focus(&self, ui: &Ui, layout: &Layout) {
        let Some(square) = self.focused(ui) else { return };
        let (rect, width) = (layout.square(square), layout.unit * 0.05);
        ui.painter().rect_stroke(rect, 2, (width, Color32::WHITE), StrokeKind::Inside);
        ui.painter().rect_stroke(rect, 2, (width, Color32::BLACK), StrokeKind::Outside);
    }
}

/// The next playing square on screen. Up and down zigzag, so that opposite keys undo each other.
fn neighbour(geometry: Geometry, square: Square, key: Key) -> Option<Square> {
    let Point { x, y } = geometry.centre(square);
    let zigzag = if x as u8 % 2 == 1 { x - 1.0 } else { x + 1.0 };
    geometry.square_at(match key {
        Key::ArrowLeft => Point::new(x - 2.0, y),
        Key::ArrowRight => Point::new(x + 2.0, y),
        Key::ArrowUp => Point::new(zigzag, y - 1.0),
        _ => Point::new(zigzag, y + 1.0),
    })
}
