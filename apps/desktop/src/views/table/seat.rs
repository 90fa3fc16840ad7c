//! A player's name and clock, and the count under their pile.

use std::time::Duration;

use egui::{
    Align, Align2, Id, Label, Layout as Flow, Rect, RichText, Role, Sense, Ui, UiBuilder,
    WidgetInfo, vec2,
};
use tammi_core::{Piece, Side};
use tammi_text::{clock_face, say};

use crate::board::Layout;
use crate::cx::Cx;
use crate::look::{Colours, bold, widgets};
use crate::status;

const CLOCK_WIDTH: f32 = 92.0;
const SHORT_OF_TIME: Duration = Duration::from_secs(10);

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, layout: &Layout, side: Side) {
    let (model, colours, seat) = (cx.model, Colours::of(ui), layout.seat(side));
    let has_clock = !model.session().is_studying() && clock(ui, cx, seat, side);
    let room = if has_clock { seat.with_max_x(seat.right() - CLOCK_WIDTH - 8.0) } else { seat };
    let to_move = model.session().awaited().is_some() && model.position().turn() == side;
    let (name, detail) = status::player(model, side);

    let builder = UiBuilder::new().id_salt(side).max_rect(room);
    let ui = &mut ui.new_child(builder.layout(Flow::left_to_right(Align::Center)));
    let swatch = ui.allocate_space(vec2(30.0, 30.0)).1;
    widgets::piece(ui, swatch, model.settings.set(), Piece::man(side));
    let ink = if to_move { colours.accent } else { colours.text };
    ui.add(Label::new(RichText::new(name).font(bold(15.0)).color(ink)).truncate());
    ui.add(Label::new(RichText::new(detail).size(13.0).weak()).truncate());
    pile(ui, cx, layout, side);
}

/// The tray at this player's hand, which holds the other side's pieces.
fn pile(ui: &Ui, cx: &Cx<'_>, layout: &Layout, captor: Side) {
    let count = cx.model.position().pile(!captor);
    let name = || say!(cx.text, "pile-name", side = captor, count);
    let tray = ui.interact(layout.tray(!captor), Id::unique(("pile", captor)), Sense::hover());
    tray.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
    let (at, size) = (
        tray.rect.center_bottom() - vec2(0.0, 0.2 * layout.unit),
        (0.19 * layout.unit).max(11.0).round(),
    );
    ui.painter().text(at, Align2::CENTER_CENTER, count, bold(size), Colours::of(ui).weak);
    tray.on_hover_ui(|ui| _ = ui.label(name()));
}

/// Returns whether the game has a clock.
fn clock(ui: &Ui, cx: &Cx<'_>, seat: Rect, side: Side) -> bool {
    let (session, colours) = (cx.model.session(), Colours::of(ui));
    let Some(left) = session.time_left(side, cx.model.now()) else { return false };
    let running = session.running_clock() == Some(side);
    let (fill, ink) = match (left < SHORT_OF_TIME, running) {
        (true, _) => (colours.danger_wash, colours.danger),
        (false, true) => (colours.accent, colours.on_accent),
        (false, false) => (colours.panel, colours.weak),
    };
    let rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(CLOCK_WIDTH, 30.0), seat);
    ui.painter().rect_filled(rect, 7, fill);

    // Each digit has a cell of its own, so that the face does not jiggle as it counts.
    let face = clock_face(left);
    let cell = |c: char| if c.is_ascii_digit() { 11.5 } else { 6.0 };
    let mut x = rect.center().x - face.chars().map(cell).sum::<f32>() / 2.0;
    for c in face.chars() {
        let at = egui::pos2(x + cell(c) / 2.0, rect.center().y);
        ui.painter().text(at, Align2::CENTER_CENTER, c, bold(18.0), ink);
        x += cell(c);
    }
    let name = || say!(cx.text, "clock-name", side, time = &face);
    let response = ui.interact(rect, Id::unique(("clock", side)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Timer, true, name()));

    if running {
        // egui wakes a frame early, which here would mean spinning until the digit changes.
        let tick = if left <= SHORT_OF_TIME { 100 } else { 1000 };
        let wait = Duration::from_millis(u64::from(left.subsec_millis() % tick) + 20);
        ui.ctx().request_repaint_after(wait);
    }
    true
}
