//! Bad games: each is reported with its cause and its place.

use std::io::{self, Read};

use tammi_core::{FenError, MoveError, Position, SetupError};
use tammi_pdn::{Problem, Reader, Status};

use crate::{only, outline, read, summary};

#[track_caller]
fn problem(text: impl AsRef<[u8]>) -> (Status, Problem) {
    let game = only(text);
    (game.status(), game.error().unwrap().problem().clone())
}

#[test]
fn an_illegal_move_is_reported_with_its_place_and_the_game_keeps_the_rest() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = "9-14 *\n\n[Event \"Ä\"]\n1. 11-15 {ää} 22-18 2. 9-13 24-19 1-0"
            .replace('\n', line_end);
        let game = read(&text).remove(1);
        let error = game.error().unwrap();
        assert_eq!((game.number(), error.line(), error.column()), (2, 4, 24));
        assert_eq!((error.ply(), error.move_text()), (Some(3), Some("9-13")));
        assert_eq!(&game.source()[error.span()], "9-13");
        assert!(matches!(error.problem(), Problem::IllegalMove(MoveError::MustCapture { .. })));
        assert_eq!(error.position(), game.final_position());
        assert_eq!(outline(game.record()), "11-15 22-18");
        assert!(game.record().tags().iter().eq([("Event", "Ä"), ("Result", "1-0")]));
    }
}

#[test]
fn the_same_move_cannot_be_played_twice() {
    let game = only("1. 11-15 11-15 *\n");
    assert_eq!((game.status(), outline(game.record()).as_str()), (Status::Illegal, "11-15"));
    assert_eq!(summary("11-15 15-19"), [(Status::Illegal, 1)]);
}

#[test]
fn white_may_not_open() {
    assert_eq!(problem("1. 22-18 11-15 *\n"), (Status::Illegal, Problem::WhiteOpens));
    assert_eq!(only("1. 22-19 10-14").final_position(), Some(Position::START));
}

#[test]
fn the_game_type_tag_decides_the_rules() {
    let text = "[GameType \"20\"]\n1. 31-27 *\n\n[GameType \"21\"]\n1. 11-15 *\n";
    assert_eq!(summary(text), [(Status::Unsupported, 0), (Status::Ok, 1)]);
    assert_eq!(read(text)[0].final_position(), None);
    for tag in
        ["GameType \"23,B,8,8,N1,0\"", "Variant \"American Pool\"", "Variant \"Antidraughts\""]
    {
        let (status, problem) = problem(format!("[{tag}] 11-15"));
        let Problem::OtherGame { tag: name, value, .. } = problem else { panic!("{problem}") };
        assert_eq!((status, format!("{name} \"{value}\"").as_str()), (Status::Unsupported, tag));
    }
}

#[test]
fn other_kinds_of_draughts_give_themselves_away() {
    for (text, why) in [
        ("1. 33-28 18-23", Problem::LargerBoard),
        ("1. 32-28 18-23 2. 37-32", Problem::LargerBoard),
        ("[FEN \"W:W31-50:B1-20\"] *", Problem::LargerBoard),
        ("[Event \"A\"] 1. c3-d4 f6-g5", Problem::UnknownRules),
        ("1. c3-d4 f6-e5 2. a3-b4", Problem::UnknownRules),
        ("[Event \"A\"] 1. e4 e5 2. Nf3", Problem::UnknownRules),
    ] {
        assert_eq!(problem(text), (Status::Unsupported, why), "{text}");
    }
    assert_eq!(problem("[Bianco \"A\"] [Nero \"B\"] 22-19").1, Problem::Italian);
    assert!(!problem("22-19").1.to_string().contains("Italian"));
    assert_eq!(summary("11-51 22-18"), [(Status::Illegal, 0)]);
    assert_eq!(summary("11-15 22-81"), [(Status::Illegal, 1)]);
}

#[test]
fn a_position_that_cannot_be_played_from_is_refused() {
    for fen in ["B::.", "?:W22:B9", "B:W:B", "start"] {
        assert!(
            matches!(
                problem(format!("[FEN \"{fen}\"] *")),
                (Status::Malformed, Problem::BadFen(_))
            ),
            "{fen}"
        );
    }
    let uncrowned = problem("[FEN \"B:W3,22:B10\"] *").1;
    assert!(matches!(uncrowned, Problem::BadFen(FenError::Setup(SetupError::UncrownedMan { .. }))));
}

#[test]
fn a_garbled_move_is_never_passed_over() {
    for word in
        ["22-", "22_18", "22*18", "22/18", "22+18,", "22,18", "22~18", "22-188", "2z-18", "2. 2218"]
    {
        assert_eq!(
            problem(format!("1. 11-15 {word} 1-0")),
            (Status::Malformed, Problem::NotAMove),
            "{word}"
        );
    }
}

#[test]
fn a_setup_that_gives_no_position_is_not_ignored() {
    assert_eq!(problem("11-15 /FEN \"B::\"/ 22-17"), (Status::Unsupported, Problem::SetupInGame));
}

#[test]
fn what_is_no_game_is_said_to_be_none() {
    assert_eq!(problem("Dear diary,\nno checkers today."), (Status::Malformed, Problem::NoGame));
    let binary: Vec<u8> = (0..=255).cycle().take(100_000).collect();
    assert_eq!(problem(binary), (Status::Malformed, Problem::NotText));
}

#[test]
fn messages_hold_no_control_characters() {
    let game = only("[Variant \"\u{1b}[2J pool\"] *");
    assert!(!game.error().unwrap().to_string().contains('\u{1b}'));
}

#[test]
fn a_failing_stream_ends_the_reading_with_its_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let mut reader = Reader::new(Broken);
    assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "unplugged");
    assert!(reader.next().is_none());
}
