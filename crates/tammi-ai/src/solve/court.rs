//! The prover and its proofs, kept from one turn to the next.

use std::collections::HashSet;

use tammi_core::{Game, Move, Position};
use tammi_endgame::Verdict;

use super::{
    budget::Budget,
    goal::{Aim, Facts, Goal},
    numbers::Table,
    proofs::{Proofs, suggestion},
    prover::Prover,
};
use crate::{Engine, Line, Score};

/// The depth of the search that each end of a way to a lead has to stand.
const CHECKING_DEPTH: i32 = 10;

pub(super) struct Court<'a> {
    pub(super) game: &'a Game,
    pub(super) facts: Facts,
    pub(super) proofs: Proofs,
    table: Table,
    /// For the short searches that confirm a lead.
    engine: Engine,
    /// What the prover has searched to its end, for better or worse.
    exhausted: HashSet<(Goal, Position)>,
    /// The last lead that it has found a way to.
    lead: Option<i32>,
}

impl<'a> Court<'a> {
    pub(super) fn new(game: &'a Game, engine: &Engine, megabytes: usize) -> Self {
        Self {
            game,
            facts: Facts::new(game, engine.tables.clone()),
            proofs: Proofs::new(megabytes),
            table: Table::new(megabytes),
            engine: engine.sibling(megabytes / 8),
            exhausted: HashSet::new(),
            lead: None,
        }
    }

    /// The result for the side to move, if it is proved.
    pub(super) fn outcome(&self) -> Option<Verdict> {
        let side = self.game.position().turn();
        let has = |goal| self.has(goal, self.game);
        match () {
            () if has(Goal::win(side)) => Some(Verdict::Win),
            () if has(Goal::win(!side)) => Some(Verdict::Loss),
            () => (has(Goal::hold(side)) && has(Goal::hold(!side))).then_some(Verdict::Draw),
        }
    }

    /// Whether a goal is proved where a game stands.
    pub(super) fn has(&self, goal: Goal, game: &Game) -> bool {
        self.proofs.has(&self.facts, goal, &game.position(), game.quiet_plies())
    }

    pub(super) fn may_prove(&self, goal: Goal, position: Position) -> bool {
        !self.exhausted.contains(&(goal, position))
    }

    /// Spends a turn on proving a goal.
    pub(super) fn prove(&mut self, goal: Goal, position: Position, budget: &Budget, nodes: u64) {
        self.try_for(goal, position, budget, nodes, |proofs, prover| proofs.seek(prover, position));
    }

    /// Spends a turn on looking for a way to force a lead, and gives its line.
    pub(super) fn hunt(&mut self, lead: i32, budget: &Budget, nodes: u64) -> Option<Line> {
        let start = self.game.position();
        let goal = Goal { side: start.turn(), aim: Aim::Lead(lead) };
        let moves = self.try_for(goal, start, budget, nodes, |proofs, prover| {
            prover.search(start, &[]).filter(|&is_reached| is_reached)?;
            proofs.close(prover, start, CHECKING_DEPTH)?;
            Some(line_to_lead(prover, start))
        })??;
        self.lead = Some(lead);
        (!moves.is_empty()).then_some(Line { score: Score(lead), moves })
    }

    fn try_for<T>(
        &mut self,
        goal: Goal,
        position: Position,
        budget: &Budget,
        nodes: u64,
        work: impl FnOnce(&mut Proofs, &mut Prover) -> T,
    ) -> Option<T> {
        if budget.is_spent() || !self.may_prove(goal, position) {
            return None;
        }
        let (found, nodes) = self.engine.scout(self.game, &budget.turn(nodes), |scout| {
            let mut prover = Prover::new(goal, &self.facts, &mut self.table, scout);
            prover.hint = self.lead;
            let found = work(&mut self.proofs, &mut prover);
            if !scout.is_stopped() {
                self.exhausted.insert((goal, position));
            }
            found
        });
        budget.spend(nodes);
        Some(found)
    }
}

/// The quickest way to a lead that has been found, against the longest defence.
fn line_to_lead(prover: &mut Prover, mut position: Position) -> Vec<Move> {
    let (mut moves, mut earlier) = (Vec::new(), Vec::new());
    let length = |prover: &Prover, position| prover.known(position).map_or(0, |it| it.length);
    while !earlier.contains(&position)
        && (moves.is_empty() || position.has_capture() || length(prover, position) > 0)
    {
        let chosen = match position.turn() == prover.goal.side {
            true => suggestion(prover, position, &[]),
            false => position
                .legal_moves()
                .into_iter()
                .max_by_key(|&mv| length(prover, position.play_unchecked(mv))),
        };
        let Some(mv) = chosen else { break };
        moves.push(mv);
        earlier.push(position);
        position = position.play_unchecked(mv);
    }
    moves
}
