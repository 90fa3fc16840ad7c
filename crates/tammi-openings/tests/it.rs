//! The built-in decks and names.

use std::collections::HashSet;

use tammi_core::Game;
use tammi_openings::{Ballot, Style, latest_opening_name, opening_names};

fn played(moves: &str) -> Game {
    let mut game = Game::new();
    moves.split(' ').for_each(|text| _ = game.play(text).unwrap());
    game
}

#[test]
fn each_deck_has_its_published_size_and_length() {
    for (style, size, barred, plies) in [
        (Style::TwoMove, 43, 6, 2),
        (Style::ThreeMove, 156, 18, 3),
        (Style::ElevenMan, 2400, 100, 2),
    ] {
        assert_eq!((style.deck().count(), style.ballots().len()), (size, size + barred));
        assert!(style.ballots().iter().all(|ballot| ballot.game().moves().len() == plies));
    }
}

#[test]
fn the_lot_reaches_every_ballot_in_the_deck_and_no_barred_one() {
    let drawn: Vec<_> = (0..1000).map(|lot| Style::ThreeMove.draw(lot).unwrap()).collect();
    assert!(drawn.iter().all(|ballot| !ballot.is_barred()));
    assert_eq!(drawn.iter().map(|ballot| ballot.number()).collect::<HashSet<_>>().len(), 156);
    assert_eq!(Style::GoAsYouPlease.draw(7), None);
}

#[test]
fn a_ballot_is_found_by_transposition() {
    assert_eq!(Ballot::ending_in(played("9-13 21-17 5-9").position()).unwrap().number(), 1);
    let transposed = Ballot::ending_in(played("10-15 24-20 9-13").position()).unwrap();
    assert_eq!(transposed.game().moves(), played("9-13 24-20 10-15").moves());
}

#[test]
fn a_game_has_the_name_of_its_last_named_position() {
    let name = |moves| latest_opening_name(played(moves).positions().iter().copied());
    assert_eq!(name("11-15 23-19 8-11"), Some("Old Faithful"));
    assert_eq!(name("11-15 22-17 8-11 23-19 4-8 17-13"), Some("Old Fourteenth"));
    assert_eq!(opening_names().count(), 46);
}
