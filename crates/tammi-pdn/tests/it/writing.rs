use tammi_pdn::{Format, NodeId, Record, Status, Writer};

use crate::{clean, read, summary};

fn convert(text: impl AsRef<[u8]>, format: Format) -> (String, Vec<bool>) {
    let mut writer = Writer::new(Vec::new(), format);
    let copied = read(text).iter().map(|game| writer.copy(game).unwrap()).collect();
    (String::from_utf8(writer.finish().unwrap()).unwrap(), copied)
}

#[test]
fn the_stored_pdn_opens_and_is_written_as_it_was() {
    let stored = include_str!("../fixtures/annotated.pdn");
    assert_eq!(clean(stored).to_string(), stored);
}

#[test]
fn what_the_standard_forbids_is_written_its_way() {
    let record = clean("[fen \"W:W22,30:B5,9.\"]\n1. 22 - 17 ! 09-14* 17:10 ½-½");
    let expected =
        "[FEN \"W:W22,30:B5,9\"]\n[Result \"1/2-1/2\"]\n\n1... 22-17! 2. 9-14 $7 17x10 *\n";
    assert_eq!(record.to_string(), expected);
}

#[test]
fn a_jump_is_written_in_full_only_where_its_ends_are_not_enough() {
    for (fen, path, written) in [
        ("B:W7,15,32:B2", "2x11x18", "2x18"),
        ("B:W6,7,14,15:B2", "2x11x18", "2x11x18"),
        ("B:W6,7,14,15:BK2", "2x11x18x9x2", "2x9x18x11x2"),
    ] {
        assert!(
            clean(format!("{fen} {path}")).to_string().ends_with(&format!("1. {written} *\n")),
            "{fen}"
        );
    }
}

#[test]
fn the_start_position_is_written_whatever_the_tags_say() {
    let mut record = Record::from_position("B:W22:B9".parse().unwrap());
    record.tags_mut().remove("FEN");
    assert_eq!(clean(record.to_string()).start(), record.start());
}

#[test]
fn no_text_can_pass_for_moves_or_tags() {
    let text = "} 11-15 *\n[Event \"x\"]\n{ [%clk 0:00:01] &#125; \\\"] \u{1b}[2J";
    let mut record = Record::new();
    record.tags_mut().set("Site", text);
    record[NodeId::ROOT].set_comment(text);
    assert_eq!(clean(record.to_string()), record);
    assert!(!record.to_string().contains('\u{1b}'));
}

#[test]
fn bad_games_go_through_both_formats_as_their_own_text() {
    let text = "[GameType \"20\"]\n1. 32-28 2-0\n[Event \"B\"] 11-15 22-18 9-13 24-19\n\
                [Event \"C\"] 9-14 {open\n[FEN \"B::\"]\n\n[FEN \"B:W22:B9\"] 9-14 {fine} *";
    let (json, copied) = convert(text, Format::Json);
    let (pdn, copied_back) = convert(&json, Format::Pdn);
    assert_eq!((copied, copied_back), (vec![true; 5], vec![true; 5]));
    assert_eq!((summary(&json), summary(&pdn)), (summary(text), summary(text)));
    assert_eq!(summary(text)[4], (Status::Ok, 1));
    assert!(pdn.contains("9-13 24-19"));
    assert_eq!(convert(&pdn, Format::Pdn).0, pdn);
}

#[test]
fn what_cannot_be_copied_is_said_to_be_left_out() {
    assert_eq!(convert("no game", Format::Json), ("[]\n".to_owned(), vec![false]));
    assert_eq!(
        convert(r#"{"version":1,"moves":[{"move":"22-18"}]}"#, Format::Pdn),
        (String::new(), vec![false])
    );
}

#[test]
fn a_tag_name_that_grows_when_it_is_spelt_out_is_still_read_back() {
    let tag = |value: &str| format!("[{} \"{value}\"]", "Ä".repeat(100));
    let record = read(tag("first") + &tag("second")).remove(0).into_record();
    assert!(record.tags().iter().map(|(_, value)| value).eq(["second", "first", "*"]));
    assert_eq!(clean(record.to_string()), record);
}

#[test]
fn control_characters_do_not_change_what_a_copied_game_means() {
    let text = "9-14\0\x009-14 \u{1b}[2J *";
    let (copy, _) = convert(text, Format::Pdn);
    assert_eq!((summary(&copy), copy.contains('\u{1b}')), (summary(text), false));
}

#[test]
fn a_book_has_the_trunk_a_diagram_and_lettered_notes() {
    let record = clean(
        "{A short game.} 11-15 23-19 {The Old Fourteenth.} 8-11 22-17 4-8 17-13 15-18 24-20 \
        9-14? {Safer is 11-15.} (11-15 28-24 {Or 20-16.} 8-11*) 28-24 1/2-1/2",
    );
    let expected = "\
[Result \"1/2-1/2\"]

A short game.

11-15, 23-19(A), 8-11, 22-17, 4-8, 17-13, 15-18, 24-20.

    +-----------------+
    |   b   b   b   . |
    | b   b   b   b   |
    |   b   b   b   b |
    | w   .   .   .   |
    |   .   b   w   w |
    | w   .   .   .   |
    |   w   w   w   w |
    | w   w   w   w   |
    +-----------------+
    Black to play
    B:W13,19,20,21,25,26,27,28,29,30,31,32:B1,2,3,5,6,7,8,9,10,11,12,18

9-14?(B), 28-24. Drawn.

A) The Old Fourteenth.
B) Safer is 11-15.
   Or 11-15, 28-24(C), 8-11*.
C) {Or 20-16.}";
    assert_eq!(Format::Book.write(&record).unwrap(), expected);
    assert_eq!(crate::only(expected).record(), &record);
}
