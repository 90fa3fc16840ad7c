//! A line of play in a list: its last position, a few words, its moves and what can be done with it.

use egui::{Label, Rect, RichText, Sides, Ui, vec2};
use tammi_core::{Game, Position, Side, Square};
use tammi_diagram::Geometry;
use tammi_text::{numbered_line, say};

use crate::cx::Cx;
use crate::look::{Icon, bold, colour, widgets};

const BOARD: f32 = 80.0;
/// That of a whole row.
pub(crate) const HEIGHT: f32 = BOARD + 22.0;

/// A small board that only shows.
pub(crate) fn thumbnail(ui: &mut Ui, cx: &Cx<'_>, size: f32, position: &Position, bottom: Side) {
    let (rect, set) = (ui.allocate_space(vec2(size, size)).1, cx.model.settings.set());
    ui.painter().rect_filled(rect, 0, colour(set.palette().light));
    for square in Square::all() {
        let corner = Geometry::seen_by(bottom).corner(square);
        let min = rect.min + vec2(corner.x, corner.y) * size / 8.0;
        let place = Rect::from_min_size(min, rect.size() / 8.0);
        ui.painter().rect_filled(place, 0, colour(set.palette().dark));
        if let Some(piece) = position.piece_at(square) {
            widgets::piece(ui, place, set, piece);
        }
    }
}

/// Shows a line as a side sees it, with any `buttons` of its own. Returns whether it is to be studied.
pub(crate) fn show(
    ui: &mut Ui,
    cx: &Cx<'_>,
    (line, side): (&Game, Side),
    caption: &str,
    buttons: impl FnOnce(&mut Ui),
) -> bool {
    let (moves, mut is_wanted) = (numbered_line(line), false);
    let name = format!("{}: {moves}", say!(cx.text, "repertoire-study"));
    let about = |ui: &mut Ui| {
        thumbnail(ui, cx, BOARD, &line.position(), side);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.add(Label::new(RichText::new(caption).font(bold(13.5))).wrap());
            ui.add(Label::new(RichText::new(&moves).size(13.0)).wrap());
        });
    };
    let buttons = |ui: &mut Ui| {
        buttons(ui);
        let study = widgets::button(ui, Icon::BookOpen, &say!(cx.text, "repertoire-study"));
        is_wanted = study.accessible_name(name).clicked();
    };
    widgets::card(ui, |ui| _ = Sides::new().height(BOARD).shrink_left().show(ui, about, buttons));
    is_wanted
}
