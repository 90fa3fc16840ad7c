//! The game on the board.

use std::time::Duration;

use tammi_coach::{Detail, Help, Hint, Pointers, Warning};
use tammi_core::{Ending, Game, Move, MoveError, Position, Side};
use tammi_pdn::{Date, GameResult, Node, NodeId, Record};
use tammi_session::{Command, Event, Player, Refusal, Session};

use crate::{
    edit::{Edit, Field, Versions},
    minder::{Check, Minder},
    question::{Answer, Finding, Question, Topic},
};

/// Names a node among all the games and versions that one table has had, so that what was worked out for it can be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place(u64, NodeId);

/// A session with what a person does at it besides playing: edits that can be undone, hints, and changing seats.
#[derive(Clone, Debug)]
pub struct Table {
    session: Session,
    versions: Versions,
    revision: u64,
    /// Goes up whenever a node's id may have come to mean another move.
    era: u64,
    minder: Minder<Place>,
}

impl Table {
    /// Sets out a game.
    pub fn new(session: Session) -> Self {
        Self {
            session,
            versions: Versions::default(),
            revision: 0,
            era: 0,
            minder: Minder::new(Help::default()),
        }
    }

    /// Sets out another game, or another picture of one that is refereed elsewhere.
    pub fn replace(&mut self, session: Session) {
        let (revision, era, minder) =
            (self.revision + 1, self.era + 1, Minder::new(self.minder.help));
        *self = Self { revision, era, minder, ..Self::new(session) };
    }

    /// Gives the person this help from now on, in this game and those that replace it.
    pub fn set_help(&mut self, help: Help) {
        self.minder.help = help;
    }

    /// The game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The node that is shown.
    pub fn node(&self) -> &Node {
        &self.session.record()[self.session.cursor()]
    }

    /// The position that is shown.
    pub fn position(&self) -> Position {
        self.node().position()
    }

    /// The line that leads to the position shown.
    pub fn game(&self) -> Game {
        self.session.record().game_at(self.session.cursor())
    }

    /// The line for an engine to search. A record may go on past a draw that nobody claimed, and there the history is
    /// dropped, since the engine would only say that the game is over.
    pub fn game_to_search(&self) -> Game {
        let game = self.game();
        if game.outcome().is_some() { Game::from_position(game.position()) } else { game }
    }

    /// The line that leads to the position shown, if a move can be played there.
    ///
    /// # Errors
    /// Says how the game has ended. A result that is only written in a record keeps nobody from playing on.
    pub fn open_game(&self) -> Result<Game, MoveError> {
        let (game, is_at_tip) = (self.game(), !self.session.is_browsing());
        let ruling =
            self.session.outcome().filter(|it| is_at_tip && it.ending() != Ending::Unstated);
        game.outcome().or(ruling).map_or(Ok(game), |outcome| Err(MoveError::GameOver { outcome }))
    }

    /// Names the node that is shown.
    pub fn place(&self) -> Place {
        Place(self.era, self.session.cursor())
    }

    /// A number that changes whenever the record may have: the cue to save it, or to lay it out again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether a person may move in the position shown.
    pub fn may_move(&self) -> bool {
        !self.session.is_browsing() && self.session.awaited() == Some(Player::Human)
    }

    /// The side that the person here speaks for when offering a draw or resigning.
    pub fn person(&self) -> Option<Side> {
        let turn = self.session.game().position().turn();
        [turn, !turn].into_iter().find(|&side| self.session.player(side).is_human())
    }

    /// Whether [`Command::Undo`] would be carried out.
    pub fn can_undo(&self) -> bool {
        match self.session.is_studying() {
            true => !self.versions.past.is_empty(),
            false => self.session.can_undo(),
        }
    }

    /// Whether [`Command::Redo`] would be carried out.
    pub fn can_redo(&self) -> bool {
        match self.session.is_studying() {
            true => !self.versions.future.is_empty(),
            false => self.session.can_redo(),
        }
    }

