//! Positions as text.

use tammi_core::Position;

use crate::position;

#[test]
fn any_usual_spelling_gives_the_canonical_form() {
    let cases = [
        ("W:W30,K14,21:B12,K5,1", "W:WK14,21,30:B1,K5,12"),
        ("B:W29-32:B1-3,K18", "B:W29,30,31,32:B1,2,3,K18"),
        ("W:W30,K9,22:B12,3.", "W:WK9,22,30:B3,12"),
        (" w : b 1, k5 : w 21–22, ", "W:W21,22:B1,K5"),
        ("W:WK7,18,25:B3,12,27K", "W:WK7,18,25:B3,12,K27"),
        ("[B:W27,26:B15,14.]", "B:W26,27:B14,15"),
        ("[FEN \"B:W27 k:BK 15\"]", "B:WK27:BK15"),
        ("fen: “B:W:21 22K, 23 - 24;B:1 K2”.", "B:W21,K22,23,24:B1,K2"),
        ("R:R1:W", "B:W:B1"),
        ("B:WK1-2:B12:H0:F1", "B:WK1,K2:B12"),
        ("B:Wb8:Ba1,Kg1", "B:W32:BK1,4"),
    ];
    for (written, canonical) in cases {
        assert_eq!(position(written).to_string(), canonical);
    }
}

#[test]
fn a_wrong_position_is_refused_with_its_cause() {
    let cases = [
        ("", "begins with the side to move"),
        ("?:W22:B9", "not \"?\""),
        ("B:W22,33:B7", "no square \"33\""),
        ("B:W0:B7", "no square \"0\""),
        ("B:W22:7", "\"7\" must begin with W or B"),
        ("B:W22", "Black's pieces are not listed"),
        ("B:W22:W23:B1", "White's pieces are listed twice"),
        ("B:W22:B22", "square 22 has two pieces"),
        ("B:W32-21:B1", "32-21 runs backwards"),
        ("B:W3,22:B10", "White's man on 3 is on the king row"),
        ("B:W32:B1-13", "Black has 13 pieces"),
        ("B:W:B", "no pieces"),
    ];
    for (fen, cause) in cases {
        let message = fen.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{fen}: {message}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_uses_the_text_forms() {
    let start = position("B:W18:B15");
    let mv = start.legal_moves()[0];
    let json = serde_json::to_string(&(start, start.turn(), mv, mv.to())).unwrap();
    assert_eq!(json, r#"["B:W18:B15","black","15x22",22]"#);
    assert_eq!(serde_json::from_str(&json).ok(), Some((start, start.turn(), mv.path(), mv.to())));
    assert!(serde_json::from_str::<tammi_core::Square>("33").is_err());

    let mut game = tammi_core::Game::from_position("B:W6,7,14,15,32:BK2".parse().unwrap());
    ["2x11x18x9x2", "32-27"].iter().for_each(|mv| _ = game.play(mv).unwrap());
    assert_eq!(serde_json::from_str(&serde_json::to_string(&game).unwrap()).ok(), Some(game));
    for short in ["\"2x18\"", "\"1-10-14\"", "\"1-6-10\""] {
        assert!(serde_json::from_str::<tammi_core::Move>(short).is_err(), "{short}");
    }
}
