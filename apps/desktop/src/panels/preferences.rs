//! The settings, each of which takes effect as it is chosen.

use egui::{Align2, FontId, Rect, Ui, vec2};
use tammi_core::{Piece, Side};
use tammi_diagram::PieceSet;
use tammi_text::{Language, say};

use crate::cx::Cx;
use crate::look::{colour, widgets};
use crate::settings::{Settings, Theme};

pub(super) fn show(cx: &Cx<'_>) -> bool {
    let (text, mut settings) = (cx.text, cx.model.settings.clone());
    let answer =
        widgets::dialog(&cx.host.ctx, text, "verb-settings", 460.0, &["answer-done"], |ui| {
            widgets::caption(ui, &say!(text, "settings-pieces"));
            let width = widgets::share(ui, PieceSet::ALL.len());
            ui.horizontal(|ui| {
                PieceSet::ALL.iter().for_each(|&set| sample(ui, cx, &mut settings, set, width));
            });

            widgets::caption(ui, &say!(text, "settings-theme"));
            let themes =
                [(Theme::System, "system"), (Theme::Light, "light"), (Theme::Dark, "dark")];
            let themes = themes.map(|(theme, name)| (theme, text.get(&format!("theme-{name}"))));
            widgets::choice(ui, &mut settings.theme, &themes);

            widgets::caption(ui, &say!(text, "settings-language"));
            let mut language = text.language();
            let languages: Vec<_> =
                Language::ALL.iter().map(|&it| (it, it.native_name().into())).collect();
            if widgets::choice(ui, &mut language, &languages) {
                settings.language = Some(language.code().to_owned());
            }

            ui.add_space(6.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.checkbox(&mut settings.numbers, say!(text, "settings-numbers"));
            ui.checkbox(&mut settings.animation, say!(text, "settings-animation"));
            if cfg!(feature = "sound") {
                ui.checkbox(&mut settings.sound, say!(text, "settings-sound"));
            }
            true
        });
    cx.set(|old| *old = settings);
    answer.is_some()
}

/// A few squares of a set, as a button that chooses it.
fn sample(ui: &mut Ui, cx: &Cx<'_>, settings: &mut Settings, set: PieceSet, width: f32) {
    const UNIT: f32 = 42.0;
    let name = cx.text.get(&format!("pieces-{}", set.key()));
    let face = |ui: &Ui, rect: Rect, ink| {
        let (painter, palette) = (ui.painter(), set.palette());
        let pieces = [Some(Piece::king(Side::Black)), None, Some(Piece::man(Side::White))];
        for (piece, column) in pieces.into_iter().zip([-1.0, 0.0, 1.0]) {
            let centre = rect.center() + vec2(column * UNIT, -11.0);
            let square = Rect::from_center_size(centre, vec2(UNIT, UNIT));
            painter.rect_filled(square, 0, colour(piece.map_or(palette.light, |_| palette.dark)));
            if let Some(piece) = piece {
                widgets::piece(ui, square, set, piece);
            }
        }
        let at = rect.center_bottom() - vec2(0.0, 16.0);
        painter.text(at, Align2::CENTER_CENTER, &name, FontId::proportional(13.5), ink);
    };
    if widgets::tile(ui, vec2(width, 84.0), &name, Some(settings.set() == set), face).clicked() {
        settings.pieces = set.key().to_owned();
    }
}
