//! The engine and the tables, as a review consults them.

use tammi_ai::{Analysis, Engine, Limit, Search, Stop};
use tammi_core::{Game, Move, Position};
use tammi_endgame::{Plan, Tables, Verdict as Outcome};

use super::{Verdict, outlook::Outlook};
use crate::expected_result;

#[derive(Debug)]
pub(super) struct Searcher {
    pub(super) engine: Engine,
    pub(super) tables: Option<Tables>,
    pub(super) limit: Limit,
    pub(super) stop: Stop,
    /// How many times the limit a search is to take for now.
    effort: f64,
    /// The most positions that a search has taken under the limit itself, which does not tell.
    usual_nodes: u64,
}

impl Searcher {
    pub(super) fn new(limit: Limit) -> Self {
        let (engine, tables, stop, usual_nodes) = Default::default();
        Self { engine, tables, limit, stop, effort: 1.0, usual_nodes }
    }

    /// Forgets all that it has found.
    pub(super) fn clear(&mut self) {
        self.engine.clear();
        self.usual_nodes = 0;
    }

    /// Does some work with searches that take so many times the limit.
    pub(super) fn at<T>(&mut self, effort: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.effort, effort);
        let done = work(self);
        self.effort = usual;
        done
    }

    /// About how many positions a search takes for now.
    pub(super) fn nodes(&self) -> u64 {
        (self.usual_nodes as f64 * self.effort) as u64
    }

    /// The outlook with the best move, which may be the one that was played.
    pub(super) fn best(&mut self, game: &Game, played: &Outlook) -> Outlook {
        let (mut found, mv) = (self.look(game), played.line[0]);
        let proof = found.proof;
        let is_suspect = Verdict::of_loss(found.expected - played.expected).is_error();
        // The played move has been searched a ply deeper, or more. None is blamed until its rival has stood that test.
        if is_suspect && (proof.is_none() || found.line[0] == mv) {
            let rival = match found.line[0] {
                best if best != mv => Some(best),
                _ => self
                    .search(game.position(), 2)
                    .lines()
                    .iter()
                    .map(|it| it.moves()[0])
                    .find(|&it| it != mv),
            };
            found = rival.map_or(found, |rival| self.look_at_end(&after(game, rival)).by(rival));
        }
        let is_as_good = played.expected > found.expected || found.line[0] == mv;
        let best = if is_as_good { played.clone() } else { found };
        // One move can prove a win for the position, but not that there is nothing better than a draw or a loss.
        let proof = proof.filter(|it| it.is_in_tables || !is_suspect || !is_as_good);
        Outlook { proof: proof.or(best.proof.filter(|it| it.outcome == Outcome::Win)), ..best }
    }

    /// A draw by rule counts only at the end of a game, since a record may go on past one that nobody claimed.
    pub(super) fn look_at_end(&mut self, game: &Game) -> Outlook {
        match game.outcome() {
            Some(outcome) if outcome.winner().is_none() => {
                Outlook::proven(Outcome::Draw, false, Vec::new())
            }
            _ => self.look(game),
        }
    }

    /// The move to play. It minds the game's history, so that following it does not lead round in a circle.
    pub(super) fn way_on(&mut self, game: &Game) -> Option<Move> {
        self.provide_tables(game.position());
        let search = Search::new(self.limit).stop(self.stop.clone());
        self.engine.search_with(game, &search, |_| {}).best_move()
    }

    fn provide_tables(&self, position: Position) {
        if let Some(tables) = &self.tables
            && position.occupied().len() <= Plan::BASIC_PIECES
            && position.outcome().is_none()
        {
            tables.build_basic();
        }
    }

    pub(super) fn look(&mut self, game: &Game) -> Outlook {
        let (position, quiet_plies) = (game.position(), game.quiet_plies());
        self.provide_tables(position);
        let tables = self.tables.clone();
        let value = tables.as_ref().and_then(|tables| tables.probe(&position).ok());
        let outcome = value.map(|it| it.verdict_in_play(quiet_plies).unwrap_or(it.verdict()));
        if let Some(outcome) = outcome.filter(|_| value.is_some_and(|it| it.plies().is_some()))
            && let Some(Ok(best)) = tables.map(|tables| tables.best_move(&position, quiet_plies))
        {
            return Outlook::proven(outcome, true, Vec::from_iter(best));
        }
        let analysis = self.search(position, 1);
        let (score, line) = (
            analysis.score(),
            analysis.lines().first().map_or(Vec::new(), |it| it.moves().to_vec()),
        );
        match outcome {
            Some(outcome) => Outlook::proven(outcome, true, line),
            None if score.is_win() => Outlook::proven(Outcome::Win, false, line),
            None if score.is_loss() => Outlook::proven(Outcome::Loss, false, line),
            None => Outlook { expected: expected_result(score), line, proof: None },
        }
    }

    /// The expected result of the best other move, if `mv` is the best, and how much better `mv` is.
    pub(super) fn runner_up(&mut self, position: Position, mv: Move) -> Option<(f32, f32)> {
        let analysis = self.search(position, 2);
        let [best, second] = analysis.lines() else { return None };
        let [first, other] = [best, second].map(|line| expected_result(line.score()));
        (best.moves()[0] == mv).then_some((other, first - other))
    }

    /// Plays a line on to this length, and to the end of any exchange.
    pub(super) fn play_out(&mut self, start: Position, line: &[Move], plies: usize) -> Vec<Move> {
        /// So many plies at the end of a search's line are hardly searched, and so many at its start are sound.
        const STRIDE: usize = 4;
        let kept = line.len().saturating_sub(STRIDE).max(line.len().min(2));
        let mut line = line[..kept.min(plies)].to_vec();
        let mut position = line.iter().fold(start, |position, &mv| position.play_unchecked(mv));
        while (line.len() < plies || position.has_capture()) && !self.stop.is_stopped() {
            let analysis = self.at(0.15, |searcher| searcher.search(position, 1));
            let Some(found) = analysis.lines().first() else { break };
            for &mv in found.moves().iter().take(if line.len() < plies { STRIDE } else { 1 }) {
                line.push(mv);
                position = position.play_unchecked(mv);
            }
        }
        line
    }

    /// Without the game's history, because the engine takes a first repetition for a draw, and players need not.
    fn search(&mut self, position: Position, lines: usize) -> Analysis {
        let is_usual = self.effort == 1.0 || self.usual_nodes == 0;
        let limit = match self.limit.allowance() {
            _ if is_usual => self.limit,
            Some(time) => Limit::time(time.min(HOUR).mul_f64(self.effort)),
            None => Limit::nodes(self.nodes()),
        };
        let search = Search::new(limit).lines(lines).stop(self.stop.clone());
        let analysis = self.engine.search_with(&Game::from_position(position), &search, |_| {});
        // A search that ends early has a proof, and shows nothing of the limit.
        if is_usual && !analysis.score().is_win() && !analysis.score().is_loss() {
            self.usual_nodes = self.usual_nodes.max(analysis.nodes());
        }
        analysis
    }
}

const HOUR: std::time::Duration = std::time::Duration::from_secs(60 * 60);

pub(super) fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.push(mv).expect("the move is legal");
    game
}
