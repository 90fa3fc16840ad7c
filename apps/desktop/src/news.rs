//! Hearing the news of an online game.

use tammi_online::{News, wire::Happening};
use tammi_session::Event;

use crate::action::{Action, Next, Request};
use crate::model::Model;

pub(crate) fn hear(model: &mut Model) {
    while let Some(news) = model.hear() {
        let Some(live) = model.online() else { return };
        let words = model.text.news(&news, live).join(" ");
        match (news, live.state().outcome(), live.seat_in_rematch()) {
            (News::Happened(Happening::Move { mv, .. }, before), ..) => {
                model.notice = None;
                if let Ok(mv) = before.parse_move(&mv) {
                    model.witness_move(&before, mv);
                }
            }
            (News::Happened(Happening::Ended { .. }, _), Some(outcome), _) => {
                model.witness(Event::Ended(outcome));
            }
            (News::Happened(Happening::Rematch { .. }, _), _, Some(seat)) => {
                model.effects.push(Action::File(Request::Leave(Next::Seated(seat))));
            }
            _ if words.is_empty() => {}
            (News::Lost(_) | News::Refused(_) | News::Closed(_), ..) => model.warn(words),
            _ => model.tell(words),
        }
    }
}
