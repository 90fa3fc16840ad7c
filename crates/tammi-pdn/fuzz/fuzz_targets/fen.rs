//! Any text is refused or is a position, which prints as itself and can be played from.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tammi_core::Position;

fuzz_target!(|text: &str| match text.parse::<Position>() {
    Err(error) => assert!(!error.to_string().contains(char::is_control)),
    Ok(position) => {
        assert_eq!(position.to_string().parse(), Ok(position));
        for mv in position.legal_moves() {
            assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
            let next = position.play(mv).unwrap();
            assert_eq!(next.to_string().parse(), Ok(next));
        }
    }
});
