//! Draws the part of the score sheet that is in view.

use std::collections::HashMap;
use std::mem;

use egui::{Align2, FontId, Id, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use tammi_text::say;

use super::sheet::{self, Item, Kind, PADDING, Sheet};
use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, bold};
use crate::verbs;

#[derive(Default)]
pub(super) struct List {
    sheet: Sheet,
    /// The revision, width and scale that the sheet was laid out for.
    made_for: Option<(u64, f32, f32)>,
    /// The sizes of the sheet's texts, so that an edit measures only what it changed.
    sizes: HashMap<(String, Kind, u32), Vec2>,
    /// Where the cursor was when it was last brought into view, and how tall the view was.
    followed: Option<(tammi_play::Place, Rect, f32)>,
}

fn font(kind: Kind) -> FontId {
    match kind {
        Kind::MainMove => bold(14.0),
        _ => FontId::proportional(13.0),
    }
}

impl List {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        // The scroll bar's room is always kept, or its coming and going would move the columns.
        let (width, height) = (ui.available_width() - 10.0, ui.available_height());
        self.lay_out(ui, cx, width);
        if self.sheet.items.is_empty() {
            ui.add_space(18.0);
            ui.vertical_centered(|ui| ui.weak(say!(cx.text, "moves-none")));
            return;
        }
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(40.0).show(ui, |ui| {
            let offset = ui.allocate_space(vec2(width, self.sheet.height)).1.min.to_vec2();
            for (index, item) in self.sheet.items.iter().enumerate() {
                let rect = item.rect.translate(offset);
                if ui.is_rect_visible(rect) {
                    show_item(ui, cx, item, rect, index);
                }
            }
            let place = cx.model.place();
            let is_move = |item: &&Item| matches!(item.kind, Kind::MainMove | Kind::VariationMove);
            let current = self
                .sheet
                .items
                .iter()
                .filter(is_move)
                .find(|it| it.node == cx.model.session().cursor());
            let rect = current.map_or(Rect::ZERO, |item| item.rect);
            if self.followed.replace((place, rect, height)) != Some((place, rect, height)) {
                let margin = vec2(0.0, (height / 4.0).min(56.0));
                ui.scroll_to_rect(rect.translate(offset).expand2(margin), None);
            }
        });
    }

    fn lay_out(&mut self, ui: &Ui, cx: &Cx<'_>, width: f32) {
        let wanted = (cx.model.revision(), width, ui.pixels_per_point());
        let before = self.made_for.replace(wanted);
        if before == Some(wanted) {
            return;
        }
        let mut known = mem::take(&mut self.sizes);
        if before.is_some_and(|before| before.2 != wanted.2) {
            known.clear();
        }
        self.sheet = sheet::arrange(cx.model.session().record(), width, &mut |text, kind, wrap| {
            *self.sizes.entry((text.to_owned(), kind, wrap.to_bits())).or_insert_with_key(|key| {
                known.remove(key).unwrap_or_else(|| {
                    let ink = Colours::of(ui).weak;
                    ui.painter().layout(text.to_owned(), font(kind), ink, wrap).size()
                })
            })
        });
    }
}

fn show_item(ui: &Ui, cx: &Cx<'_>, item: &Item, rect: Rect, index: usize) {
    let (painter, colours, font) = (ui.painter(), Colours::of(ui), font(item.kind));
    match item.kind {
        Kind::Rule => _ = painter.rect_filled(rect, 1, colours.hovered),
        Kind::Number => {
            let at = rect.right_center() - vec2(10.0, 0.0);
            painter.text(at, Align2::RIGHT_CENTER, &item.text, font, colours.weak);
        }
        Kind::Comment => {
            let response = ui.interact(rect, Id::unique(("comment", index)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &item.text));
            let wrap = rect.width() - 2.0 * PADDING;
            let galley = painter.layout(item.text.clone(), font, colours.weak, wrap);
            painter.galley(rect.min + vec2(PADDING, 3.0), galley, colours.weak);
        }
        Kind::MainMove | Kind::VariationMove => show_move(ui, cx, item, rect),
    }
}

fn show_move(ui: &Ui, cx: &Cx<'_>, item: &Item, rect: Rect) {
    let (session, colours) = (cx.model.session(), Colours::of(ui));
    let (node, is_current) = (&session.record()[item.node], item.node == session.cursor());
    // The arrow keys reach every move, so none is a stop for Tab.
    let response = ui.interact(rect, Id::unique(("move", item.node)), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_current, sheet::numbered(node))
    });
    if response.clicked() || response.secondary_clicked() {
        cx.act(Action::GoTo(item.node));
    }
    if session.is_studying() {
        response.context_menu(|ui| {
            [verbs::PROMOTE, verbs::REPLACE, verbs::DELETE].iter().for_each(|it| it.entry(ui, cx))
        });
    }

    let taken_back = !session.is_studying() && node.ply() > session.game().moves().len();
    let ink = match (is_current, taken_back) {
        (true, _) => colours.on_accent,
        (false, true) => colours.weak.gamma_multiply(0.7),
        (false, false) => colours.text,
    };
    if is_current || response.hovered() {
        let fill = if is_current { colours.accent } else { colours.raised };
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 6, fill);
    }
    let indent = if item.kind == Kind::MainMove { 9.0 } else { PADDING };
    let mut font = font(item.kind);
    if item.kind == Kind::MainMove {
        // A long jump is set smaller, to stay in its column.
        font.size =
            font.size.min(((rect.width() - indent) / item.text.len() as f32 * 1.55).floor());
    }
    let at = rect.left_center() + vec2(indent, 0.0);
    ui.painter().text(at, Align2::LEFT_CENTER, &item.text, font, ink);
}
