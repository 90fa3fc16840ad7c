//! The moves that the library's games played from the position on the board.

use std::rc::Rc;

use egui::{Align2, Color32, FontId, Rect, RichText, ScrollArea, Ui, vec2};
use tammi_core::{Game, Side};
use tammi_library::{Continuation, Error, Exploration, Query, Summary, Tally};
use tammi_text::say;

use super::access::{Access, Source};
use super::filters::Filters;
use super::list;
use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, Icon, bold, colour, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;
use crate::panel::{Panel, Place};

const GAMES_LISTED: u64 = 20;
const DRAW_GREY: Color32 = Color32::from_gray(0x70);

type Answer = Result<(Exploration, Vec<Summary>), Error>;

pub(super) struct Explorer {
    access: Rc<Access>,
    lookup: Lookup<(Source, Game, Query), Answer>,
    filters: Filters,
}

impl Explorer {
    pub(super) fn new(access: Rc<Access>) -> Self {
        Self { access, lookup: Lookup::default(), filters: Filters::for_explorer() }
    }
}

fn look_up((source, line, among): &(Source, Game, Query)) -> Answer {
    let library = source.open()?;
    let latest = among.clone().position(line.position()).limit(GAMES_LISTED);
    Ok((library.explore_among(line, among)?, library.search(&latest)?))
}

impl Panel for Explorer {
    fn place(&self) -> Place {
        Place::Tab(Icon::Compass, "tab-explorer")
    }

    fn advises(&self) -> bool {
        true
    }

    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        let Action::Explore(player, side) = action else { return false };
        self.filters.keep_to(player, *side);
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        // In a small window, the conditions alone can fill the tab.
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.filters.show(ui, cx);
            match self.filters.query(cx) {
                Ok(query) => self.explore(ui, cx, query),
                Err(reason) => _ = ui.weak(reason),
            }
        });
    }
}

impl Explorer {
    fn explore(&mut self, ui: &mut Ui, cx: &Cx<'_>, among: Query) {
        let question = (self.access.source(cx), cx.model.game(), among);
        let Some(((_, line, _), answer)) = self.lookup.get(cx.host, question, look_up) else {
            return;
        };
        let (explored, games) = match answer {
            Ok(answer) => answer,
            Err(error) => {
                return widgets::announcement(ui, &Notice::problem(cx.text.library_error(error)));
            }
        };
        // For a frame or two after a move, the answer is still that of the position before.
        let is_current = line.position() == cx.model.position();
        heading(ui, cx, explored);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let longest = explored.moves.iter().map(|next| next.mv.to_string().len()).max();
            for next in &explored.moves {
                let row = continuation(ui, cx, next, longest.unwrap_or(0));
                if is_current && (row.hovered() || row.has_focus()) {
                    cx.point_at(next.mv);
                }
                if is_current && row.clicked() && cx.model.may_move() {
                    cx.act(Action::Play(next.mv));
                }
            }
            if games.is_empty() {
                ui.weak(say!(cx.text, "explorer-no-games"));
                return;
            }
            ui.add_space(6.0);
            widgets::caption(ui, &say!(cx.text, "explorer-latest"));
            ui.add_space(4.0);
            for game in games {
                let is_open = self.access.id_on_board(cx) == Some(game.id);
                if list::row(ui, cx, game, ui.available_width(), is_open).clicked() {
                    self.access.open_game(cx, game.clone());
                }
            }
        });
    }
}

/// Always two lines, so that the moves stay under the pointer from one position to the next.
fn heading(ui: &mut Ui, cx: &Cx<'_>, explored: &Exploration) {
    let count = say!(cx.text, "library-games", count = explored.total.games);
    let name = explored.opening.map_or_else(|| say!(cx.text, "explorer-unnamed"), str::to_owned);
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.label(RichText::new(name).font(bold(15.0))),
        |ui| ui.weak(count),
    );
    let ballot = explored.ballot.map_or(" ".into(), |ballot| cx.text.ballot(ballot));
    ui.add(egui::Label::new(RichText::new(ballot).weak().size(12.5)).truncate());
}

fn continuation(ui: &mut Ui, cx: &Cx<'_>, next: &Continuation, longest: usize) -> egui::Response {
    let Tally { games, black_wins, draws, white_wins, .. } = next.tally;
    let name = say!(
        cx.text,
        "explorer-move",
        "move" = next.mv,
        count = games,
        black = Side::Black,
        "black-wins" = black_wins,
        draws,
        white = Side::White,
        "white-wins" = white_wins
    );
    let (rect, response) = list::plate(ui, ui.available_width(), 28.0, &name, false);

    let (colours, inside) = (Colours::of(ui), rect.shrink2(vec2(8.0, 5.0)));
    let figures = inside.left() + 8.5 * longest.max(5) as f32 + 56.0;
    let painter = ui.painter();
    painter.text(inside.left_center(), Align2::LEFT_CENTER, next.mv, bold(14.0), colours.text);
    let (at, font) = (egui::pos2(figures, inside.center().y), FontId::proportional(13.0));
    painter.text(at, Align2::RIGHT_CENTER, games, font, colours.weak);
    results(ui, cx, inside.with_min_x(figures + 10.0), next.tally);
    response
        .on_hover_text(next.opening.map_or(name.clone(), |opening| format!("{opening}\n{name}")))
}

/// A bar in the colours of the pieces. Games with no result leave its end empty.
fn results(ui: &Ui, cx: &Cx<'_>, bar: Rect, tally: Tally) {
    let (set, painter) = (cx.model.settings.set(), ui.painter());
    let [black, white] = Side::BOTH.map(|side| colour(set.colour(side)));
    let mut left = bar.left();
    for (count, fill) in
        [(tally.black_wins, black), (tally.draws, DRAW_GREY), (tally.white_wins, white)]
    {
        let share = count as f32 / tally.games as f32;
        let part = bar.with_min_x(left).with_max_x(left + share * bar.width());
        painter.with_clip_rect(part).rect_filled(bar, 4, fill);
        if part.width() >= 28.0 {
            let ink = if fill.intensity() > 0.6 { Color32::BLACK } else { Color32::WHITE };
            let percent = format!("{:.0}%", share * 100.0);
            painter.text(
                part.center(),
                Align2::CENTER_CENTER,
                percent,
                FontId::proportional(11.0),
                ink,
            );
        }
        left = part.right();
    }
    painter.rect_stroke(bar, 4, (1.0, DRAW_GREY), egui::StrokeKind::Inside);
}
