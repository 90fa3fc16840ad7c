//! What the lessons say of their positions, which the last column of `lessons.tsv` gives.

use std::collections::BTreeMap;

use tammi_ai::{Engine, Limit, Search};
use tammi_coach::{
    Combination, Lesson, Unit, Warning,
    guide::{Guide, Sequel},
};
use tammi_core::{Game, Move, Position, Side};
use tammi_endgame::{Plan, Tables, Verdict};

use crate::{reviewer, tables};

/// A slide or a step.
struct Page {
    name: String,
    side: Side,
    position: Position,
    line: Vec<Move>,
    claims: Vec<&'static str>,
}

fn pages() -> Vec<Page> {
    let mut rows = BTreeMap::<_, Vec<Vec<_>>>::new();
    for row in include_str!("../../data/lessons.tsv").lines() {
        let cells: Vec<_> = row.split('\t').collect();
        if cells.len() > 2 {
            rows.entry(cells[0]).or_default().push(cells);
        }
    }
    let mut pages = Vec::new();
    for lesson in Lesson::all() {
        let slides = lesson.slides().iter().map(|it| (it.side(), it.position()));
        let steps = lesson.steps().iter().map(|it| (it.side(), it.game().position()));
        for (number, ((side, position), cells)) in
            slides.chain(steps).zip(&rows[lesson.key()]).enumerate()
        {
            let words =
                |column: usize| cells.get(column).into_iter().flat_map(|it| it.split_whitespace());
            let mut game = Game::from_position(position);
            let line = words(3).map(|text| game.play(text).unwrap()).collect();
            let name = format!("{} {}", lesson.key(), number + 1);
            pages.push(Page { name, side, position, line, claims: words(5).collect() });
        }
    }
    pages
}

impl Page {
    fn end(&self) -> Position {
        self.line.iter().fold(self.position, |at, &mv| at.play_unchecked(mv))
    }

    fn verdict(&self) -> Option<Verdict> {
        let all = [("win", Verdict::Win), ("draw", Verdict::Draw), ("loss", Verdict::Loss)];
        all.into_iter().find(|it| self.claims.contains(&it.0)).map(|it| it.1)
    }

    /// Whether its verdict holds before and after its moves, and after no other first move if it claims `only`.
    fn verdict_holds(&self, prove: impl Fn(Position) -> Option<Verdict>) -> bool {
        let for_learner =
            |at: Position| prove(at).map(|it| if at.turn() == self.side { it } else { !it });
        let is_worse = |mv| {
            for_learner(self.position.play_unchecked(mv))
                .is_some_and(|it| Some(it) < self.verdict())
        };
        let mut others =
            self.position.legal_moves().into_iter().filter(|mv| Some(mv) != self.line.first());
        [self.position, self.end()].into_iter().all(|it| for_learner(it) == self.verdict())
            && (!self.claims.contains(&"only") || others.all(is_worse))
    }

    /// The learner wins a piece by force, by the first move of the line or else whatever the opponent plays.
    fn gains(&self) -> bool {
        let find = |at: &Position| Combination::find(at, 3);
        let lead = |at: Position| {
            at.pieces(self.side).len() as isize - at.pieces(!self.side).len() as isize
        };
        let keeps_up = |&mv: &Move| {
            let found = find(&self.position.play_unchecked(mv));
            found.is_some_and(|it| it.pieces().is_none_or(|pieces| pieces > mv.captured().len()))
        };
        match self.position.turn() == self.side {
            true => find(&self.position).is_some_and(|it| it.line()[0] == self.line[0]),
            false => {
                self.position.legal_moves().iter().all(keeps_up)
                    && lead(self.end()) >= lead(self.position)
            }
        }
    }

