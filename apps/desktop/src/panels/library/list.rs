//! A game as a row of a list.

use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, text::LayoutJob,
    text::TextWrapping, vec2,
};
use tammi_library::Summary;
use tammi_text::{printable, say};

use crate::cx::Cx;
use crate::look::{Colours, bold};

pub(super) const ROW_HEIGHT: f32 = 44.0;
const MARGIN: f32 = 8.0;
const RESULT_WIDTH: f32 = 34.0;

/// The two players.
pub(super) fn title(game: &Summary) -> String {
    let [black, white] = [&game.black, &game.white].map(|name| name.as_deref().unwrap_or("?"));
    printable(&format!("{black} – {white}")).into_owned()
}

/// The players and result over the year, event and opening.
pub(super) fn row(ui: &mut Ui, cx: &Cx<'_>, game: &Summary, width: f32, is_open: bool) -> Response {
    let (title, result) = (title(game), game.result.as_str().replace("1/2", "½"));
    // Many events have the year in their name.
    let year = game.date.map(|date| date.year().to_string());
    let year = year.filter(|year| !game.event.as_ref().is_some_and(|event| event.contains(year)));
    let details: Vec<_> =
        [&year, &game.event, &game.opening].into_iter().flatten().cloned().collect();
    let details = printable(&details.join(" · ")).into_owned();

    let name = say!(cx.text, "library-row", players = &title, result = &result);
    let (rect, response) = plate(ui, width, ROW_HEIGHT, &name, is_open);
    let (colours, inside) = (Colours::of(ui), rect.shrink2(vec2(MARGIN, 5.0)));
    let font = FontId::proportional(13.5);
    ui.painter().text(inside.right_top(), Align2::RIGHT_TOP, result, bold(13.5), colours.text);
    line(ui, inside.min, inside.width() - RESULT_WIDTH, &title, font, colours.text);
    let below = inside.min + vec2(0.0, 18.0);
    line(ui, below, inside.width(), &details, FontId::proportional(12.0), colours.weak);
    response.on_hover_text(format!("{title}\n{details}").trim_end())
}

/// The clickable ground of a row.
pub(super) fn plate(
    ui: &mut Ui,
    width: f32,
    height: f32,
    name: &str,
    is_chosen: bool,
) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let colours = Colours::of(ui);
    let fill = match (is_chosen, response.hovered()) {
        (true, _) => colours.accent_wash,
        (false, true) => colours.raised,
        (false, false) => Color32::TRANSPARENT,
    };
    let focus = (if response.has_focus() { 2.0 } else { 0.0 }, colours.text);
    ui.painter().rect(rect, 6, fill, focus, egui::StrokeKind::Inside);
    (rect, response)
}

/// One line of text, cut short to fit.
fn line(ui: &Ui, at: Pos2, width: f32, text: &str, font: FontId, ink: Color32) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().galley(at, ui.painter().layout_job(job), ink);
}
