use tammi_pdn::{Encoding, Problem, Reader};

use crate::{clean, read, warned};

const GAME: &str = "[Black \"Päivä – €\"]\r\n1. 11–15 22-18 2. 15×22 {“yes”} ½-½";

#[test]
fn every_encoding_gives_the_same_game() {
    let expected = clean(GAME);
    for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be] {
        for mark in ["", "\u{feff}"] {
            assert_eq!(clean(encoding.encode(&format!("{mark}{GAME}"))), expected, "{encoding:?}");
        }
    }
    assert_eq!(
        warned(Encoding::Windows1252.encode(GAME)),
        (expected, vec![Problem::GuessedEncoding])
    );
}

#[test]
fn files_joined_from_two_encodings_are_read() {
    let bytes =
        [&Encoding::Windows1252.encode(GAME), "\n\u{feff}".as_bytes(), GAME.as_bytes()].concat();
    let games = read(bytes);
    assert_eq!(games[0].record(), games[1].record());
    assert_eq!([0, 1].map(|index| games[index].warnings().len()), [1, 0]);
}

#[test]
fn what_an_encoding_cannot_hold_still_comes_back() {
    let record = clean("[Black \"Жук\"] 11-15 {棋 😀} *");
    assert_eq!(clean(Encoding::Windows1252.encode(&record.to_string())), record);
}

/// The file is long enough for games, and characters, to straddle the reader's buffers.
#[test]
fn spans_and_lines_stay_true_through_a_long_file() {
    let expected = clean(GAME);
    for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Windows1252] {
        let bytes = encoding.encode(&(format!("{GAME}\r\n").repeat(5000) + "22-18"));
        let mut reader = Reader::new(&bytes[..]);
        for game in reader.by_ref().take(5000).map(Result::unwrap) {
            assert_eq!(
                bytes[game.span().start as usize..game.span().end as usize],
                encoding.encode(GAME)
            );
            assert_eq!(game.record(), &expected);
        }
        let last = reader.next().unwrap().unwrap();
        assert_eq!(last.error().unwrap().line(), 10_001);
        let again = Reader::starting_at(&bytes[..], last.span().start, last.number())
            .unwrap()
            .next()
            .unwrap()
            .unwrap();
        assert_eq!(
            (again.number(), again.span(), again.error()),
            (5001, last.span(), last.error())
        );
        assert_eq!(reader.encoding(), encoding);
    }
}
