use tammi_core::{MoveError, Position};
use tammi_pdn::{NodeId, Record};

use crate::outline;

fn add(record: &mut Record, from: NodeId, moves: &str) -> NodeId {
    moves.split(' ').fold(from, |parent, text| {
        let mv = record[parent].position().parse_move(text).unwrap();
        record.add_move(parent, mv).unwrap()
    })
}

fn tree() -> (Record, NodeId) {
    let mut record = Record::new();
    for line in ["9-14 22-17", "10-15", "11-15 22-18"] {
        add(&mut record, NodeId::ROOT, line);
    }
    let deepest = add(&mut record, NodeId::ROOT, "11-15 23-19 8-11");
    (record, deepest)
}

#[test]
fn a_move_that_is_there_is_found_and_not_added() {
    assert_eq!(outline(&tree().0), "9-14 (10-15) (11-15 22-18 (23-19 8-11)) 22-17");
}

#[test]
fn a_move_from_another_position_is_refused() {
    let mut record = Record::new();
    let first = add(&mut record, NodeId::ROOT, "11-15");
    let again = Position::START.parse_move("9-14").unwrap();
    assert!(matches!(record.add_move(first, again), Err(MoveError::NotYourPiece { .. })));
}

#[test]
fn promoting_lifts_the_innermost_variation_one_place() {
    let (mut record, deepest) = tree();
    for expected in [
        "9-14 (10-15) (11-15 23-19 (22-18) 8-11) 22-17",
        "9-14 (11-15 23-19 (22-18) 8-11) (10-15) 22-17",
        "11-15 (9-14 22-17) (10-15) 23-19 (22-18) 8-11",
    ] {
        assert!(!record.is_main_line(deepest));
        assert!(record.promote(deepest));
        assert_eq!(outline(&record), expected);
    }
    assert!(!record.promote(deepest));
}

#[test]
fn a_new_main_line_keeps_the_order_of_the_rest() {
    let (mut record, deepest) = tree();
    record.make_main_line(deepest);
    assert_eq!(outline(&record), "11-15 (9-14 22-17) (10-15) 23-19 (22-18) 8-11");
    assert_eq!(record.end(), deepest);
    assert_eq!(record.game().position(), record[deepest].position());
}

#[test]
fn ids_outlive_the_deletion_of_other_moves() {
    let (mut record, deepest) = tree();
    let (old_end, position) = (record.end(), record[deepest].position());
    record.delete(record.line_to(old_end)[0]);
    assert_eq!(outline(&record), "10-15 (11-15 22-18 (23-19 8-11))");
    assert!(record.get(old_end).is_none());
    assert_ne!(add(&mut record, NodeId::ROOT, "9-14 22-17"), old_end);
    assert_eq!(record[deepest].position(), position);

    record.delete(NodeId::ROOT);
    assert_eq!(record, Record::new());
}

#[test]
fn moves_are_numbered_from_one_whoever_starts() {
    for (fen, moves, numbers) in
        [("B:W32:B1", "1-5 32-28 5-9", [1, 1, 2]), ("W:W32:B1", "32-28 1-5 28-24", [1, 2, 2])]
    {
        let mut record = Record::from_position(fen.parse().unwrap());
        add(&mut record, NodeId::ROOT, moves);
        assert!(record.main_line().map(|id| record[id].move_number()).eq(numbers), "{fen}");
    }
}

#[test]
fn a_very_deep_tree_needs_no_deep_stack() {
    let mut record = Record::from_position("B:WK32:BK1".parse().unwrap());
    let mut at = NodeId::ROOT;
    for _ in 0..25_000 {
        add(&mut record, at, "1-6");
        at = add(&mut record, at, "1-5 32-28 5-1 28-32");
    }
    assert_eq!(record.game_at(at).moves().len(), 100_000);
    assert!(record == record.clone());
    record.delete(NodeId::ROOT);
    assert_eq!(record.walk().count(), 0);
}
