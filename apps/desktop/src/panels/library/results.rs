//! The games that a search finds, of which only those near the view are fetched.

use egui::{ScrollArea, Ui};
use tammi_library::{Error, Query, Summary};
use tammi_text::say;

use super::access::{Access, Source};
use super::list::{self, ROW_HEIGHT};
use crate::cx::Cx;
use crate::look::{Icon, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;

/// The page in view is fetched with the one before and the one after.
const PAGE: usize = 100;
const MENU_WIDTH: f32 = 26.0;

#[derive(Clone, PartialEq)]
struct Question {
    source: Source,
    query: Query,
    first: usize,
}

struct Found {
    count: usize,
    is_library_empty: bool,
    games: Vec<Summary>,
}

pub(super) enum Choice {
    Open,
    Edit,
    Delete,
}

#[derive(Default)]
pub(super) struct Results {
    lookup: Lookup<Question, Result<Found, Error>>,
    /// The search whose games are in view, and the first row that is.
    view: (Query, usize),
    pub(super) count: usize,
}

fn look_up(Question { source, query, first }: &Question) -> Result<Found, Error> {
    let library = source.open()?;
    let games = library.search(&query.clone().skip(*first as u64).limit(3 * PAGE as u64))?;
    let is_library_empty = games.is_empty() && library.search(&Query::new().limit(1))?.is_empty();
    Ok(Found { count: library.count(query)? as usize, is_library_empty, games })
}

impl Results {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        access: &Access,
        query: Query,
    ) -> Option<(Choice, Summary)> {
        let top = if self.view.0 == query { self.view.1 } else { 0 };
        let first = (top / PAGE).saturating_sub(1) * PAGE;
        let question = Question { source: access.source(cx), query, first };
        let (asked, found) = self.lookup.get(cx.host, question, look_up)?;
        let found = found.as_ref().map_err(|error| Notice::problem(cx.text.library_error(error)));
        let found = found.inspect_err(|notice| widgets::announcement(ui, notice)).ok()?;
        self.count = found.count;
        ui.weak(match found.is_library_empty {
            true => say!(cx.text, "library-empty"),
            false => say!(cx.text, "library-games", count = found.count),
        });

        let mut area =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(2.0 * ROW_HEIGHT);
        if self.view.0 != asked.query {
            area = area.vertical_scroll_offset(0.0);
        }
        let mut choice = None;
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        area.show_rows(ui, ROW_HEIGHT, found.count, |ui, rows| {
            if rows.start / PAGE != top / PAGE {
                ui.ctx().request_repaint();
            }
            self.view = (asked.query.clone(), rows.start);
            for index in rows {
                let game = index.checked_sub(asked.first).and_then(|at| found.games.get(at));
                let Some(game) = game else {
                    ui.add_space(ROW_HEIGHT);
                    continue;
                };
                let chosen = ui.push_id(game.id, |ui| row(ui, cx, access, game)).inner;
                choice = chosen.map(|chosen| (chosen, game.clone())).or(choice.take());
            }
        });
        choice
    }
}

fn row(ui: &mut Ui, cx: &Cx<'_>, access: &Access, game: &Summary) -> Option<Choice> {
    let mut choice = None;
    let (width, is_open) =
        (ui.available_width() - MENU_WIDTH, access.id_on_board(cx) == Some(game.id));
    ui.horizontal(|ui| {
        if list::row(ui, cx, game, width, is_open).clicked() {
            choice = Some(Choice::Open);
        }
        ui.spacing_mut().button_padding.x = 3.0;
        let label = say!(cx.text, "library-row-menu", players = list::title(game));
        egui::Popup::menu(&widgets::icon_button(ui, Icon::EllipsisVertical, &label)).show(|ui| {
            for (chosen, icon, label) in [
                (Choice::Edit, Icon::Pencil, "library-edit"),
                (Choice::Delete, Icon::Trash2, "library-delete"),
            ] {
                if widgets::entry(ui, icon, &cx.text.get(label), "").clicked() {
                    choice = Some(chosen);
                }
            }
        });
    });
    choice
}
