use tammi_core::Game;
use tammi_library::{Exploration, Query};
use tammi_openings::Style;

use crate::{Shelf, line};

/// Each move with its games, Black's wins, draws and White's wins.
fn table(explored: &Exploration) -> Vec<String> {
    let row = |next: &tammi_library::Continuation| {
        let tally = next.tally;
        let (black, white) = (tally.black_wins, tally.white_wins);
        format!("{} {} +{black} ={} -{white}", next.mv, tally.games, tally.draws)
    };
    explored.moves.iter().map(row).collect()
}

#[test]
fn each_move_has_its_games_and_results_with_the_commonest_first() {
    let shelf =
        Shelf::of("9-14 1-0  11-15 23-19 0-1  11-15 22-18 1/2-1/2  11-15 22-18 15x22 *  11-15 1-0");
    let start = shelf.library.explore(&Game::new()).unwrap();
    assert_eq!(table(&start), ["11-15 4 +1 =1 -1", "9-14 1 +1 =0 -0"]);
    assert_eq!((start.opening, start.moves[1].opening), (None, Some("Double Corner")));

    let later = shelf.library.explore(&line("11-15")).unwrap();
    assert_eq!(table(&later), ["22-18 2 +0 =1 -0", "23-19 1 +0 =0 -1"]);
    assert_eq!(later.total.games, 4, "the game that ends here counts");
}

#[test]
fn a_game_that_passes_a_position_twice_counts_once() {
    let shelf = Shelf::of(r#"[FEN "B:WK32:BK1"] 1-5 32-28 5-1 28-32 1-6 1/2-1/2"#);
    let start = "B:WK32:BK1".parse().unwrap();
    let explored = shelf.library.explore(&Game::from_position(start)).unwrap();
    assert_eq!((explored.total.games, table(&explored)), (1, vec!["1-5 1 +0 =1 -0".into()]));
    assert_eq!(shelf.ids(Query::new().position(start)), [1]);
}

#[test]
fn two_jumps_with_the_same_ends_are_different_moves() {
    let fen = "B:W6,7,14,15:B2";
    let shelf = Shelf::of(&format!(r#"[FEN "{fen}"] 2x9x18 1-0 [FEN "{fen}"] 2x11x18 0-1"#));
    let explored = shelf.library.explore(&Game::from_position(fen.parse().unwrap())).unwrap();
    assert_eq!(table(&explored), ["2x9x18 1 +1 =0 -0", "2x11x18 1 +0 =0 -1"]);
}

#[test]
fn the_opening_and_ballot_are_named_from_the_line_or_else_from_a_game_that_got_there() {
    let moves = "9-13 22-18 6-9 25-22 1-6";
    let named = |shelf: &Shelf, line: &Game| {
        let Exploration { opening, ballot, .. } = shelf.library.explore(line).unwrap();
        opening.zip(ballot.map(|ballot| (ballot.style(), ballot.game().moves().to_vec())))
    };
    let ballot = (Style::ThreeMove, line("9-13 22-18 6-9").moves().to_vec());
    let expected = Some(("Dreaded Edinburgh", ballot));
    let (empty, bare) = (Shelf::of(""), Game::from_position(line(moves).position()));
    assert_eq!(named(&empty, &line(moves)), expected);
    assert_eq!(named(&empty, &bare), None);
    assert_eq!(named(&Shelf::of(moves), &bare), expected);
}
