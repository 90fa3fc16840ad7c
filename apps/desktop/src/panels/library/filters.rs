//! The form that a search is typed into.

use std::str::FromStr;

use egui::{Align, Layout, Ui, vec2};
use tammi_core::Side;
use tammi_library::{Order, Query};
use tammi_pdn::GameResult;
use tammi_text::say;

use crate::cx::Cx;
use crate::look::{Icon, widgets};

#[derive(Default)]
pub(super) struct Filters {
    is_unfolded: bool,
    /// Whether the position is given, and so is no choice.
    is_for_explorer: bool,
    player: String,
    /// That player's.
    side: Option<Side>,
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
    pub(super) fn for_explorer() -> Self {
        Self { is_for_explorer: true, ..Self::default() }
    }

    /// Asks for the games in which a player had a side, and nothing else.
    pub(super) fn keep_to(&mut self, player: &str, side: Side) {
        (self.player, self.more) = (player.into(), More::default());
        (self.side, self.is_unfolded) = (Some(side), false);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let size = vec2(ui.available_width(), 30.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let (label, icon) = (say!(cx.text, "library-more-filters"), Icon::SlidersHorizontal);
            let button = egui::Button::selectable(self.is_unfolded, widgets::glyph(icon, 16.0));
            self.is_unfolded ^=
                ui.add(button).accessible_name(&label).on_hover_text(&label).clicked();
            widgets::field(ui, &mut self.player, &say!(cx.text, "library-player"));
        });
        let has_player = !self.player.trim().is_empty();
        if has_player {
            let either = [(None, say!(cx.text, "library-either-side"))];
            let sides = Side::BOTH.map(|side| (Some(side), cx.text.side(side)));
            let topic = say!(cx.text, "report-column-side");
            widgets::choice_of(ui, &topic, &mut self.side, &[&either[..], &sides].concat());
        }
        if self.is_unfolded {
            self.more.show(ui, cx, has_player);
        }
        if self.is_unfolded && !self.is_for_explorer {
            ui.checkbox(&mut self.more.is_by_position, say!(cx.text, "library-by-position"));
        }
    }

    /// The search, or why what is typed makes none.
    pub(super) fn query(&self, cx: &Cx<'_>) -> Result<Query, String> {
        let (mut query, more) =
            (Query::new().order(Order::Recent).player(&self.player), &self.more);
        query =
            self.side.into_iter().fold(query, |query, side| query.player_of(side, &self.player));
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

pub(super) fn typed<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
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
    }
}
