//! Setting the engine to judge moves.

use tammi_ai::{Analysis, Engine, Limit, Search, Stop};
use tammi_core::{Game, Move, Position};
use tammi_endgame::{Plan, Tables, Verdict as Outcome};
use tammi_pdn::Record;

use super::{Judgement, Reason, Review, Verdict, diagnosis::Proof};
use crate::{expected_result, tactics::fill_out};

/// Judges moves and games. It takes its limit for each position with a choice, and up to twice more for an error.
#[derive(Debug)]
pub struct Reviewer {
    engine: Engine,
    tables: Option<Tables>,
    limit: Limit,
    stop: Stop,
}

/// What a position holds for the side to move.
#[derive(Clone)]
struct Outlook {
    expected: f32,
    line: Vec<Move>,
    proof: Option<Proof>,
}

impl Outlook {
    fn proven(outcome: Outcome, is_in_tables: bool, line: Vec<Move>) -> Self {
        let expected = match outcome {
            Outcome::Loss => 0.0,
            Outcome::Draw => 0.5,
            Outcome::Win => 1.0,
        };
        Self { expected, line, proof: Some(Proof { outcome, is_in_tables }) }
    }

    /// What the move that leads here holds for its player.
    fn by(mut self, mv: Move) -> Self {
        self.line.insert(0, mv);
        let proof = self.proof.map(|it| Proof { outcome: !it.outcome, is_in_tables: false });
        Self { expected: 1.0 - self.expected, proof, ..self }
    }
}

impl Reviewer {
    /// A quarter of a million positions a move on one thread, so that a review can be repeated, with no endgame tables.
    pub fn new() -> Self {
        Self {
            engine: Engine::new(),
            tables: None,
            limit: Limit::nodes(250_000),
            stop: Stop::new(),
        }
    }

    /// Searches each position this much. Under a time, or on several threads, verdicts vary from run to run.
    #[must_use]
    pub fn limit(self, limit: Limit) -> Self {
        Self { limit, ..self }
    }

    /// Searches on this many threads.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.engine.set_threads(threads);
        self
    }

    /// Lets these tables outrank the search. Their basic set is built if a position needs it.
    #[must_use]
    pub fn tables(mut self, tables: Tables) -> Self {
        self.engine.set_tables(tables.clone());
        Self { tables: Some(tables), ..self }
    }

    /// Gives up a review when this is stopped.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Judges each move of the main line, telling `progress` how many are done. `None` if it was stopped.
    ///
    /// It works back from the end, so that what a move led to is known when the move is judged.
    pub fn review(&mut self, record: &Record, mut progress: impl FnMut(usize)) -> Option<Review> {
        let (game, mut rest) = (record.game(), record.game());
        self.engine.clear();
        let for_black = |outlook: &Outlook, game: &Game| match game.position().turn() {
            tammi_core::Side::Black => outlook.expected,
            tammi_core::Side::White => 1.0 - outlook.expected,
        };
        let mut outlook = self.look_at_end(&game);
        let (mut moves, mut graph) = (Vec::new(), vec![for_black(&outlook, &game)]);
        while let Some(mv) = rest.undo().filter(|_| !self.stop.is_stopped()) {
            let judgement;
            (judgement, outlook) = self.weigh(&rest, outlook.by(mv));
            moves.push(judgement);
            graph.push(for_black(&outlook, &rest));
            progress(moves.len());
        }
        moves.reverse();
        graph.reverse();
        (!self.stop.is_stopped()).then(|| Review {
            game,
            result: record.tags().result(),
            moves,
            graph,
        })
    }

    /// Judges one move where a game stands.
    ///
    /// # Panics
    /// If the move is not legal there.
    pub fn judge(&mut self, game: &Game, mv: Move) -> Judgement {
        let played = self.look_at_end(&after(game, mv)).by(mv);
        self.weigh(game, played).0
    }

    pub(crate) fn best_move(&mut self, game: &Game) -> Option<Move> {
        self.look(game).line.first().copied()
    }

    /// Gives the judgement, and the outlook before the move.
    fn weigh(&mut self, game: &Game, played: Outlook) -> (Judgement, Outlook) {
        let position = game.position();
        let best =
            if position.count_moves() == 1 { played.clone() } else { self.best(game, &played) };
        let verdict = match best.expected - played.expected {
            _ if position.count_moves() == 1 => Verdict::Forced,
            _ if best.line[0] == played.line[0] => Verdict::Best,
            loss => Verdict::of_loss(loss),
        };
        let (ply, before, after, line) =
            (game.moves().len() + 1, best.expected, played.expected, played.line);
        let mut judgement = Judgement {
            ply,
            position,
            verdict,
            before,
            after,
            line,
            better: Vec::new(),
            reason: None,
        };
        if verdict.is_error() {
            judgement.line = fill_out(&mut self.engine, position, &judgement.line);
            judgement.better = fill_out(&mut self.engine, position, &best.line);
            judgement.reason = Some(Reason::of(&judgement, best.proof, played.proof));
        }
        (judgement, best)
    }

    /// The outlook with the best move, which may be the one that was played.
    fn best(&mut self, game: &Game, played: &Outlook) -> Outlook {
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
    fn look_at_end(&mut self, game: &Game) -> Outlook {
        match game.outcome() {
            Some(outcome) if outcome.winner().is_none() => {
                Outlook::proven(Outcome::Draw, false, Vec::new())
            }
            _ => self.look(game),
        }
    }

    fn look(&mut self, game: &Game) -> Outlook {
        let (position, quiet_plies) = (game.position(), game.quiet_plies());
        let tables = self.tables.clone();
        if position.occupied().len() <= Plan::BASIC_PIECES && position.outcome().is_none() {
            tables.iter().for_each(Tables::build_basic);
        }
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

    /// Without the game's history, because the engine takes a first repetition for a draw, and players need not.
    fn search(&mut self, position: Position, lines: usize) -> Analysis {
        let search = Search::new(self.limit).lines(lines).stop(self.stop.clone());
        self.engine.search_with(&Game::from_position(position), &search, |_| {})
    }
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new()
    }
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.push(mv).expect("the move is legal");
    game
}
