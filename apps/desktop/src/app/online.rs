//! Sitting down to an online game, and hearing its news.

use tammi_online::{Live, News, Seats, wire::Happening};
use tammi_session::Event;
use tammi_text::say;

use super::App;
use crate::model::Notice;
use crate::online::Place;
use crate::views::dialogs::Dialog;

impl App {
    pub(super) fn go_online(&mut self, place: Place) {
        let (ctx, home) = (self.ctx.clone(), self.home.clone());
        let wake = move || ctx.request_repaint();
        let connect = move || match place {
            Place::Watching(link) => (Live::watch(&link, wake), Ok(())),
            Place::Seated(seat) => (Live::sit(&seat, wake), Seats::keep(&home, &seat, None)),
        };
        self.start(connect, |app, (live, kept)| {
            let text = app.model.text;
            if let Err(error) = kept {
                let words = say!(text, "online-seat-not-kept", reason = text.store_error(&error));
                app.dialogs.push_back(Dialog::Failure("verb-online", words));
            }
            match live {
                Ok(live) => {
                    let offer = live.state().draw_offer;
                    app.clear_table();
                    app.model.go_online(live);
                    offer.into_iter().for_each(|side| app.witness(Event::DrawOffered(side)));
                }
                Err(error) => {
                    app.dialogs.push_back(Dialog::Failure("verb-online", text.online_error(&error)))
                }
            }
        });
    }

    pub(super) fn tend_online(&mut self) {
        if self.model.is_contest() && self.engines.analysis.is_on() {
            self.engines.analysis.switch();
        }
        while let Some(news) = self.model.hear() {
            let Some(live) = self.model.online() else { return };
            let (words, outcome) =
                (self.model.text.news(&news, live).join(" "), live.state().outcome());
            let rematch = live.seat_in_rematch();
            match news {
                News::Happened(Happening::Move { mv, .. }, before) => {
                    self.model.notice = None;
                    before
                        .parse_move(&mv)
                        .into_iter()
                        .for_each(|mv| self.witness_move(&before, mv));
                }
                News::Happened(Happening::DrawOffered { side }, _) => {
                    self.model.notice = Some(Notice::news(words));
                    self.witness(Event::DrawOffered(side));
                }
                News::Happened(Happening::Ended { .. }, _) => {
                    outcome.into_iter().for_each(|it| self.witness(Event::Ended(it)))
                }
                News::Happened(Happening::Rematch { .. }, _) => {
                    let next = rematch.map(|seat| crate::action::Next::Online(Place::Seated(seat)));
                    next.into_iter()
                        .for_each(|next| self.request(crate::action::Request::Leave(next)));
                }
                _ if words.is_empty() => {}
                News::Lost(_) | News::Refused(_) | News::Closed(_) => {
                    self.model.notice = Some(Notice::problem(words))
                }
                _ => self.model.notice = Some(Notice::news(words)),
            }
        }
    }
}
