//! What players and time do to a game. The session rules on it, and its rulings become events.

use std::time::Duration;

use tammi_core::Side;
use tammi_online::wire::{Code, DrawAction, Happening, Problem, Status};
use tammi_play::Answer;
use tammi_session::{Command, Event, Player, Refusal, Session};

use super::Game;

impl Game {
    /// Lets a flag fall or the game expire, if it is time.
    pub(crate) fn lapse(&mut self, abandon_after: Duration, now: Duration) {
        if self.state.status.is_over() || now < self.due(abandon_after) {
            return;
        }
        if self.state.clocks.is_some_and(|clocks| clocks.running) {
            _ = self.command(Command::Tick, now);
        } else {
            self.tell(Happening::Abandoned, &self.session(), now);
        }
    }

    pub(crate) fn play(
        &mut self,
        side: Side,
        ply: usize,
        text: &str,
        now: Duration,
    ) -> Result<(), Problem> {
        if self.has_played(side, ply, text) {
            return Ok(());
        }
        self.must_be_playing()?;
        let (turn, next) = (self.state.fen.turn(), self.state.moves.len() + 1);
        if (side, ply) != (turn, next) {
            return Err(Problem::new(Code::OutOfTurn, format!("{turn} is to play ply {next}")));
        }
        let mv = self.state.fen.parse_move(text).map_err(|error| problem(error.into()))?;
        self.command(Command::Play(mv), now)
    }

    fn has_played(&self, side: Side, ply: usize, text: &str) -> bool {
        let Some(index) = ply.checked_sub(1).filter(|&index| index < self.state.moves.len()) else {
            return false;
        };
        let session = self.session();
        let before = session.game().positions()[index];
        before.turn() == side && before.parse_move(text) == Ok(session.game().moves()[index])
    }

    pub(crate) fn draw(
        &mut self,
        side: Side,
        action: DrawAction,
        now: Duration,
    ) -> Result<(), Problem> {
        self.must_be_playing()?;
        let command = match action {
            DrawAction::Offer if self.state.draw_offer == Some(side) => return Ok(()),
            DrawAction::Offer if self.state.draw_offer.is_none() && self.has_just_offered(side) => {
                return Err(Problem::new(
                    Code::NoOffer,
                    "a draw may be offered once between two moves",
                ));
            }
            DrawAction::Offer => Command::OfferDraw(side),
            DrawAction::Accept => Command::AcceptDraw(side),
            DrawAction::Decline => Command::DeclineDraw(side),
            _ => return Err(Problem::new(Code::Invalid, "this server has no such action")),
        };
        self.command(command, now)
    }

    fn has_just_offered(&self, side: Side) -> bool {
        let latest = self.events.iter().rev().map(|(_, event)| &event.happening);
        let mut since_move = latest.take_while(|it| !matches!(it, Happening::Move { .. }));
        since_move.any(|it| *it == Happening::DrawOffered { side })
    }

    /// Before anyone has joined, this calls the game off.
    pub(crate) fn resign(&mut self, side: Side, now: Duration) -> Result<(), Problem> {
        if self.state.status == Status::Waiting {
            self.tell(Happening::Abandoned, &self.session(), now);
            return Ok(());
        }
        self.must_be_playing()?;
        self.command(Command::Resign(side), now)
    }

    /// The session with the server's engine seated, if that is playing.
    pub(crate) fn session_with_engine(&self) -> Option<Session> {
        let (side, level) = self.engine().filter(|_| self.state.status == Status::Playing)?;
        let mut session = self.session();
        session.set_player(side, Player::engine(level));
        Some(session)
    }

    /// Does what the engine has decided, unless the game has moved on.
    pub(crate) fn follow(&mut self, answer: &Answer, now: Duration) {
        for command in self.session_with_engine().iter().flat_map(|it| answer.commands(it)) {
            _ = self.command(command, now);
        }
    }

    fn must_be_playing(&self) -> Result<(), Problem> {
        match self.state.status {
            Status::Playing => Ok(()),
            Status::Waiting => Err(Problem::new(Code::NotStarted, "the other seat is still free")),
            _ => Err(Problem::new(Code::Over, "the game is over")),
        }
    }

    fn command(&mut self, command: Command, now: Duration) -> Result<(), Problem> {
        let mut session = self.session();
        let events = session.apply(command, now).map_err(problem)?;
        let (ply, fen) = (session.game().moves().len(), session.game().position());
        // Each side's first move is free, since a player may not have seen yet that the game has begun.
        if ply < self.opening.moves.len() + 2 && !self.is_correspondence() {
            _ = session.apply(Command::Pause, now);
        }
        // Each event has the clocks as the move left them, so the move comes before the offer that it turns down.
        let (moves, others): (Vec<_>, _) =
            events.into_iter().partition(|it| matches!(it, Event::Moved { .. }));
        for event in moves.into_iter().chain(others) {
            let happening = match event {
                Event::Moved { mv, .. } => Happening::Move { ply, mv: mv.to_string(), fen },
                Event::DrawOffered(side) => Happening::DrawOffered { side },
                Event::DrawDeclined(side) => Happening::DrawDeclined { side },
                Event::Ended(it) => Happening::Ended { winner: it.winner(), ending: it.ending() },
                _ => continue,
            };
            self.tell(happening, &session, now);
        }
        Ok(())
    }
}

fn problem(refusal: Refusal) -> Problem {
    let code = if matches!(refusal, Refusal::Move(_)) { Code::IllegalMove } else { Code::NoOffer };
    Problem::new(code, refusal.to_string())
}
