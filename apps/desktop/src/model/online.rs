//! A game whose referee is a server. The session is only a picture of it, made afresh after each change.

use tammi_online::{Act, Live, News, wire::DrawAction};
use tammi_session::Command;
use tammi_text::say;

use super::{Model, Notice};

impl Model {
    pub(crate) fn online(&self) -> Option<&Live> {
        self.online.as_ref()
    }

    /// Whether the person is playing somebody elsewhere, and so gets no help from the engine.
    pub(crate) fn is_contest(&self) -> bool {
        self.online().is_some_and(|live| live.seat().is_some() && !live.state().status.is_over())
    }

    /// Puts an online game on the board.
    pub(crate) fn go_online(&mut self, live: Live) {
        self.replace(live.session(self.epoch), None);
        self.online = Some(live);
    }

    /// The next piece of news, which the session already shows.
    pub(crate) fn hear(&mut self) -> Option<News> {
        let news = self.online.as_mut()?.poll()?;
        self.mirror();
        Some(news)
    }

    pub(crate) fn send(&mut self, act: Act) {
        self.online.iter_mut().for_each(|live| live.act(act));
    }

    /// Sends a command to the server. Returns `false` if it is for the session here instead.
    pub(super) fn forward(&mut self, command: Command) -> bool {
        let is_contest = self.is_contest();
        let Some(live) = &mut self.online else { return false };
        match command {
            Command::GoTo(_) => return false,
            Command::Study if !is_contest => {
                self.online = None;
                return false;
            }
            Command::Play(mv) => {
                live.play(mv);
                self.mirror();
            }
            Command::OfferDraw(_) => live.act(Act::Draw(DrawAction::Offer)),
            Command::AcceptDraw(_) => live.act(Act::Draw(DrawAction::Accept)),
            Command::DeclineDraw(_) => live.act(Act::Draw(DrawAction::Decline)),
            Command::Resign(_) => live.act(Act::Resign),
            Command::Pause | Command::Resume | Command::Tick => {}
            _ => self.refuse_online(),
        }
        true
    }

    pub(super) fn refuse_online(&mut self) {
        self.notice = Some(Notice::problem(say!(self.text, "online-not-here")));
    }

    /// Somebody who is looking back through the game stays where they are.
    fn mirror(&mut self) {
        let Some(live) = &self.online else { return };
        let ply = self.session.is_browsing().then(|| self.node().ply());
        self.session = live.session(self.epoch);
        let line = [tammi_pdn::NodeId::ROOT].into_iter().chain(self.session.record().main_line());
        if let Some(node) = ply.and_then(|ply| line.into_iter().nth(ply)) {
            _ = self.session.apply(Command::GoTo(node), std::time::Duration::ZERO);
        }
        // The server keeps a game in play. One's own finished game is to be filed like any other.
        if live.seat().is_some() && self.session.outcome().is_some() {
            self.touch();
        } else {
            self.set_saved(self.session.record_so_far());
        }
    }
}
