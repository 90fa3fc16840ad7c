//! Where a game turned, from the expected results alone.

use tammi_core::Side;

use super::outlook::{LOST, as_for};

/// Less than this is noise.
const LEAST: f32 = 0.03;

/// If the last position is lost for a side: that side, and each ply that cost it some of a draw for good, from 1, with how
/// much, the dearest first. What the opponent gave back later was not lost for good.
///
/// `graph` is Black's expected result at the start and after each ply. No threshold decides the order, so a small change in
/// the graph can only change it between plies that are nearly equal.
pub(super) fn lasting_losses(graph: &[f32]) -> Option<(Side, Vec<(usize, f32)>)> {
    let last = *graph.last()?;
    let loser = Side::BOTH.into_iter().find(|&side| as_for(side, last) < LOST)?;
    let (mut best_later, mut losses) = (as_for(loser, last), Vec::new());
    for (before, &expected) in graph.iter().enumerate().rev() {
        let loss = as_for(loser, expected).min(0.5) - best_later;
        best_later += loss.max(0.0);
        if loss >= LEAST {
            losses.push((before + 1, loss));
        }
    }
    losses.sort_by(|one, other| other.1.total_cmp(&one.1));
    Some((loser, losses))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_never_given_back_counts_wherever_the_recovery_stops() {
        for recovered in [0.38, 0.42] {
            let (loser, losses) = lasting_losses(&[0.5, 0.05, recovered, 0.0]).unwrap();
            assert_eq!((loser, losses[0].0, losses[1].0), (Side::Black, 3, 1));
        }
        assert_eq!(lasting_losses(&[0.0, 1.0, 1.0]), Some((Side::White, vec![(1, 0.5)])));
        assert_eq!(lasting_losses(&[0.5, 0.1, 0.5]), None);
    }
}
