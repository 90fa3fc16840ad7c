//! The bar along the top: the menus, and the few commands that are always in view.

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, Response, Ui, vec2};
use tammi_text::say;

use super::Cx;
use crate::action::{Action, Next};
use crate::look::{Colours, Icon, widgets};
use crate::panels::Panel;
use crate::verb::Verb;

pub(crate) fn show(ui: &mut Ui, cx: &Cx<'_>, panels: &mut [Box<dyn Panel>], analysing: bool) {
    let frame = Frame::NONE.fill(Colours::of(ui).panel).inner_margin(Margin::symmetric(8, 7));
    egui::Panel::top("menu").frame(frame).show(ui, |ui| {
        let plain = ui.style().clone();
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            menus(ui, cx, panels);
            ui.set_style(plain);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| tools(ui, cx, analysing));
        });
    });
}

fn menus(ui: &mut Ui, cx: &Cx<'_>, panels: &mut [Box<dyn Panel>]) {
    use Verb::*;
    let groups = |ui: &mut Ui, groups: &[&[Verb]]| {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            entries(ui, cx, group);
        }
    };
    ui.menu_button(say!(cx.text, "menu-file"), |ui| {
        entries(ui, cx, &[NewGame, Open]);
        recent(ui, cx);
        groups(ui, &[&[PlayedGames], &[Save, SaveAs]]);
        panels.iter_mut().for_each(|panel| panel.menu(ui, cx));
        groups(ui, &[&[], &[Games, PreviousGame, NextGame], &[Quit]]);
    });
    ui.menu_button(say!(cx.text, "menu-edit"), |ui| {
        groups(ui, &[&[Undo, Redo], &[CopyPdn, CopyFen, Paste], &[Promote, Delete], &[SetUp]]);
    });
    ui.menu_button(say!(cx.text, "menu-game"), |ui| {
        groups(
            ui,
            &[
                &[Online],
                &[Play, Study, Analyse],
                &[Hint, OfferDraw, Resign, Rematch],
                &[OutsideEngine],
            ],
        );
    });
    ui.menu_button(say!(cx.text, "menu-coach"), |ui| entries(ui, cx, &[Learn, Puzzles, Review]));
    ui.menu_button(say!(cx.text, "menu-view"), |ui| {
        groups(ui, &[&[Flip, Numbers, FocusBoard], &[Settings, Help]]);
    });
}

/// A menu entry.
pub(crate) fn entry(ui: &mut Ui, icon: Icon, label: &str, keys: &str) -> Response {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    let button = Button::new((widgets::glyph(icon, 15.0).weak(), label)).shortcut_text(keys);
    ui.add(button.min_size(vec2(250.0, 0.0))).accessible_name(label)
}

pub(crate) fn entries(ui: &mut Ui, cx: &Cx<'_>, verbs: &[Verb]) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for &verb in verbs {
        let keys =
            verb.shortcut().map(|keys| widgets::key_name(ui.ctx(), &keys)).unwrap_or_default();
        cx.offer(ui, verb, |ui, name| entry(ui, verb.icon(), name, &keys));
    }
}

fn recent(ui: &mut Ui, cx: &Cx<'_>) {
    let (paths, label) = (&cx.model.settings.recent, say!(cx.text, "menu-recent"));
    ui.add_enabled_ui(!paths.is_empty(), |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        let menu = ui.menu_button((widgets::glyph(Icon::Clock, 15.0).weak(), &label), |ui| {
            for path in paths {
                let entry = entry(ui, Icon::FileText, &crate::files::name(path), "");
                if entry.on_hover_text(path.display().to_string()).clicked() {
                    cx.act(Action::Leave(Next::File(path.clone())));
                }
            }
        });
        menu.response.accessible_name(label.clone());
    });
}

/// From the right.
fn tools(ui: &mut Ui, cx: &Cx<'_>, analysing: bool) {
    let toggle = |ui: &mut Ui, verb: Verb, on| {
        cx.offer(ui, verb, |ui, name| widgets::toggle(ui, on && cx.at_board, verb.icon(), name));
    };
    let studying = cx.model.session().is_studying();
    ui.spacing_mut().item_spacing.x = 3.0;
    cx.offer(ui, Verb::Settings, |ui, name| widgets::icon_button(ui, Icon::Settings, name));
    if ui.available_width() > 500.0 {
        cx.offer(ui, Verb::Online, |ui, name| widgets::icon_button(ui, Verb::Online.icon(), name));
    }
    cx.offer(ui, Verb::NewGame, widgets::primary);
    ui.add_space(8.0);
    toggle(ui, Verb::Analyse, analysing);
    ui.separator();
    toggle(ui, Verb::Study, studying);
    toggle(ui, Verb::Play, !studying);
    if cx.can(Verb::Games) {
        ui.separator();
        cx.offer(ui, Verb::Games, |ui, name| match ui.available_width() < 130.0 {
            true => widgets::icon_button(ui, Verb::Games.icon(), name),
            false => widgets::toggle(ui, false, Verb::Games.icon(), name),
        });
    }
}
