//! Writing a review into its record.

use tammi_core::Side;
use tammi_pdn::{Node, NodeId, Record};

use super::{Judgement, Review};

/// A review's notes stand between these, so that the next one can replace them and leave the user's.
const OPENING: &str = "[Tammi:";
const CLOSING: char = ']';
/// How much of a better line is worth reading.
const VARIATION: usize = 7;
const TAG: &str = "Reviewer";
/// Lists a checksum of each note as the review wrote it, which shows the ones that the user has typed in.
const CHECKSUMS: &str = "ReviewerNotes";

impl Review {
    /// Adds `summary` before the first move, a star to each only move, and to each error a mark, its `note` and the better line. The record's
    /// own comments, marks and variations stay, and so does an earlier review's note that the user has changed. It does
    /// nothing unless the main line is the reviewed game.
    pub fn annotate(
        &self,
        record: &mut Record,
        summary: &str,
        note: impl Fn(&Judgement) -> String,
    ) {
        if !self.is_of(record) {
            return;
        }
        let nodes: Vec<_> = [NodeId::ROOT].into_iter().chain(record.main_line()).collect();
        let old = record.tags().get(CHECKSUMS).unwrap_or_default().to_owned();
        let mut checksums =
            Vec::from_iter(replace_note(&mut record[NodeId::ROOT], Some(summary), &old));
        for (judgement, pair) in self.moves.iter().zip(nodes.windows(2)) {
            let (node, mark) = (&mut record[pair[1]], judgement.mark());
            let words = judgement.verdict().is_error().then(|| note(judgement));
            checksums.extend(replace_note(node, words.as_deref(), &old));
            if let Some(mark) = mark.filter(|_| node.marks().iter().all(|it| it.symbol().is_none()))
            {
                node.add_mark(mark);
            }
            // A variation that is there already may be the user's, and is left as it is.
            if judgement.better().first().is_some_and(|&mv| record.find_move(pair[0], mv).is_none())
            {
                _ = judgement
                    .better()
                    .iter()
                    .take(VARIATION)
                    .try_fold(pair[0], |at, &mv| record.add_move(at, mv));
            }
        }
        record.tags_mut().set(TAG, "Tammi");
        record.tags_mut().set(CHECKSUMS, checksums.join(" "));
        for side in Side::BOTH {
            if let Some(accuracy) = self.accuracy(side) {
                record.tags_mut().set(&format!("{side}Accuracy"), format!("{accuracy:.0}"));
            }
        }
    }

    /// Whether a record's main line is the game that was reviewed.
    pub fn is_of(&self, record: &Record) -> bool {
        let moves = record.main_line().filter_map(|id| record[id].mv());
        record.start() == self.game.start() && moves.eq(self.game.moves().iter().copied())
    }

    /// Whether some review has been [written](Self::annotate) into a record.
    pub fn is_in(record: &Record) -> bool {
        record.tags().get(TAG).is_some()
    }
}

/// Takes out the notes whose checksums are `old`, adds the new one, and gives its checksum.
fn replace_note(node: &mut Node, note: Option<&str>, old: &str) -> Option<String> {
    let note = note.map(|note| format!("{OPENING} {}{CLOSING}", note.replace(CLOSING, ")")));
    let new = note.as_deref().map(checksum);
    let mut comment = node.comment().to_owned();
    for (start, _) in node.comment().rmatch_indices(OPENING) {
        let Some(end) = comment[start..].find(CLOSING).map(|at| start + at + 1) else { continue };
        let found = checksum(&comment[start..end]);
        if old.contains(&found) || Some(found) == new {
            comment.replace_range(comment[..start].trim_end().len()..end, "");
        }
    }
    if comment != node.comment() {
        node.set_comment(&comment);
    }
    node.add_comment(&note?);
    new
}

/// It passes over white space, since other programs break lines where they like.
fn checksum(note: &str) -> String {
    format!("{:06x}", crc32fast::hash(note.split_whitespace().collect::<String>().as_bytes()) >> 8)
}
