//! Solving problems: three searches take turns, and a result is claimed only when its proof has been checked.
//!
//! The ordinary search finds quiet keys. A wide one, which never gives up on the solver for being behind, finds
//! sacrifices that need quiet moves too. Proof-number search finds long strokes and blocks, and then the proof.

mod annotation;
mod budget;
mod court;
mod goal;
mod numbers;
mod proofs;
mod prover;
mod solution;

use std::{collections::HashMap, thread};

pub use solution::{Solution, Step};
use tammi_core::{Game, Move};
use tammi_endgame::Verdict;

use self::{
    annotation::Annotator,
    budget::Budget,
    court::Court,
    goal::{Aim, Goal},
};
use crate::{
    Analysis, Engine, Limit, Line, Margins, Score, Search,
    score::{TABLE_WIN, WIN},
};

/// The nodes in a share of the first round. Each round is half as long again as the last.
const FIRST_SHARE: u64 = 2000;
/// The shares of the ordinary search and the wide one, of the hunt for a lead, and of the proof.
const SEARCH_SHARES: [u64; 2] = [5, 2];
const HUNT_SHARES: u64 = 5;
const PROOF_SHARES: u64 = 2;
/// The values that the hunt for a lead tries for: to save the game, to be a man up, and to be far ahead.
const LEADS: [i32; 3] = [-100, 320, 800];
/// By how much another search has to beat the ordinary one to be preferred to it.
const CLEARLY: i32 = 100;
/// Between this and its negative, a draw is what there may be to prove.
const LEVEL: i32 = 150;
/// The search that gives a bare move a line, which is too short to be felt after the limit.
const SEQUEL_NODES: u64 = 5000;

impl Engine {
    /// Solves a problem or a critical position, however many pieces its key gives up.
    ///
    /// The outcome is given only when it is proved, by the rules and the tables. What is left of the limit then
    /// goes to the other moves along the main line, until all are settled. A limit in depth stands for the positions
    /// that a search so deep would visit. It takes up to twice the memory of a search, and gives it back.
    ///
    /// ```
    /// use tammi_ai::{Engine, Limit, Search, tammi_core::Game, tammi_endgame::Verdict};
    ///
    /// let game = Game::from_position("W:W27:B15".parse()?);
    /// let solution = Engine::new().solve(&game, &Search::new(Limit::nodes(100_000)), |_| {});
    /// assert_eq!(solution.outcome(), Some(Verdict::Win));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(
        &self,
        game: &Game,
        search: &Search,
        mut report: impl FnMut(&Solution),
    ) -> Solution {
        let budget = Budget::new(search);
        let solution = |outcome, score, steps| Solution {
            outcome,
            score,
            steps,
            nodes: budget.nodes(),
            time: budget.started.elapsed(),
        };
        if let Some(outcome) = game.outcome() {
            let (verdict, value) = match outcome.winner() {
                None => (Verdict::Draw, 0),
                Some(winner) if winner == game.position().turn() => (Verdict::Win, WIN),
                Some(_) => (Verdict::Loss, -WIN),
            };
            return solution(Some(verdict), Score(value), Vec::new());
        }
        let mut solver = Solver::new(self, game, self.megabytes(search.limit));
        let mut share = FIRST_SHARE;
        let outcome = loop {
            let before = budget.nodes();
            solver.round(&budget, share);
            if let Some(outcome) = solver.court.outcome() {
                break outcome;
            }
            let Line { score, mut moves } = solver.best().clone();
            let is_last = budget.nodes() - before < share || budget.is_spent();
            if is_last && let [mv] = *moves {
                moves.extend(solver.sequel(mv, &budget));
            }
            let found = solution(None, score, moves.into_iter().map(Step::plain).collect());
            if is_last {
                return found;
            }
            report(&found);
            share = share.saturating_add(share / 2).min(1 << 40);
        };
        let best = solver.best();
        let score = match outcome {
            Verdict::Win => best.score.max(Score(TABLE_WIN)),
            Verdict::Draw => Score::DRAW,
            Verdict::Loss => best.score.min(Score(-TABLE_WIN)),
        };
        let mut annotator =
            Annotator { outcome, guide: best.moves.clone(), opinions: HashMap::new() };
        let (mut nodes, mut has_worked) = (FIRST_SHARE, true);
        loop {
            let mut steps = annotator.steps(&solver.court);
            if steps.is_empty() {
                steps.push(Step::plain(annotator.guide[0]));
            }
            let found = solution(Some(outcome), score, steps);
            if !has_worked || budget.is_spent() {
                return found;
            }
            report(&found);
            has_worked =
                annotator.work(&mut solver.court, &mut solver.searches[0].engine, &budget, nodes);
            nodes = (2 * nodes).min(1 << 40);
        }
    }
}

