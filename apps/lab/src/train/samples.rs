//! Turning games into labelled positions.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tammi_core::{Position, Side, SquareSet};

use crate::{
    files,
    games::{self, Kind, Ply},
};

/// What a result is worth one ply earlier. It makes the network prefer the quicker of two wins.
const DISCOUNT: f32 = 0.998;
/// One game in this many is kept out of training, to measure the network by.
const HELD_OUT: usize = 100;

/// A position with Black to move, in 16 bytes with its label.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    black: SquareSet,
    white: SquareSet,
    kings: SquareSet,
    /// The expectation to learn, from -1 to 1.
    pub(super) label: f32,
}

impl Sample {
    pub(super) fn new(position: &Position, label: f32) -> Self {
        Self {
            black: position.pieces(Side::Black),
            white: position.pieces(Side::White),
            kings: position.crowned(),
            label,
        }
    }

    pub(super) fn position(&self) -> Position {
        Position::from_sets(Side::Black, self.black, self.white, self.kings)
            .expect("it was made from a position")
    }

    #[inline(always)]
    pub(super) fn pieces(&self) -> usize {
        (self.black | self.white).len()
    }

    /// Visits the network's inputs that are on: Black's men and kings, then White's.
    #[inline(always)]
    pub(super) fn for_each_input(&self, mut visit: impl FnMut(usize)) {
        for square in self.black | self.white {
            visit(
                64 * usize::from(self.white.contains(square))
                    + 32 * usize::from(self.kings.contains(square))
                    + square.index(),
            );
        }
    }
}

/// The samples to learn from, and those held out.
pub(super) fn load(paths: &[PathBuf], lambda: f32) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in paths {
        let mut count = 0;
        let visit = |plies: &[Ply]| {
            count += 1;
            label(plies, lambda, if count % HELD_OUT == 0 { &mut held_out } else { &mut training });
        };
        games::read(&files::read(path)?, visit)
            .with_context(|| format!("cannot use {}", path.display()))?;
    }
    Ok((training, held_out))
}

/// Works back from the end of a game, blending each position's score with the label of the next: TD(λ).
/// Positions with a capture pending are left out, since the search never evaluates them.
fn label(plies: &[Ply], lambda: f32, samples: &mut Vec<Sample>) {
    let mut next: Option<f32> = None;
    for ply in plies.iter().rev() {
        let from_later = next.map(|label| -DISCOUNT * label);
        next = match (ply.kind, from_later) {
            (Kind::Forced, _) => from_later,
            (Kind::Followed, Some(later)) => {
                Some(lambda * later + (1.0 - lambda) * ply.expectation)
            }
            _ => Some(ply.expectation),
        };
        if let Some(label) =
            next.filter(|_| !ply.position.has_capture() && ply.position.outcome().is_none())
        {
            samples.push(Sample::new(&ply.position, label));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_flows_back_through_forced_and_best_moves_but_not_through_a_deviation() {
        let game =
            [(0.1, Kind::Final), (0.2, Kind::Followed), (0.0, Kind::Forced), (0.8, Kind::Final)];
        let mut samples = Vec::new();
        label(
            &game.map(|(expectation, kind)| Ply::new(Position::START, expectation, kind)),
            0.5,
            &mut samples,
        );
        let labels: Vec<_> =
            samples.iter().rev().map(|sample| (sample.label * 100.0).round()).collect();
        assert_eq!(labels, [10.0, 50.0, -80.0, 80.0]);
    }
}
