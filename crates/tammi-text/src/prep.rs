//! Ballots, a repertoire and its drills, in words.

use tammi_coach::{DeckOrder, Departure, Difficulty, Drill, Gap, Hardness, Response, Workload};
use tammi_core::Side;
use tammi_openings::Ballot;
use tammi_words::{printable, say};

use crate::Text;

const DAY: u64 = 24 * 60 * 60;

impl Text {
    /// How hard a ballot is, and for whom, in a few words. It is empty if that is not known.
    pub fn difficulty(&self, ballot: &Ballot) -> String {
        let Some(Difficulty { grade, weaker: side, .. }) =
            Difficulty::of(ballot).filter(|_| !ballot.is_barred())
        else {
            return if ballot.is_barred() { say!(self, "ballot-barred") } else { String::new() };
        };
        match grade {
            Hardness::Even => say!(self, "ballot-even"),
            Hardness::Uneven => say!(self, "ballot-uneven", side),
            Hardness::Hard => say!(self, "ballot-hard", side),
            _ => say!(self, "ballot-critical", side),
        }
    }

    /// The name of an order of ballots.
    pub fn deck_order(&self, order: DeckOrder) -> String {
        match order {
            DeckOrder::Difficulty => say!(self, "ballot-by-difficulty"),
            DeckOrder::Trouble => say!(self, "ballot-by-trouble"),
            _ => say!(self, "ballot-by-number"),
        }
    }

    /// Whether a line was new to a side's repertoire, as a sentence.
    pub fn line_added(&self, side: Side, is_new: bool) -> String {
        say!(self, if is_new { "repertoire-added" } else { "repertoire-had-it" }, side)
    }

    /// How much there is to drill, and if nothing, when there will be. `now` is in seconds from the start of 1970.
    pub fn workload(&self, workload: Workload, now: u64) -> String {
        let Workload { positions, due, new, next, .. } = workload;
        let load = say!(self, "repertoire-load", positions, due, new);
        match next.filter(|_| due + new == 0).map(|next| (next.saturating_sub(now) + DAY / 2) / DAY)
        {
            Some(days) => format!("{load} {}", say!(self, "repertoire-next", days)),
            None => load,
        }
    }

    /// How common a reply is.
    pub fn gap(&self, gap: &Gap) -> String {
        match gap.of {
            0 => say!(self, "repertoire-bare"),
            count => say!(self, "repertoire-gap", games = gap.games, count),
        }
    }

    /// How a game left the repertoire of the player of a side.
    pub fn departure(&self, departure: &Departure, side: Side) -> String {
        let Some(&mv) = departure.line.moves().last() else { return String::new() };
        match &departure.expected[..] {
            _ if departure.side != side && !departure.expected.is_empty() => {
                say!(self, "repertoire-they-left", "move" = mv)
            }
            [] => say!(self, "repertoire-ran-out", "move" = mv),
            moves => say!(self, "repertoire-you-left", "move" = mv, moves = self.choice(moves)),
        }
    }

    /// Which line a drill is at, or when it is over, how it went.
    pub fn drill_state(&self, drill: &Drill) -> String {
        match drill.score() {
            [right, missed] if drill.is_over() => say!(self, "drill-over", right, missed),
            _ => say!(self, "drill-line", number = drill.line_number(), left = drill.left()),
        }
    }

    /// What a drill says after its last response, or with none at the start of a line.
    pub fn drill_response(&self, drill: &Drill, response: Option<&Response>) -> String {
        let line = drill.line();
        let last = line.moves().last().zip(line.positions().iter().nth_back(1));
        let last =
            last.filter(|_| !drill.is_line_over()).map(|(&mv, before)| self.played(before, mv));
        let mut sentences = last.unwrap_or_default();
        match response {
            Some(Response::Wrong { mv: Some(mv), answers, .. }) => {
                return say!(self, "drill-wrong", "move" = *mv, moves = self.choice(answers));
            }
            Some(Response::Wrong { answers, .. }) => {
                return say!(self, "drill-shown", moves = self.choice(answers));
            }
            Some(Response::Right { notes, .. }) => {
                sentences.insert(0, say!(self, "drill-right"));
                sentences.extend(notes.iter().map(|note| format!("({})", printable(note))));
                sentences.extend(drill.is_line_over().then(|| say!(self, "drill-line-over")));
            }
            _ if drill.is_line_over() => {}
            _ => sentences.push(say!(self, "drill-ask", side = drill.repertoire().side())),
        }
        sentences.join(" ")
    }
}
