use tammi_core::Square;
use tammi_play::{Entry, Step};

/// The path of the move that the clicks make, or else the objection.
fn clicks(fen: &str, squares: &[u8]) -> String {
    let (position, mut entry) = (fen.parse().unwrap(), Entry::default());
    let steps = squares.iter().map(|&n| entry.choose(&position, Square::new(n).unwrap()));
    match steps.reduce(|_, step| step).unwrap() {
        Step::Moved(_, path) => path.to_string(),
        _ => format!("{:?}", entry.objection().unwrap()),
    }
}

#[test]
fn a_jump_with_one_route_is_entered_by_its_end() {
    assert_eq!(clicks("B:W6,14:B2", &[2, 18]), "2-9-18");
}

#[test]
fn a_king_goes_round_a_ring_the_way_it_is_led() {
    let ring = "B:W6,7,14,15:BK2";
    assert_eq!(clicks(ring, &[2, 11, 18, 9, 2]), "2-11-18-9-2");
    assert_eq!(clicks(ring, &[2, 9, 18, 11, 2]), "2-9-18-11-2");
}

#[test]
fn choosing_another_piece_changes_hands() {
    assert_eq!(clicks("B:W32:B9,11", &[9, 11, 15]), "11-15");
}

#[test]
fn a_piece_stays_in_hand_after_a_refusal() {
    assert_eq!(clicks("B:W32:B11", &[11, 7, 15]), "11-15");
}

#[test]
fn the_reason_why_a_piece_may_not_move_outlasts_the_click_on_its_destination() {
    for squares in [&[4][..], &[4, 12]] {
        assert!(clicks("B:W32:B4,8", squares).starts_with("Blocked"));
    }
    for squares in [&[9][..], &[9, 13], &[9, 18], &[15, 19]] {
        assert!(clicks("B:W18:B9,15", squares).starts_with("Rule(MustCapture"), "{squares:?}");
    }
}
