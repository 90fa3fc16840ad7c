//! A session's state: making it, reading it and editing its record. Commands are in `flow`.

use std::time::Duration;

use tammi_core::{Game, Outcome, Position, Side};
use tammi_openings::Ballot;
use tammi_pdn::{Date, GameResult, NodeId, Record};

use crate::{Command, Options, Player, Series, TimeControl, clock::Clock, odds, tags};

/// A game in progress, or under study.
#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) record: Record,
    /// Where the game stands.
    pub(crate) tip: NodeId,
    /// The line up to `tip`.
    pub(crate) game: Game,
    pub(crate) cursor: NodeId,
    pub(crate) studying: bool,
    pub(crate) players: [Player; 2],
    pub(crate) clock: Option<Clock>,
    pub(crate) draw_offer: Option<Side>,
    /// An ending that the board does not show, and the node where it came.
    pub(crate) verdict: Option<(NodeId, Outcome)>,
    pub(crate) ballot: Option<&'static Ballot>,
    second_of_pair: bool,
    /// Whether this session has put "Study" in the `Event` tag, and so may take it out.
    pub(crate) is_named_study: bool,
}

impl Session {
    /// A new game, with its ballot drawn and played.
    pub fn new(options: &Options) -> Self {
        let ballot = options.ballot.or_else(|| options.style.draw(options.lot));
        Self::begin(options, ballot, Series::begin(options.pairs, options.lot, ballot))
    }

    fn begin(options: &Options, ballot: Option<&'static Ballot>, series: Option<Series>) -> Self {
        let mut record = ballot.map_or_else(
            || Record::from_position(options.first_position()),
            |ballot| Record::from_game(ballot.game()),
        );
        let tags = record.tags_mut();
        let others: Vec<_> = ["Result", "FEN"]
            .into_iter()
            .filter_map(|name| Some((name, tags.remove(name)?)))
            .collect();
        // In the order that readers of records are used to.
        tags.set("Event", tags::CASUAL_GAME);
        if let Some(date) = options.date {
            tags.set_date(date);
        }
        Side::BOTH.into_iter().for_each(|side| tags.set(&side.to_string(), ""));
        others.into_iter().for_each(|(name, value)| tags.set(name, value));
        tags.set("GameType", "21");
        tags::write_players(tags, options.players);
        tags::write_time_control(tags, options.time_control);
        if let Some(ballot) = ballot {
            tags::write_ballot(tags, ballot);
        }
        if options.is_tournament {
            tags::write_tournament(tags);
        }
        if let Some(series) = series {
            series.write(tags);
        }

        let mut session = Self::from_record(record, options.players);
        session.players = options.players;
        tags::write_outcome(session.record.tags_mut(), session.game.outcome());
        session
    }

    /// Takes up a record at the end of its main line, with the clocks stopped. The record is not changed until
    /// play goes on.
    ///
    /// A record that a session wrote brings its own players and clocks, unless one was remote. Any other gets these
    /// players and no clock.
    pub fn from_record(record: Record, players: [Player; 2]) -> Self {
        let (tip, game) = (record.end(), record.game());
        let own_players = tags::read_players(record.tags());
        let control = own_players.and(tags::read_time_control(record.tags()));
        Self {
            tip,
            cursor: tip,
            studying: false,
            players: own_players.unwrap_or(players),
            clock: control.map(|control| Clock::at(control, &record, tip)),
            draw_offer: None,
            verdict: tags::read_outcome(record.tags()).map(|outcome| (tip, outcome)),
            ballot: tags::read_ballot(record.tags()).filter(|ballot| ballot.begins(&game)),
            second_of_pair: false,
            is_named_study: false,
            game,
            record,
        }
    }

    /// Studies a record, at one of its nodes or else at its end.
    pub fn studying(record: Record, at: NodeId) -> Self {
        let mut session = Self::from_record(record, [Player::Human; 2]);
        session.studying = true;
        _ = session.apply(Command::GoTo(at), Duration::ZERO);
        session
    }