    /// The engine's opinion, where there are too many pieces for a proof.
    fn is_sound(&self) -> bool {
        let (mut reviewer, mut game) =
            (reviewer().limit(Limit::nodes(100_000)), Game::from_position(self.position));
        let is_error = |it: tammi_coach::Judgement| it.verdict().is_error();
        let is_alone = !self.claims.contains(&"alone")
            || self
                .position
                .legal_moves()
                .into_iter()
                .all(|mv| is_error(reviewer.judge(&game, mv)) == (mv != self.line[0]));
        let score =
            Engine::new().search(&Game::from_position(self.end()), Limit::nodes(100_000)).score();
        is_alone
            && score.centimen().abs() < 30
            && self
                .line
                .iter()
                .all(|&mv| !is_error(reviewer.judge(&game, mv)) && game.push(mv).is_ok())
    }
}

#[test]
fn every_claim_that_needs_no_large_tables_holds() {
    let tables = tables();
    tables.build_basic();
    let mut faults = Vec::new();
    for page in pages() {
        let is_small = page.position.occupied().len() <= Plan::BASIC_PIECES;
        let is_false = |claim: &&&str| match **claim {
            "gains" => !page.gains(),
            "drops" => Warning::by_count(&page.position, page.line[0]).is_none(),
            "sound" => !page.is_sound(),
            "win" | "draw" | "loss" => {
                is_small && !page.verdict_holds(|it| tables.probe(&it).ok().map(|it| it.verdict()))
            }
            other => !["only", "alone"].contains(&other),
        };
        faults.extend(
            page.claims.iter().filter(is_false).map(|claim| format!("{}: {claim}", page.name)),
        );
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_lesson_after_the_rules_shows_before_it_asks_and_every_lesson_points_at_the_board() {
    for lesson in Lesson::all() {
        let points = lesson.slides().iter().all(|it| !it.pointers().is_empty());
        assert!(points && !lesson.steps().is_empty(), "{}", lesson.key());
        match lesson.unit() {
            Unit::Rules => assert!(!lesson.pointers(0).is_empty(), "{}", lesson.key()),
            _ => assert!(!lesson.slides().is_empty(), "{}", lesson.key()),
        }
    }
}

/// The entries of the built-in guides that these tables cover, and how many of them the tables contradict.
fn check_guides(tables: &Tables) -> (usize, usize) {
    let (mut checked, mut wrong) = (0, 0);
    for start in Lesson::all().iter().flat_map(Lesson::steps).map(|it| it.game().start()) {
        for (position, entry) in Guide::built_in(start).into_iter().flat_map(|it| &it.0) {
            let Ok(moves) = tables.moves(position, 0) else { continue };
            let agrees = |&(mv, value): &(Move, tammi_endgame::Value)| match entry.sequel(mv) {
                Sequel::Works(_) => value.verdict() == moves[0].1.verdict(),
                Sequel::Draws => value.verdict() == Verdict::Draw,
                Sequel::Loses => value.verdict() == Verdict::Loss,
            };
            (checked, wrong) = (checked + 1, wrong + usize::from(!moves.iter().all(agrees)));
        }
    }
    (checked, wrong)
}

#[test]
fn the_guides_to_the_small_endings_agree_with_the_tables() {
    tables().build_basic();
    assert!(matches!(check_guides(&tables()), (500.., 0)));
}

#[test]
#[ignore = "needs seven-piece tables in the folder that TAMMI_TABLES names"]
fn every_verdict_and_guide_agrees_with_the_seven_piece_tables() {
    let (tables, mut solver) =
        (Tables::open(std::env::var_os("TAMMI_TABLES").unwrap()), Engine::new());
    solver.set_tables(tables.clone());
    let prove = |position: Position| {
        let stop = tammi_ai::Stop::new();
        let search = Search::new(Limit::nodes(20_000_000)).stop(stop.clone());
        let solve = || {
            solver.solve(&Game::from_position(position), &search, |it| {
                _ = it.outcome().map(|_| stop.stop())
            })
        };
        tables.verdict(&position).or_else(|| solve().outcome())
    };
    let pages = pages().into_iter().filter(|it| it.verdict().is_some() && !it.verdict_holds(prove));
    assert_eq!(Vec::from_iter(pages.map(|it| it.name)), [""; 0]);
    assert!(matches!(check_guides(&tables), (5000.., 0)), "{:?}", check_guides(&tables));
}
