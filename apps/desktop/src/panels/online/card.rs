//! Above the tabs during an online game: its terms, and the invite or link to pass on.

use egui::{Label, RichText, Ui};
use tammi_online::wire::Status;
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, Icon, bold, widgets};

pub(crate) fn show(ui: &mut Ui, cx: &Cx<'_>) {
    let Some(live) = cx.model.online() else { return };
    let (text, state, colours) = (cx.text, live.state(), Colours::of(ui));
    let invite =
        live.seat().and_then(|seat| seat.invite()).filter(|_| state.status == Status::Waiting);
    widgets::card(ui, |ui| {
        ui.horizontal(|ui| {
            let (icon, ink) = if live.is_lost() {
                (Icon::WifiOff, colours.danger)
            } else {
                (Icon::Globe, colours.accent)
            };
            ui.label(widgets::glyph(icon, 15.0).color(ink));
            let title = if live.seat().is_some() { "online-playing" } else { "online-watching" };
            ui.label(RichText::new(text.get(title)).font(bold(13.0)));
            ui.add(Label::new(RichText::new(text.terms(state)).size(12.5).weak()).truncate());
        });
        if let Some(invite) = &invite {
            ui.label(say!(text, "online-invite"));
            ui.add(
                Label::new(RichText::new(invite.to_string()).size(12.0).weak())
                    .selectable(true)
                    .wrap(),
            );
            if invite.server().is_local() {
                ui.label(RichText::new(say!(text, "online-invite-is-local")).size(12.0).weak());
            }
        }
        let copy = match invite {
            Some(_) => widgets::primary(ui, &say!(text, "online-copy-invite")),
            None => widgets::button(ui, Icon::Link, &say!(text, "online-copy-link")),
        };
        if copy.clicked() {
            let link = invite.as_ref().unwrap_or(live.link()).to_string();
            cx.act(Action::Copy(link, say!(text, "online-copied")));
        }
    });
}