    /// Whether this game repeats the ballot of the one before, so that a rematch draws another.
    pub fn is_second_of_pair(&self) -> bool {
        self.second_of_pair
    }

    /// Says so of a game that was taken up from its record.
    pub fn set_second_of_pair(&mut self, is_second: bool) {
        self.second_of_pair = is_second;
    }

    /// The next game, with colours swapped. A ballot serves for a pair of games, and then `lot` draws another.
    /// A game that was taken up from its record counts as the first of its pair, [unless it is told](Self::set_second_of_pair).
    ///
    /// After a finished game of a [match](Self::series) it is the match's next, and after its last a new match begins.
    #[must_use]
    pub fn rematch(&self, lot: u64, date: Option<Date>) -> Self {
        let [black, white] = self.players;
        let options = Options {
            players: [white, black],
            time_control: self.time_control(),
            start: if self.odds() > 0 { Position::START } else { self.record.start() },
            odds: self.odds(),
            date,
            is_tournament: tags::is_tournament(self.record.tags()),
            ..Options::default()
        };
        let drawn = || self.ballot.and_then(|ballot| ballot.style().draw(lot));
        let Some(series) = self.series() else {
            let ballot = if self.second_of_pair { drawn() } else { self.ballot };
            let second_of_pair = !self.second_of_pair;
            return Self { second_of_pair, ..Self::begin(&options, ballot, None) };
        };
        let (series, ballot) = match series.following(self.ballot) {
            Some((next, ballot)) => (Some(next), ballot),
            None => (Series::begin(series.pairs(), lot, drawn()), drawn()),
        };
        let mut next = Self::begin(&options, ballot, series);
        for side in Side::BOTH {
            if let Some(name) = self.guest_name(side) {
                next.record.tags_mut().set_player(!side, name);
            }
        }
        next
    }

    /// The match that the game is part of.
    pub fn series(&self) -> Option<Series> {
        Series::of(self.record.tags())
    }

    /// Whether a tournament game is being played, so that there is to be no hint, evaluation or other help.
    pub fn is_tournament(&self) -> bool {
        let is_open = self.record.tags().result() == GameResult::Unknown;
        tags::is_tournament(self.record.tags()) && is_open && !self.studying
    }

    /// The men that the engine began without, as odds to a person.
    pub fn odds(&self) -> u8 {
        let given = odds::given(self.record.start());
        given.filter(|&(giver, _)| self.lone_human() == Some(!giver)).map_or(0, |(_, men)| men)
    }

    /// The whole record, with any moves that have been taken back and could be redone.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record to save: in play, its main line ends where the game stands.
    pub fn record_so_far(&self) -> Record {
        let mut record = self.record.clone();
        if !self.studying {
            record.make_main_line(self.tip);
            self.record[self.tip].children().iter().for_each(|&child| record.delete(child));
        }
        record
    }

