//! Ways of writing a good game.

use std::time::Duration;

use tammi_core::Side;
use tammi_pdn::{GameResult, Mark, NodeId, Problem};

use crate::{clean, comment, only, outline, read, warned};

const EXCHANGE: &str = "11-15 22-18 15x22 25x18";

#[test]
fn moves_are_read_however_they_are_numbered_and_spaced() {
    for text in [
        "1. 11-15 22-18 2. 15x22 25x18",
        "11-15 22-18 15x22 25x18",
        "1.\t11-15\t22-18\n2.\n15x22 25x18",
        "1.11-15 1...22-18 2.15x22 2…25x18*",
        "01. 11-15 01. ... 22-18 02. 15x22 25x18",
        "1) 11-15 22-18\n2) 15x22 25x18",
        "1: 11-15 22-18 2: 15:22 25:18",
        "1 11-15 22-18\n2 15x22 25x18",
        "11-15, 22-18; 15x22, 25x18.",
        "1. 11-15 ; 22-18 ; 2. 15x22 ; 25x18",
        "| 1. | 11-15 | 22-18 |\n| 2. | 15x22 | 25x18 |",
        "1. 11-15 - 22-18 2. 15x22/25x18",
        "1. 11 - 15 22- 18 2. 15 x 22 25x\n18",
        "1. 11x15 22x18 2. 15-22 25-18",
        "1.\u{a0}11–15\u{a0}22—18 2.\u{202f}15X22 25×18\u{200b}",
        "1. 11‑15 22−18 2. 15x22 25x18 \u{1a}",
    ] {
        let record = clean(text);
        assert_eq!(outline(&record), EXCHANGE, "{text}");
        assert!(!record.to_string().contains('{'), "{text}");
    }
    assert_eq!(outline(&clean("09-14 22-18 05- 9")), "9-14 22-18 5-9");
}

#[test]
fn a_multiple_jump_is_read_by_its_ends_its_path_or_its_hops() {
    for moves in ["2x18", "2x11x18", "2-11-18", "2x11 11x18", "2x11 2. 11x18"] {
        let record = clean(format!("[FEN \"B:W7,15,32:B2\"] 1. {moves} 32-28"));
        assert_eq!(outline(&record), "2x11x18 32-28", "{moves}");
    }
}

#[test]
fn a_full_path_picks_its_route() {
    for (path, end) in [("2x9x18", "W:W7,15,32:B18"), ("2x11x18", "W:W6,14,32:B18")] {
        let record = clean(format!("[FEN \"B:W6,7,14,15,32:B2\"]\n1. {path} *\n"));
        assert_eq!(record.game().position().to_string(), end);
    }
}

#[test]
fn a_later_move_decides_between_two_routes() {
    for (later, route) in [("15-11", "2x9x18"), ("14-9", "2x11x18")] {
        let record = clean(format!("[FEN \"B:W6,7,14,15,32:B2\"] 2x18 32-28 18-22 {later}"));
        assert_eq!(outline(&record), format!("{route} 32-28 18-22 {later}"));
    }
}

#[test]
fn a_jump_that_stays_ambiguous_is_pointed_out() {
    let game = only("[FEN \"B:W6,7,14,15,32:B2\"] 2x18 32-28 *");
    let [warning] = game.warnings() else { panic!("{game:?}") };
    assert_eq!((warning.ply(), warning.move_text()), (Some(1), Some("2x18")));
    assert!(warning.to_string().contains("ambiguous jump: 2x9x18 or 2x11x18"));
}

#[test]
fn algebraic_squares_are_read_when_the_game_is_said_to_be_english() {
    for tag in
        ["Variant \"American/English\"", "GameType \"21,B,8,8,A0,0\"", "GameType \"English\""]
    {
        let record = clean(format!("[{tag}] 1. c3-d4 F6-E5 2. d4:f6 g7e5"));
        assert_eq!(outline(&record), EXCHANGE);
        assert!(!record.to_string().contains("A0"), "the moves are written as numbers");
    }
    let (pasted, warnings) = warned("1.c3d4");
    assert_eq!((outline(&pasted).as_str(), warnings), ("11-15", vec![Problem::GuessedRules]));
}

#[test]
fn a_start_position_needs_only_its_fen() {
    for text in [
        "[FEN \"W:W30,K9,22:B12,3.\"] *",
        "[SetUp \"1\"] [fen \"W:B3,12:WK9,22,30\"] 0-1",
        "W:WK9,22,30:B3,12",
        "FEN: \"W:WK9, 22, 30:B3,\n12\".",
        "[W:WK9,22,30:B3,12.]",
        "The position (W:W9K,22,30:B3,12).",
        "FEN:W:WK9,22,30;B3,12",
        "`W : W K9 22 30 : B 3 12`",
        "“W:WK 9, 22, 30 :B3, 12”",
        "/FEN \"W:WK9,22,30:B3,12\"/",
    ] {
        assert_eq!(clean(text).start().to_string(), "W:WK9,22,30:B3,12", "{text}");
    }
    assert_eq!(outline(&clean("[FEN \"B:W21-32:B1-12\"] 11-15")), "11-15");
    for moves in ["1. 22-17", "1... 22-17", "1. ... 22-17"] {
        assert_eq!(outline(&clean(format!("W:W22:B9\n{moves}"))), "22-17");
    }
}

