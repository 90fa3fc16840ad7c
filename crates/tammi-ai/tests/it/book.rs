//! The book, and the files of book and network.

use tammi_ai::{Book, FileError, Limit, Network, Search};
use tammi_core::{Game, Position};
use tammi_openings::Style;

use crate::engine;

const BOOK: &[u8] = include_bytes!("../fixtures/book-1.bin");
const NETWORK: &[u8] = include_bytes!("../fixtures/network-1.bin");

#[test]
fn the_built_in_book_has_a_move_for_every_opening_of_the_deck() {
    for ballot in Style::ThreeMove.deck() {
        let mut position = ballot.game().position();
        while let [forced] = *position.legal_moves() {
            position = position.play_unchecked(forced);
        }
        assert!(!Book::built_in().moves(&position).is_empty(), "ballot {}", ballot.number());
    }
    assert!(Book::built_in().to_bytes().len() <= 2_000_000);
}

#[test]
fn what_is_put_in_a_book_reads_back_for_either_side() {
    let mut game = Game::new();
    game.play("11-15").unwrap();
    let analysis = engine().search_with(&game, &Search::new(Limit::depth(6)).lines(7), |_| {});
    let mut scores: Vec<_> =
        analysis.lines().iter().map(|line| (line.moves()[0], line.score())).collect();
    scores.dedup_by_key(|(_, score)| *score);
    let mut book = Book::new();
    book.insert(&game.position(), &scores);
    let book = Book::from_bytes(&book.to_bytes()).unwrap();
    assert_eq!(book.scores(&game.position()), scores);
    assert_eq!(book.scores(&game.position().flipped())[0].0.to(), scores[0].0.to().flipped());
    assert!(
        book.moves(&game.position()).len() < scores.len()
            && book.moves(&Position::START).is_empty()
    );
}

#[test]
fn version_1_files_open() {
    let book = Book::from_bytes(BOOK).unwrap();
    assert_eq!(
        (book.len(), book.scores(&Style::TwoMove.ballots()[0].game().position()).len()),
        (5, 3)
    );
    // This network learnt only to count pieces.
    let network = Network::from_bytes(NETWORK).unwrap();
    let centimen = ["B:W21-32:B1-12", "B:W21-30:B1-12"]
        .map(|fen| network.evaluate(&fen.parse().unwrap()).centimen());
    assert!(centimen[0].abs() < 10 && centimen[1] > 80, "{centimen:?}");
}

#[test]
fn a_foreign_newer_or_damaged_file_is_refused() {
    let changed = |file: &[u8], at: usize| {
        let mut file = file.to_vec();
        file[at] ^= 2;
        file
    };
    assert_eq!(Book::from_bytes(NETWORK).err(), Some(FileError::OtherKind));
    assert_eq!(Book::from_bytes(&changed(BOOK, 8)).err(), Some(FileError::Newer(3)));
    assert_eq!(Network::from_bytes(&changed(NETWORK, 5000)).err(), Some(FileError::Damaged));
    assert!((0..BOOK.len()).all(|length| Book::from_bytes(&BOOK[..length]).is_err()));
}

#[test]
fn an_engine_plays_from_the_book_that_it_is_given() {
    use tammi_ai::{Engine, Level, Limit, Score, Turn};

    let game = tammi_core::Game::new();
    let (mut book, edinburgh) = (Book::new(), game.position().parse_move("9-13").unwrap());
    book.insert(&game.position(), &[(edinburgh, Score::DRAW)]);
    let (mut engine, turn) = (Engine::new(), Turn::new(Level::MAX).limit(Limit::depth(8)));
    engine.set_book(book);
    assert_eq!(engine.choose(&game, &turn), Some(edinburgh));
    engine.set_book(None);
    assert_ne!(engine.choose(&game, &turn), Some(edinburgh));
}
