//! The main line of a proved result, and the other moves along it.

use std::{cmp::Reverse, collections::HashMap};

use tammi_core::{Game, Move, Position};
use tammi_endgame::Verdict;

use super::{budget::Budget, court::Court, goal::Goal, solution::Step};
use crate::Engine;

/// A second solution matters more than a dual further on, so it gets this many times the work.
const FIRST_MOVE_SHARE: u64 = 4;
/// The search that gives an opinion of a move that cannot be settled.
const OPINION_NODES: u64 = 30_000;
/// A side that stands better than this may well be winning.
const PROMISING: i32 = 200;

pub(super) struct Annotator {
    pub(super) outcome: Verdict,
    /// The search's line, which is followed where the proofs do not choose.
    pub(super) guide: Vec<Move>,
    /// What the positions after unsettled moves seem to be worth to the side that is then to move.
    pub(super) opinions: HashMap<Position, i32>,
}

pub(super) fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.push(mv).expect("the move is one of the position's own");
    game
}

impl Annotator {
    /// What the mover has to keep, `ply` plies into the line. A side that is lost has nothing.
    fn stake(&self, game: &Game, ply: usize) -> Option<Goal> {
        let side = game.position().turn();
        match if ply.is_multiple_of(2) { self.outcome } else { !self.outcome } {
            Verdict::Win => Some(Goal::win(side)),
            Verdict::Draw => Some(Goal::hold(side)),
            Verdict::Loss => None,
        }
    }

    /// The main line, as far as it is proved: the quickest win that is known, against the longest defence.
    pub(super) fn steps(&self, court: &Court) -> Vec<Step> {
        let (mut game, mut steps) = (court.game.clone(), Vec::<Step>::new());
        let mut guide = self.guide.as_slice();
        while game.outcome().is_none() {
            let (position, stake) = (game.position(), self.stake(&game, steps.len()));
            let winner = stake.map_or(!position.turn(), |goal| goal.side);
            let plies = |position: &Position| {
                let win = court.proofs.win(&court.facts, winner, position);
                win.filter(|_| self.outcome != Verdict::Draw).map_or(0, |win| i32::from(win.plies))
            };
            let keeps = |&mv: &Move| stake.is_none_or(|goal| court.has(goal, &after(&game, mv)));
            let mut keeping: Vec<_> = position.sorted_moves().into_iter().filter(keeps).collect();
            keeping.sort_by_cached_key(|mv| {
                let plies = plies(&position.play_unchecked(*mv));
                (if stake.is_some() { plies } else { -plies }, Reverse(guide.first() == Some(mv)))
            });
            let Some(&mv) = keeping.first() else { break };
            let is_guided = guide.first() == Some(&mv);
            let has_point = is_guided || keeping.len() == 1 || plies(&position) > 0;
            let is_circling =
                game.positions()[court.game.moves().len()..].contains(&position.play_unchecked(mv));
            if !steps.is_empty() && (!has_point || is_circling) {
                break;
            }
            steps.push(
                stake.map_or(Step::plain(mv), |goal| self.step(court, &game, goal, &keeping)),
            );
            guide = if is_guided { &guide[1..] } else { &[] };
            game = after(&game, mv);
        }
        steps
    }

    fn step(&self, court: &Court, game: &Game, goal: Goal, keeping: &[Move]) -> Step {
        let (position, as_good) = (game.position(), keeping[1..].to_vec());
        let mut unsettled = position.sorted_moves().to_vec();
        unsettled
            .retain(|mv| !keeping.contains(mv) && !court.has(goal.opposite(), &after(game, *mv)));
        let enough = if goal.is_met_by_a_draw() { -PROMISING } else { PROMISING };
        let falls_short = |&mv: &Move| {
            self.opinions.get(&position.play_unchecked(mv)).is_some_and(|reply| -reply < enough)
        };
        let seems_only =
            position.count_moves() > 1 && as_good.is_empty() && unsettled.iter().all(falls_short);
        Step {
            mv: keeping[0],
            is_only: seems_only && unsettled.is_empty(),
            seems_only,
            as_good,
            unsettled,
        }
    }

    /// Spends about this many nodes on each move that is still in doubt. Tells whether there was any to work on.
    pub(super) fn work(
        &mut self,
        court: &mut Court,
        engine: &mut Engine,
        budget: &Budget,
        nodes: u64,
    ) -> bool {
        let (mut game, mut has_worked) = (court.game.clone(), false);
        for (ply, step) in self.steps(court).iter().enumerate() {
            let nodes = if ply == 0 { FIRST_MOVE_SHARE * nodes } else { nodes };
            for (&mv, goal) in step.unsettled.iter().zip(self.stake(&game, ply).into_iter().cycle())
            {
                let other = after(&game, mv);
                for goal in [goal, goal.opposite()] {
                    has_worked |= court.may_prove(goal, other.position());
                    court.prove(goal, other.position(), budget, nodes);
                }
                if !self.opinions.contains_key(&other.position()) && !budget.is_spent() {
                    let opinion = engine.search_with(&other, &budget.turn(OPINION_NODES), |_| {});
                    budget.spend(opinion.nodes());
                    self.opinions.insert(other.position(), opinion.score().0);
                }
            }
            game = after(&game, step.mv);
        }
        has_worked
    }
}