#[test]
fn tag_values_are_read_however_they_are_quoted() {
    for (tag, value) in [
        (r#"[Site "D:\new\g1.xml"]"#, r"D:\new\g1.xml"),
        (r#"[Site "A \"Ace\" B\\"]"#, r#"A "Ace" B\"#),
        (r#"[Site "a] {b} (c) [d"]"#, "a] {b} (c) [d"),
        ("[ site   \"A\" ]", "A"),
        ("[SITE\u{a0}“A’s”]", "A’s"),
        ("[Site \"A”]", "A"),
        ("[Site 'A's']", "A's"),
        ("[Site A B]", "A B"),
        ("[Site \"A\r\nB\"]", "A\nB"),
    ] {
        let record = clean(format!("{tag}\n[Black \"B\"]\n9-14"));
        assert!(record.tags().iter().take(2).eq([("Site", value), ("Black", "B")]), "{tag}");
    }
}

#[test]
fn a_damaged_tag_is_guessed_at_with_a_warning() {
    for (tag, value) in [
        (r#"[Site "A "Ace" B"]"#, r#"A "Ace" B"#),
        (r#"[Site "C:\games\"]"#, r"C:\games\"),
        ("[Site \"A]", "A"),
        ("[Site \"A]\0\u{200b}", "A"),
        ("[Site \"A\"", "A"),
        ("[Site \"A", "A"),
    ] {
        let (record, warnings) = warned(format!("{tag}\n[Black \"B\"]\n9-14"));
        assert!(record.tags().iter().take(2).eq([("Site", value), ("Black", "B")]), "{tag}");
        assert_eq!(warnings, [Problem::SloppyTag("Site".into())]);
    }
}

#[test]
fn a_tag_given_twice_loses_neither_value() {
    let (record, warnings) = warned("[Event \"A\"] [Black \"B\"] [Event \"C\"] 9-14");
    assert_eq!((record.tags().get("Event"), record.tags().get("Event_1")), (Some("C"), Some("A")));
    assert_eq!(warnings, [Problem::RepeatedTag("Event".into())]);
}

#[test]
fn the_result_comes_from_the_tag_or_else_the_closing_marker() {
    for (text, result) in [
        ("[Result \"0-1\"] 1. 9-14 *", GameResult::WhiteWins),
        ("[Result \"*\"] 1. 9-14 1-0", GameResult::BlackWins),
        ("[Result \"½–½\"] 1. 9-14 1/2-1/2", GameResult::Draw),
        ("9-14 ½-½", GameResult::Draw),
        ("9-14 0:1", GameResult::WhiteWins),
        ("9-14", GameResult::Unknown),
    ] {
        assert_eq!(clean(text).tags().get("Result"), Some(result.as_str()), "{text}");
    }
    let (record, warnings) = warned("[Result \"0-1\"] 9-14 1-0");
    assert_eq!(
        (record.tags().result(), warnings),
        (GameResult::WhiteWins, vec![Problem::ResultsDiffer("1-0".into())])
    );
}

#[test]
fn a_result_the_wrong_way_round_is_kept_and_flagged() {
    let (record, warnings) = warned("[FEN \"W:W22:B18\"] 22x15 1-0");
    assert_eq!(
        (record.tags().result(), warnings),
        (GameResult::BlackWins, vec![Problem::WrongResult(Side::White)])
    );
}

#[test]
fn comments_and_prose_stay_text() {
    for (written, text) in [
        ("{try 9-13* (not 9-14) 1-0}", "try 9-13* (not 9-14) 1-0"),
        ("(A quiet start, 1-0 up!)", "(A quiet start, 1-0 up!)"),
        ("(11-15 wins 60 % (or so) of games)", "(11-15 wins 60 % (or so) of games)"),
        ("\n% saved { by hand 11-15\n", "saved { by hand 11-15"),
        ("; not 11-15\n", "not 11-15"),
        ("{one} {two\r\nthree}", "one two\nthree"),
    ] {
        let record = clean(format!("9-14 {written} 22-18"));
        assert_eq!((outline(&record).as_str(), comment(&record, 1)), ("9-14 22-18", text));
    }
}

#[test]
fn words_among_the_moves_are_kept_with_a_warning() {
    let text = "1. 9-14Lostontime. 0-1\n[Event \"Next\"] 11-15 *";
    let games = read(text);
    assert_eq!(comment(games[0].record(), 1), "Lostontime.");
    assert_eq!(games[0].warnings()[0].problem(), &Problem::StrayText("Lostontime.".into()));
    assert_eq!(outline(games[1].record()), "11-15");

    let (record, _) = warned("9-14 a 3-move ballot of 1934. 22-18\n[White resigns]");
    assert_eq!(comment(&record, 2), "[White resigns]");
    assert!(comment(&record, 1).starts_with("a 3-move ballot of 1934"));
}

#[test]
fn comments_do_not_nest() {
    let (record, warnings) = warned("9-14 {a {b} } 22-18");
    assert_eq!((outline(&record).as_str(), comment(&record, 1)), ("9-14 22-18", "a {b }"));
    assert_eq!(warnings, [Problem::DoubtfulComment, Problem::StrayText("}".into())]);
}

#[test]
fn variations_keep_their_order_and_depth() {
    for moves in [
        "9-14 (11-15 22-18 (23-19)) 22-17",
        "9-14 (11-15) (10-15) 22-17",
        "9-14 22-17 (22-17 5-9) 11-15",
    ] {
        assert_eq!(outline(&clean(moves)), moves);
    }
    assert_eq!(
        outline(&clean("9-14 (11-15 (10-15)) (12-16 1-0) 22-17")),
        "9-14 (11-15) (10-15) (12-16) 22-17"
    );
}

#[test]
fn a_variation_out_of_place_never_changes_the_main_line() {
    let (record, warnings) = warned("9-14 (22-18 5-9) 22-17");
    assert_eq!(
        (outline(&record).as_str(), warnings),
        ("9-14 22-17 (22-18 5-9)", vec![Problem::LateVariation])
    );

    for (text, main) in
        [("9-14 (22-18 5-9)", "9-14"), ("9-14 (11-15 22-18 9-13) 22-17", "9-14 22-17")]
    {
        let (record, warnings) = warned(text);
        assert_eq!(outline(&record), main);
        assert!(matches!(warnings[..], [Problem::BadVariation(_)]));
        assert!(comment(&record, 1).starts_with('('));
    }
}

#[test]
fn text_before_a_move_stays_before_it() {
    let record = clean("{Title} 1. 9-14 ({Better is} 1. 11-15) {But now} 1... 22-18");
    let lead_ins: Vec<_> =
        [record[NodeId::ROOT].children()[1], record.end()].map(|id| record[id].lead_in()).into();
    assert_eq!((comment(&record, 0), lead_ins), ("Title", vec!["Better is", "But now"]));
}

#[test]
fn marks_are_no_part_of_the_move() {
    let record = clean("9-14!? 22-18(!) 5-9* 24-19 ?? $14 3. 11-15 * 3... 18x11* 1-0");
    let marks: Vec<_> = record.main_line().map(|id| record[id].marks().to_vec()).collect();
    let star = vec![Mark::STAR];
    assert_eq!(
        marks,
        [
            vec![Mark::INTERESTING],
            vec![Mark::GOOD],
            star.clone(),
            vec![Mark::BLUNDER, Mark::new(14)],
            star.clone(),
            star
        ]
    );
}

#[test]
fn a_clock_is_taken_out_of_its_comment_and_other_commands_stay() {
    let record = clean("9-14 {Quick [%clk 1:55:21.5] move [%eval 0.1]}");
    assert_eq!(record[record.end()].clock(), Some(Duration::from_millis(6_921_500)));
    assert_eq!(comment(&record, 1), "Quick move [%eval 0.1]");
}

#[test]
fn the_standard_has_a_command_for_both_clocks() {
    for text in [
        "9-14 {[%clock 0:00:03]} 22-18 {[%clock W0:00:10] [%emt 0:00:02]}",
        "9-14 22-18 {[%clk w0:00:10 B0:00:03] [%emt 0:00:02]}",
        "9-14 {[%clockb0:00:03]} 22-18 {[%emt 0:00:02]\n[%clock B0:00:03w0:00:10 ]}",
    ] {
        let record = clean(text);
        let clocks: Vec<_> = record.main_line().map(|id| record[id].clock()).collect();
        assert_eq!(clocks, [3, 10].map(|seconds| Some(Duration::from_secs(seconds))), "{text}");
        assert_eq!(comment(&record, 2), "[%emt 0:00:02]");
    }
}

#[test]
fn an_unknown_side_to_move_is_that_of_the_first_move() {
    for (mv, side) in [("22-17", Side::White), ("9-13", Side::Black)] {
        let (record, warnings) = warned(format!("[FEN \"?:W22:B9\"] {mv} *"));
        assert_eq!((record.start().turn(), warnings), (side, vec![Problem::GuessedTurn(side)]));
    }
}

#[test]
fn an_invisible_character_does_not_hide_a_tag() {
    for c in ['\u{ad}', '\u{200b}', '\u{200e}', '\u{202a}', '\u{2060}', '\u{feff}', '\u{9b}'] {
        let record =
            clean(format!("[{c}Bla{c}ck{c} \"A\"]\n[F{c}EN \"W:W22:B9\"]\n[Ro{c}und 3]\n22-17"));
        assert!(record.tags().iter().take(3).eq([
            ("Black", "A"),
            ("FEN", "W:W22:B9"),
            ("Round", "3")
        ]));
    }
}
