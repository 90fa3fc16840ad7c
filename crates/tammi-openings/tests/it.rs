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

#[test]
fn a_ballot_is_picked_by_number_moves_or_any_spelling_of_its_name() {
    let pick = |text| Style::ThreeMove.pick(text).map(Ballot::number).map_err(|all| all.len());
    let skull = pick("10-15 22-17 15-19").unwrap();
    for text in ["skull cracker", "Skullcracker", " The SKULL-CRACKER", "1.10-15, 22-17 2. 15-19!"]
    {
        assert_eq!(pick(text), Ok(skull), "{text}");
    }
    assert_eq!([pick("#7"), pick("175"), pick("9-13 21-17")], [Ok(7), Err(0), Err(3)]);
    assert_eq!(
        [pick("no such"), pick("9-18"), pick("?"), pick("")],
        [Err(0), Err(0), Err(0), Err(174)]
    );
}

#[test]
fn a_games_ballot_is_known_by_any_order_of_its_moves() {
    let ballot = |moves: &str| {
        let mut game = tammi_core::Game::new();
        for text in moves.split(' ') {
            game.play(text).unwrap();
        }
        Ballot::opening(&game).map(|it| (it.style(), it.number()))
    };
    assert_eq!(ballot("11-16 24-20 9-13 20x11"), ballot("9-13 24-20 11-16"));
    assert_eq!(ballot("9-13 21-17 5-9 25-21"), Some((Style::ThreeMove, 1)));
    assert_eq!([ballot("9-13 21-17"), ballot("9-13")], [Some((Style::TwoMove, 1)), None]);
}
