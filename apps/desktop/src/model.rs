//! What the window shows, with no drawing in it: the game, where it is kept, and the settings.

use std::ops::Deref;
use std::time::{Duration, Instant};

use tammi_ai::Book;
use tammi_coach::{Learners, Review};
use tammi_core::{Move, Position, Side};
use tammi_diagram::Geometry;
use tammi_online::{Act, Live, News};
use tammi_pdn::{Entry, GameResult, NodeId, Record};
use tammi_play::{Answer, Edit, Place, Table};
use tammi_session::{Command, Event, Player, Session};
use tammi_store::today;
use tammi_text::{Language, Text, say};

use crate::action::{Action, Request};
use crate::files::OpenFile;
use crate::notice::Notice;
use crate::settings::Settings;
use crate::sound::Cue;

/// It reads as its [`Table`], which only its own methods change.
pub(crate) struct Model {
    table: Table,
    /// The record as it was opened, begun or last saved.
    saved: Record,
    is_changed: bool,

    game_number: u64,
    epoch: Instant,
    online: Option<Live>,
    /// The screen that hides the board, and whether the clocks were running when it did.
    away: Option<(&'static str, bool)>,
    /// The move that is to be replaced by the next one made at this place.
    replacing: Option<(Place, NodeId)>,
    /// The file that an earlier game came from, whose list stays open.
    shelf: Option<OpenFile>,
    pub(crate) file: Option<OpenFile>,
    /// Whether this is one of the person's own games, which is kept as it is played.
    pub(crate) is_mine: bool,
    /// Goes up whenever the history has been written to.
    pub(crate) keepings: u64,
    pub(crate) settings: Settings,
    pub(crate) learners: Learners,
    /// A language for this run only, until another is chosen in the settings.
    pub(crate) language: Option<Language>,
    pub(crate) text: Text,
    pub(crate) geometry: Geometry,
    pub(crate) notice: Option<Notice>,
    pub(crate) is_analysing: bool,
    pub(crate) loaded_book: Option<Book>,
    /// Whether the board takes no moves for now.
    pub(crate) is_held: bool,
    /// What is to be done because of what has happened.
    pub(crate) effects: Vec<Action>,
}

impl Deref for Model {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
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
            table: Table::new(session),
            is_changed: false,
            keepings: 0,
            game_number: 0,

