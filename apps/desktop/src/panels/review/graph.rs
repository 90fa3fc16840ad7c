//! The expected result through the game. Each side's colour fills the graph from its own end of the board.

use egui::{Color32, Mesh, Role, Sense, Shape, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use tammi_coach::{Review, Verdict};
use tammi_core::Side;
use tammi_text::{cited, say};

use crate::cx::Cx;
use crate::look::{Colours, colour};

pub(super) fn ink(ui: &Ui, verdict: Verdict) -> Color32 {
    let [dark, light] = match verdict {
        Verdict::Blunder => return Colours::of(ui).danger,
        Verdict::Mistake => [0xf5b56b, 0xa85a00],
        Verdict::Inaccuracy => [0xe3d375, 0x7a6a00],
        _ => return Colours::of(ui).accent,
    };
    let [_, red, green, blue] = u32::to_be_bytes(if ui.visuals().dark_mode { dark } else { light });
    Color32::from_rgb(red, green, blue)
}

/// Returns the ply that was clicked or dragged to.
pub(super) fn show(
    ui: &mut Ui,
    cx: &Cx<'_>,
    review: &Review,
    shown: Option<usize>,
) -> Option<usize> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::click_and_drag());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(cx.text, "review-graph-name")));
    let (near, last, colours) =
        (cx.model.geometry.bottom(), review.moves().len().max(1), Colours::of(ui));
    let at = |ply: usize| {
        let share =
            if near == Side::Black { review.graph()[ply] } else { 1.0 - review.graph()[ply] };
        pos2(
            rect.left() + rect.width() * ply as f32 / last as f32,
            rect.bottom() - 3.0 - (rect.height() - 6.0) * share,
        )
    };
    let points: Vec<_> = (0..review.graph().len()).map(at).collect();
    let fill =
        |side| colour(cx.model.settings.set().colour(side)).lerp_to_gamma(colours.panel, 0.25);

    let (painter, mut area) = (ui.painter(), Mesh::default());
    painter.rect_filled(rect, 0, fill(!near));
    for (index, point) in (0..).step_by(2).zip(&points) {
        area.colored_vertex(*point, fill(near));
        area.colored_vertex(pos2(point.x, rect.bottom()), fill(near));
        if index > 0 {
            area.add_triangle(index - 2, index - 1, index);
            area.add_triangle(index - 1, index, index + 1);
        }
    }
    painter.add(area);
    painter.add(Shape::line(points, (1.2, fill(near))));
    painter.hline(rect.x_range(), rect.center().y, (1.0, egui::Color32::GRAY.gamma_multiply(0.7)));
    painter.rect_stroke(rect, 0, (1.0, colours.line), StrokeKind::Outside);
    if let Some(ply) = shown {
        painter.vline(at(ply).x, rect.y_range(), (2.0, colours.accent));
    }
    for error in review.errors() {
        painter.circle(at(error.ply()), 3.5, ink(ui, error.verdict()), (1.5, colours.panel));
    }

    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    let ply = ((pointer.x - rect.left()) / rect.width() * last as f32).round().max(0.0) as usize;
    let (ply, is_picked) =
        (ply.min(review.moves().len()), response.clicked() || response.dragged());
    if let Some(judgement) = ply.checked_sub(1).map(|index| &review.moves()[index]) {
        response.on_hover_text_at_pointer(format!(
            "{}  {}",
            cited(judgement),
            cx.text.verdict(judgement.verdict())
        ));
    }
    Some(ply).filter(|_| is_picked && shown != Some(ply))
}
