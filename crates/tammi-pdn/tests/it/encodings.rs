use tammi_pdn::{Encoding, Problem, Reader};

use crate::{clean, read, warned};

const GAME: &str = "[Black \"Päivä – €\"]\r\n1. 11–15 22-18 2. 15×22 {“yes”} ½-½";

fn marked(encoding: Encoding, text: &str) -> Vec<u8> {
    let mark = if encoding == Encoding::Windows1252 { "" } else { "\u{feff}" };
    encoding.encode(&format!("{mark}{text}"))
}

#[test]
fn every_encoding_gives_the_same_game() {
    let expected = clean(GAME);
    for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be] {
        assert_eq!(clean(marked(encoding, GAME)), expected, "{encoding:?}");
    }
    assert_eq!(
        warned(Encoding::Windows1252.encode(GAME)),
        (expected, vec![Problem::GuessedEncoding])
    );
}

#[test]
fn other_alphabets_are_read_and_their_spans_are_in_bytes_of_the_file() {
    for (encoding, name) in [
        (Encoding::Windows1251, "Чемпионат города по шашкам"),
        (Encoding::ShiftJis, "チェッカーの日本選手権です"),
    ] {
        let game = encoding.encode(&format!("[Event \"{name}\"] 11-15 *"));
        let ascii = "[Event \"A\"] 9-14 *\n".repeat(10_000);
        let bytes = [ascii.as_bytes(), &game, b"\n", &game].concat();
        let last = read(&bytes).pop().unwrap();
        assert_eq!(last.record().tags().get("Event"), Some(name));
        assert_eq!(bytes[last.span().start as usize..last.span().end as usize], game);
    }
}

#[test]
fn what_cannot_be_decoded_is_reported_and_the_rest_is_read() {
    let problems = |bytes: Vec<u8>| -> Vec<_> {
        read(bytes).iter().map(|game| game.error().map(|error| error.problem().clone())).collect()
    };
    for text in ["[Event \"A\"]\n1. 11-15 22-18 *\n", "[Event \"A\"]\n1. 11-15 22-18\n\n"] {
        for wide in [Encoding::Utf16Le, Encoding::Utf16Be] {
            let (narrow, wide) = (text.repeat(2).into_bytes(), marked(wide, &text.repeat(2)));
            let expected = [None, None, Some(Problem::MixedEncodings), None, None];
            assert_eq!(problems([&narrow[..], &wide, &narrow].concat()), expected);
            assert_eq!(problems([&wide[..], &narrow, &wide].concat()), expected);
            assert_eq!(problems(wide[2..].to_vec()), [Some(Problem::NotText)]);
        }
    }
    assert_eq!(warned(b"\xef\xbb\xbf[Black \"P\xe4iv\xe4\"] 9-14").1, [Problem::LostCharacters]);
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
        let bytes = marked(encoding, &(format!("{GAME}\r\n").repeat(5000) + "22-18"));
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
