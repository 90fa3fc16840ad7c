//! The games of the open file, as a table.

mod query;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Button, Key, Label, Layout, Modifiers, RichText, Role, Sense, Ui, WidgetInfo};
use egui_extras::{Column as Width, TableBuilder, TableRow};
use tammi_text::say;

use crate::action::{Action, Next};
use crate::cx::Cx;
use crate::files::{OpenFile, Row};
use crate::look::{Colours, Icon, bold, widgets};
use crate::panel::{Panel, Place};
use crate::task::Task;
use crate::verbs;
use crate::views::page;
use query::{Column, Query};

const ROW_HEIGHT: f32 = 28.0;
const COLUMNS: [Column; 7] = {
    use Column::*;
    [Number, Black, White, Result, Event, Date, Moves]
};

#[derive(Default)]
pub(crate) struct GameList {
    /// The file that the query was made for.
    path: PathBuf,
    query: Query,
    /// The rows and the query that `listed` is, or soon will be, the answer to.
    asked: Option<(Arc<[Row]>, Query)>,
    search: Task<Vec<usize>>,
    listed: Vec<usize>,
    /// The place in `listed` that Enter would open.
    cursor: usize,
    reveal_cursor: bool,
}

impl Panel for GameList {
    fn place(&self) -> Place {
        Place::Screen(verbs::GAMES.name)
    }

    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        verbs::GAMES.is(action)
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let Some(file) = cx.model.list() else { return cx.act(Action::ShowBoard) };
        if self.path != file.path() {
            *self = Self { path: file.path().to_owned(), ..Self::default() };
        }
        self.refresh(cx, file);
        let count = match self.query.filter.trim() {
            "" => say!(cx.text, "games-count", count = file.rows.len()),
            _ => say!(cx.text, "games-shown", shown = self.listed.len(), count = file.rows.len()),
        };
        page::show(ui, cx, &file.name(), &count, |ui| {
            self.steer(ui, cx);
            let filter = widgets::field(ui, &mut self.query.filter, &say!(cx.text, "games-filter"));
            if ui.memory(|it| it.focused().is_none() && it.top_modal_layer().is_none()) {
                filter.request_focus();
            }
            self.table(ui, cx, file);
        });
        self.refresh(cx, file);
    }
}

impl GameList {
    /// Sorts and filters on another thread, one query at a time.
    fn refresh(&mut self, cx: &Cx<'_>, file: &OpenFile) {
        if let Some(listed) = self.search.take() {
            self.cursor = listed.iter().position(|&index| index == file.index).unwrap_or(0);
            (self.listed, self.reveal_cursor) = (listed, true);
        }
        let same_rows = self.asked.as_ref().is_some_and(|(rows, _)| Arc::ptr_eq(rows, &file.rows));
        let same_query = self.asked.as_ref().is_some_and(|(_, query)| *query == self.query);
        if !same_rows || (!same_query && !self.search.is_running()) {
            self.listed.retain(|&index| index < file.rows.len());
            let (rows, query) = self.asked.insert((file.rows.clone(), self.query.clone())).clone();
            self.search = cx.host.spawn(move || query.run(&rows));
        }
    }

    fn steer(&mut self, ui: &Ui, cx: &Cx<'_>) {
        if widgets::is_covered(ui.ctx()) {
            return;
        }
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let steps =
            [(Key::ArrowUp, -1), (Key::ArrowDown, 1), (Key::PageUp, -15), (Key::PageDown, 15)];
        for (_, step) in steps.into_iter().filter(|&(key, _)| pressed(key)) {
            let last = self.listed.len().saturating_sub(1);
            self.cursor = self.cursor.saturating_add_signed(step).min(last);
            self.reveal_cursor = true;
        }
        if ui.ctx().text_edit_focused()
            && pressed(Key::Enter)
            && let Some(&index) = self.listed.get(self.cursor)
        {
            cx.leave_for(Next::Listed(index));
        }
    }

    fn table(&mut self, ui: &mut Ui, cx: &Cx<'_>, file: &OpenFile) {
        let name = (ui.available_width() - 350.0) / 3.6;
        let widths = [68.0, name, name, 66.0, name * 1.6, 86.0, 72.0];
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut table = TableBuilder::new(ui).striped(true).sense(Sense::CLICK).auto_shrink(false);
        table = table.cell_layout(Layout::left_to_right(Align::Center)).animate_scrolling(false);
        table = table.max_scroll_height(f32::INFINITY);
        for width in widths {
            table = table.column(Width::exact(width).clip(true));
        }
        if std::mem::take(&mut self.reveal_cursor) {
            table = table.scroll_to_row(self.cursor, None);
        }
        let table = table.header(36.0, |mut row| {
            COLUMNS.into_iter().for_each(|column| _ = row.col(|ui| self.title(ui, cx, column)));
        });
        table.body(|mut body| {
            if self.listed.is_empty() && !self.search.is_running() {
                body.ui_mut().weak(say!(cx.text, "games-no-match"));
            }
            body.rows(ROW_HEIGHT, self.listed.len(), |mut row| {
                let index = self.listed[row.index()];
                row.set_selected(row.index() == self.cursor);
                if show_row(&mut row, cx, index, &file.rows[index]) {
                    self.cursor = row.index();
                    cx.leave_for(Next::Listed(index));
                }
            });
        });
    }

    fn title(&mut self, ui: &mut Ui, cx: &Cx<'_>, column: Column) {
        // A record's own words for the sides, whatever the colours of the set.
        let title = cx.text.get(match column {
            Column::Number => "games-number",
            Column::Black => "colour-black",
            Column::White => "colour-white",
            Column::Result => "tag-result",
            Column::Event => "tag-event",
            Column::Date => "tag-date",
            Column::Moves => "games-moves",
        });
        let arrow = match (self.query.column == column, self.query.descending) {
            (false, _) => "",
            (true, false) => " ↑",
            (true, true) => " ↓",
        };
        let button = Button::new(RichText::new(format!("{title}{arrow}")).font(bold(13.0)));
        let name = say!(cx.text, "games-sort", column = title);
        if ui.add(button.frame(false)).accessible_name(name).clicked() {
            self.query.sort_by(column);
        }
    }
}

/// Returns whether it was clicked.
fn show_row(row: &mut TableRow<'_, '_>, cx: &Cx<'_>, index: usize, game: &Row) -> bool {
    row.col(|ui| {
        ui.weak((index + 1).to_string());
        if game.is_faulty {
            let warning = widgets::glyph(Icon::TriangleAlert, 13.0).color(Colours::of(ui).danger);
            let name = say!(cx.text, "games-unreadable");
            ui.label(warning).accessible_name(&name).on_hover_text(name);
        }
    });
    let result = game.result.as_str().replace("1/2", "½");
    let date = game.day(cx.text);
    let moves = game.plies.div_ceil(2).to_string();
    for text in [&game.black, &game.white, &result, &game.event, &date, &moves] {
        row.col(|ui| _ = ui.add(Label::new(text).truncate()));
    }
    let response = row.response();
    let (number, black, white, result) = (index + 1, &game.black, &game.white, &result);
    let name = || say!(cx.text, "games-row", number, black, white, result);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    response.clicked()
}
