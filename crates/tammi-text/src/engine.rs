//! The solver's findings and the book, in words.

use std::{io, path::Path};

use tammi_ai::{BookChoice, BookMove, FileError, Score};
use tammi_core::Move;
use tammi_endgame::Verdict;
use tammi_play::{Need, Solved};

use crate::{Text, printable, say};

/// Within this many hundredths of a man a position is called level, and beyond the other it looks won.
const LEVEL: u32 = 15;
const WON: u32 = 200;

fn listed(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}

impl Text {
    /// A score in men, or as a forced result.
    pub fn score(&self, score: Score) -> String {
        let id = if score.is_win() { "analyse-wins" } else { "analyse-loses" };
        match score.moves_to_end() {
            Some(moves) => say!(self, &format!("{id}-in"), moves),
            None if score.is_win() || score.is_loss() => self.get(id),
            None => score.to_string(),
        }
    }

    /// What has been proved, or that nothing has.
    pub fn solved_verdict(&self, solved: &Solved) -> String {
        match solved.outcome() {
            Some(Verdict::Draw) => say!(self, "solve-draw"),
            Some(_) => say!(self, "solve-wins", side = solved.lead().0),
            None => say!(self, "solve-unproved"),
        }
    }

    /// The key and any second solution; or, with no proof, the best move and how things seem to stand.
    pub fn solved_summary(&self, solved: &Solved) -> String {
        let Some(&(mv, _)) = solved.line().first() else { return String::new() };
        let (best, (side, lead)) = (say!(self, "solve-best", "move" = mv), solved.lead());
        let (second, open) = (solved.second_solutions(), solved.not_ruled_out());
        let sentences = match solved.outcome() {
            Some(Verdict::Loss) => vec![best],
            Some(_) => {
                let others = match (second.len(), open.len()) {
                    (0, 0) => say!(self, "solve-unique"),
                    (0, _) => say!(self, "solve-none-found"),
                    (count, _) => say!(self, "solve-second", count, moves = listed(second)),
                };
                let open = (!open.is_empty())
                    .then(|| say!(self, "solve-not-ruled-out", moves = listed(open)));
                [say!(self, "solve-key", "move" = mv), others].into_iter().chain(open).collect()
            }
            None if lead <= LEVEL => vec![best, say!(self, "solve-looks-level")],
            None if lead >= WON => vec![best, say!(self, "solve-looks-won", side)],
            None => {
                let men = format!("{}.{:02}", lead / 100, lead % 100);
                vec![best, say!(self, "solve-looks-better", side, men)]
            }
        };
        sentences.join(" ")
    }

    /// The moves of the main line, with the only moves marked.
    pub fn solved_line(&self, solved: &Solved) -> Vec<String> {
        let mark = |need| match need {
            Need::Only => "!",
            Need::SeemsOnly => "(!)",
            _ => "",
        };
        solved.line().iter().map(|&(mv, need)| format!("{mv}{}", mark(need))).collect()
    }

    /// What those marks mean, if there are any.
    pub fn solved_legend(&self, solved: &Solved) -> Option<String> {
        let marks = [(Need::Only, "solve-only"), (Need::SeemsOnly, "solve-seems-only")].into_iter();
        let used = marks.filter(|(need, _)| solved.line().iter().any(|(_, it)| it == need));
        used.map(|(_, id)| self.get(id)).reduce(|one, other| format!("{one} {other}"))
    }

    /// A book move's score, for the side that makes it, and its depth.
    pub fn book_worth(&self, known: BookMove) -> String {
        let depth = known.depth().map(|depth| format!(", {}", say!(self, "book-depth", depth)));
        self.score(known.score()) + &depth.unwrap_or_default()
    }

    /// The name of a way to choose book moves.
    pub fn book_choice(&self, choice: BookChoice) -> String {
        self.get(&format!("book-choice-{}", choice.key()))
    }

    /// A book file's name, and why it could not be opened.
    pub fn book_error(&self, path: &Path, error: &io::Error) -> String {
        let reason = match error.get_ref().and_then(|it| it.downcast_ref()) {
            Some(FileError::OtherKind) => say!(self, "book-other-kind"),
            Some(&FileError::Newer(version)) => say!(self, "book-newer", version),
            Some(_) => say!(self, "book-damaged"),
            None => self.io_error(error),
        };
        format!("{}: {reason}", printable(&path.to_string_lossy()))
    }
}
