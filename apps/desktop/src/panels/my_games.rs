//! The one list of the person's own games, wherever they were played.

use egui::{Label, RichText, ScrollArea, Sides, Ui};
use tammi_session::Series;
use tammi_store::{Error, History, KeptGame};
use tammi_text::say;

use crate::action::{Action, Next, Subject};
use crate::cx::Cx;
use crate::files::Row;
use crate::look::{Colours, Icon, bold, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::verbs::MY_GAMES;
use crate::views::page;

const ROW_HEIGHT: f32 = 58.0;
/// The rest of the damaged files are only counted.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct MyGames(Lookup<u64, (Vec<KeptGame>, Vec<Error>)>);

impl Panel for MyGames {
    fn place(&self) -> Place {
        Place::Screen(MY_GAMES.name)
    }

    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        MY_GAMES.is(action).then(|| *self = Self::default()).is_some()
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let history = History::new(&cx.host.home);
        let found = self.0.get(cx.host, cx.model.keepings, move |_| {
            let mut damage = Vec::new();
            (history.games(|error| damage.push(error)).collect(), damage)
        });
        let count = found.map(|(_, (games, _))| say!(cx.text, "games-count", count = games.len()));
        page::show(ui, cx, &say!(cx.text, "verb-my-games"), &count.unwrap_or_default(), |ui| {
            let Some((_, (games, damage))) = found else { return };
            for error in damage.iter().take(MOST_NAMED) {
                widgets::announcement(ui, &Notice::problem(cx.text.store_error(error)));
            }
            if damage.len() > MOST_NAMED {
                ui.weak(say!(cx.text, "library-more-notes", count = damage.len() - MOST_NAMED));
            }
            if games.is_empty() {
                ui.weak(say!(cx.text, "mine-none"));
            } else if widgets::button(ui, Icon::Puzzle, &say!(cx.text, "mine-all-puzzles"))
                .clicked()
            {
                cx.act(Action::Class(Subject::Own(None)));
            }
            let mut awaits_a_game = Series::awaits_a_game();
            let awaiting: Vec<_> =
                games.iter().map(|it| awaits_a_game(it.record().tags())).collect();
            ScrollArea::vertical().show_rows(ui, ROW_HEIGHT, games.len(), |ui, rows| {
                rows.for_each(|at| {
                    widgets::card(ui, |ui| row(ui, cx, at + 1, &games[at], awaiting[at]))
                });
            });
        });
    }
}

fn row(ui: &mut Ui, cx: &Cx<'_>, number: usize, game: &KeptGame, awaits_a_game: bool) {
    let (text, row) = (cx.text, Row::of(game.summary()));
    let name = |name: &str| match name {
        "Human" if row.black == row.white => say!(text, "new-person"),
        "Human" => say!(text, "seat-you"),
        _ => name.to_owned(),
    };
    let about = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let players = format!("{} – {}", name(&row.black), name(&row.white));
            ui.add(Label::new(RichText::new(players).font(bold(14.0))).truncate());
            let (standing, ink) = match row.result.winner() {
                _ if game.is_unfinished() => {
                    (say!(text, "mine-unfinished"), Colours::of(ui).accent)
                }
                Some(side) => (say!(text, "ending-side-wins", side = side), Colours::of(ui).weak),
                None => (say!(text, "ending-draw"), Colours::of(ui).weak),
            };
            let moves = say!(text, "games-length", count = row.plies.div_ceil(2));
            let details = [standing, moves, row.day(text)].join(" · ");
            ui.label(RichText::new(details.trim_end_matches([' ', '·'])).size(12.5).color(ink));
        });
    };
    let buttons = |ui: &mut Ui| {
        let mut offer = |icon, label: String| {
            let name = say!(text, "mine-row", verb = &label, number = number);
            widgets::button(ui, icon, &label).accessible_name(name).clicked()
        };
        if offer(Icon::Puzzle, say!(text, "verb-puzzles")) {
            cx.act(Action::Class(Subject::Own(Some(Box::new(game.clone())))));
        }
        let to_review = offer(Icon::ChartLine, say!(text, "tab-review"));
        let to_open = match game.is_unfinished() {
            true => offer(Icon::Play, say!(text, "mine-resume")),
            false => offer(Icon::BookOpen, say!(text, "verb-study")),
        };
        if awaits_a_game && offer(Icon::Play, say!(text, "series-next-game")) {
            cx.leave_for(Next::following(game));
        }
        if to_review || to_open {
            cx.leave_for(Next::Mine { game: Box::new(game.clone()), to_review });
        }
    };
    Sides::new().height(ROW_HEIGHT - 22.0).shrink_left().show(ui, about, buttons);
}
