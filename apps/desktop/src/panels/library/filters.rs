//! The form that a search is typed into.

use std::str::FromStr;

use egui::{Align, Layout, Ui, vec2};
use tammi_library::{Order, Query};
use tammi_pdn::GameResult;
use tammi_text::say;

use crate::cx::Cx;
use crate::look::{Icon, widgets};

#[derive(Default)]
pub(super) struct Filters {
    is_unfolded: bool,
    player: String,
    /// They apply only while they are in view, so that no hidden condition puzzles anyone.
    more: More,
}

#[derive(Default)]
struct More {
    opponent: String,
    event: String,
    years: String,
    opening: String,
    material: String,
    result: Wanted,
    is_by_position: bool,
}

/// The result to look for. Winning and losing are the named player's.
#[derive(Clone, Copy, Default, PartialEq)]
enum Wanted {
    #[default]
    Any,
    Score(GameResult),
    Won,
    Lost,
}

impl Filters {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let size = vec2(ui.available_width(), 30.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let (label, icon) = (say!(cx.text, "library-more-filters"), Icon::SlidersHorizontal);
            let button = egui::Button::selectable(self.is_unfolded, widgets::glyph(icon, 16.0));
            self.is_unfolded ^=
                ui.add(button).accessible_name(&label).on_hover_text(&label).clicked();
            widgets::field(ui, &mut self.player, &say!(cx.text, "library-player"));
        });
        if self.is_unfolded {
            self.more.show(ui, cx, !self.player.trim().is_empty());
        }
    }

    /// The search, or why what is typed makes none.
    pub(super) fn query(&self, cx: &Cx<'_>) -> Result<Query, String> {
        let (mut query, more) =
            (Query::new().order(Order::Recent).player(&self.player), &self.more);
        if !self.is_unfolded {
            return Ok(query);
        }
        let years = typed(&more.years).map_err(|_| say!(cx.text, "library-bad-years"))?;
        let opening = typed(&more.opening).map_err(|error| cx.text.opening_error(&error))?;
        let material = typed(&more.material).map_err(|_| say!(cx.text, "library-bad-material"))?;
        query = query.player(&more.opponent).event(&more.event);
        query = years.into_iter().fold(query, Query::years);
        query = opening.into_iter().fold(query, Query::opening);
        query = material.into_iter().fold(query, Query::material);
        query = match more.result {
            Wanted::Any => query,
            Wanted::Score(result) => query.result(result),
            Wanted::Won => query.winner(&self.player),
            Wanted::Lost => query.loser(&self.player),
        };
        Ok(if more.is_by_position { query.position(cx.model.position()) } else { query })
    }
}

fn typed<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose()
}

impl More {
    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, has_player: bool) {
        for pair in [
            [(&mut self.opponent, "library-opponent"), (&mut self.event, "library-column-event")],
            [(&mut self.years, "library-years"), (&mut self.material, "library-material")],
        ] {
            ui.columns(2, |columns| {
                for (ui, (value, label)) in columns.iter_mut().zip(pair) {
                    widgets::field(ui, value, &cx.text.get(label));
                }
            });
        }
        widgets::field(ui, &mut self.opening, &say!(cx.text, "library-opening"));
        let words = |wanted, id| (wanted, cx.text.get(id));
        let score = |text: &str| {
            (Wanted::Score(GameResult::from_text(text).unwrap_or_default()), text.into())
        };
        let any = words(Wanted::Any, "library-any-result");
        // With a player named, their own result is what is asked for.
        let results = match has_player {
            true => [
                any,
                words(Wanted::Won, "library-won"),
                score("½-½"),
                words(Wanted::Lost, "library-lost"),
            ],
            false => [any, score("1-0"), score("½-½"), score("0-1")],
        };
        if results.iter().all(|(wanted, _)| *wanted != self.result) {
            self.result = Wanted::Any;
        }
        widgets::choice_of(ui, &say!(cx.text, "library-column-result"), &mut self.result, &results);
        ui.checkbox(&mut self.is_by_position, say!(cx.text, "library-by-position"));
    }
}