    /// Changes tags, comments, marks or variations. If the game's or the cursor's move is deleted, it goes
    /// back to the last one that remains.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> T {
        let lines = [self.tip, self.cursor].map(|id| self.record.line_to(id));
        let result = change(&mut self.record);
        let [tip, cursor] =
            lines.map(|line| line.into_iter().rfind(|&id| self.record.get(id).is_some()));
        let tip = tip.unwrap_or(NodeId::ROOT);
        self.cursor = cursor.unwrap_or(NodeId::ROOT);
        self.game = self.record.game_at(tip);
        if std::mem::replace(&mut self.tip, tip) != tip && !self.studying {
            self.reset_clock();
            self.write_tags();
        }
        result
    }

    /// The line up to where the game stands, which is what an engine should play from.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The node where the game stands.
    pub fn tip(&self) -> NodeId {
        self.tip
    }

    /// The node that is shown.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Whether the cursor is looking somewhere other than where the game stands.
    pub fn is_browsing(&self) -> bool {
        self.cursor != self.tip
    }

    /// Whether the record is being studied rather than played.
    pub fn is_studying(&self) -> bool {
        self.studying
    }

    /// Who plays a side.
    pub fn player(&self, side: Side) -> Player {
        self.players[side.index()]
    }

    /// The name that the record gives a side, unless it only says what kind of player it is.
    pub fn guest_name(&self, side: Side) -> Option<&str> {
        match self.player(side) {
            Player::Remote => self.record.tags().player(side),
            _ => tags::guest_name(self.record.tags(), side),
        }
    }

    /// Hands a side to another player. A record that is finished, under study or from elsewhere says so only once play
    /// goes on.
    pub fn set_player(&mut self, side: Side, player: Player) {
        self.players[side.index()] = player;
        let is_own = tags::read_players(self.record.tags()).is_some();
        if is_own && !self.studying && self.outcome().is_none() {
            tags::write_players(self.record.tags_mut(), self.players);
        }
    }

    /// The side of the one person who is playing the engine or somebody remote, if that is how it is.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.player(side).is_human() && !self.player(!side).is_human())
    }

    /// Whose move is awaited; nobody's once the game is over. In study it is always a person's.
    pub fn awaited(&self) -> Option<Player> {
        if self.studying {
            return self.game.position().outcome().is_none().then_some(Player::Human);
        }
        self.outcome().is_none().then(|| self.player(self.game.position().turn()))
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let verdict = self.verdict.filter(|&(node, _)| node == self.tip);
        self.game.outcome().or(verdict.map(|(_, outcome)| outcome))
    }

    /// The side whose offer of a draw is open.
    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer
    }

    /// The ballot that the game began with.
    pub fn ballot(&self) -> Option<&'static Ballot> {
        self.ballot
    }

    /// The time control, if the game has a clock.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(Clock::control)
    }

    /// Gives both sides fresh clocks, or takes the clocks away. The moves so far lose their readings of the old
    /// clocks, which taking one back would otherwise restore.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        if self.clock.is_some() && control.is_some() {
            self.record
                .line_to(self.tip)
                .into_iter()
                .for_each(|id| self.record[id].set_clock(None));
        }
        self.clock = control.map(|control| Clock::at(control, &self.record, NodeId::ROOT));
        tags::write_time_control(self.record.tags_mut(), control);
    }

    /// Makes the clocks show what a referee elsewhere says they did at the time `then`: Black's time left and
    /// White's, and whether that of the side to move was running.
    pub fn set_clocks(&mut self, left: [Duration; 2], is_running: bool, then: Duration) {
        let running = is_running.then(|| (self.game.position().turn(), then));
        self.clock.iter_mut().for_each(|clock| clock.set(left, running));
    }

    /// What a side's clock shows.
    pub fn time_left(&self, side: Side, now: Duration) -> Option<Duration> {
        self.clock.as_ref().map(|clock| clock.left(side, now))
    }

    /// The time left and the increment that an engine should budget the next move from. There are none without a
    /// clock, or with days for each move, which are not meant for thinking.
    pub fn time_to_think(&self, now: Duration) -> Option<(Duration, Duration)> {
        let control = self.time_control().filter(|control| control.days_a_move().is_none())?;
        Some((self.time_left(self.game.position().turn(), now)?, control.increment()))
    }

    /// The side whose clock is running.
    pub fn running_clock(&self) -> Option<Side> {
        self.clock.as_ref()?.running()
    }

    /// When the running clock runs out, and so when a [`Tick`](crate::Command::Tick) is due.
    pub fn deadline(&self) -> Option<Duration> {
        self.clock.as_ref()?.deadline()
    }

    /// Stops the clocks, showing what they did when the game last stood here.
    pub(crate) fn reset_clock(&mut self) {
        self.clock = self.time_control().map(|control| Clock::at(control, &self.record, self.tip));
    }

    /// Makes the tags tell of the game as it now stands.
    pub(crate) fn write_tags(&mut self) {
        let (outcome, control) = (self.outcome(), self.time_control());
        let tags = self.record.tags_mut();
        if std::mem::take(&mut self.is_named_study) {
            tags::end_study(tags);
        }
        tags::write_outcome(tags, outcome);
        tags::write_players(tags, self.players);
        tags::write_time_control(tags, control);
    }
}
