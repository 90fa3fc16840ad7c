//! Turns the squares of a line into moves, where one path is not always one move.

use std::collections::BTreeSet;

use tammi_core::{Move, MoveError, Path, Position};

/// The moves of a line, as far as they are legal.
pub(crate) struct Replay {
    /// Each move, with the index of its first path.
    pub(crate) moves: Vec<(Move, usize)>,
    /// The jumps that stay ambiguous: the index of the path, and the moves that fit. The first was taken.
    pub(crate) doubts: Vec<(usize, Vec<Move>)>,
    /// The index of the path that stopped the line, and why.
    pub(crate) refusal: Option<(usize, MoveError)>,
}

pub(crate) fn replay(mut position: Position, paths: &[Path]) -> Replay {
    let mut replay =
        Replay { moves: Vec::with_capacity(paths.len()), doubts: Vec::new(), refusal: None };
    let mut at = 0;
    while at < paths.len() {
        let (found, used) = resolve(position, &paths[at..]);
        let mv = match found {
            Ok(mv) => mv,
            Err(MoveError::Ambiguous { moves }) => {
                let fitting = longest_lived(position, moves, &paths[at + used..]);
                let first = fitting[0];
                replay.doubts.extend((fitting.len() > 1).then_some((at, fitting)));
                first
            }
            Err(error) => {
                replay.refusal = Some((at, error));
                break;
            }
        };
        replay.moves.push((mv, at));
        position = position.play_unchecked(mv);
        at += used;
    }
    replay
}

/// The move that the paths begin with, and how many of them it takes.
///
/// Some programs write each hop of a jump as a move. A path from the square where the last one ended must
/// be such a hop, since the opponent has nothing there to move.
pub(super) fn resolve(position: Position, paths: &[Path]) -> (Result<Move, MoveError>, usize) {
    let (mut whole, mut used) = (paths[0], 1);
    while let Some(hop) = paths.get(used).filter(|hop| hop.start() == whole.end())
        && let Some(longer) = hop[1..].iter().try_fold(whole, |path, &square| path.then(square))
    {
        (whole, used) = (longer, used + 1);
    }
    match position.resolve(&whole) {
        Err(error) if used > 1 && !matches!(error, MoveError::Ambiguous { .. }) => {
            match position.resolve(&paths[0]) {
                Err(MoveError::JumpMustGoOn { .. }) => (Err(error), used),
                first_alone => (first_alone, 1),
            }
        }
        found => (found, used),
    }
}

/// Those of the jumps after which most of the line can be played.
///
/// All readings advance together, and those that meet are merged. Each ambiguous jump takes two pieces or
/// more, so a line has at most eleven, and the work stays proportional to its length.
fn longest_lived(position: Position, jumps: Vec<Move>, rest: &[Path]) -> Vec<Move> {
    // How many paths a reading has used, its position, and the jump that it began with.
    let mut readings: BTreeSet<_> =
        jumps.iter().map(|&jump| (0, position.play_unchecked(jump), jump)).collect();
    let mut reach: Vec<_> = jumps.into_iter().map(|jump| (jump, 0)).collect();
    while let Some((at, position, first)) = readings.pop_first() {
        if at == rest.len() {
            continue;
        }
        let (found, used) = resolve(position, &rest[at..]);
        let replies = match found {
            Ok(mv) => vec![mv],
            Err(MoveError::Ambiguous { moves }) => moves,
            Err(_) => continue,
        };
        readings
            .extend(replies.into_iter().map(|mv| (at + used, position.play_unchecked(mv), first)));
        for (_, far) in reach.iter_mut().filter(|(jump, _)| *jump == first) {
            *far = (at + used).max(*far);
        }
    }
    let furthest = reach.iter().map(|&(_, far)| far).max();
    reach.into_iter().filter(|&(_, far)| Some(far) == furthest).map(|(jump, _)| jump).collect()
}
