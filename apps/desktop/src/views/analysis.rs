//! Live analysis on screen: the lines, the bar beside the board, and the arrows on it.

use egui::text::LayoutJob;
use egui::{Align2, FontId, Frame, Id, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use tammi_ai::{Line, Score};
use tammi_core::{Path, Side};
use tammi_text::say;

use crate::action::Action;
use crate::board::{Layout, Tone};
use crate::cx::Cx;
use crate::engine::Analysis;
use crate::look::{Colours, Icon, bold, colour, icon_font, widgets};
use crate::verbs;

const ROW_HEIGHT: f32 = 25.0;
/// Within this many hundredths of a man, a position is called even.
const EVEN: i32 = 15;
/// A move more than this much worse than the best gets no arrow.
const PLAYABLE: i32 = 40;

pub(crate) fn arrows(analysis: &Analysis) -> Vec<(Path, Tone)> {
    if let Some(Ok(report)) = &analysis.outside {
        return report.line.iter().take(1).map(|mv| (mv.path(), Tone::Best)).collect();
    }
    let Some(best) = analysis.lines().first() else { return Vec::new() };
    let playable = |line: &&Line| best.score().centimen() - line.score().centimen() <= PLAYABLE;
    let tone = |line| if line == best { Tone::Best } else { Tone::Other };
    analysis
        .lines()
        .iter()
        .filter(playable)
        .map(|line| (line.moves()[0].path(), tone(line)))
        .collect()
}

/// The side that a score for Black favours.
fn leader(balance: Score) -> Side {
    if balance >= Score::DRAW { Side::Black } else { Side::White }
}

fn verdict(cx: &Cx<'_>, balance: Score) -> String {
    let id = match balance {
        _ if balance.is_win() || balance.is_loss() => "lines-wins",
        _ if balance.centimen().abs() <= EVEN => "lines-even",
        _ => "lines-ahead",
    };
    say!(cx.text, id, side = leader(balance))
}

/// The size of the lead, in men or as the moves to a win. Its chip has the leader's colour.
fn lead(cx: &Cx<'_>, balance: Score) -> String {
    let lead = balance.max(-balance);
    match lead.moves_to_end() {
        Some(moves) => format!("#{moves}"),
        None if lead.is_win() => say!(cx.text, "lines-win-short"),
        None => lead.to_string(),
    }
}

pub(crate) fn lines(ui: &mut Ui, cx: &Cx<'_>, analysis: &Analysis) {
    if cx.model.settings.outside.analyses {
        return super::outside::analysis(ui, cx, &analysis.outside);
    }
    let frame = Frame::NONE.fill(ui.visuals().faint_bg_color).corner_radius(10).inner_margin(6);
    frame.stroke((1.0, Colours::of(ui).line)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
        ui.spacing_mut().interact_size.y = 24.0;
        heading(ui, cx, analysis);
        // Every row keeps its room while there is nothing in it, so that the list below stays still.
        for row in 0..cx.model.settings.analysis_lines {
            let rect = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1;
            if let Some(line) = analysis.lines().get(row) {
                show_line(ui, cx, line, rect, row);
            }
        }
        book(ui, cx);
    });
    ui.add_space(2.0);
}

/// The book's moves, each with its score for the side to move and its depth.
fn book(ui: &mut Ui, cx: &Cx<'_>) {
    let known = cx.model.book().look_up(&cx.model.position());
    if known.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding = vec2(5.0, 1.0);
        ui.add_space(3.0);
        ui.label(RichText::new(say!(cx.text, "book-heading")).small().weak());
        for known in known {
            let depth = known.depth().map(|depth| format!("/{depth}")).unwrap_or_default();
            let label =
                RichText::new(format!("{} {}{depth}", known.mv(), cx.text.score(known.score())));
            let label = if known.is_sound() { label.font(bold(11.5)) } else { label.size(11.5) };
            let name = format!(
                "{}: {}, {}",
                say!(cx.text, "lines-book"),
                known.mv(),
                cx.text.book_worth(known)
            );
            let button = egui::Button::new(label)
                .frame_when_inactive(false)
                .wrap_mode(egui::TextWrapMode::Extend);
            let response = ui.add(button).accessible_name(&name).on_hover_text(&name);
            if response.hovered() || response.has_focus() {
                cx.point_at(known.mv());
            }
            if response.clicked() {
                cx.act(Action::AddLine(vec![known.mv()]));
            }
        }
    });
}

