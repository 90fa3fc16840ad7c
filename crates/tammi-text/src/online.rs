//! Online play and downloads, in words. Text from a server may be in it, so print it as any other stranger's.

use tammi_core::Side;
use tammi_online::{
    Error, Mirror, News,
    wire::{Code, GameState, Happening, Status},
};
#[cfg(feature = "online")]
use tammi_online::{Live, playstrategy::Fetched};
use tammi_openings::Style;
use tammi_session::Event;
use tammi_words::say;

use crate::Text;

impl Text {
    /// Why something could not be done online, as a sentence.
    pub fn online_error(&self, error: &Error) -> String {
        let because = |id, reason: &str| say!(self, id, reason);
        match error {
            Error::BadAddress => say!(self, "online-bad-address"),
            Error::BadLink => say!(self, "online-bad-link"),
            Error::BadSource => say!(self, "fetch-bad-source"),
            Error::Unreachable(reason) => because("online-unreachable", reason),
            Error::TimedOut => say!(self, "online-timed-out"),
            Error::Status(status) => say!(self, "online-status", status = *status),
            Error::NotFound => say!(self, "fetch-not-found"),
            Error::BadReply(reason) => because("online-bad-reply", reason),
            _ => match error.code() {
                Some(Code::WrongInvite) => say!(self, "online-wrong-invite"),
                Some(Code::NotFound) => say!(self, "online-no-such-game"),
                Some(Code::Full) => say!(self, "online-full"),
                Some(Code::Over) => say!(self, "online-over"),
                Some(Code::NotStarted) => say!(self, "online-waiting"),
                _ => because(
                    "online-refused",
                    &self.refusal_by_server(error.code(), &error.to_string()),
                ),
            },
        }
    }

    /// A server gives its reasons in English, so another language goes by the code.
    fn refusal_by_server(&self, code: Option<Code>, detail: &str) -> String {
        let code = code.map(|code| format!("{code:?}")).unwrap_or_default();
        say!(self, "online-reason", code, detail)
    }

    /// A sentence for each part of some news from a game.
    #[cfg(feature = "online")]
    pub fn news(&self, news: &News, live: &Live) -> Vec<String> {
        self.news_of(news, live.mirror())
    }

    /// A sentence for each part of some news that a mirror has given.
    pub fn news_of(&self, news: &News, mirror: &Mirror) -> Vec<String> {
        let told = match news {
            News::Happened(Happening::Move { mv, .. }, before) => {
                return before.parse_move(mv).map_or(Vec::new(), |mv| self.played(before, mv));
            }
            News::Happened(happening, _) => match happening {
                Happening::Joined { side, player } => {
                    say!(self, "online-joined", name = &player.name, side = *side)
                }
                Happening::DrawOffered { side } => self.event(&Event::DrawOffered(*side)),
                Happening::DrawDeclined { side } => self.event(&Event::DrawDeclined(*side)),
                Happening::Ended { .. } | Happening::Abandoned => {
                    self.standing(mirror.state(), mirror.side())
                }
                Happening::RematchOffered { side } => {
                    say!(self, "online-rematch-offered", side = *side)
                }
                Happening::Rematch { .. } => say!(self, "online-rematch-begins"),
                _ => return Vec::new(),
            },
            News::Lost(Error::Refused(problem)) => {
                say!(
                    self,
                    "online-put-off",
                    reason = self.refusal_by_server(Some(problem.code), &problem.detail)
                )
            }
            News::Lost(_) => say!(self, "online-lost"),
            News::Restored => say!(self, "online-restored"),
            News::Refused(error) | News::Closed(Some(error)) => self.online_error(error),
            _ => return Vec::new(),
        };
        vec![told]
    }

    /// How a game stands, as a sentence for the player of `own` or for a spectator.
    pub fn standing(&self, state: &GameState, own: Option<Side>) -> String {
        match (state.awaited(), state.outcome()) {
            (Some(side), _) if Some(side) == own => say!(self, "online-your-move"),
            (Some(side), _) => say!(self, "online-to-move", side),
            (_, Some(outcome)) => self.outcome(outcome),
            _ if state.status == Status::Waiting => say!(self, "online-waiting"),
            _ => say!(self, "online-abandoned"),
        }
    }

    /// Who plays a game: `Ann – Ben`, with Black first.
    pub fn pairing(&self, state: &GameState) -> String {
        let name = |side| {
            state.player(side).map_or_else(|| say!(self, "online-free-seat"), |it| it.name.clone())
        };
        Side::BOTH.map(name).join(" – ")
    }

    /// A game's clock, and its way to start if that is not the usual one.
    pub fn terms(&self, state: &GameState) -> String {
        let ballot =
            state.ballot.as_deref().and_then(Style::from_key).map(|style| self.style(style));
        let set_up =
            (state.start != tammi_core::Position::START).then(|| say!(self, "online-set-position"));
        let clock = self.time_control(state.clocks.map(|clocks| clocks.control));
        [clock].into_iter().chain(ballot.or(set_up)).collect::<Vec<_>>().join(", ")
    }

    /// What a download has to tell, apart from its games.
    #[cfg(feature = "online")]
    pub fn fetched(&self, fetched: &Fetched) -> Option<String> {
        Some(match fetched {
            Fetched::OtherKind(id) => say!(self, "fetch-other-kind", id),
            Fetched::InProgress(id) => say!(self, "fetch-in-progress", id),
            Fetched::Unreadable { id, reason: why, .. } => {
                say!(self, "fetch-unreadable", id, reason = why)
            }
            Fetched::Waiting(left) => {
                say!(self, "fetch-waiting", seconds = left.as_secs())
            }
            _ => return None,
        })
    }
}
