//! Word, from the start, of the online games that are still going on.

use egui::{Label, RichText, Ui};
use tammi_online::{Seat, Seats, wire::GameState};
use tammi_text::{printable, say};

use crate::action::Next;
use crate::cx::Cx;
use crate::look::{Icon, bold, widgets};
use crate::panel::{Panel, Place};
use crate::task::Task;

/// Older seats are left for the dialog, so that a start costs their servers little.
const MOST_ASKED: usize = 20;

#[derive(Default)]
pub(crate) struct Waiting {
    asking: Option<Task<Vec<(Seat, GameState)>>>,
    /// Those in which it is the person's move come first.
    games: Vec<(Seat, GameState)>,
}

impl Panel for Waiting {
    fn place(&self) -> Place {
        Place::Card
    }

    fn update(&mut self, cx: &Cx<'_>) {
        let asking = self.asking.get_or_insert_with(|| {
            let home = cx.host.home.clone();
            cx.host.spawn(move || {
                // The dialog for online play names a damaged file and a server that is down.
                let seats = Seats::load_or_stand_in(&home).0;
                let games =
                    seats.survey().take(MOST_ASKED).filter_map(|it| Some((it.0, it.1.ok()?)));
                games.filter(|(_, state)| !state.status.is_over()).collect()
            })
        });
        if let Some(games) = asking.take() {
            self.games = games;
            self.games.sort_by_key(|(seat, state)| state.awaited() != Some(seat.side()));
            cx.host.ctx.request_repaint();
        }
        if let Some(live) = cx.model.online() {
            self.games.retain(|(_, state)| state.id != live.state().id);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let Some((seat, state)) = self.games.first().filter(|_| !cx.model.is_contest()) else {
            return;
        };
        let (text, mut is_closed) = (cx.text, false);
        widgets::card(ui, |ui| {
            let title = say!(text, "waiting-title", count = self.games.len());
            ui.label(RichText::new(title).font(bold(13.0)));
            for line in [text.pairing(state), text.standing(state, Some(seat.side()))] {
                ui.add(Label::new(RichText::new(printable(&line)).size(12.5)).truncate());
            }
            ui.horizontal(|ui| {
                if widgets::button(ui, Icon::Globe, &say!(text, "waiting-open")).clicked() {
                    cx.leave_for(Next::Seated(seat.clone()));
                }
                is_closed = ui.button(say!(text, "waiting-later")).clicked();
            });
        });
        if is_closed {
            self.games.clear();
        }
    }
}