fn heading(ui: &mut Ui, cx: &Cx<'_>, analysis: &Analysis) {
    let left = |ui: &mut Ui| {
        ui.add_space(3.0);
        let (words, depth) = match &analysis.latest {
            None => (say!(cx.text, "lines-starting"), None),
            Some(latest) if latest.lines().is_empty() => (say!(cx.text, "lines-none"), None),
            Some(latest) => (verdict(cx, analysis.balance), Some(latest.depth())),
        };
        ui.label(RichText::new(words).font(bold(13.0)));
        if let Some(depth) = depth {
            let mut depth = say!(cx.text, "lines-depth", depth);
            if analysis.is_kept {
                depth = format!("{depth}, {}", say!(cx.text, "lines-kept"));
            }
            ui.label(RichText::new(depth).small().weak());
        }
    };
    let right = |ui: &mut Ui| {
        let count = cx.model.settings.analysis_lines;
        for (icon, name, count) in
            [(Icon::Plus, "lines-more", count + 1), (Icon::Minus, "lines-fewer", count - 1)]
        {
            let button =
                |ui: &mut Ui| widgets::icon_tile(ui, vec2(24.0, 22.0), icon, &cx.text.get(name));
            if ui.add_enabled((1..=5).contains(&count), button).clicked() {
                cx.set(|settings| settings.analysis_lines = count);
            }
        }
        let solve = |ui: &mut Ui, name: &str| {
            widgets::icon_tile(ui, vec2(24.0, 22.0), verbs::SOLVE.icon, name)
        };
        verbs::SOLVE.offer(ui, cx, solve);
    };
    egui::Sides::new().shrink_left().truncate().show(ui, left, right);
}

fn show_line(ui: &Ui, cx: &Cx<'_>, line: &Line, rect: Rect, row: usize) {
    let (colours, painter, text) = (Colours::of(ui), ui.painter(), cx.text);
    let is_black = cx.model.position().turn() == Side::Black;
    let balance = if is_black { line.score() } else { -line.score() };
    let moves: Vec<_> = line.moves().iter().map(ToString::to_string).collect();
    let (lead, all) = (lead(cx, balance), moves.join("  "));

    let response = ui.interact(rect, Id::unique(("line", row)), Sense::click());
    let is_book = cx.model.book().moves(&cx.model.position()).contains(&line.moves()[0]);
    let book = if is_book { format!(" ({})", say!(text, "lines-book")) } else { String::new() };
    let name = || format!("{}, {lead}: {all}{book}", verdict(cx, balance));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 6, colours.hovered);
        cx.point_at(line.moves()[0]);
    }
    if response.on_hover_text(format!("{all}{book}\n\n{}", say!(text, "lines-add"))).clicked() {
        cx.act(Action::AddLine(line.moves().to_vec()));
    }

    let chip = Rect::from_min_size(rect.min + vec2(2.0, 2.5), vec2(50.0, ROW_HEIGHT - 5.0));
    let fill = match balance.centimen() {
        0 => colours.hovered,
        _ => colour(cx.model.settings.set().colour(leader(balance))),
    };
    let ink = if fill.intensity() > 0.6 { egui::Color32::BLACK } else { egui::Color32::WHITE };
    painter.rect(chip, 5, fill, (1.0, colours.weak.gamma_multiply(0.4)), egui::StrokeKind::Inside);
    painter.text(chip.center(), Align2::CENTER_CENTER, lead, bold(12.0), ink);

    let mut job = LayoutJob::simple_singleline(moves[0].clone(), bold(13.0), colours.text);
    if is_book {
        let format = egui::TextFormat::simple(icon_font(12.0), colours.accent);
        job.append(
            &char::from(Icon::BookOpen).to_string(),
            4.0,
            egui::TextFormat { valign: egui::Align::Center, ..format },
        );
    }
    let rest = egui::TextFormat::simple(FontId::proportional(13.0), colours.weak);
    job.append(&all[moves[0].len()..], 0.0, rest);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.right() - chip.right() - 10.0);
    let galley = painter.layout_job(job);
    painter.galley(chip.right_center() + vec2(8.0, -galley.size().y / 2.0), galley, colours.text);
}

/// A bar that each side fills from its own end, in its pieces' colour.
pub(crate) fn gauge(ui: &Ui, cx: &Cx<'_>, layout: &Layout, analysis: &Analysis) {
    let (rect, near, balance) = (layout.gauge(), layout.geometry.bottom(), analysis.balance);
    let lead = if near == Side::Black { balance } else { -balance }.expectation();
    let seconds = if cx.model.settings.animation { 0.3 } else { 0.0 };
    let lead = ui.ctx().animate_value_with_time(Id::unique("gauge"), lead, seconds);
    let (top, bottom) = rect.split_top_bottom_at_fraction(0.5 - lead / 2.0);
    let (painter, radius) = (ui.painter(), rect.width() / 2.5);
    for (part, side) in [(top, !near), (bottom, near)] {
        let fill = colour(cx.model.settings.set().colour(side));
        painter.with_clip_rect(part).rect_filled(rect, radius, fill);
    }
    let weak = Colours::of(ui).weak;
    painter.rect_stroke(rect, radius, (1.0, weak.gamma_multiply(0.6)), egui::StrokeKind::Inside);
    painter.hline(rect.x_range().expand(2.0), rect.center().y, (1.5, weak));

    let name = || say!(cx.text, "gauge-name", verdict = verdict(cx, balance));
    let response = ui.interact(rect, Id::unique("gauge"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, name()));
    response.on_hover_ui(|ui| _ = ui.label(name()));
}
