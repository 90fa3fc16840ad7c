//! Reading a move, and the reason given when it is refused.

use tammi_core::{Path, Position};

use crate::{START, played, position};

#[test]
fn a_refused_move_says_why() {
    let cases = [
        ("B:W18,32:B9,15", "9-13", "a capture is compulsory: 15x22"),
        ("B:W18,32:B9,15", "15-19", "a capture is compulsory: 15x22"),
        ("B:W18,32:B14,15", "15-19", "a capture is compulsory: 14x23 or 15x22"),
        ("B:W6,15,24:B1", "1x10", "the jump must go on from 10: 1x10x19x28"),
        ("B:W6,15,24:B1", "1x19", "the jump must go on from 19: 1x10x19x28"),
        ("B:W6,15,24:B1", "1x10-14", "the jump must go on from 10: 1x10x19x28"),
        ("B:W32:B15", "15-11", "men do not go backwards, as from 15 to 11"),
        ("W:W15:B18", "15x22", "men do not go backwards, as from 15 to 22"),
        ("B:W18,19:B14", "14x23x16", "men do not go backwards, as from 23 to 16"),
        (START, "22-18", "the piece on 22 is White's, and it is Black's turn"),
        (START, "15-18", "there is no piece on 15"),
        ("B:W6,7,14,15:B2", "2x18", "the move is ambiguous: it could be 2x9x18 or 2x11x18"),
        ("W:W11:B6,7,20", "11x2x9", "the man is crowned on 2, which ends the move"),
        (START, "11-15-18", "the move ends on 15"),
        ("B:W18,32:B15", "15x22x29", "the move ends on 22"),
        (START, "1-5", "square 5 is occupied"),
        ("B:W18,22:B15", "15x22", "square 22 is occupied"),
        (START, "6-13", "a piece cannot jump its own side's piece on 9"),
        (START, "11-18", "there is nothing to jump on 15"),
        (START, "11-14", "no step or jump leads from 11 to 14"),
        (START, "11-11", "no step or jump leads from 11 to 11"),
        ("B:W18:BK4", "4-15", "no step or jump leads from 4 to 15"),
        ("B:W32:B28", "28-32", "the game is over: White wins by leaving the opponent no move"),
        (START, "11-33", "there is no square \"33\": squares are numbered 1 to 32"),
        (START, "11", "\"11\" is not a move: write its squares, as in 11-15 or 15x22"),
        (START, "11-", "\"11-\" is not a move: write its squares, as in 11-15 or 15x22"),
        (
            START,
            "\u{1b}[2J",
            "\"\u{fffd}[2J\" is not a move: write its squares, as in 11-15 or 15x22",
        ),
        (START, "1-2-3-4-5-6-7-8-9-10-11-12-13-14", "no move has more than 13 squares"),
    ];
    for (fen, text, reason) in cases {
        assert_eq!(
            position(fen).parse_move(text).unwrap_err().to_string(),
            reason,
            "{text} in {fen}"
        );
    }
}

#[test]
fn a_move_is_read_as_people_type_it() {
    for text in [
        "11-15",
        "11 15",
        " 11 - 15 ",
        "11x15",
        "11X15",
        "11×15",
        "11–15",
        "11\u{a0}15",
        "11,15",
        "C3-D4",
        "c3d4",
    ] {
        assert_eq!(Position::START.parse_move(text).unwrap().to_string(), "11-15", "{text}");
    }
    assert_eq!(Position::START.parse_move("09-13").unwrap().to_string(), "9-13");
}

#[test]
fn a_long_jump_may_leave_out_squares_while_one_move_fits() {
    for text in ["1x28", "1-28", "1x19x28", "1 10 19 28"] {
        assert_eq!(position("B:W6,15,24:B1").parse_move(text).unwrap().to_string(), "1x10x19x28");
    }
}

#[test]
fn a_single_jump_is_not_confused_with_a_ring_that_ends_like_it() {
    assert_eq!(played("B:W6,7,14,15,22:BK18", "18x25").position(), position("W:W6,7,14,15:BK25"));
}

#[test]
fn a_jump_can_be_entered_hop_by_hop_either_way_round_a_ring() {
    let ring = position("B:W6,7,14,15:BK2");
    let landings = |path: Path| format!("{:?}", ring.next_landings(&path));
    assert_eq!(landings(Path::from("2".parse::<tammi_core::Square>().unwrap())), "{9, 11}");
    assert_eq!(landings("2x11x18".parse().unwrap()), "{9}");
    assert_eq!(landings("2x11x18x9x2".parse().unwrap()), "{}");
}

#[test]
fn a_move_from_another_position_is_refused() {
    let step = Position::START.parse_move("11-15").unwrap();
    let after = Position::START.play(step).unwrap();
    assert_eq!(after.play(step).unwrap_err().to_string(), "there is no piece on 11");
}
