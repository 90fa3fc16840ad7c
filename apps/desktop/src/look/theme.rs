//! The light and dark themes, and the fonts.

use std::sync::Arc;

use egui::epaint::text::{FontTweak, VariationCoords};
use egui::style::{ScrollStyle, Selection, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, Ui, Visuals, vec2,
};

const BOLD: &str = "bold";
const ICONS: &str = "icons";

/// A theme's colours, named for their use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Colours {
    /// Behind the board.
    pub(crate) table: Color32,
    pub(crate) panel: Color32,
    /// Buttons and cards.
    pub(crate) raised: Color32,
    pub(crate) hovered: Color32,
    pub(crate) line: Color32,
    pub(crate) text: Color32,
    pub(crate) weak: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    /// Behind whatever is selected.
    pub(crate) accent_wash: Color32,
    pub(crate) danger: Color32,
    pub(crate) danger_wash: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Colours {
    const DARK: Self = Self {
        table: hex(0x16191b),
        panel: hex(0x1f2326),
        raised: hex(0x2c3135),
        hovered: hex(0x3a4046),
        line: hex(0x33393e),
        text: hex(0xeceae4),
        weak: hex(0xa0a7ad),
        accent: hex(0x6fd09b),
        on_accent: hex(0x0c2116),
        accent_wash: hex(0x243d31),
        danger: hex(0xff9d91),
        danger_wash: hex(0x472523),
    };

    const LIGHT: Self = Self {
        table: hex(0xebe6db),
        panel: hex(0xfcfaf6),
        raised: hex(0xefebe2),
        hovered: hex(0xe1dbce),
        line: hex(0xdbd5c7),
        text: hex(0x22251f),
        weak: hex(0x62655d),
        accent: hex(0x236b45),
        on_accent: hex(0xffffff),
        accent_wash: hex(0xd7eadc),
        danger: hex(0xa5261c),
        danger_wash: hex(0xfbdfd9),
    };

    /// The colours of the theme in use.
    pub(crate) fn of(ui: &Ui) -> Self {
        if ui.visuals().dark_mode { Self::DARK } else { Self::LIGHT }
    }
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Icons have a family to themselves, because the text font has glyphs at the same code points.
pub(crate) fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// Gives a context the fonts and both themes.
pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    for (theme, colours) in [(Theme::Dark, Colours::DARK), (Theme::Light, Colours::LIGHT)] {
        ctx.style_mut_of(theme, |style| {
            set_measures(style);
            set_colours(&mut style.visuals, colours);
        });
    }
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let coords = VariationCoords::new([(b"wght", weight)]);
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE)
            .tweak(FontTweak { coords, ..FontTweak::default() })
    };
    // The icons sit on the baseline, which is higher than the middle of the words beside them.
    let icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES)
        .tweak(FontTweak { y_offset_factor: 0.07, ..FontTweak::default() });
    let mut fonts = FontDefinitions::empty();
    for (name, data, family) in [
        ("text", inter(420.0), FontFamily::Proportional),
        (BOLD, inter(620.0), FontFamily::Name(BOLD.into())),
        (ICONS, icons, icon_font(1.0).family),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(data));
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts.families.insert(FontFamily::Monospace, vec!["text".into()]);
    fonts
}

fn set_measures(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, bold(20.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(30.0, 28.0);
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 7.0;
    spacing.scroll = ScrollStyle {
        foreground_color: true,
        floating_width: 4.0,
        floating_allocated_width: 8.0,
        handle_min_length: 28.0,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        dormant_handle_opacity: 0.2,
        active_handle_opacity: 0.35,
        ..ScrollStyle::thin()
    };
}

fn set_colours(visuals: &mut Visuals, colours: Colours) {
    let widget = |fill, bg_stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke,
        corner_radius: 7.into(),
        fg_stroke: Stroke::new(1.5, colours.text),
        expansion: 0.0,
    };
    let line = Stroke::new(1.0, colours.line);
    visuals.widgets.noninteractive = widget(colours.panel, line);
    visuals.widgets.inactive =
        WidgetVisuals { bg_fill: colours.hovered, ..widget(colours.raised, Stroke::NONE) };
    visuals.widgets.hovered = widget(colours.hovered, Stroke::NONE);
    // A control with the keyboard's focus is drawn as active, so this is also the focus ring.
    visuals.widgets.active = widget(colours.hovered, Stroke::new(1.5, colours.accent));
    visuals.widgets.open = widget(colours.raised, Stroke::NONE);
    visuals.selection =
        Selection { bg_fill: colours.accent_wash, stroke: Stroke::new(1.5, colours.accent) };

    visuals.weak_text_color = Some(colours.weak);
    visuals.error_fg_color = colours.danger;
    visuals.faint_bg_color = colours.panel.lerp_to_gamma(colours.raised, 0.45);
    visuals.extreme_bg_color = colours.table;
    visuals.text_edit_bg_color = Some(colours.raised);
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.window_stroke = line;
    visuals.window_corner_radius = 14.into();
    visuals.menu_corner_radius = 10.into();
    let color = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 45 });
    visuals.window_shadow = Shadow { offset: [0, 12], blur: 40, spread: 0, color };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color };
    visuals.disabled_alpha = 0.42;
    // A blinking caret would repaint an idle window twice a second.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent);
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::*;

    /// The contrast ratio as WCAG 2 defines it.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|colour| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn all_text_has_enough_contrast_to_read() {
        for c in [Colours::DARK, Colours::LIGHT] {
            let mut pairs =
                vec![(c.on_accent, c.accent), (c.accent, c.accent_wash), (c.danger, c.danger_wash)];
            for ground in [c.table, c.panel, c.raised] {
                pairs.extend([c.text, c.weak, c.accent, c.danger].map(|ink| (ink, ground)));
            }
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
