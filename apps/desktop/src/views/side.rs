//! The column beside the board: the analysis, the tabs, and the buttons for stepping and playing.

use egui::{Button, Frame, Margin, Ui, vec2};

use super::analysis;
use crate::cx::Cx;
use crate::engine::Analysis;
use crate::look::{Colours, widgets};
use crate::panel::{Panel, Place};
use crate::verbs;

/// The column itself, which the position editor uses too.
pub(crate) fn column(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let width = (ui.available_width() * 0.3).clamp(284.0, 440.0).round();
    let frame = Frame::NONE.fill(Colours::of(ui).panel).inner_margin(12);
    egui::Panel::right("side").frame(frame).resizable(false).exact_size(width).show(ui, contents);
}

/// `tab` is the place among the panels of the one that is chosen.
pub(crate) fn show(
    ui: &mut Ui,
    cx: &Cx<'_>,
    panels: &mut [Box<dyn Panel>],
    tab: &mut usize,
    analysis: &Analysis,
) {
    column(ui, |ui| {
        let cards = panels.iter_mut().filter(|panel| matches!(panel.place(), Place::Card));
        let cards = cards.filter(|card| *tab == 0 || !card.gives_way(cx));
        // They leave room for a tab and the controls.
        let area = egui::ScrollArea::vertical().id_salt("cards").min_scrolled_height(0.0);
        area.max_height(ui.available_height() - if cx.model.is_simple() { 70.0 } else { 220.0 })
            .show(ui, |ui| cards.for_each(|card| card.show(ui, cx)));
        if cx.model.is_analysing {
            analysis::lines(ui, cx, analysis);
        }
        if !cx.model.is_simple() {
            tabs(ui, cx, panels, tab);
        }
        let frame = Frame::NONE.inner_margin(Margin { top: 8, ..Margin::ZERO });
        let bottom = egui::Panel::bottom("controls").frame(frame).resizable(false);
        bottom.show_separator_line(false).show(ui, |ui| controls(ui, cx));
        if let Some(reason) = cx.model.why_unaided().filter(|_| panels[*tab].advises()) {
            ui.weak(cx.text.get(reason));
        } else if !cx.model.is_simple() {
            ui.push_id(*tab, |ui| panels[*tab].show(ui, cx));
        }
    });
}

/// Where there is no room for every title, only the chosen tab shows its own.
fn tabs(ui: &mut Ui, cx: &Cx<'_>, panels: &[Box<dyn Panel>], chosen: &mut usize) {
    let tabs = panels.iter().enumerate().filter_map(|(index, panel)| match panel.place() {
        Place::Tab(icon, title) => Some((index, icon, cx.text.get(title))),
        _ => None,
    });
    let roomy = widgets::share(ui, tabs.clone().count()) > 100.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = if ui.available_width() < 300.0 { 6.0 } else { 9.0 };
        for (index, icon, title) in tabs {
            let tab = if roomy || index == *chosen {
                widgets::toggle(ui, index == *chosen, icon, &title)
            } else {
                let button = Button::selectable(false, widgets::glyph(icon, 16.0));
                ui.add(button).accessible_name(&title).on_hover_text(&title)
            };
            if tab.clicked() {
                *chosen = index;
            }
        }
    });
    ui.separator();
}

fn controls(ui: &mut Ui, cx: &Cx<'_>) {
    let size = vec2(widgets::share(ui, 5), 32.0);
    if !cx.model.is_simple() {
        ui.horizontal(|ui| {
            for verb in verbs::STEPS[..4].iter().chain([&verbs::FLIP]) {
                verb.offer(ui, cx, |ui, name| widgets::icon_tile(ui, size, verb.icon, name));
            }
        });
    }
    let tools: &[_] = match (cx.model.session().is_studying(), verbs::REMATCH.can(cx)) {
        (false, false) if cx.model.is_simple() => &[verbs::HINT, verbs::UNDO, verbs::RESIGN],
        (false, false) => &[verbs::HINT, verbs::UNDO, verbs::DRAW, verbs::RESIGN],
        (_, true) => &[verbs::UNDO, verbs::REMATCH],
        (true, false) => return,
    };
    let width = widgets::share(ui, tools.len());
    ui.horizontal(|ui| {
        for verb in tools {
            // A menu's wording can be too long for a tile.
            let short = format!("{}-short", verb.name);
            let short = cx.text.get(if cx.text.has(&short) { &short } else { verb.name });
            verb.offer(ui, cx, |ui, name| {
                widgets::tool(ui, width, verb.icon, &short).accessible_name(name)
            });
        }
    });
}
