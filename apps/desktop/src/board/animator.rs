//! Notices that the position has changed, and shows how.

use std::collections::VecDeque;

use tammi_core::{Move, Path, Position};
use tammi_diagram::Geometry;

use super::motion::Motion;
use super::tableau::Tableau;

/// The motions under way and waiting, each with the time at which it starts.
#[derive(Debug, Default)]
pub(super) struct Animator {
    queue: VecDeque<(f64, Motion)>,
    /// The move that the player has just made, its route, and how many hops they have seen.
    entered: Option<(Move, Path, usize)>,
}

fn move_between(before: &Position, after: &Position) -> Option<Move> {
    before.legal_moves().into_iter().find(|&mv| before.play_unchecked(mv) == *after)
}

impl Animator {
    pub(super) fn finish(&mut self) {
        self.queue.clear();
    }

    pub(super) fn expect(&mut self, mv: Move, path: Path, hops_shown: usize) {
        self.entered = Some((mv, path, hops_shown));
    }

    pub(super) fn is_moving(&self, now: f64) -> bool {
        self.end().is_some_and(|end| now < end)
    }

    fn end(&self) -> Option<f64> {
        self.queue.back().map(|(start, last)| start + f64::from(last.seconds()))
    }

    /// Adds a motion after those under way, unless the board would then lag far behind the game.
    pub(super) fn add(&mut self, motion: Motion, now: f64) {
        if self.queue.len() > 1 {
            self.finish();
        }
        self.queue.push_back((self.end().map_or(now, |end| end.max(now)), motion));
    }

    /// Shows a move made or taken back. Any other change is shown at once.
    pub(super) fn change(&mut self, geometry: Geometry, from: &Position, to: &Position, now: f64) {
        let entered = self.entered.take();
        if let Some(mv) = move_between(from, to) {
            let (_, path, shown) = entered.filter(|it| it.0 == mv).unwrap_or((mv, mv.path(), 0));
            self.add(Motion::play(geometry, from, mv, &path, shown), now);
        } else {
            self.finish();
            if let Some(mv) = move_between(to, from) {
                self.add(Motion::slide(geometry, to, mv.from(), &[mv.to(), mv.from()]), now);
            }
        }
    }

    /// The pieces as they are now, or `None` when all is still.
    pub(super) fn tableau(&mut self, geometry: Geometry, now: f64) -> Option<Tableau> {
        self.queue.retain(|(start, motion)| {
            motion.geometry() == geometry && now < start + f64::from(motion.seconds())
        });
        self.queue.front().map(|(start, motion)| motion.at((now - start) as f32))
    }
}
