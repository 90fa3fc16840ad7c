//! The repertoires on the shelf. Each is the studies that are tagged with its side, so the analysis board edits it.

use tammi_coach::Repertoire;
use tammi_core::{Game, Side};
use tammi_openings::Ballot;
use tammi_pdn::Record;

use crate::shelf::{GAME, Kept, REPERTOIRE, Shelf};

impl Shelf {
    /// The studies of a side's repertoire with their ids, the oldest first.
    pub fn repertoire(&self, side: Side) -> Vec<(String, Record)> {
        let is_its = |it: &Record| it.tags().get(REPERTOIRE) == Some(&side.to_string());
        let studies = self.games().into_iter().rev().filter_map(|(id, kept)| {
            Some((id, kept.filter(|it| it.pdn.contains(REPERTOIRE))?.record().filter(is_its)?))
        });
        studies.collect()
    }

    /// Adds a line to a side's repertoire, and tells whether it was new. `ballot` is the one that it was drawn from.
    pub fn add_line(
        &self,
        side: Side,
        line: &Game,
        ballot: Option<&'static Ballot>,
        now: u64,
        new_id: impl Fn() -> String,
    ) -> bool {
        let (ids, mut records): (Vec<_>, Vec<_>) = self.repertoire(side).into_iter().unzip();
        let Some(index) = Repertoire::add_line(&mut records, line, ballot) else { return false };
        let kept = Kept {
            is_study: true,
            changed: now,
            pdn: tagged(records.swap_remove(index), side).to_string(),
        };
        self.write(&format!("{GAME}{}", ids.get(index).cloned().unwrap_or_else(new_id)), &kept);
        true
    }

    /// [Adds games](Self::add_games) to a side's repertoire, each as a study.
    pub fn add_to_repertoire(
        &self,
        side: Side,
        records: impl IntoIterator<Item = Record>,
        now: u64,
        new_id: impl Fn() -> String,
    ) {
        let studies = Vec::from_iter(records.into_iter().map(|record| tagged(record, side)));
        self.add_games(studies.iter(), now, new_id);
    }
}

/// It loses any players of Tammi's own, which would make it a game to be played on.
fn tagged(mut record: Record, side: Side) -> Record {
    record.tags_mut().set(REPERTOIRE, side.to_string());
    for side in Side::BOTH {
        record.tags_mut().remove(&format!("{side}Type"));
    }
    record
}
