//! How well the moves of a repertoire are remembered.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};
use tammi_core::{Move, Position};
use tammi_store::{Document, Error, Home};

use super::Repertoire;
use crate::Recall;

/// When each position of the player's repertoires comes back. It is kept in `drills.json` in the learner's folder.
///
/// It knows positions and not files, so a repertoire can be edited, moved or reordered. Only where the player's move has been
/// replaced does a position begin afresh.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drills {
    /// By FEN.
    positions: BTreeMap<String, Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Card {
    /// The move that is being learnt.
    #[serde(rename = "move")]
    mv: Move,
    recall: Recall,
}

impl Document for Drills {
    const VERSION: u32 = 1;
}

/// The first try at a position in a [`Drill`](crate::Drill), for [`Drills`] to note.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub(super) position: Position,
    /// Every move that would have been right, with the one that was played first.
    pub(super) answers: Vec<Move>,
    pub(super) is_right: bool,
}

/// How much of a repertoire is to be drilled. Forced moves do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Workload {
    /// The positions in which the player has a move to know.
    pub positions: usize,
    /// Those that have never been asked.
    pub new: usize,
    /// Those that were missed last time, or whose time has come.
    pub due: usize,
    /// When the first of the others comes due, in seconds from the start of 1970.
    pub next: Option<u64>,
}

impl Drills {
    fn path(home: &Home) -> PathBuf {
        home.own_dir().join("drills.json")
    }

    /// Reads it, or if its file is newer or damaged the one that [stands in](tammi_store::load_or_stand_in) for that.
    pub fn load_or_stand_in(home: &Home) -> (Self, Option<Error>) {
        let (drills, _, damage) = tammi_store::load_or_stand_in(&Self::path(home));
        (drills, damage)
    }

    /// [Notes](Self::note) an attempt in the file as it is now, which another window may have added to.
    ///
    /// # Errors
    /// Fails if the file cannot be written.
    pub fn keep(home: &Home, attempt: &Attempt, now: u64) -> Result<(), Error> {
        let (_, file, _) = tammi_store::load_or_stand_in::<Self>(&Self::path(home));
        tammi_store::update(file, |drills: &mut Self| drills.note(attempt, now))
    }

    /// Schedules a position after an attempt at it. The time is in seconds from the start of 1970.
    pub fn note(&mut self, attempt: &Attempt, now: u64) {
        let before = self.recall(&attempt.position, &attempt.answers);
        let card =
            Card { mv: attempt.answers[0], recall: Recall::after(before, attempt.is_right, now) };
        self.positions.insert(attempt.position.to_string(), card);
    }

    /// How much of a repertoire is to be drilled now.
    pub fn workload(&self, repertoire: &Repertoire, now: u64) -> Workload {
        let mut load = Workload::default();
        for (_, recall) in self.recalls(repertoire) {
            load.positions += 1;
            match recall {
                None => load.new += 1,
                Some(it) if it.is_due(now) || !it.is_known() => load.due += 1,
                Some(it) => load.next = Some(load.next.unwrap_or(u64::MAX).min(it.due())),
            }
        }
        load
    }

    /// Each position that a repertoire asks.
    pub(super) fn recalls(&self, repertoire: &Repertoire) -> Vec<(Position, Option<Recall>)> {
        let mut all = Vec::new();
        repertoire.for_each(|line| {
            let position = line.position();
            if repertoire.asks(&position) {
                all.push((position, self.recall(&position, repertoire.moves(&position))));
            }
        });
        all
    }

    fn recall(&self, position: &Position, answers: &[Move]) -> Option<Recall> {
        let card = self.positions.get(&position.to_string())?;
        answers.contains(&card.mv).then_some(card.recall)
    }
}
