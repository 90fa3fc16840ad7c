//! The tag editor.

use egui::{Align, Layout, ScrollArea, Ui, vec2};
use tammi_core::Side;
use tammi_pdn::{GameResult, Tags};
use tammi_play::Edit;
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Icon, widgets};
use crate::panel::{Panel, Place};

pub(super) const USUAL: [(&str, &str); 4] =
    [("Event", "tag-event"), ("Site", "tag-site"), ("Date", "tag-date"), ("Round", "tag-round")];
/// Tags that say how the moves are to be read, which would make nonsense of them if changed.
const FIXED: [&str; 3] = ["FEN", "SetUp", "GameType"];

#[derive(Default)]
pub(super) struct Details {
    new_name: String,
}

impl Panel for Details {
    fn place(&self) -> Place {
        Place::Tab(Icon::Tags, "tab-details")
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let tags = cx.model.session().record().tags();
        let players = Side::BOTH.map(|side| tags.player_tag(side));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (side, name) in Side::BOTH.into_iter().zip(players) {
                row(ui, cx, name, &cx.text.side(side), false);
            }
            for (name, label) in USUAL {
                row(ui, cx, name, &cx.text.get(label), false);
            }
            ui.add_enabled_ui(cx.model.session().is_studying(), |ui| {
                if let Some(result) = choose_result(ui, cx, tags.result()) {
                    cx.act(Action::Edit(Edit::Tag("Result".into(), Some(result.to_string()))));
                }
            });

            widgets::caption(ui, &say!(cx.text, "tags-other"));
            let shown = USUAL.iter().map(|it| it.0).chain(players);
            let shown: Vec<_> = shown.chain(["Result"]).collect();
            for (name, _) in tags.iter().filter(|(name, _)| !is_among(name, &shown)) {
                ui.add_enabled_ui(!is_among(name, &FIXED), |ui| row(ui, cx, name, name, true));
            }
            self.adder(ui, cx, tags);
        });
    }
}

impl Details {
    fn adder(&mut self, ui: &mut Ui, cx: &Cx<'_>, tags: &Tags) {
        let name = self.new_name.trim().to_owned();
        let is_new = !name.is_empty() && tags.get(&name).is_none() && !is_among(&name, &FIXED);
        from_the_right(ui, |ui| {
            let label = say!(cx.text, "tag-add");
            let add = |ui: &mut Ui| widgets::icon_tile(ui, vec2(28.0, 28.0), Icon::Plus, &label);
            let clicked = ui.add_enabled(is_new, add).clicked();
            let field = widgets::field(ui, &mut self.new_name, &say!(cx.text, "tag-new-name"));
            if is_new && (clicked || widgets::entered(ui, &field)) {
                cx.act(Action::Edit(Edit::Tag(name, Some(String::new()))));
                self.new_name.clear();
            }
        });
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}

fn from_the_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents);
}

fn row(ui: &mut Ui, cx: &Cx<'_>, name: &str, label: &str, removable: bool) {
    let tags = cx.model.session().record().tags();
    let mut value = tags.get(name).unwrap_or_default().to_owned();
    let set = |value| cx.act(Action::Edit(Edit::Tag(name.to_owned(), value)));
    ui.push_id(name, |ui| {
        widgets::labelled(ui, label, |ui| {
            from_the_right(ui, |ui| {
                if removable {
                    let label = say!(cx.text, "tag-remove", name);
                    if widgets::icon_tile(ui, vec2(28.0, 28.0), Icon::X, &label).clicked() {
                        set(None);
                    }
                }
                if widgets::bare_field(ui, &mut value, label, "").changed() {
                    set(Some(value));
                }
            });
        });
    });
}

/// Gives the result that was chosen in place of this one.
pub(super) fn choose_result(
    ui: &mut Ui,
    cx: &Cx<'_>,
    mut result: GameResult,
) -> Option<GameResult> {
    let choices = ["1-0", "½-½", "0-1", "*"]
        .map(|text| (GameResult::from_text(text).unwrap_or_default(), text.to_owned()));
    let mut is_changed = false;
    widgets::labelled(ui, &say!(cx.text, "tag-result"), |ui| {
        is_changed = widgets::choice(ui, &mut result, &choices);
    });
    is_changed.then_some(result)
}