    /// Carries out a command as the session does, but in study it is edits that are undone and redone.
    ///
    /// # Errors
    /// Says why the command cannot be carried out.
    pub fn apply(&mut self, command: Command, now: Duration) -> Result<Vec<Event>, Refusal> {
        let is_new = |mv| self.session.record().find_move(self.session.tip(), mv).is_none();
        match command {
            Command::Undo | Command::Redo if self.session.is_studying() => {
                return self.travel(command == Command::Undo).map(|()| Vec::new());
            }
            Command::Play(mv) if self.position().is_legal(mv) && is_new(mv) => {
                self.versions.remember(&self.session, None);
            }
            Command::PlayOn => self.versions = Versions::default(),
            _ => {}
        }
        let resigner = self.session.outcome().filter(|it| it.ending() == Ending::Resignation);
        let resigner = resigner.and_then(|it| it.winner()).map(|it| self.session.player(!it));
        let is_minded = self.is_minded() && self.may_move();
        let mut events = self.session.apply(command, now)?;
        // Left in the same position, the computer would only resign again.
        if command == Command::Undo && resigner.is_some_and(Player::is_engine) {
            events.extend(self.session.apply(command, now).unwrap_or_default());
        }
        if !events.is_empty() || !matches!(command, Command::GoTo(_) | Command::Tick) {
            self.revision += 1;
        }
        self.minder.follow(self.place(), Place(self.era, self.session.tip()));
        match events[..] {
            [Event::Moved { before, mv, .. }] if is_minded && command == Command::Play(mv) => {
                self.minder.watch(self.place(), before, mv);
            }
            _ if !self.is_minded() || self.session.outcome().is_some() => self.minder.settle(None),
            _ => {}
        }
        Ok(events)
    }

    /// Whether the coach may stop the game: a person plays the computer, and no clock runs meanwhile.
    fn is_minded(&self) -> bool {
        let is_casual = !self.session.is_studying()
            && !self.session.is_tournament()
            && self.session.time_control().is_none();
        is_casual && self.session.lone_human().is_some() && self.level().is_some()
    }

    fn travel(&mut self, goes_back: bool) -> Result<(), Refusal> {
        if !self.versions.travel(&mut self.session, goes_back) {
            return Err(if goes_back { Refusal::NothingToUndo } else { Refusal::NothingToRedo });
        }
        // Nodes added after this point may reuse the ids of those just undone.
        (self.era, self.revision) = (self.era + 1, self.revision + 1);
        Ok(())
    }

    /// Changes the record at the node that is shown.
    pub fn edit(&mut self, edit: Edit) {
        let node = self.session.cursor();
        self.change(edit.field(node), |session| session.edit(|record| edit.make(record, node)));
    }

