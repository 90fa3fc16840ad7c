//! Misprints are found, and are mended only when that is asked for.

use tammi_pdn::{Format, MendKind, Status, Writer};

use crate::{clean, comment, only, outline};

const GAME: &str =
    "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26 6-9 13x6 2x9";

#[test]
fn each_kind_of_slip_is_undone() {
    for (right, wrong, kind, ply) in [
        ("22-17", "22-18", MendKind::Replace, 4),
        ("4-8", "3-7", MendKind::Replace, 5),
        ("24-20", "42-20", MendKind::Replace, 8),
        ("24-20", "24*20", MendKind::Replace, 8),
        ("4-8 ", "", MendKind::Insert, 5),
        ("4-8 17-13 ", "", MendKind::Insert, 5),
        ("4-8", "4-8 4-8", MendKind::Remove, 6),
        ("4-8 17-13", "4-8 17-13 4-8 17-13", MendKind::Remove, 7),
        ("4-8 17-13", "17-13 4-8", MendKind::Swap, 5),
        ("15-18 24-20 11-15", "11-15 24-20 15-18", MendKind::Swap, 7),
    ] {
        let game = only(GAME.replacen(right, wrong, 1));
        assert_ne!(game.status(), Status::Ok, "{wrong}");
        let mends = game.mends();
        let found = mends.iter().take(3).find(|mend| outline(game.mended(mend).record()) == GAME);
        let mend = found.unwrap_or_else(|| panic!("{wrong}: {mends:?}"));
        assert_eq!((mend.kind(), mend.ply(), mend.is_complete()), (kind, ply, true), "{wrong}");
    }
    assert_eq!(only(GAME).mends(), []);
}

#[test]
fn a_mend_is_noted_and_keeps_what_comes_after_the_error_even_through_json() {
    let text = "[Event \"A\"] 11-15 22-18 15x22 25x81 {ours} (26x17) 8-11 (12-16) 29-25 {end} 1-0";
    let mut json = Writer::new(Vec::new(), Format::Json);
    json.copy(&only(text)).unwrap();
    for game in [only(text), only(json.finish().unwrap())] {
        let mended = game.mended(&game.mends()[0]);
        let noted = text.replace("25x81", "25x18 {Mended: the score has 25x81 for 25x18.}");
        assert_eq!((mended.error(), mended.record()), (None, &clean(noted)));
    }
}

#[test]
fn two_slips_are_mended_one_after_the_other() {
    let game = only(GAME.replace("23-19", "23-29").replace("31-26", "\n31-62"));
    let first = &game.mends()[0];
    let half = game.mended(first);
    assert_eq!((first.is_complete(), half.error().map(|error| error.line())), (false, Some(2)));
    let whole = half.mended(&half.mends()[0]).into_record();
    assert_eq!(outline(&whole), GAME);
    assert!([2, 14].iter().all(|&ply| comment(&whole, ply).starts_with("Mended")));
}

#[test]
fn a_replaced_move_keeps_the_moves_after_it_or_else_the_old_line() {
    for (text, after) in [
        ("9-13 {a} (11-15) 22-18 (24-20) 5-9! {b}", "9-14 {a} (11-15) 22-18 (24-20) 5-9! {b}"),
        ("9-13 22-18 13-17 (5-9)", "9-14 (9-13 22-18 13-17 (5-9)) 22-18"),
    ] {
        let mut record = clean(text);
        let first = record.main_line().next().unwrap();
        let mv = record.start().parse_move("9-14").unwrap();
        let new = record.replace_move(first, mv).unwrap();
        assert_eq!(record, clean(after));
        assert!(record.replace_move(record[new].children()[0], mv).is_err());
    }
}
