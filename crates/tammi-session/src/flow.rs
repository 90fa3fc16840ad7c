//! Carrying out commands.

use std::time::Duration;

use tammi_core::{Ending, Move, MoveError, Outcome, Side};
use tammi_pdn::NodeId;

use crate::{Command, Event, Refusal, Session, tags};

type Events = Result<Vec<Event>, Refusal>;

impl Session {
    /// Carries out a command at the time `now`, and tells what happened.
    ///
    /// If the running clock has reached zero by then, the game ends on time instead and the command is dropped.
    ///
    /// # Errors
    /// Says why the command cannot be carried out.
    pub fn apply(&mut self, command: Command, now: Duration) -> Result<Vec<Event>, Refusal> {
        if let Some(late) = self.running_clock().filter(|_| self.deadline() <= Some(now)) {
            return Ok(self.end(Outcome::win(!late, Ending::Time), now));
        }
        match command {
            _ if self.is_against_tournament_rules(command) => Err(Refusal::Tournament),
            Command::Play(mv) if self.studying => self.add_to_study(mv),
            Command::Play(mv) => self.play(mv, now),
            Command::Undo => self.undo(now),
            Command::Redo => self.redo(now),
            Command::GoTo(node) => self.go_to(node),
            Command::PlayOn => Ok(self.play_on()),
            Command::Study => {
                self.stop_clock(now);
                if self.record[self.record.end()].ply() <= self.plies_drawn() {
                    self.is_named_study |= tags::write_study(self.record.tags_mut());
                }
                (self.studying, self.draw_offer) = (true, None);
                self.go_to(self.cursor)
            }
            Command::OfferDraw(side) if self.draw_offer != Some(!side) => {
                self.must_be_playing()?;
                self.draw_offer = Some(side);
                Ok(vec![Event::DrawOffered(side)])
            }
            Command::OfferDraw(side) | Command::AcceptDraw(side) => {
                self.take_offer(side)?;
                Ok(self.end(Outcome::draw(Ending::Agreement), now))
            }
            Command::DeclineDraw(side) => {
                self.take_offer(side).map(|()| vec![Event::DrawDeclined(side)])
            }
            Command::Resign(side) => {
                self.must_be_playing()?;
                Ok(self.end(Outcome::win(!side, Ending::Resignation), now))
            }
            Command::Declare(outcome) => {
                self.must_be_playing()?;
                Ok(self.end(outcome, now))
            }
            Command::Pause => {
                self.stop_clock(now);
                Ok(Vec::new())
            }
            Command::Resume => {
                self.must_be_playing()?;
                self.start_clock(now);
                Ok(Vec::new())
            }
            Command::Tick => Ok(Vec::new()),
        }
    }

    /// Whether [`Command::Undo`] would be carried out.
    pub fn can_undo(&self) -> bool {
        !self.is_against_tournament_rules(Command::Undo)
            && (self.is_conceded() || self.undo_target().is_some())
    }

    /// A tournament game is never taken back, even once it is over, and is not studied until then.
    fn is_against_tournament_rules(&self, command: Command) -> bool {
        tags::is_tournament(self.record.tags())
            && match command {
                Command::Undo => !self.studying,
                Command::PlayOn => self.cursor != self.record.end() || self.outcome().is_some(),
                Command::Study => self.is_tournament(),
                _ => false,
            }
    }

    /// Whether [`Command::Redo`] would be carried out.
    pub fn can_redo(&self) -> bool {
        self.awaited().is_some() && !self.record[self.tip].children().is_empty()
    }

    fn play(&mut self, mv: Move, now: Duration) -> Events {
        self.must_be_playing()?;
        let side = self.game.position().turn();
        let node = self.record.add_move(self.tip, mv)?;
        self.record.make_main_line(node);
        self.verdict = None;
        if let Some(clock) = &mut self.clock {
            let left = clock.press(side, self.record[node].ply().div_ceil(2), now);
            self.record[node].set_clock(Some(left));
        }

        let mut events = Vec::new();
        if self.take_offer(side).is_ok() {
            events.push(Event::DrawDeclined(side));
        }
        events.extend(self.advance(node));
        match self.outcome() {
            Some(outcome) => events.extend(self.end(outcome, now)),
            None => self.write_tags(),
        }
        Ok(events)
    }

    fn add_to_study(&mut self, mv: Move) -> Events {
        let node = self.record.add_move(self.tip, mv)?;
        Ok(self.advance(node).into_iter().collect())
    }

