use std::collections::HashMap;

use tammi_core::{Game, Position, Side};
use tammi_endgame::{Error, Metric, Progress, Tables, Verdict};

use crate::{FOUR_PIECES, position, positions};

/// The figures are from an independent solver.
#[test]
fn counts_and_longest_wins_are_the_known_ones() {
    let mut known: Vec<_> = include_str!("../fixtures/counts.tsv").lines().skip(1).collect();
    known.sort_unstable();
    let stats: Vec<_> = FOUR_PIECES.stats().into_iter().map(Result::unwrap).collect();
    let of = |metric| stats.iter().filter(move |table| table.metric == metric);
    let rows = of(Metric::Outcome).zip(of(Metric::Distance)).map(|(outcomes, distances)| {
        let (class, counts) = (outcomes.material, outcomes.counts);
        assert_eq!((counts.wins, counts.losses), (distances.counts.wins, distances.counts.losses));
        let pieces = Side::BOTH.map(|side| format!("{}\t{}", class.men(side), class.kings(side)));
        let numbers = [class.positions(), counts.wins, counts.losses, counts.draws];
        let numbers = numbers.map(|number| number.to_string()).join("\t");
        format!("{}\t{numbers}\t{}", pieces.join("\t"), distances.counts.longest_win.unwrap())
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_unstable();
    assert_eq!(rows, known);
}

#[test]
fn every_value_of_four_pieces_follows_from_its_successors() {
    let found = FOUR_PIECES.verify(&Progress::new()).unwrap();
    assert!(found.faults.is_empty(), "{:?}", found.faults);
    assert_eq!((found.tables, found.positions, found.unchecked), (123, 3 * 6_408_836, 0));
}

#[test]
fn a_position_is_worth_what_its_best_move_is_worth() {
    for position in positions(4).take(20_000) {
        let value = FOUR_PIECES.probe(&position).unwrap();
        assert_eq!(FOUR_PIECES.verdict(&position), Some(value.verdict()));
        assert_eq!(FOUR_PIECES.probe(&position.flipped()).unwrap(), value);
        let best = FOUR_PIECES.moves(&position, 0).unwrap().first().map(|&(_, best)| best);
        let best = best.map_or((Verdict::Loss, Some(0)), |best| (best.verdict(), best.plies()));
        assert_eq!((value.verdict(), value.plies()), best, "{position}");
    }
}

#[test]
fn a_finished_game_has_a_value_and_no_moves() {
    for (fen, verdict) in
        [("B:W5:B", Verdict::Loss), ("W:W5:B", Verdict::Win), ("W:W5:B1", Verdict::Loss)]
    {
        let value = FOUR_PIECES.probe(&position(fen)).unwrap();
        assert_eq!((value.verdict(), value.plies()), (verdict, Some(0)), "{fen}");
        assert_eq!(value.verdict_in_play(80), Some(verdict));
        assert_eq!(FOUR_PIECES.best_move(&position(fen), 0).unwrap(), None);
    }
}

#[test]
fn a_position_beyond_the_tables_has_no_value() {
    let five = position("B:WK1,K2:BK29,K30,K31");
    assert_eq!(FOUR_PIECES.verdict(&five), None);
    assert_eq!(FOUR_PIECES.probe(&five).unwrap_err().to_string(), "0m3k-0m2k.outcome is missing");
    let start = FOUR_PIECES.probe(&Position::START);
    assert!(matches!(start, Err(Error::TooManyPieces { pieces: 24, .. })));
    assert!(FOUR_PIECES.faults().is_empty());
}

/// Plain minimax over positions and counts, which knows nothing of conversions.
fn under_the_rule(
    position: Position,
    quiet: usize,
    seen: &mut HashMap<(Position, usize), Verdict>,
) -> Verdict {
    if position.outcome().is_some() {
        return Verdict::Loss;
    }
    if quiet >= Game::QUIET_PLIES_TO_DRAW {
        return Verdict::Draw;
    }
    if let Some(&verdict) = seen.get(&(position, quiet)) {
        return verdict;
    }
    let after = |mv| {
        let quiet = if position.is_quiet(mv) { quiet + 1 } else { 0 };
        !under_the_rule(position.play_unchecked(mv), quiet, seen)
    };
    let verdict = position.legal_moves().into_iter().map(after).max().unwrap();
    seen.insert((position, quiet), verdict);
    verdict
}

#[test]
fn the_verdict_in_play_is_that_of_a_search_that_counts_the_plies() {
    let (mut seen, mut spoilt) = (HashMap::new(), 0);
    let all_kings = |position: &Position| position.crowned() == position.occupied();
    for position in positions(3).filter(all_kings).take(40).chain(positions(2).take(200)) {
        let value = FOUR_PIECES.probe(&position).unwrap();
        for quiet in 45..=80 {
            let verdict = under_the_rule(position, quiet, &mut seen);
            assert_eq!(value.verdict_in_play(quiet), Some(verdict), "{position} after {quiet}");
            spoilt += usize::from(value.is_too_slow(quiet));
        }
    }
    assert!(spoilt > 100);
}

/// Plays both sides by the tables, and gives the winner and the plies.
fn play_out(tables: &Tables, mut position: Position, mut quiet: usize) -> (Option<Side>, usize) {
    for plies in 0.. {
        match tables.best_move(&position, quiet).unwrap() {
            None => return (Some(!position.turn()), plies),
            Some(_) if quiet >= Game::QUIET_PLIES_TO_DRAW => return (None, plies),
            Some(mv) => {
                quiet = if position.is_quiet(mv) { quiet + 1 } else { 0 };
                position = position.play(mv).unwrap();
            }
        }
    }
    unreachable!()
}

#[test]
fn the_best_move_wins_with_no_ply_to_spare_and_not_a_ply_later() {
    let is_won = |position: &Position| FOUR_PIECES.verdict(position) == Some(Verdict::Win);
    for position in positions(4).filter(is_won).take(500) {
        let value = FOUR_PIECES.probe(&position).unwrap();
        let last_chance = Game::QUIET_PLIES_TO_DRAW - value.plies_to_convert().unwrap();
        assert_eq!(play_out(&FOUR_PIECES, position, last_chance).0, Some(position.turn()));
        assert_eq!(play_out(&FOUR_PIECES, position, last_chance + 1).0, None, "{position}");
    }
}

#[test]
fn a_win_that_fits_the_count_takes_as_long_as_the_table_says() {
    for position in positions(4).take(500) {
        if let Some(plies @ ..=80) = FOUR_PIECES.probe(&position).unwrap().plies() {
            assert_eq!(play_out(&FOUR_PIECES, position, 0).1, plies, "{position}");
        }
    }
}
