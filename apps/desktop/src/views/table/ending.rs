//! The card over the board that says how the game ended.

use egui::{Align2, Area, Frame, Id, Key, Rect, RichText, Ui, vec2};
use tammi_core::{Outcome, Piece, Side};
use tammi_text::say;

use crate::board::Layout;
use crate::cx::Cx;
use crate::look::{Icon, bold, widgets};
use crate::{status, verbs};

/// Returns whether the card was put away.
pub(super) fn show(ui: &Ui, cx: &Cx<'_>, layout: &Layout, outcome: Outcome) -> bool {
    ui.painter().rect_filled(layout.squares(), 0, egui::Color32::from_black_alpha(70));
    let mut closed = ui.input(|input| input.key_pressed(Key::Escape));
    let area = Area::new(Id::unique("ending")).pivot(Align2::CENTER_CENTER).movable(false);
    area.fixed_pos(layout.squares().center()).show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(20).show(ui, |ui| {
            ui.set_width(250.0);
            let corner =
                Rect::from_min_size(ui.max_rect().right_top() - vec2(20.0, 8.0), vec2(28.0, 28.0));
            ui.vertical_centered(|ui| {
                emblem(ui, cx, outcome);
                ui.label(RichText::new(status::headline(cx.model, outcome)).font(bold(24.0)));
                ui.weak(cx.text.outcome(outcome));
                if let Some(standing) = cx.text.series(cx.model.session()) {
                    ui.label(standing);
                }
            });
            ui.add_space(10.0);
            ui.vertical_centered_justified(|ui| {
                ui.spacing_mut().button_padding.y = 9.0;
                let text = cx.text;
                verbs::REMATCH
                    .offer(ui, cx, |ui, _| widgets::primary(ui, &text.again(cx.model.session())));
                verbs::REVIEW.offer(ui, cx, |ui, name| ui.button(name));
                verbs::STUDY.offer(ui, cx, |ui, _| ui.button(say!(text, "ending-study")));
            });
            let close = |ui: &mut Ui| {
                widgets::icon_tile(ui, corner.size(), Icon::X, &say!(cx.text, "answer-close"))
            };
            closed |= ui.place(corner, close).clicked();
        });
    });
    closed
}

/// The winner's king, or a man of each side for a draw.
fn emblem(ui: &mut Ui, cx: &Cx<'_>, outcome: Outcome) {
    let (rect, set) = (ui.allocate_space(vec2(76.0, 76.0)).1, cx.model.settings.set());
    match outcome.winner() {
        Some(winner) => widgets::piece(ui, rect, set, Piece::king(winner)),
        None => {
            for (side, shift) in Side::BOTH.into_iter().zip([-31.0, 31.0]) {
                widgets::piece(ui, rect.translate(vec2(shift, 0.0)), set, Piece::man(side));
            }
        }
    }
}
