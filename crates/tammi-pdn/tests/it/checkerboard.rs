//! What is written for CheckerBoard keeps to the limits of its reader, and loses no note.

use tammi_pdn::{Format, NodeId, Record};

use crate::{clean, outline};

/// Writes a game, checks each limit, and reads it back.
#[track_caller]
pub(crate) fn handed_on(record: &Record) -> (String, Record) {
    let text = Format::CheckerBoard.write(record).unwrap();
    let (tags, moves) = text.split_once("\n\n").unwrap();
    for tag in tags.lines() {
        assert!(tag.len() <= 257 && tag.matches('"').count() == 2, "{tag}");
        assert!(!tag.bytes().any(|byte| matches!(byte, 0x93 | 0x94)), "{tag}");
    }
    assert!(!moves.contains('[') && !moves.contains("} {") && !moves.contains("}\n{"), "{moves}");
    for (index, part) in moves.split(['{', '}']).enumerate() {
        let is_bare = part.chars().all(|c| c.is_ascii_digit() || " \n.-x*".contains(c));
        assert!(if index % 2 == 0 { is_bare } else { part.len() <= 1021 }, "{part}");
    }
    let again = crate::only(&text).into_record();
    assert_eq!(again.game(), record.game());
    (text, again)
}

#[test]
fn variations_marks_and_brackets_become_one_comment_a_move() {
    let record = clean(
        r#"[Event "A – \"B\" Гд"] [Red "C"] {Start} 9-14! {see [1]} (11-15 {a) b} 22-18? (23-19)) 22-17 1-0"#,
    );
    let expected = "[Event \"A - 'B' &#1043;д\"]\n[Result \"1-0\"]\n[Black \"C\"]\n\n\
        1. 9-14 {Start ! see (1) (1. 11-15 a) b 22-18? (1... 23-19))} 22-17 *";
    assert_eq!(handed_on(&record).0, expected);
}

#[test]
fn what_is_too_long_runs_on_to_other_moves() {
    let words: Vec<_> = (0..500).map(|number| format!("ä{number}")).collect();
    for place in 0..=4 {
        let mut record = clean("9-14 22-17 11-15 25-22");
        let id = [NodeId::ROOT].into_iter().chain(record.main_line()).nth(place).unwrap();
        record[id].set_comment(&words.join(" "));
        let (_, again) = handed_on(&record);
        let read = again.main_line().flat_map(|id| again[id].comment().split_whitespace());
        assert!(read.eq(&words), "{place}");
    }
    let (_, again) = handed_on(&clean(format!("[Event \"{}end\"] 9-14", "long ".repeat(99))));
    assert_eq!(outline(&again), "9-14");
    assert!(again[again.end()].comment().ends_with("long end"));
}
