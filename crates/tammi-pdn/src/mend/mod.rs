//! Small changes that make a misprinted game legal.

mod search;
mod sense;

use std::ops::Range;

use tammi_core::Move;

pub use self::search::MendKind;
use crate::{
    Entry,
    characters::excerpt,
    read::{Draft, Found},
};

/// A change to the main line that gets a game past its error. [`Entry::mends`] finds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    kind: MendKind,
    ply: usize,
    /// Counted in moves as they are written, which may be single hops.
    replaced: Range<usize>,
    written: String,
    moves: Vec<Move>,
    first: Option<Move>,
    is_complete: bool,
}

impl Mend {
    /// What kind of slip it undoes.
    pub fn kind(&self) -> MendKind {
        self.kind
    }

    /// The first ply that changes, from 1.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The move that the mended game has at that ply; `None` if it ends before.
    pub fn mv(&self) -> Option<Move> {
        self.first
    }

    /// The moves that go, as they were written; empty for [`MendKind::Insert`].
    pub fn written(&self) -> &str {
        &self.written
    }

    /// The moves that come in their place; none for [`MendKind::Remove`].
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether all the rest is then legal. If not, the mended game has a later error, and mends of its own.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    fn note(&self) -> String {
        let moves: Vec<_> = self.moves.iter().map(Move::to_string).collect();
        match self.kind {
            MendKind::Insert => format!("Mended: the score lacks {}.", moves.join(" ")),
            MendKind::Remove => format!("Mended: the score also has {} here.", self.written),
            _ => format!("Mended: the score has {} for {}.", self.written, moves.join(" ")),
        }
    }
}

impl Entry {
    /// Up to five mends, the likeliest first, if the error is about a move of PDN or of looser text.
    ///
    /// They are ranked by likeness to the text and by sense of play. Each call searches afresh.
    ///
    /// ```
    /// use tammi_pdn::{Reader, Status};
    ///
    /// // 9-13 is legal, so the misprint shows only when the man on 14 is wanted.
    /// let text = "9-13 22-18 5-9 25-22 11-16 18-15 10x19 24x15 14-17";
    /// let game = Reader::new(text.as_bytes()).next().unwrap()?;
    /// let mend = &game.mends()[0];
    /// assert_eq!((mend.ply(), mend.mv().unwrap().to_string()), (1, "9-14".to_owned()));
    /// assert_eq!(game.mended(mend).status(), Status::Ok);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn mends(&self) -> Vec<Mend> {
        let Some(score) = &self.score else { return Vec::new() };
        let line = score.main_line();
        let mend = |edit: search::Edit| {
            let written: Vec<_> = line[edit.replaced.clone()].iter().map(|mv| mv.text).collect();
            Mend {
                kind: edit.kind,
                ply: edit.plies_before + 1,
                written: excerpt(&written.join(" "), 60),
                first: edit.line.first().copied(),
                moves: edit.line[..edit.added].to_vec(),
                is_complete: edit.reach == line.len(),
                replaced: edit.replaced,
            }
        };
        search::likeliest(self.record.start(), &line).into_iter().map(mend).collect()
    }

    /// The game read again with one of its own [`mends`](Self::mends), and with a comment there that says what
    /// the text had. Its [`source`](Self::source) is still the text as it was.
    #[must_use]
    pub fn mended(&self, mend: &Mend) -> Self {
        let Some(score) = &self.score else { return self.clone() };
        let Found { draft: Draft { record, has_start, error, warnings }, score, .. } =
            score.edited(mend.replaced.clone(), &mend.moves, &mend.note());
        Self { record, has_start, error, warnings, score, ..self.clone() }
    }
}
