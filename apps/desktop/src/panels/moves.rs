//! The move list and, in study, the controls that annotate it.

mod list;
mod sheet;

use egui::{Align2, Frame, Margin, RichText, ScrollArea, TextEdit, Ui, vec2};
use tammi_openings::latest_opening_name;
use tammi_play::Edit;
use tammi_text::MARKS;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Icon, bold, widgets};
use crate::panel::{Panel, Place};
use crate::verbs;

#[derive(Default)]
pub(super) struct Moves {
    list: list::List,
    /// The node that `comment` and `opening` belong to.
    place: Option<tammi_play::Place>,
    /// The comment as typed. The record keeps it without the space that the next word needs.
    comment: String,
    opening: Option<&'static str>,
}

impl Panel for Moves {
    fn place(&self) -> Place {
        Place::Tab(Icon::ListOrdered, "tab-moves")
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let model = cx.model;
        if self.place.replace(model.place()) != Some(model.place()) {
            self.comment.clear();
            self.opening = latest_opening_name(model.game().positions().iter().copied());
        }
        if self.comment.trim() != model.node().comment() {
            model.node().comment().clone_into(&mut self.comment);
        }
        if model.session().is_studying() {
            let frame = Frame::NONE.inner_margin(Margin { top: 6, ..Margin::ZERO });
            let panel = egui::Panel::bottom("annotation").frame(frame).resizable(false);
            panel.show_separator_line(false).show(ui, |ui| {
                marks(ui, cx);
                self.comment(ui, cx);
            });
        }
        let ballot = model.session().ballot().map(|ballot| cx.text.ballot(ballot));
        if let Some(opening) = ballot.as_deref().or(self.opening) {
            ui.label(RichText::new(opening).size(12.5).weak());
        }
        self.list.show(ui, cx);
    }
}

impl Moves {
    fn comment(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let at_start = cx.model.node().parent().is_none();
        let name = cx.text.get(if at_start { "comment-game" } else { "comment-move" });
        let edit = TextEdit::multiline(&mut self.comment).hint_text(name.clone()).desired_rows(2);
        let edit = edit.margin(Margin::symmetric(8, 6)).desired_width(f32::INFINITY);
        let area = ScrollArea::vertical().id_salt("comment").min_scrolled_height(48.0);
        if area.max_height(48.0).show(ui, |ui| ui.add(edit)).inner.accessible_name(name).changed() {
            cx.act(Action::Edit(Edit::Comment(self.comment.clone())));
        }
    }
}

fn marks(ui: &mut Ui, cx: &Cx<'_>) {
    let node = cx.model.node();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let size = vec2(widgets::share(ui, MARKS.len() + 2), 28.0);
        for (mark, name) in MARKS {
            let (name, has) = (cx.text.get(name), Some(node.marks().contains(&mark)));
            let tile = |ui: &mut Ui| {
                widgets::tile(ui, size, &name, has, |ui, rect, ink| {
                    ui.painter().text(rect.center(), Align2::CENTER_CENTER, mark, bold(13.0), ink);
                })
            };
            if ui.add_enabled(node.mv().is_some(), tile).on_hover_text(&name).clicked() {
                cx.act(Action::Edit(Edit::Mark(mark)));
            }
        }
        for verb in [verbs::PROMOTE, verbs::DELETE] {
            verb.offer(ui, cx, |ui, name| widgets::icon_tile(ui, size, verb.icon, name));
        }
    });
}
