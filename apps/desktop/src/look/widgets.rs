//! Controls in the app's style. Each has a name for screen readers, whatever it shows.

use egui::{
    Align, Align2, Button, Frame, Id, Layout, Margin, Modal, Rect, Response, RichText, Role, Sense,
    TextEdit, Ui, Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;
use tammi_core::Piece;
use tammi_diagram::{PieceSet, Point};
use tammi_text::Text;

use super::canvas::Surface;
use super::theme::{Colours, bold, icon_font};
use crate::notice::Notice;

/// An icon, as text for a label or button.
pub(crate) fn glyph(icon: Icon, size: f32) -> RichText {
    RichText::new(char::from(icon)).font(icon_font(size))
}

/// A button with an icon and a label.
pub(crate) fn button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    ui.add(Button::new((glyph(icon, 15.0), label))).accessible_name(label)
}

/// A quiet button whose label is its tooltip.
pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    let button = Button::new(glyph(icon, 17.0)).frame_when_inactive(false);
    ui.add(button).accessible_name(label).on_hover_text(label)
}

/// The one button of a view that most people want.
pub(crate) fn primary(ui: &mut Ui, label: &str) -> Response {
    let colours = Colours::of(ui);
    let text = RichText::new(label).font(bold(14.0)).color(colours.on_accent);
    ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.weak_bg_fill = colours.accent;
        widgets.hovered.weak_bg_fill = colours.accent.lerp_to_gamma(colours.text, 0.25);
        widgets.active.weak_bg_fill = colours.accent;
        widgets.active.bg_stroke.color = colours.text;
        ui.button(text)
    })
    .inner
}

/// Adds a button as wide as there is room for, and returns whether it was clicked.
pub(crate) fn wide(ui: &mut Ui, button: impl FnOnce(&mut Ui) -> Response) -> bool {
    let shown = ui.vertical_centered_justified(|ui| {
        ui.spacing_mut().button_padding.y = 9.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        button(ui)
    });
    shown.inner.clicked()
}

/// A large button of a given size, drawn by `face` inside the usual frame.
pub(crate) fn tile(
    ui: &mut Ui,
    size: Vec2,
    label: &str,
    selected: Option<bool>,
    face: impl FnOnce(&Ui, Rect, egui::Color32),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| match selected {
        Some(on) => WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), on, label),
        None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), label),
    });
    let (colours, style) = (Colours::of(ui), ui.style().interact(&response));
    let (fill, ink) = match selected {
        Some(true) => (colours.accent_wash, colours.accent),
        _ => (style.weak_bg_fill, colours.text),
    };
    let stroke = match (response.has_focus(), selected) {
        (true, _) => (2.0, colours.text),
        (false, Some(true)) => (1.5, colours.accent),
        _ => (0.0, fill),
    };
    ui.painter().rect(rect, 8, fill, stroke, egui::StrokeKind::Inside);
    face(ui, rect, ink);
    response
}

/// A tile with an icon over its label.
pub(crate) fn tool(ui: &mut Ui, width: f32, icon: Icon, label: &str) -> Response {
    tile(ui, vec2(width, 52.0), label, None, |ui, rect, ink| {
        let painter = ui.painter();
        let at = |down| rect.center() + vec2(0.0, down);
        painter.text(at(-9.0), Align2::CENTER_CENTER, char::from(icon), icon_font(19.0), ink);
        painter.text(at(13.0), Align2::CENTER_CENTER, label, egui::FontId::proportional(12.0), ink);
    })
}

/// The width of each of `count` controls that share a row.
pub(crate) fn share(ui: &Ui, count: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.available_width() + gap) / count as f32 - gap).floor()
}

/// One of a few choices, all in view. Returns whether the choice changed.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    choice_of(ui, "", value, options)
}

/// A [`choice`] whose labels mean little alone, so that a screen reader says the `topic` first.
pub(crate) fn choice_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    topic: &str,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    let (before, width) = (*value, share(ui, options.len()));
    ui.horizontal(|ui| {
        for (option, label) in options {
            let chosen = Some(value == option);
            let name = if topic.is_empty() { label.clone() } else { format!("{topic}: {label}") };
            let response = tile(ui, vec2(width, 32.0), &name, chosen, |ui, rect, ink| {
                let font = egui::FontId::proportional(13.5);
                ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, ink);
            });
            if response.clicked() {
                *value = *option;
            }
        }
    });
    before != *value
}

/// A line of text to type in, as wide as there is room for. It shows its label while empty.
pub(crate) fn field(ui: &mut Ui, value: &mut String, label: &str) -> Response {
    bare_field(ui, value, label, label)
}

/// A line of text to type in, whose label is shown elsewhere.
pub(crate) fn bare_field(ui: &mut Ui, value: &mut String, label: &str, hint: &str) -> Response {
    let edit = TextEdit::singleline(value).margin(Margin::symmetric(8, 6));
    ui.add(edit.hint_text(hint.to_owned()).desired_width(f32::INFINITY)).accessible_name(label)
}

/// Whether Enter has just been pressed in a field.
pub(crate) fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A row of a form: a label in a column of its own, and then the controls.
pub(crate) fn labelled(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let size = vec2(86.0, 30.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(egui::Label::new(RichText::new(label).weak()).truncate());
        });
        controls(ui);
    });
}

/// The heading of a group of controls.
pub(crate) fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).font(bold(12.5)).weak());
}

