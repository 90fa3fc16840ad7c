//! Making progress in an ending that has no distances stored.

use std::{
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use tammi_core::{Move, Position};

use crate::{Tables, Verdict, slices::Guide};

impl Tables {
    /// In a won position, the moves that keep the win and soonest lead to a capture or a man's move; in a lost one,
    /// those that put that off longest. Played every turn, they win without going round in circles.
    ///
    /// They are worked out from the outcomes on a thread of their own, which takes from a millisecond to several
    /// seconds. `None` once `keeps_waiting` says no, though the work goes on and serves the later moves; and for a
    /// draw, beyond the tables, and where there are too many kings for an ordinary computer's memory.
    pub fn converting_moves(
        &self,
        position: &Position,
        keeps_waiting: impl FnMut() -> bool,
    ) -> Option<Vec<Move>> {
        let (tables, position) = (self.clone(), *position);
        match self.verdict(&position).filter(|_| position.outcome().is_none())? {
            Verdict::Draw => None,
            Verdict::Win => match self.conversions(&position) {
                moves if moves.is_empty() => {
                    self.ask(move |it| it.hasten(&position), keeps_waiting)
                }
                moves => Some(moves),
            },
            Verdict::Loss if position.has_capture() => Some(position.legal_moves().to_vec()),
            Verdict::Loss => {
                let can_convert = move |after: &Position| !tables.conversions(after).is_empty();
                self.ask(move |guide| guide.delay(&position, can_convert), keeps_waiting)
            }
        }
    }

    /// The moves that win and start the 40-move count afresh.
    fn conversions(&self, position: &Position) -> Vec<Move> {
        let wins = |&mv: &Move| self.verdict(&position.play_unchecked(mv)) == Some(Verdict::Loss);
        position
            .legal_moves()
            .into_iter()
            .filter(|&mv| !position.is_quiet(mv))
            .filter(wins)
            .collect()
    }

    fn ask(
        &self,
        question: impl FnOnce(&mut Guide) -> Option<Vec<Move>> + Send + 'static,
        mut keeps_waiting: impl FnMut() -> bool,
    ) -> Option<Vec<Move>> {
        let (tables, (sender, answer), waiting) = (self.clone(), mpsc::channel(), Arc::new(()));
        let asker = Arc::downgrade(&waiting);
        // A question that was given up while it waited its turn is about a position that has been left.
        let work = move || tables.with_guide(|guide| question(asker.upgrade().map(|_| guide)?));
        let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().ok()?;
        let thread = thread::Builder::new().name("endgame guide".into());
        thread.spawn(move || sender.send(one_core.install(work))).ok()?;
        loop {
            match answer.recv_timeout(Duration::from_millis(1)) {
                Err(RecvTimeoutError::Timeout) if keeps_waiting() => {}
                answer => return answer.ok()?,
            }
        }
    }
}
