use tammi_core::Side;
use tammi_library::{Material, Opening, OpeningError, Order, Query, Years};
use tammi_pdn::{Date, GameResult};

use crate::{Shelf, line};

fn shelf() -> Shelf {
    Shelf::of(
        r#"[Event "Åland Open"] [Date "1960.05.01"] [Black "Äijä, Player"] [White "Player B"]
           11-15 23-19 8-11 22-17 4-8 1-0
           [Event "100% Club"] [Date "1950"] [Black "Player B"] [White "STRAßE O’Player"]
           11-15 22-17 8-11 23-19 4-8 17-13 1/2-1/2
           [Event "1000 Club"] [Black "Player_C"] [White "Игрок"]
           11-15 22-18 15x22 25x18 0-1
           [Event "Ending"] [Date "1970.01.01"] [Red "PlayerXC"] [FEN "B:WK19,30:B1,2,K3"] *"#,
    )
}

#[test]
fn a_player_is_found_on_either_side_in_any_case_and_any_script() {
    let shelf = shelf();
    let of = |name| shelf.ids(Query::new().player(name));
    assert_eq!(of("PLAYER b"), [1, 2]);
    for spelling in ["äijä", "ÄIJÄ", "A\u{308}ija\u{308}", "aija", "Player Äijä", " äijä,  pl"]
    {
        assert_eq!(of(spelling), [1], "{spelling}");
    }
    assert_eq!([of("strasse"), of("o'player"), of("иГРОК")], [[2], [2], [3]]);
    assert_eq!(of("player a"), [0; 0]);
}

