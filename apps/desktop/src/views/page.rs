//! The frame of a list that fills the window.

use egui::{CentralPanel, Frame, Key, Sides, Ui};
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, Icon, widgets};

pub(crate) fn show(ui: &mut Ui, cx: &Cx<'_>, title: &str, count: &str, body: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(Colours::of(ui).panel).inner_margin(16);
    CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        let heading = |ui: &mut Ui| (ui.heading(title), ui.weak(count));
        let back = |ui: &mut Ui| widgets::button(ui, Icon::ArrowLeft, &say!(cx.text, "games-back"));
        let (_, back) = Sides::new().shrink_left().truncate().show(ui, heading, back);
        let escapes = ui.input(|input| input.key_pressed(Key::Escape));
        if back.clicked() || escapes && !widgets::is_covered(ui.ctx()) {
            cx.act(Action::ShowBoard);
        }
        body(ui);
    });
}
