//! A game with a verdict on each move.

use serde::{Deserialize, Serialize};
use tammi_ai::Book;
use tammi_core::{Game, Side};
use tammi_openings::{Style, latest_opening_name};
use tammi_pdn::GameResult;

use super::{
    Judgement, Verdict,
    diagnosis::{ALIVE, LOST},
};

/// What a [`Reviewer`](crate::Reviewer) has found in the main line of a record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    pub(super) game: Game,
    pub(super) result: GameResult,
    pub(super) moves: Vec<Judgement>,
    /// For Black, at the start and after each move.
    pub(super) graph: Vec<f32>,
}

impl Review {
    /// The game that was reviewed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One for each move.
    pub fn moves(&self) -> &[Judgement] {
        &self.moves
    }

    /// The inaccuracies, mistakes and blunders.
    pub fn errors(&self) -> impl Iterator<Item = &Judgement> {
        self.moves.iter().filter(|judgement| judgement.verdict().is_error())
    }

    /// Black's [expected result](crate::expected_result) at the start and after each move.
    pub fn graph(&self) -> &[f32] {
        &self.graph
    }

    /// The most particular name that the opening has.
    pub fn opening(&self) -> Option<&'static str> {
        latest_opening_name(self.game.positions().iter().copied())
    }

    /// The first move that is neither a book move nor part of a ballot. A game that does not begin in the book has none.
    pub fn left_book(&self) -> Option<&Judgement> {
        let book = Book::built_in();
        let mut ballots = [Style::ThreeMove, Style::TwoMove].into_iter().flat_map(Style::ballots);
        let drawn = ballots
            .find(|ballot| ballot.begins(&self.game))
            .map_or(0, |it| it.game().moves().len());
        let is_known = |it: &&Judgement| {
            it.verdict() == Verdict::Forced || book.moves(&it.position()).contains(&it.mv())
        };
        let begins_there = !book.moves(&self.game.start()).is_empty();
        self.moves.iter().skip(drawn).find(|it| !is_known(it)).filter(|_| begins_there)
    }

    /// How well a side played, from 0 to 100: the mean of its moves' marks, which halve with each tenth of a point
    /// that a move gives away. `None` if it never had a choice.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        let chosen =
            self.moves.iter().filter(|it| it.side() == side && it.verdict() != Verdict::Forced);
        let marks: Vec<_> = chosen.map(|it| 100.0 * (-10.0 * it.loss()).exp2()).collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
    }

    /// If the last position is lost for a side, that side's worst error since it was last holding its own. The
    /// record's result has no say in this.
    pub fn turning_point(&self) -> Option<&Judgement> {
        let expected =
            |side, for_black: f32| if side == Side::Black { for_black } else { 1.0 - for_black };
        let last = *self.graph.last()?;
        let loser = Side::BOTH.into_iter().find(|&side| expected(side, last) < LOST)?;
        let since = self.graph.iter().rposition(|&it| expected(loser, it) >= ALIVE).unwrap_or(0);
        let errors = self.errors().filter(|it| it.side() == loser && it.ply() > since);
        errors.max_by(|one, other| one.loss().total_cmp(&other.loss()))
    }

    /// The move that lost the game: the [turning point](Self::turning_point), unless the record has another result.
    pub fn losing_move(&self) -> Option<&Judgement> {
        let fits = |it: &&Judgement| {
            self.result == GameResult::Unknown || self.result.winner() == Some(!it.side())
        };
        self.turning_point().filter(fits)
    }
}