#[test]
fn a_first_name_finds_its_initial_but_initials_alone_find_nobody() {
    let shelf =
        Shelf::of(r#"[Black "Player, F.M."] 9-13 * [Black "Player, S."] 9-13 * [Black "F. P."] *"#);
    assert_eq!(shelf.ids(Query::new().player("First Player")), [1]);
}

#[test]
fn no_character_in_a_name_is_a_wildcard_or_sql() {
    let shelf = shelf();
    assert_eq!(shelf.ids(Query::new().player("player_c")), [3]);
    assert_eq!(shelf.ids(Query::new().event("100%")), [2]);
    for name in ["%", "*", "?", "\\", "' OR 1=1 --", "x\0y", &"many words ".repeat(2000)] {
        assert_eq!(shelf.ids(Query::new().player(name)), [0; 0], "{name}");
    }
}

#[test]
fn players_can_be_held_to_a_side_or_paired() {
    let shelf = shelf();
    assert_eq!(shelf.ids(Query::new().player_of(Side::Black, "player b")), [2]);
    assert_eq!(shelf.ids(Query::new().player_of(Side::White, "player b")), [1]);
    assert_eq!(shelf.ids(Query::new().player_of(Side::Black, "playerxc")), [4]);
    assert_eq!(shelf.ids(Query::new().player("player b").player("äijä")), [1]);
}

#[test]
fn games_are_found_by_year_and_result() {
    let shelf = shelf();
    let of = |years: &str| shelf.ids(Query::new().years(years.parse().unwrap()));
    assert_eq!([of("1960"), of("-1959"), of("1961-")], [[1], [2], [4]]);
    assert_eq!(of("1950 – 1960"), [1, 2]);
    for wrong in ["", "-", "54", "1960-1950", "1950-59", "soon"] {
        assert!(wrong.parse::<Years>().is_err(), "{wrong}");
    }
    let ended = |result| shelf.ids(Query::new().result(result));
    let results =
        [GameResult::BlackWins, GameResult::Draw, GameResult::WhiteWins, GameResult::Unknown];
    assert_eq!(results.map(ended), [[1], [2], [3], [4]]);
}

#[test]
fn a_position_is_found_by_any_order_of_moves_and_only_exactly() {
    let shelf = shelf();
    let query = Query::new().position(line("11-15 23-19 8-11 22-17").position());
    assert_eq!(shelf.ids(query.clone()), [1, 2]);
    assert_eq!(shelf.library.search(&query).unwrap()[1].found_at, Some(4));
    assert_eq!(shelf.ids(query.result(GameResult::Draw)), [2]);

    let at = |fen: &str| shelf.ids(Query::new().position(fen.parse().unwrap()));
    assert_eq!(at("B:WK19,30:B1,2,K3"), [4]);
    for nearly in
        ["W:WK19,30:B1,2,K3", "B:W19,30:B1,2,K3", "B:WK19,30:B1,K2,3", "B:WK3,30:B1,2,K19"]
    {
        assert_eq!(at(nearly), [0; 0], "{nearly}");
    }
}

#[test]
fn an_opening_is_found_by_name_ballot_or_moves() {
    let shelf = shelf();
    let of = |opening: &str| Query::new().opening(opening.parse().unwrap());
    assert_eq!(shelf.ids(of("the old FOURTEENTH")), [1, 2]);
    assert_eq!(shelf.ids(of("faithful")), [1, 2, 3]);
    assert_eq!(shelf.ids(of("1.11-15 22-18 2.15x22")), [3]);
    assert_eq!(shelf.ids(of("faithful").position(line("11-15 22-17").position())), [2]);
    assert_eq!("two move 1".parse::<Opening>(), "9-13 21-17".parse());
    assert_eq!("1".parse::<Opening>(), "9-13, 21-17, 5-9".parse());

    for unknown in ["Sicilian", "999", "1 2"] {
        assert_eq!(unknown.parse::<Opening>(), Err(OpeningError::Unknown), "{unknown}");
    }
    let doctors = vec!["Black Doctor", "White Doctor"];
    assert_eq!("doctor".parse::<Opening>(), Err(OpeningError::Ambiguous(doctors)));
    assert!(matches!("11-18".parse::<Opening>(), Err(OpeningError::Illegal(_))));
}

#[test]
fn material_is_found_by_pieces_or_by_rank_but_not_in_the_middle_of_an_exchange() {
    let shelf = shelf();
    let of = |material: &str| shelf.ids(Query::new().material(material.parse().unwrap()));
    assert_eq!([of("3v2"), of("2m1k vs 1m1k"), of("11v11")], [[4], [4], [3]]);
    assert_eq!([of("2v3"), of("3mv2"), of("12v11")], [[0; 0]; 3]);
    for wrong in ["", "3", "3v", "mvk", "1m1mv1", "7m6kv1", "1ä v 2", "255m255kv1"] {
        assert!(wrong.parse::<Material>().is_err(), "{wrong}");
    }
}

#[test]
fn a_list_can_be_ordered_and_paged() {
    let shelf = shelf();
    assert_eq!(shelf.ids(Query::new().order(Order::Date)), [2, 1, 4, 3]);
    assert_eq!(shelf.ids(Query::new().order(Order::Recent).skip(1).limit(2)), [3, 2]);
    assert_eq!(shelf.ids(Query::new().skip(u64::MAX)), [0; 0]);
}

#[test]
fn a_summary_has_the_tags_as_written_and_the_name_of_the_opening() {
    let game = shelf().library.search(&Query::new()).unwrap().remove(0);
    let names = [&game.black, &game.event, &game.opening].map(|name| name.as_deref().unwrap());
    assert_eq!(names, ["Äijä, Player", "Åland Open", "Old Fourteenth"]);
    assert_eq!((game.date, game.plies, game.found_at), (Some(Date::new(1960, 5, 1)), 5, None));
}

#[test]
fn a_players_losses_are_found_on_either_side_and_by_the_year_in_the_event() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = tammi_library::Library::open(folder.path().join("games")).unwrap();
    let games = r#"[Black "Ann"][White "Ben"][Event "Open 1954, game 2"] 11-15 0-1
        [Black "Ben"][White "Ann"][Event "1954-1955 league"] 9-13 1-0
        [Black "Ann"][White "Ben"][Event "Open 1954"][Date "1960"] 9-14 1-0
        [Black "Ann"][White "Ben"][Event "No. 1954"][FEN "B:W32:B1"] 1-5 1/2-1/2"#;
    library.import_from("", games.as_bytes(), |_| std::ops::ControlFlow::Continue(())).unwrap();
    let ids = |query: Query| -> Vec<_> {
        library.search(&query).unwrap().iter().map(|game| game.id.get()).collect()
    };
    assert_eq!(ids(Query::new().loser("ann")), [1, 2]);
    assert_eq!(ids(Query::new().winner("ann")), [3]);
    assert_eq!(ids(Query::new().years("1954".parse().unwrap())), [1]);
}
