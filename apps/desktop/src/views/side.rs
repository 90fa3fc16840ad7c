//! The column beside the board: the analysis, the tabs, and the buttons for stepping and playing.

use egui::{Button, Frame, Margin, Ui, vec2};
use tammi_text::say;

use super::{Cx, analysis};
use crate::engine::Analysis;
use crate::look::{Colours, widgets};
use crate::panels::{self, Panel};
use crate::verb::Verb;

pub(crate) struct Side {
    pub(crate) panels: Vec<Box<dyn Panel>>,
    chosen: usize,
}

/// The column itself, which the position editor uses too.
pub(crate) fn column(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let width = (ui.available_width() * 0.3).clamp(284.0, 440.0).round();
    let frame = Frame::NONE.fill(Colours::of(ui).panel).inner_margin(12);
    egui::Panel::right("side").frame(frame).resizable(false).exact_size(width).show(ui, contents);
}

impl Side {
    pub(crate) fn new() -> Self {
        Self { panels: panels::all(), chosen: 0 }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, analysis: &Analysis) {
        column(ui, |ui| {
            cx.model.online().into_iter().for_each(|live| crate::online::card(ui, cx, live));
            if analysis.is_on() {
                analysis::lines(ui, cx, analysis);
            }
            self.tabs(ui, cx);
            let frame = Frame::NONE.inner_margin(Margin { top: 8, ..Margin::ZERO });
            let bottom = egui::Panel::bottom("controls").frame(frame).resizable(false);
            bottom.show_separator_line(false).show(ui, |ui| controls(ui, cx));
            let panel = &mut self.panels[self.chosen];
            if panel.advises() && cx.model.is_contest() {
                ui.weak(say!(cx.text, "online-not-here"));
            } else {
                ui.push_id(self.chosen, |ui| panel.show(ui, cx));
            }
        });
    }

    pub(crate) fn obey(&mut self, ctx: &egui::Context, cx: &Cx<'_>, verb: Verb) {
        self.chosen = self
            .panels
            .iter_mut()
            .position(|panel| panel.obey(ctx, cx, verb))
            .unwrap_or(self.chosen);
    }

    /// Where there is no room for every title, only the chosen tab shows its own.
    fn tabs(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let tabs = self.panels.iter().enumerate().filter_map(|(at, it)| Some((at, it.tab()?)));
        let tabs: Vec<_> = tabs.collect();
        let roomy = widgets::share(ui, tabs.len()) > 100.0;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x =
                if ui.available_width() < 300.0 { 6.0 } else { 9.0 };
            for (index, (icon, title)) in tabs {
                let (title, chosen) = (cx.text.get(title), index == self.chosen);
                let tab = if roomy || chosen {
                    widgets::toggle(ui, chosen, icon, &title)
                } else {
                    let button = Button::selectable(false, widgets::glyph(icon, 16.0));
                    ui.add(button).accessible_name(&title).on_hover_text(&title)
                };
                if tab.clicked() {
                    self.chosen = index;
                }
            }
        });
        ui.separator();
    }
}

fn controls(ui: &mut Ui, cx: &Cx<'_>) {
    use Verb::*;
    let size = vec2(widgets::share(ui, 5), 32.0);
    ui.horizontal(|ui| {
        for verb in [First, Back, Forward, Last, Flip] {
            cx.offer(ui, verb, |ui, name| widgets::icon_tile(ui, size, verb.icon(), name));
        }
    });
    if !cx.model.session().is_studying() {
        let tools: &[_] = match cx.can(Rematch) {
            true => &[Undo, Rematch],
            false => &[Hint, Undo, OfferDraw, Resign],
        };
        let width = widgets::share(ui, tools.len());
        ui.horizontal(|ui| {
            for &verb in tools {
                // A menu's wording can be too long for a tile.
                let short = format!("{}-short", verb.message());
                let short = cx.text.get(if cx.text.has(&short) { &short } else { verb.message() });
                cx.offer(ui, verb, |ui, name| {
                    widgets::tool(ui, width, verb.icon(), &short).accessible_name(name)
                });
            }
        });
    }
}