            epoch: Instant::now(),
            online: None,
            away: None,
            shelf: None,
            replacing: None,
            file: None,
            is_mine: false,
            text: settings.text(None),
            language: None,
            settings,
            learners: Learners::default(),
            notice: None,
            is_analysing: false,
            loaded_book: None,
            is_held: false,
            effects: Vec::new(),
        }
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
        !self.is_held && self.table.may_move() && self.online().is_none_or(Live::is_own_move)
    }

    /// Whether the record says who plays it here.
    pub(crate) fn has_own_players(&self) -> bool {
        ["BlackType", "WhiteType"]
            .iter()
            .all(|tag| self.session().record().tags().get(tag).is_some())
    }

    pub(crate) fn may_rematch(&self) -> bool {
        let is_over = self.session().record().tags().result() != GameResult::Unknown;
        is_over && self.online().map_or(self.has_own_players(), |live| live.seat().is_some())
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

    /// The open file of several games.
    pub(crate) fn list(&self) -> Option<&OpenFile> {
        self.file.iter().chain(&self.shelf).find(|file| file.rows.len() > 1)
    }

    /// The game so many places on in the list.
    pub(crate) fn neighbouring_game(&self, offset: isize) -> Option<usize> {
        let file = self.list()?;
        file.index.checked_add_signed(offset).filter(|&index| index < file.rows.len())
    }

    /// The name of the screen that is shown in place of the board.
    pub(crate) fn screen(&self) -> Option<&'static str> {
        self.away.map(|(screen, _)| screen)
    }

    /// The clocks stand still while the board is out of sight.
    pub(crate) fn turn_to(&mut self, screen: Option<&'static str>) {
        let was_running =
            self.away.is_some_and(|(_, was)| was) || self.session().running_clock().is_some();
        self.away = screen.map(|screen| (screen, was_running));
        if was_running {
            self.apply(if screen.is_some() { Command::Pause } else { Command::Resume });
        }
    }

    /// Puts another game on the board.
    pub(crate) fn replace(&mut self, session: Session, file: Option<OpenFile>) {
        if let Some(side) = session.lone_human() {
            self.geometry = Geometry::seen_by(side);
        }
        self.shelf = self.list().filter(|_| file.is_none()).cloned();
        (self.notice, self.online, self.away, self.is_mine) = Default::default();
        (self.game_number, self.file) = (self.game_number + 1, file);
        self.is_analysing &= !session.is_tournament();
        self.picture(session);
    }

    /// Shows a game that is kept elsewhere, as it now stands.
    pub(crate) fn picture(&mut self, session: Session) {
        self.table.replace(session);
        self.set_saved(self.session().record_so_far());
    }

    pub(crate) fn flip(&mut self) {
        self.geometry = Geometry::seen_by(!self.geometry.bottom());
    }

    pub(crate) fn tell(&mut self, words: String) {
        self.notice = Some(Notice::news(words));
    }

    pub(crate) fn warn(&mut self, words: String) {
        self.notice = Some(Notice::problem(words));
    }

    /// Carries out a person's command, which makes old news of whatever was last said.
    pub(crate) fn command(&mut self, command: Command) {
        self.notice = None;
        if let (Command::Play(mv), Some((place, old))) = (command, self.replacing.take())
            && place == self.place()
            && self.session().is_studying()
        {
            return self.replace_move(old, mv);
        }
        let is_played_here = !self.session().is_studying() && self.online.is_none();
        self.is_mine |= is_played_here && matches!(command, Command::Play(_));
        self.apply(command);
    }

    /// Carries out a command. A refusal becomes the notice.
    pub(crate) fn apply(&mut self, command: Command) {
        if self.forward(command) {
            return;
        }
        let (revision, now) = (self.revision(), self.now());
        let only_turns = command == Command::Study && !self.is_changed;
        match self.table.apply(command, now) {
            // Going into study brings moves that were taken back into view, which is no edit.
            Ok(_) if only_turns => self.set_saved(self.session().record_so_far()),
            Ok(events) => self.absorb(revision, events),
            Err(refusal) => self.warn(self.text.refusal(&refusal)),
        }
    }

    pub(crate) fn book(&self) -> Book {
        self.loaded_book.clone().unwrap_or_else(Book::built_in)
    }

    pub(crate) fn ask_for_hint(&mut self) {
        self.table.ask_for_hint();
        self.notice =
            self.advice().is_none().then(|| Notice::news(say!(self.text, "status-hint-coming")));
    }

    pub(crate) fn insist(&mut self) {
        self.table.insist();
    }

    pub(crate) fn set_learners(&mut self, learners: Learners) {
        self.table.set_help(learners.current().help);
        self.settings.game.suit(learners.current());
        self.learners = learners;
    }

    /// Whether to leave out what a beginner has no use for.
    pub(crate) fn is_simple(&self) -> bool {
        self.learners.current().help.simple_screen
            && !self.session().is_studying()
            && !self.is_analysing
    }

    pub(crate) fn hear_computer(&mut self, answer: &Answer) {
        let (revision, now, had_hint) = (self.revision(), self.now(), self.advice().is_some());
        let events = self.table.hear(answer, now);
        self.absorb(revision, events);
        if self.advice().is_some() && !had_hint {
            self.notice = None;
        }
    }

    /// Tells and keeps what has happened since the table was at this revision.
    fn absorb(&mut self, revision: u64, events: Vec<Event>) {
        events.into_iter().for_each(|event| self.witness(event));
        let is_playing = !self.session().is_studying();
        match (self.is_mine, &self.file) {
            _ if revision == self.revision() => {}
            (true, _) if is_playing => self.keep(),
            // What the computer does before anybody has moved is no work to be saved.
            (false, None) if is_playing && !self.is_changed => {
                self.set_saved(self.session().record_so_far())
            }
            _ => self.touch(),
        }
    }

    pub(crate) fn witness(&mut self, event: Event) {
        match event {
            Event::Moved { before, mv, .. } => self.witness_move(&before, mv),
            Event::Ended(_) => {
                self.notice = None;
                self.is_mine |= self.online.is_none();
                self.effects.push(Action::Sound(Cue::Ending));
            }
            _ => self.tell(self.text.event(&event)),
        }
    }

    pub(crate) fn witness_move(&mut self, before: &Position, mv: Move) {
        self.effects.push(Action::Sound(Cue::of_move(before, mv)));
        // A crowning stays told through the engine's reply, which comes too soon to read it.
        if let (Some(words), None) = (self.text.crowning(before, mv), self.session().outcome()) {
            self.tell(words);
        }
    }

    /// Sends the game to the history, which saves it unless it has a file of its own.
    pub(crate) fn keep(&mut self) {
        let record = self.session().record_so_far();
        if self.file.is_none() {
            self.saved = record.clone();
        }
        self.touch();
        self.is_mine = true;
        self.effects.push(Action::File(Request::Keep(self.game_number, Box::new(record))));
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        if self.online.is_some() {
            return self.warn(say!(self.text, "online-not-here"));
        }
        if edit == Edit::Delete {
            self.tell(say!(self.text, "notice-deleted"));
        }
        let revision = self.revision();
        self.table.edit(edit);
        self.absorb(revision, Vec::new());
    }

    /// Steps back before the move shown, for the person to make the one that was meant.
    pub(crate) fn begin_replacing(&mut self) {
        let old = self.session().cursor();
        let Some((parent, mv)) = self.node().parent().zip(self.node().mv()) else { return };
        self.command(Command::GoTo(parent));
        self.replacing = Some((self.place(), old));
        self.tell(say!(self.text, "notice-replacing", "move" = mv));
    }

    fn replace_move(&mut self, old: NodeId, mv: Move) {
        let new = self.table.edit_with(|session| session.edit(|it| it.replace_move(old, mv)));
        let Ok(new) = new else { return };
        self.apply(Command::GoTo(new));
        self.touch();
        let is_old_kept = new != old && self.session().record().get(old).is_some();
        self.tell(self.text.get(if is_old_kept {
            "notice-replaced-partly"
        } else {
            "notice-replaced"
        }));
    }

    /// Tells what was wrong with the text that the game on the board was read from.
    pub(crate) fn report(&mut self, entry: Entry) {
        if let Some(error) = entry.error() {
            self.warn(say!(self.text, "notice-partly-read", reason = self.text.diagnostic(error)));
        }
        if entry.error().is_some() || !entry.warnings().is_empty() {
            self.effects.push(Action::Read(Box::new(entry)));
        }
    }

    pub(crate) fn mend(&mut self, entry: Entry, ply: usize) {
        let node = entry.record().main_line().take(ply).last().unwrap_or(NodeId::ROOT);
        self.table.replace(Session::studying(entry.record().clone(), node));
        self.touch();
        self.tell(say!(self.text, "notice-mended"));
        self.report(entry);
    }

    pub(crate) fn annotate(&mut self, review: &Review) {
        self.command(Command::Study);
        let text = self.text;
        self.table.edit_with(|session| session.edit(|record| text.annotate(review, record)));
        self.touch();
        self.tell(say!(text, "review-added"));
    }

    /// Leaves study, or a look back through the game, to play on from the position shown.
    pub(crate) fn play_on(&mut self) {
        if self.session().is_studying() || self.session().is_browsing() {
            let (revision, level, now) = (self.revision(), self.settings.game.level, self.now());
            let copy = self.table.play_from_here(level, self.file.is_some(), today(), now);
            self.effects.extend(copy.map(|copy| Action::File(Request::Leave(copy.into()))));
            self.notice = None;
            self.absorb(revision, Vec::new());
        }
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

    fn touch(&mut self) {
        self.is_changed = self.session().record_so_far() != self.saved;
    }
}

