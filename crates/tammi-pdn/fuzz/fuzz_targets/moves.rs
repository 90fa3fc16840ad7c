//! In any position, any text is a legal move or is refused with a reason.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tammi_core::{Position, Side, SquareSet};

fuzz_target!(|input: (bool, [u32; 3], &str)| {
    let (black_moves, sets, text) = input;
    let [black, white, kings] = sets.map(SquareSet::from_bits);
    let kings = kings | (black & Side::Black.king_row()) | (white & Side::White.king_row());
    let turn = if black_moves { Side::Black } else { Side::White };
    let position = Position::from_sets(turn, black, white - black, kings).unwrap_or_default();
    match position.parse_move(text) {
        Ok(mv) => assert!(position.legal_moves().contains(&mv)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