    /// Takes the game on to a child of the node where it stands.
    fn advance(&mut self, node: NodeId) -> Option<Event> {
        let (before, mv) = (self.game.position(), self.record[node].mv()?);
        self.game.push(mv).ok()?;
        if !self.is_browsing() {
            self.cursor = node;
        }
        self.tip = node;
        Some(Event::Moved { before, mv, node })
    }

    fn undo(&mut self, now: Duration) -> Events {
        if self.is_conceded() {
            self.cursor = self.tip;
            return Ok(self.play_on());
        }
        let target = self.undo_target().ok_or(Refusal::NothingToUndo)?;
        let plies = self.record[self.tip].ply() - self.record[target].ply();
        self.stand_at(target);
        self.settle(now);
        Ok(vec![Event::TookBack(plies)])
    }

    /// The last earlier node where a person was to move.
    fn undo_target(&self) -> Option<NodeId> {
        let drawn = if self.studying { 0 } else { self.plies_drawn() };
        std::iter::successors(self.record[self.tip].parent(), |&id| self.record[id].parent())
            .take_while(|&id| self.record[id].ply() >= drawn)
            .find(|&id| self.is_stopping_place(id))
    }

    fn plies_drawn(&self) -> usize {
        self.ballot.map_or(0, |ballot| ballot.game().moves().len())
    }

    /// Undo and redo pass over the engine's turns, since it would only move again.
    fn is_stopping_place(&self, node: NodeId) -> bool {
        self.studying
            || self.lone_human().is_none_or(|side| side == self.record[node].position().turn())
    }

    fn redo(&mut self, now: Duration) -> Events {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.cursor = self.tip;
        let mut events = Vec::new();
        while let Some(&next) = self.record[self.tip].children().first() {
            events.extend(self.advance(next));
            if self.is_stopping_place(next) {
                break;
            }
        }
        self.settle(now);
        events.extend(self.outcome().filter(|_| !self.studying).map(Event::Ended));
        Ok(events)
    }

    fn go_to(&mut self, node: NodeId) -> Events {
        self.record.get(node).ok_or(Refusal::NoSuchMove)?;
        self.cursor = node;
        if self.studying {
            self.stand_at(node);
        }
        Ok(Vec::new())
    }

    fn play_on(&mut self) -> Vec<Event> {
        if !self.studying && !self.is_browsing() && self.outcome().is_none() {
            return Vec::new();
        }
        let was_over = self.outcome().is_some();
        (self.studying, self.verdict, self.draw_offer) = (false, None, None);
        self.stand_at(self.cursor);
        self.record.make_main_line(self.tip);
        self.reset_clock();
        self.write_tags();
        if self.ballot.take_if(|ballot| !ballot.begins(&self.game)).is_some() {
            self.record.tags_mut().remove(tags::BALLOT);
        }
        if was_over && self.outcome().is_none() { vec![Event::Reopened] } else { Vec::new() }
    }

    fn stand_at(&mut self, node: NodeId) {
        (self.tip, self.cursor) = (node, node);
        self.game = self.record.game_at(node);
    }

    /// Brings the offer, the clocks and the tags into line after an undo or a redo.
    fn settle(&mut self, now: Duration) {
        if self.studying {
            return;
        }
        let was_running = self.running_clock().is_some();
        self.draw_offer = None;
        self.reset_clock();
        if was_running && self.outcome().is_none() {
            self.start_clock(now);
        }
        self.write_tags();
    }

    fn end(&mut self, outcome: Outcome, now: Duration) -> Vec<Event> {
        self.stop_clock(now);
        (self.verdict, self.draw_offer) = (Some((self.tip, outcome)), None);
        self.write_tags();
        vec![Event::Ended(outcome)]
    }

    fn is_conceded(&self) -> bool {
        let by_choice =
            |outcome: Outcome| matches!(outcome.ending(), Ending::Resignation | Ending::Agreement);
        !self.studying && self.outcome().is_some_and(by_choice)
    }

    fn must_be_playing(&self) -> Result<(), Refusal> {
        match self.outcome() {
            _ if self.studying => Err(Refusal::Studying),
            Some(outcome) => Err(MoveError::GameOver { outcome }.into()),
            None => Ok(()),
        }
    }

    /// Closes the offer that was made to `side`.
    fn take_offer(&mut self, side: Side) -> Result<(), Refusal> {
        self.draw_offer.take_if(|offerer| *offerer != side).map(drop).ok_or(Refusal::NoOffer)
    }

    fn start_clock(&mut self, now: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.start(self.game.position().turn(), now);
        }
    }

    fn stop_clock(&mut self, now: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }
}