/// A box that sets its contents apart, as wide as there is room for.
pub(crate) fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(ui.visuals().faint_bg_color).corner_radius(10).inner_margin(10);
    frame.stroke((1.0, Colours::of(ui).line)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// Draws a piece to fill a rectangle.
pub(crate) fn piece(ui: &Ui, rect: Rect, set: PieceSet, piece: Piece) {
    let unit = rect.size().min_elem();
    let mut surface = Surface { painter: ui.painter(), origin: rect.center(), unit };
    set.draw_piece(&mut surface, piece, Point::default());
}

/// A dialog over the whole window, with the ids of its title and answers. Returns the place of the answer given.
///
/// The first is the usual one, which Enter also gives, and is greyed out unless `body` returns that it is ready. The
/// last is the way out, which Escape or a click outside also gives.
pub(crate) fn dialog(
    ctx: &egui::Context,
    text: Text,
    title: &str,
    width: f32,
    answers: &[&str],
    body: impl FnOnce(&mut Ui) -> bool,
) -> Option<usize> {
    let frame = Frame::window(&ctx.global_style()).inner_margin(22);
    let room = ctx.content_rect().height() - 170.0;
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame);
    let shown = modal.backdrop_color(egui::Color32::from_black_alpha(130)).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 60.0));
        ui.heading(text.get(title).trim_end_matches('…'));
        ui.add_space(2.0);
        let area = egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room);
        let ready = area.show(ui, body).inner;
        answer(ui, answers.iter().map(|id| text.get(id)), ready)
    });
    shown
        .inner
        .or_else(|| shown.should_close().then_some(answers.len() - 1))
        .inspect(|_| ctx.request_repaint())
}

/// A dialog's last row, filled from the right.
fn answer(ui: &mut Ui, labels: impl Iterator<Item = String>, ready: bool) -> Option<usize> {
    ui.add_space(12.0);
    // A dialog is not yet on top in the frame in which it appears, when Enter was meant for something else.
    let has_keys =
        ui.memory(|it| it.focused().is_none() && it.top_modal_layer() == Some(ui.layer_id()));
    let enter =
        |input: &mut egui::InputState| input.consume_key(Default::default(), egui::Key::Enter);
    let mut given = (ready && has_keys && ui.input_mut(enter)).then_some(0);
    let size = vec2(ui.available_width(), 34.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding = vec2(16.0, 8.0);
        for (place, label) in labels.enumerate() {
            let button = match place {
                0 => ui.add_enabled(ready, |ui: &mut Ui| primary(ui, &label)),
                _ => ui.button(label),
            };
            given = button.clicked().then_some(place).or(given);
        }
    });
    given
}

/// Whether a dialog or a menu is open.
pub(crate) fn is_covered(ctx: &egui::Context) -> bool {
    ctx.any_popup_open() || ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether plain keys are the game's, rather than a text field's, a menu's or a dialog's.
pub(crate) fn keys_are_free(ctx: &egui::Context) -> bool {
    !(ctx.text_edit_focused() || is_covered(ctx))
}

/// A menu entry.
pub(crate) fn entry(ui: &mut Ui, icon: Icon, label: &str, keys: &str) -> Response {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    let button = Button::new((glyph(icon, 15.0).weak(), label)).shortcut_text(keys);
    ui.add(button.min_size(vec2(250.0, 0.0))).accessible_name(label)
}

/// A menu entry that opens a menu.
pub(crate) fn submenu(
    ui: &mut Ui,
    can: bool,
    icon: Icon,
    label: &str,
    entries: impl FnOnce(&mut Ui),
) {
    ui.add_enabled_ui(can, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        ui.menu_button((glyph(icon, 15.0).weak(), label), entries).response.accessible_name(label);
    });
}

/// Small print, wrapped.
pub(crate) fn note(ui: &mut Ui, words: String) {
    ui.add(egui::Label::new(RichText::new(words).size(12.5).weak()).wrap());
}

/// A tile with only an icon, whose label is its tooltip.
pub(crate) fn icon_tile(ui: &mut Ui, size: Vec2, icon: Icon, label: &str) -> Response {
    let face = |ui: &Ui, rect: Rect, ink| {
        let font = icon_font(size.y * 0.55);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, char::from(icon), font, ink);
    };
    tile(ui, size, label, None, face).on_hover_text(label)
}

/// A button that stays down while something is on.
pub(crate) fn toggle(ui: &mut Ui, on: bool, icon: Icon, label: &str) -> Response {
    ui.add(Button::selectable(on, (glyph(icon, 15.0), label))).accessible_name(label)
}

/// A sentence that a screen reader speaks when it changes, in red if it tells of a problem.
pub(crate) fn announcement(ui: &mut Ui, Notice { words, is_problem }: &Notice) {
    let colours = Colours::of(ui);
    let (ink, fill) = match is_problem {
        true => (colours.danger, colours.danger_wash),
        false => (colours.text, egui::Color32::TRANSPARENT),
    };
    // The wash goes behind the words, whose extent is known only once they are laid out.
    let wash = ui.painter().add(egui::Shape::Noop);
    Frame::NONE.inner_margin(Margin::symmetric(10, 5)).show(ui, |ui| {
        let label = ui.add(egui::Label::new(RichText::new(words).color(ink)).wrap());
        ui.painter()
            .set(wash, egui::Shape::rect_filled(label.rect.expand2(vec2(10.0, 5.0)), 8, fill));
        ui.ctx()
            .accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    });
}

/// A shortcut as it is printed on the keys.
pub(crate) fn key_name(ctx: &egui::Context, keys: &egui::KeyboardShortcut) -> String {
    let symbols = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
    let name = ctx.format_shortcut(keys).replace("Comma", ",");
    symbols.iter().find(|(word, _)| *word == name).map_or(name, |(_, symbol)| (*symbol).to_owned())
}
