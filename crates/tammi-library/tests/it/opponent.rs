//! One player's games: exploring them, their report, and the spellings of their name.

use std::fs;

use tammi_core::{Game, Move, Side};
use tammi_library::{ErrorKind, GameId, Library, Query};
use tammi_pdn::Results;

use crate::{Shelf, line, record};

const GAMES: &str = r#"
[Black "Aho, A"] [White "Berg"] [Date "1950"] 9-13 24-20 11-16 20x11 8x15 22-18 15x22 1-0
[Black "Aho, A"] [White "Berg"] [Date "1951"] 11-16 24-20 9-13 20x11 8x15 22-18 15x22 1/2-1/2
[Black "Aho, A"] [White "Berg"] [Date "1960"] 9-13 24-20 11-16 20x11 7x16 22-18 0-1
[Black "Aho, A"] [White "Cole"] [Date "1961"] 9-13 24-20 11-16 20x11 7x16 28-24 0-1
[Black "Cole"] [White "Ahoo"] [Date "1962"] 11-15 23-19 8-11 0-1
[Black "Berg"] [White "Axo"] [Date "1963"] 10-14 *
"#;

fn figures(it: Results) -> [u64; 4] {
    [it.games, it.wins, it.draws, it.losses]
}

fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_explorer_counts_the_games_that_a_search_lists() {
    let shelf = Shelf::of(GAMES);
    let queries = [
        Query::new().player("berg"),
        Query::new().player_of(Side::Black, "aho").years("1951-1960".parse().unwrap()),
        Query::new().loser("aho").player("cole"),
        Query::new().years("1961-".parse().unwrap()),
    ];
    let at = line("9-13 24-20 11-16 20x11");
    for (query, counts) in queries.into_iter().zip([[4, 3], [2, 2], [1, 1], [3, 1]]) {
        for (line, count) in [Game::new(), at.clone()].iter().zip(counts) {
            let explored = shelf.library.explore_among(line, &query).unwrap();
            assert_eq!(explored.total.games, count, "{query:?}");
            assert_eq!(shelf.ids(query.clone().position(line.position())).len() as u64, count);
        }
    }
}

#[test]
fn a_report_has_results_by_ballot_the_usual_line_and_where_games_were_lost() {
    let report = Shelf::of(GAMES).library.dossier("aho", &Query::new()).unwrap();
    assert_eq!(report.sides.map(figures), [[4, 1, 1, 2], [1, 1, 0, 0]]);
    let habit = &report.ballots[0];
    assert_eq!((habit.ballot.unwrap().name(), habit.side), (Some("Twilight Zone"), Side::Black));
    assert_eq!((figures(habit.results), habit.line_results.games), ([4, 1, 1, 2], 2));
    assert_eq!(spaced(habit.line.moves()), "9-13 24-20 11-16 20x11 7x16");
    let [defeat] = &report.defeats[..] else { panic!("{:?}", report.defeats) };
    assert_eq!((&defeat.line, &defeat.games[..]), (&habit.line, &[3, 4].map(GameId::new)[..]));
}

#[test]
fn joined_spellings_are_one_player_until_they_are_parted() {
    let mut shelf = Shelf::of(GAMES);
    let refused = shelf.library.join(&["Axo", "Aho"]).unwrap_err();
    assert_eq!(refused.kind(), &ErrorKind::NoSuchPlayer("Aho".into()));
    shelf.library.join(&["aho a", "Ahoo"]).unwrap();
    shelf.library.join(&["AHOO", "Axo"]).unwrap();
    assert_eq!(shelf.ids(Query::new().player("axo")), [1, 2, 3, 4, 5, 6]);
    let report = shelf.library.dossier("axo", &Query::new()).unwrap();
    assert_eq!(figures(report.total()), [6, 2, 1, 2]);
    assert_eq!(report.ballots.iter().map(|it| it.results).sum::<Results>(), report.total());
    assert_eq!(report.spellings[2].joined_to.as_deref(), Some("Aho, A"));

    shelf.library.part("Aho, A").unwrap();
    assert_eq!(shelf.ids(Query::new().player("axo")), [5, 6]);
}

#[test]
fn a_game_leaves_the_library_where_no_other_game_follows_it() {
    let shelf = Shelf::of(GAMES);
    let departure = |record| shelf.library.departure(&record).unwrap();
    assert_eq!(departure(shelf.library.get(GameId::new(3)).unwrap()), Some(6));
    assert_eq!(departure(record("9-13 24-20 11-16 20x11 7x16 22-18 8-11 *")), Some(7));
    assert_eq!(departure(record("9-13 24-20 *")), None);
    assert_eq!(departure(record("[FEN \"B:W32:B1\"] 1-5 *")), None);
}

#[test]
fn a_library_of_version_2_keeps_its_joined_names() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/fixtures/library-2.sqlite", folder.path().join("old")).unwrap();
    let library = Library::open_existing(folder.path().join("old")).unwrap();
    assert_eq!((library.verify(), library.count(&Query::new().player("axo"))), (Ok(2), Ok(2)));
}
