//! The bar along the top: the menus, and the few commands that are always in view.

use egui::{Align, Frame, Layout, Margin, MenuBar, Ui};
use tammi_text::say;

use crate::action::Next;
use crate::cx::Cx;
use crate::look::{Colours, Icon, widgets};
use crate::panel::Panel;
use crate::verb::Verb;
use crate::verbs;

pub(crate) fn show(ui: &mut Ui, cx: &Cx<'_>, panels: &mut [Box<dyn Panel>]) {
    let frame = Frame::NONE.fill(Colours::of(ui).panel).inner_margin(Margin::symmetric(8, 7));
    egui::Panel::top("menu").frame(frame).show(ui, |ui| {
        let plain = ui.style().clone();
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            menus(ui, cx, panels);
            ui.set_style(plain);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| tools(ui, cx));
        });
    });
}

fn menus(ui: &mut Ui, cx: &Cx<'_>, panels: &mut [Box<dyn Panel>]) {
    for (title, groups) in verbs::MENUS {
        ui.menu_button(cx.text.get(title), |ui| {
            for (index, group) in groups.iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for verb in *group {
                    verb.entry(ui, cx);
                    if verb.name == verbs::OPEN.name {
                        recent(ui, cx);
                    } else if verb.name == verbs::SAVE_AS.name {
                        panels.iter_mut().for_each(|panel| panel.menu(ui, cx));
                    }
                }
            }
        });
    }
}

fn recent(ui: &mut Ui, cx: &Cx<'_>) {
    let paths = &cx.model.settings.recent;
    widgets::submenu(ui, !paths.is_empty(), Icon::Clock, &say!(cx.text, "menu-recent"), |ui| {
        for path in paths {
            let entry = widgets::entry(ui, Icon::FileText, &crate::files::name(path), "");
            if entry.on_hover_text(path.display().to_string()).clicked() {
                cx.leave_for(Next::File(path.clone()));
            }
        }
    });
}

/// From the right.
fn tools(ui: &mut Ui, cx: &Cx<'_>) {
    let (at_board, studying) = (cx.model.screen().is_none(), cx.model.session().is_studying());
    let toggle = |ui: &mut Ui, verb: Verb, on| {
        verb.offer(ui, cx, |ui, name| widgets::toggle(ui, on && at_board, verb.icon, name));
    };
    let icon = |ui: &mut Ui, verb: Verb| {
        verb.offer(ui, cx, |ui, name| widgets::icon_button(ui, verb.icon, name));
    };
    ui.spacing_mut().item_spacing.x = 3.0;
    icon(ui, verbs::SETTINGS);
    // Each of these is in a menu too, so with large text in a small window they give way.
    let (learner, room) = (cx.model.learners.current(), ui.available_width());
    if cx.model.is_simple() || room < 410.0 {
        if room > 160.0 {
            who(ui, cx, learner.name().is_some() && room > 360.0);
            verbs::NEW_GAME.offer(ui, cx, widgets::primary);
        }
        return;
    }
    if room > 550.0 {
        who(ui, cx, learner.name().is_some() && room > 700.0);
    }
    if ui.available_width() > 550.0 {
        icon(ui, verbs::ONLINE);
        icon(ui, verbs::MY_GAMES);
    }
    verbs::NEW_GAME.offer(ui, cx, widgets::primary);
    ui.add_space(8.0);
    toggle(ui, verbs::ANALYSE, cx.model.is_analysing);
    ui.separator();
    toggle(ui, verbs::STUDY, studying);
    toggle(ui, verbs::PLAY, !studying);
    if verbs::GAMES.can(cx) {
        ui.separator();
        match ui.available_width() < 130.0 {
            true => icon(ui, verbs::GAMES),
            false => toggle(ui, verbs::GAMES, false),
        }
    }
}

fn who(ui: &mut Ui, cx: &Cx<'_>, by_name: bool) {
    let (icon, learner) = (verbs::LEARNERS.icon, cx.text.learner(cx.model.learners.current()));
    verbs::LEARNERS.offer(ui, cx, |ui, name| match by_name {
        true => widgets::toggle(ui, false, icon, &learner),
        false => widgets::icon_button(ui, icon, name),
    });
}
