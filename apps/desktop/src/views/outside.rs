//! What an outside engine has found, in the place of Tammi's lines.

use egui::{Frame, Label, RichText, Ui, vec2};
use tammi_arena::{Fault, Report};
use tammi_core::Side;
use tammi_text::{printable, say};

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, Icon, bold, widgets};

/// The box keeps its height whatever is in it, so that the list below stays still.
const BODY_HEIGHT: f32 = 52.0;

pub(crate) fn analysis(ui: &mut Ui, cx: &Cx<'_>, finding: &Option<Result<Report, Fault>>) {
    let (colours, choice) = (Colours::of(ui), &cx.model.settings.outside);
    let report = finding.as_ref().and_then(|found| found.as_ref().ok());
    let frame = Frame::NONE.fill(ui.visuals().faint_bg_color).corner_radius(10).inner_margin(8);
    frame.stroke((1.0, colours.line)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
        ui.spacing_mut().interact_size.y = 22.0;
        heading(ui, cx, report);
        let words = match finding {
            _ if cx.model.game().outcome().is_some() => say!(cx.text, "lines-none").into(),
            None => say!(cx.text, "lines-starting").into(),
            Some(Ok(report)) => RichText::new(words(cx, report)),
            Some(Err(fault)) => RichText::new(choice.fault(cx.text, fault)).color(colours.danger),
        };
        let area = egui::ScrollArea::vertical().id_salt("outside").auto_shrink(false);
        area.min_scrolled_height(BODY_HEIGHT).max_height(BODY_HEIGHT).show(ui, |ui| {
            ui.add(Label::new(words.size(13.0)).wrap());
        });
    });
    ui.add_space(2.0);
}

fn heading(ui: &mut Ui, cx: &Cx<'_>, report: Option<&Report>) {
    let left = |ui: &mut Ui| {
        ui.label(RichText::new(cx.model.settings.outside.name()).font(bold(13.0)));
        if let Some(depth) = report.and_then(|report| report.depth) {
            let depth = say!(cx.text, "lines-depth", depth);
            ui.label(RichText::new(depth).small().weak());
        }
    };
    let right = |ui: &mut Ui| {
        let line = report.map_or(&[][..], |report| &report.line);
        let label = say!(cx.text, "lines-add");
        let button = |ui: &mut Ui| widgets::icon_tile(ui, vec2(24.0, 22.0), Icon::Plus, &label);
        if ui.add_enabled(!line.is_empty(), button).clicked() {
            cx.act(Action::AddLine(line.to_vec()));
        }
    };
    egui::Sides::new().shrink_left().truncate().show(ui, left, right);
}

/// The score and the line. A library has only its status line, which is shown as it is.
fn words(cx: &Cx<'_>, report: &Report) -> String {
    if !report.remark.is_empty() {
        return printable(&report.remark).into_owned();
    }
    let moves: Vec<_> = report.line.iter().map(ToString::to_string).collect();
    let Some(score) = report.score else { return moves.join("  ") };
    let turn = cx.model.position().turn();
    let leader: Side = if score > 0 { turn } else { !turn };
    let verdict = match score {
        0 => say!(cx.text, "lines-even"),
        _ if report.is_decided() => say!(cx.text, "lines-wins", side = leader),
        _ => {
            let lead = format!("{:.2}", f64::from(score.abs()) / 100.0);
            say!(cx.text, "outside-ahead", side = leader, lead)
        }
    };
    format!("{verdict}\n{}", moves.join("  "))
}
