//! An outside engine at work. The opponent and the analyst each have a process of their own.

use tammi_arena::{Fault, Seat};
use tammi_core::Move;

use crate::outside::Program;
use crate::worker::Worker;

/// An engine that is started when it is first needed, and again after a fault.
pub(super) struct Guest {
    program: Program,
    /// With the number of the game that it last saw.
    seat: Option<(Seat, u64)>,
}

impl Guest {
    pub(super) fn ask(
        &mut self,
        game: u64,
        ask: impl FnOnce(&mut Seat) -> Result<Move, Fault>,
    ) -> Result<Move, Fault> {
        let (mut seat, last_game) = match self.seat.take() {
            Some(running) => running,
            None => (self.program.start()?, game),
        };
        if last_game != game {
            seat.new_game()?;
        }
        let mv = ask(&mut seat)?;
        self.seat = Some((seat, game));
        Ok(mv)
    }
}

pub(super) struct Process<Q, A, News = ()>(Option<(Program, Worker<Guest, Q, A, News>)>);

impl<Q, A, News> Default for Process<Q, A, News> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Q: PartialEq, A: Send + 'static, News: Clone + Send + 'static> Process<Q, A, News> {
    /// The worker for the program that is wanted. The process of any other is ended.
    pub(super) fn of(&mut self, wanted: Option<&Program>) -> &mut Worker<Guest, Q, A, News> {
        let program = wanted.cloned().unwrap_or_default();
        self.0.take_if(|(running, _)| *running != program);
        let start = || (program.clone(), Worker::new(Guest { program, seat: None }));
        &mut self.0.get_or_insert_with(start).1
    }
}