/// A search that is taken up again in each round.
struct Deepening {
    engine: Engine,
    deepest: Option<Analysis>,
}

impl Deepening {
    fn go_on(&mut self, game: &Game, budget: &Budget, nodes: u64) {
        if self.deepest.is_some() && budget.is_spent() {
            return;
        }
        let found = self.engine.search_with(game, &budget.turn(nodes), |_| {});
        budget.spend(found.nodes());
        if self.deepest.as_ref().is_none_or(|it| found.depth() >= it.depth()) {
            self.deepest = Some(found);
        }
    }

    fn line(&self) -> Option<&Line> {
        self.deepest.as_ref()?.lines().first()
    }
}

struct Solver<'a> {
    /// The ordinary search and the wide one.
    searches: [Deepening; 2],
    court: Court<'a>,
    /// The greatest lead that the proof-number search has found a way to.
    hunch: Option<Line>,
    threads: usize,
}

impl<'a> Solver<'a> {
    fn new(engine: &Engine, game: &'a Game, megabytes: usize) -> Self {
        let threads = engine.threads();
        let mut searches =
            [(); 2].map(|()| Deepening { engine: engine.sibling(megabytes / 4), deepest: None });
        let (mut own, mut other) = (Margins::USUAL, Margins::USUAL);
        (own.trusts_lag, own.free_pitches) = (false, 3);
        (other.trusts_lead, other.cramped) = (false, 2);
        searches[1].engine.margins = [own, other];
        searches.iter_mut().for_each(|it| it.engine.set_threads(threads - 1));
        Self { searches, court: Court::new(game, engine, megabytes), hunch: None, threads }
    }

    /// The ordinary search's line, unless another search has found clearly more.
    fn best(&self) -> &Line {
        let usual = self.searches[0].line().expect("the ordinary search has the first turn");
        let others = self.searches[1].line().into_iter().chain(&self.hunch);
        others.fold(
            usual,
            |best, other| if other.score.0 >= best.score.0 + CLEARLY { other } else { best },
        )
    }

    /// What is likely to follow a move. A search that is cut off just as a move has proved better has no line for it.
    fn sequel(&mut self, mv: Move, budget: &Budget) -> Vec<Move> {
        let after = annotation::after(self.court.game, mv);
        let found = self.searches[0].engine.search(&after, Limit::nodes(SEQUEL_NODES));
        budget.spend(found.nodes());
        found.lines().first().map_or(Vec::new(), |line| line.moves.clone())
    }

    /// Gives each search a turn. With several threads, one is the prover's.
    fn round(&mut self, budget: &Budget, share: u64) {
        let game = self.court.game;
        if self.searches[0].deepest.is_none() {
            self.searches[0].go_on(game, budget, 10 * share);
            if self.court.outcome().is_some() {
                return;
            }
        }
        let (value, spread) = (self.best().score.0, self.threads.max(2) as u64 - 1);
        let Self { searches, court, hunch, threads } = self;
        let mut search = || {
            for (search, parts) in searches.iter_mut().zip(SEARCH_SHARES) {
                search.go_on(game, budget, parts * share * spread);
            }
        };
        let mut prove = || prove(court, hunch, value, budget, share);
        if *threads == 1 {
            search();
            prove();
        } else {
            thread::scope(|scope| {
                scope.spawn(prove);
                search();
            });
        }
    }
}

/// The prover's turn, where the best line so far is worth `value`: it looks for more, and tries to prove as much.
fn prove(court: &mut Court, hunch: &mut Option<Line>, value: i32, budget: &Budget, share: u64) {
    let start = court.game.position();
    let (side, mut nodes) = (start.turn(), PROOF_SHARES * share);
    let lead = LEADS.into_iter().find(|&lead| lead >= value + CLEARLY);
    match lead {
        Some(lead) if court.may_prove(Goal { side, aim: Aim::Lead(lead) }, start) => {
            *hunch = court.hunt(lead, budget, HUNT_SHARES * share).or(hunch.take())
        }
        _ => nodes += HUNT_SHARES * share,
    }
    let (wins, holds, loses) =
        ([Goal::win(side)], [side, !side].map(Goal::hold), [Goal::win(!side)]);
    let likeliest_first: [&[Goal]; 3] = match value {
        LEVEL.. => [&wins, &holds, &loses],
        _ if value <= -LEVEL => [&loses, &holds, &wins],
        _ => [&holds, &wins, &loses],
    };
    for goals in likeliest_first {
        for &goal in goals {
            if !court.has(goal, court.game) {
                court.prove(goal, start, budget, nodes / goals.len() as u64);
            }
        }
        if goals.iter().all(|&goal| court.has(goal, court.game) || court.may_prove(goal, start)) {
            break;
        }
    }
}
