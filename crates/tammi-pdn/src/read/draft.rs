//! A record in the making, and what has been found wrong with it.

use std::ops::Range;

use super::input::Place;
use crate::{
    Diagnostic, GameResult, NodeId, Problem, Record, characters::excerpt, diagnostic::Turn,
};

const MOST_WARNINGS: usize = 100;

#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) record: Record,
    /// Whether the record's start is the game's own, and not a stand-in for one that cannot be read.
    pub(crate) has_start: bool,
    pub(crate) error: Option<Diagnostic>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Draft {
    /// Nothing but an error.
    pub(crate) fn refusal(problem: Problem, span: Range<usize>) -> Self {
        Self { error: Some(Diagnostic::new(problem, span)), ..Self::default() }
    }

    pub(crate) fn warn(&mut self, problem: Problem, span: Range<usize>) {
        self.add_warning(Diagnostic::new(problem, span));
    }

    pub(crate) fn add_warning(&mut self, warning: Diagnostic) {
        match self.warnings.len() {
            ..MOST_WARNINGS => self.warnings.push(warning),
            MOST_WARNINGS => {
                self.warnings.push(Diagnostic::new(Problem::MoreWarnings, warning.span))
            }
            _ => {}
        }
    }

    /// A problem with the move, as written, that follows `parent`.
    pub(crate) fn about_move(
        &self,
        problem: Problem,
        span: Range<usize>,
        parent: NodeId,
        written: &str,
    ) -> Diagnostic {
        let parent = &self.record[parent];
        let turn = Turn {
            ply: parent.ply() + 1,
            written: excerpt(written, 40),
            before: parent.position(),
        };
        Diagnostic { turn: Some(Box::new(turn)), ..Diagnostic::new(problem, span) }
    }

    /// Warns if the game is won on the board and the result says otherwise. Some programs count `1-0` for White.
    pub(crate) fn check_result(&mut self, end: NodeId, span: Range<usize>) {
        let result = self.record.tags().result();
        if let Some(outcome) = self.record[end].position().outcome()
            && let Some(winner) = outcome.winner()
            && ![GameResult::Unknown, outcome.into()].contains(&result)
        {
            self.warn(Problem::WrongResult(winner), span);
        }
    }

    /// Gives each diagnostic its line and column, in one pass over the game's text, which begins at `place`.
    pub(crate) fn locate(&mut self, text: &str, place: Place) {
        self.warnings.sort_by_key(|warning| warning.span.start);
        for diagnostics in [self.error.as_mut_slice(), &mut self.warnings] {
            let (mut place, mut passed) = (place, 0);
            for diagnostic in diagnostics {
                place.advance(&text[passed..diagnostic.span.start]);
                passed = diagnostic.span.start;
                (diagnostic.line, diagnostic.column) = (place.line, place.column);
            }
        }
    }
}
