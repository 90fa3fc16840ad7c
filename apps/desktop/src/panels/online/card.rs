//! Above the tabs during an online game: its terms, and the invite or link to pass on.

use egui::{Color32, Rect, Role, Sense, Vec2, WidgetInfo, vec2};
use egui::{Label, RichText, Ui};
use tammi_online::Qr;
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
            if let Some(code) = Qr::new(&invite.to_string()) {
                ui.vertical_centered(|ui| paint(ui, &code, say!(text, "online-qr-name")));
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
        if let Some(invite) = &invite {
            ui.add(
                Label::new(RichText::new(invite.to_string()).size(12.0).weak())
                    .selectable(true)
                    .wrap(),
            );
            if invite.server().is_local() {
                ui.label(RichText::new(say!(text, "online-invite-is-local")).size(12.0).weak());
            }
        }
    });
}

/// Black on white in either theme, with modules of whole pixels so that a camera finds their edges.
fn paint(ui: &mut Ui, code: &Qr, name: String) {
    let (size, scale) = (code.size(), ui.pixels_per_point());
    let room = (ui.ctx().content_rect().height() * 0.26).min(ui.available_width());
    let unit = (room * scale / size as f32).floor().max(2.0) / scale;
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(unit * size as f32), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    ui.painter().rect_filled(rect, 4, Color32::WHITE);
    let (corner, mut mesh) = ((rect.min * scale).round() / scale, egui::Mesh::default());
    for (x, y) in (0..size * size).map(|at| (at % size, at / size)) {
        if code.is_dark(x, y) {
            let at = corner + vec2(x as f32, y as f32) * unit;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(unit)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