    /// Makes any other change as one edit, such as writing in a review or setting the clocks.
    pub fn edit_with<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        self.change(None, change)
    }

    fn change<T>(&mut self, field: Option<Field>, change: impl FnOnce(&mut Session) -> T) -> T {
        self.versions.remember(&self.session, field);
        self.revision += 1;
        change(&mut self.session)
    }

    /// The level of the computer in this game, if it has a side.
    pub fn level(&self) -> Option<u8> {
        Side::BOTH.into_iter().find_map(|side| match self.session.player(side) {
            Player::Engine { level, .. } => Some(level),
            _ => None,
        })
    }

    /// Hands the sides, Black first, to these players.
    pub fn seat(&mut self, players: [Player; 2]) {
        for side in Side::BOTH {
            self.session.set_player(side, players[side.index()]);
        }
        self.minder.settle(None);
        self.revision += 1;
    }

    /// Plays on from the position shown, whatever the record's result. The computer takes `side` and a person the other,
    /// at the level that it had in this game, or else at `level`.
    ///
    /// # Errors
    /// If no move can be played there, or a tournament game is on.
    pub fn hand_over(
        &mut self,
        side: Side,
        level: u8,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        self.open_game()?;
        if self.session.is_tournament() {
            return Err(Refusal::Tournament);
        }
        let events = self.apply(Command::PlayOn, now)?;
        self.seat(against(side, self.level().unwrap_or(level)));
        Ok(events)
    }

    /// Leaves study, or a look back through the game, to play on from the position shown. A game that was played here
    /// keeps its players, and in any other the person takes the side to move against the computer at `level`.
    ///
    /// Where that would rewrite the record's result, or the main line of one that `is_filed` or came from elsewhere, it is left
    /// as it is and a new game is given, dated `today`, for the caller to set out.
    pub fn play_from_here(
        &mut self,
        level: u8,
        is_filed: bool,
        today: Date,
        now: Duration,
    ) -> Option<Session> {
        let (session, record) = (&self.session, self.session.record());
        let was_played_here =
            ["BlackType", "WhiteType"].iter().all(|tag| record.tags().get(tag).is_some());
        let players = match was_played_here {
            true => Side::BOTH.map(|side| session.player(side)),
            false => against(!self.position().turn(), level),
        };
        let is_at_end = session.cursor() == record.end();
        if record.tags().result() == GameResult::Unknown
            && (is_at_end || was_played_here && !is_filed)
        {
            self.seat(players);
            _ = self.apply(Command::PlayOn, now);
            return None;
        }
        let mut copy = Record::from_game(&self.game());
        copy.tags_mut().set_date(today);
        Some(Session::from_record(copy, players))
    }

    /// Asks what to play in the position shown, or for more of a hint that comes in steps. A
    /// [tournament game](Session::is_tournament) gets no answer.
    pub fn ask_for_hint(&mut self) {
        if self.position().outcome().is_none() && !self.session.is_tournament() {
            self.minder.ask_for_hint(self.place());
        }
    }

    /// The hint for the position shown, once it is known.
    pub fn advice(&self) -> Option<Hint> {
        self.minder.hint(self.place())
    }

    /// The move of that hint, once it has been told.
    pub fn hint(&self) -> Option<Move> {
        self.advice().filter(|hint| hint.detail() == Detail::Move).map(Hint::mv)
    }

    /// Why the coach has stopped the game. The computer waits until the person's move is undone, or they
    /// [insist](Self::insist) on it.
    pub fn warning(&self) -> Option<&Warning> {
        let Some(Check::Failed(warning)) = self.minder.check() else { return None };
        Some(warning)
    }

    /// Lets the move stand that was warned of.
    pub fn insist(&mut self) {
        self.minder.settle(None);
    }

    /// What the coach points at in the position shown.
    pub fn pointers(&self) -> Pointers {
        let warning = self.warning().filter(|_| !self.session.is_browsing());
        warning.map(Warning::pointers).or(self.advice().map(Hint::pointers)).unwrap_or_default()
    }

    /// What the computer should be thinking about now: the person's move if it looks unsafe, its own part in the game,
    /// and then a hint. `seed` varies its play.
    pub fn question(&self, now: Duration, seed: u64) -> Option<Question> {
        match self.minder.check() {
            Some(_) => self.check_wanted(),
            None => Question::for_opponent(&self.session, now, seed),
        }
        .or_else(|| self.hint_wanted())
    }

    fn check_wanted(&self) -> Option<Question> {
        let Some(&Check::Wanted(position, mv)) = self.minder.check() else { return None };
        Some(Question::about(Topic::Check(position, mv)))
    }

    fn hint_wanted(&self) -> Option<Question> {
        let is_wanted = self.minder.wants_hint(self.place());
        is_wanted.then(|| Question::about(Topic::Hint(self.game_to_search())))
    }

    /// Takes the computer's answer, and tells what happened in the game.
    pub fn hear(&mut self, answer: &Answer, now: Duration) -> Vec<Event> {
        match &answer.finding {
            &Finding::Move(mv) if answer.is_to(self.hint_wanted()) => {
                self.minder.give_hint(self.place(), &self.position(), mv);
            }
            Finding::Warning(warning) if answer.is_to(self.check_wanted()) => {
                self.minder.settle(warning.clone());
            }
            _ => {}
        }
        let commands = answer.commands(&self.session).into_iter();
        commands.flat_map(|command| self.apply(command, now).unwrap_or_default()).collect()
    }
}

/// A person against the computer, which has `side`.
fn against(side: Side, level: u8) -> [Player; 2] {
    Side::BOTH.map(|it| if it == side { Player::engine(level) } else { Player::Human })
}