/// A game whose referee is a server. The session is only a picture of it, made afresh after each change.
impl Model {
    pub(crate) fn online(&self) -> Option<&Live> {
        self.online.as_ref()
    }

    /// Whether the person is playing somebody elsewhere, and so gets no help from the engine.
    pub(crate) fn is_contest(&self) -> bool {
        self.online().is_some_and(|live| live.seat().is_some() && !live.state().status.is_over())
    }

    /// The id of the reason why the person is to get no help, if there is one.
    pub(crate) fn why_unaided(&self) -> Option<&'static str> {
        let tournament = self.session().is_tournament().then_some("refused-tournament");
        self.is_contest().then_some("online-not-here").or(tournament)
    }

    pub(crate) fn go_online(&mut self, live: Live) {
        self.replace(live.session(self.epoch), None);
        self.online = Some(live);
        self.is_analysing &= !self.is_contest();
        self.mirror();
    }

    /// The next piece of news, which the session already shows.
    pub(crate) fn hear(&mut self) -> Option<News> {
        let news = self.online.as_mut()?.poll()?;
        self.mirror();
        Some(news)
    }

    pub(crate) fn send(&mut self, act: Act) {
        if let Some(live) = &mut self.online {
            live.act(act);
        }
    }

    /// Sends a command to the server. Returns `false` if it is for the session here instead.
    fn forward(&mut self, command: Command) -> bool {
        let is_contest = self.is_contest();
        let Some(live) = &mut self.online else { return false };
        match command {
            Command::GoTo(_) => return false,
            Command::Study if !is_contest => {
                self.online = None;
                return false;
            }
            Command::Play(_) => {
                live.command(command);
                self.mirror();
            }
            Command::OfferDraw(_)
            | Command::AcceptDraw(_)
            | Command::DeclineDraw(_)
            | Command::Resign(_) => live.command(command),
            Command::Pause | Command::Resume | Command::Tick => {}
            _ => self.warn(say!(self.text, "online-not-here")),
        }
        true
    }

    /// Somebody who is looking back through the game stays where they are.
    fn mirror(&mut self) {
        let Some(live) = &self.online else { return };
        let ply = self.session().is_browsing().then(|| self.node().ply());
        let mut session = live.session(self.epoch);
        session.edit(|record| record.tags_mut().set("Site", live.link().to_string()));
        // Until it is over, it cannot be taken up anywhere but on the server.
        let is_due = !self.is_mine && live.seat().is_some() && live.state().outcome().is_some();
        self.picture(session);
        if is_due {
            self.keep();
        }
        if let Some(ply) = ply {
            let node = self.session().record().main_line().take(ply).last();
            self.apply(Command::GoTo(node.unwrap_or(NodeId::ROOT)));
        }
    }
}
