//! What the window shows, with no drawing in it: the session, its file and the settings.

mod edit;
mod navigate;
mod online;
mod status;

use std::time::{Duration, Instant};

use tammi_core::{Game, Position, Side};
use tammi_diagram::Geometry;
use tammi_online::Live;
use tammi_pdn::{Node, NodeId, Record};
use tammi_session::{Command, Event, Player, Session};
use tammi_text::{Language, Text};

pub(crate) use edit::Edit;
use edit::History;
pub(crate) use status::Notice;

use crate::files::OpenFile;
use crate::settings::Settings;

pub(crate) struct Model {
    session: Session,
    /// The record as it was opened, begun or last saved.
    saved: Record,
    is_changed: bool,
    history: History,
    revision: u64,
    game_number: u64,
    /// Goes up whenever a node's id may have come to mean another move.
    era: u64,
    /// The record as it stood when a game that was played to its end went into study.
    played: Option<Record>,
    epoch: Instant,
    online: Option<Live>,
    pub(crate) file: Option<OpenFile>,
    pub(crate) settings: Settings,
    /// A language for this run only, until another is chosen in the settings.
    pub(crate) language: Option<Language>,
    pub(crate) text: Text,
    pub(crate) geometry: Geometry,
    pub(crate) notice: Option<Notice>,
    /// Whether the board takes no moves for now.
    pub(crate) is_held: bool,
}

/// A session that studies a record, at one of its nodes.
pub(crate) fn studying(record: Record, at: NodeId) -> Session {
    let mut session = Session::from_record(record, [Player::Human; 2]);
    for command in [Command::Study, Command::GoTo(at)] {
        session.apply(command, Duration::ZERO).expect("the node is in the record");
    }
    session
}

impl Model {
    /// A model with a game ready to play, in which a person has a side.
    pub(crate) fn new(settings: Settings) -> Self {
        let mut options = settings.game.options();
        if options.players.iter().all(|player| !player.is_human()) {
            options.players[0] = Player::Human;
        }
        let session = Session::new(&options);
        Self {
            saved: session.record_so_far(),
            geometry: Geometry::seen_by(session.lone_human().unwrap_or(Side::Black)),
            session,
            is_changed: false,
            history: History::default(),
            revision: 0,
            game_number: 0,
            era: 0,
            played: None,
            epoch: Instant::now(),
            online: None,
            file: None,
            text: settings.text(None),
            language: None,
            settings,
            notice: None,
            is_held: false,
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    /// The node that is shown.
    pub(crate) fn node(&self) -> &Node {
        &self.session.record()[self.session.cursor()]
    }

    /// The position that is shown.
    pub(crate) fn position(&self) -> Position {
        self.node().position()
    }

    /// The line that leads to the position shown.
    pub(crate) fn game(&self) -> Game {
        self.session.record().game_at(self.session.cursor())
    }

    /// A number that changes whenever the record may have, for views that keep things worked out.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Names the node that is shown, among all the games of this run.
    pub(crate) fn place(&self) -> (u64, NodeId) {
        (self.era, self.session.cursor())
    }

    /// Names the game on the board, among all those of this run.
    pub(crate) fn game_number(&self) -> u64 {
        self.game_number
    }

    /// The time on the session's clock.
    pub(crate) fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    /// Whether a person may move in the position shown.
    pub(crate) fn may_move(&self) -> bool {
        !self.is_held
            && !self.session.is_browsing()
            && self.session.awaited() == Some(Player::Human)
            && self.online().is_none_or(Live::is_own_move)
    }

    /// The side that the person at the window speaks for when offering a draw or resigning.
    pub(crate) fn person(&self) -> Option<Side> {
        let turn = self.session.game().position().turn();
        [turn, !turn].into_iter().find(|&side| self.session.player(side).is_human())
    }

    /// Whether the record differs from what was opened, begun or last saved.
    pub(crate) fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub(crate) fn saved(&self) -> &Record {
        &self.saved
    }

    pub(crate) fn set_saved(&mut self, record: Record) {
        self.saved = record;
        self.touch();
    }

    /// Whether this is a game just played to its end, which can be filed away without asking.
    pub(crate) fn is_played_out(&self) -> bool {
        let is_as_played = match &self.played {
            Some(played) if self.session.is_studying() => played == self.session.record(),
            _ => !self.session.is_studying() && self.session.outcome().is_some(),
        };
        self.is_changed && self.file.is_none() && is_as_played
    }

    /// Whether this is an unfinished game here with no file, which can wait for the next start without a question.
    pub(crate) fn can_adjourn(&self) -> bool {
        let is_in_play = !self.session.is_studying() && self.session.outcome().is_none();
        is_in_play && self.file.is_none() && self.online.is_none()
    }

    /// The game so many places from this one in its file.
    pub(crate) fn neighbouring_game(&self, offset: isize) -> Option<usize> {
        let file = self.file.as_ref()?;
        file.index.checked_add_signed(offset).filter(|&index| index < file.rows.len())
    }

    /// Puts another game on the board.
    pub(crate) fn replace(&mut self, session: Session, file: Option<OpenFile>) {
        if let Some(side) = session.lone_human() {
            self.geometry = Geometry::seen_by(side);
        }
        (self.game_number, self.era, self.played) = (self.game_number + 1, self.era + 1, None);
        self.history = History::default();
        self.notice = None;
        (self.session, self.file, self.online) = (session, file, None);
        self.set_saved(self.session.record_so_far());
    }

    /// Carries out a command. A refusal becomes the notice.
    pub(crate) fn apply(&mut self, command: Command) -> Vec<Event> {
        if self.forward(command) {
            return Vec::new();
        }
        let is_new = |mv| self.session.record().find_move(self.session.cursor(), mv).is_none();
        match command {
            Command::Play(mv) if is_new(mv) => self.history.remember(&self.session, None),
            Command::Study if self.is_played_out() => {
                self.played = Some(self.session.record_so_far())
            }
            Command::PlayOn => self.history = History::default(),
            _ => {}
        }
        let events = self.session.apply(command, self.now()).unwrap_or_else(|refusal| {
            self.notice = Some(Notice::problem(self.text.refusal(&refusal)));
            Vec::new()
        });
        if !events.is_empty() || !matches!(command, Command::GoTo(_)) {
            self.touch();
        }
        events
    }

    /// Seats new players, and plays on from the position shown.
    pub(crate) fn play_on(&mut self, players: [Player; 2]) {
        for side in Side::BOTH {
            self.session.set_player(side, players[side.index()]);
        }
        self.apply(Command::PlayOn);
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            self.language = None;
        }
        let text = settings.text(self.language);
        if text != self.text {
            // It was put into words that are no longer spoken.
            self.notice = None;
        }
        (self.settings, self.text) = (settings, text);
    }

    /// Takes on another model's settings and language.
    pub(crate) fn follow(&mut self, other: &Self) {
        if (&self.settings, self.text) != (&other.settings, other.text) {
            (self.settings, self.text) = (other.settings.clone(), other.text);
        }
    }

    fn touch(&mut self) {
        self.revision += 1;
        self.is_changed = self.session.record_so_far() != self.saved;
    }
}
