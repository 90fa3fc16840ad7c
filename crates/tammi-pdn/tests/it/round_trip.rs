//! Generated trees survive both formats, and generated rubbish does no harm.

use std::time::Duration;

use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};
use tammi_pdn::{Encoding, Format, Mark, NodeId, Record, Status, Writer};

use crate::read;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "{", "}", "(", ")", "[", "]", "\"", "\\", "”", "\n", "\r", "\n\n", " ", " ", "\t", "%", ";", "*", "&#", "&#10;",
    "\0", "\u{1b}", "\u{85}", "\u{feff}", "ä", "²", "😀", "word", "11-15", "22-18", "15x22", "c3-d4", "x", "-", "1.",
    "2...", "1-0", "½", "!?", "$1", "[Event \"", "\"]", "\n[Event \"x\"]\n", "[%clk 0:00:01]", "[%before]",
    "B:W22:B9", "/FEN \"B:W22:B9\"/", "A) ", "(A)", "Or ", "Drawn.", "better is ", "11 15", "9.13", ", ", ". ",
    "Black 9, King 29. White 21. ",
];

/// Two of them lead to jumps with two routes, and round a ring.
const STARTS: &[&str] =
    &["B:W21-32:B1-12", "W:W21-32:B1-11", "B:W6,7,14,15,32:B2,4", "B:W6,7,14,15,22,23,K29:BK2,K4"];

fn text(longest: usize) -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..longest).prop_map(|pieces| pieces.concat())
}

fn record() -> impl Strategy<Value = Record> {
    let notes = (
        text(6),
        text(4),
        vec(prop_oneof![1..8_u8, any::<u8>()], 0..3),
        option::of(0..500_000_000_u64),
    );
    // How far back to branch, which move to play, its notes, and whether to make it the main line.
    let edit = (
        prop_oneof![3 => Just(0), 1 => 0..8_usize],
        0..8_usize,
        option::weighted(0.4, notes),
        prop::bool::weighted(0.1),
    );
    (select(STARTS), vec((text(3), text(8)), 0..4), text(6), vec(edit, 0..40)).prop_map(
        |(fen, tags, title, edits)| {
            let mut record = Record::from_position(fen.parse().unwrap());
            tags.into_iter().for_each(|(name, value)| record.tags_mut().set(&name, value));
            record[NodeId::ROOT].set_comment(&title);
            let mut at = NodeId::ROOT;
            for (back, choice, notes, promote) in edits {
                at = (0..back).fold(at, |id, _| record[id].parent().unwrap_or(id));
                let moves = record[at].position().legal_moves();
                if !moves.is_empty() {
                    at = record.add_move(at, moves[choice % moves.len()]).unwrap();
                }
                if let Some((comment, lead_in, marks, clock)) = notes {
                    record[at].set_comment(&comment);
                    record[at].set_lead_in(&lead_in);
                    record[at].set_marks(marks.into_iter().map(Mark::new));
                    record[at].set_clock(clock.map(Duration::from_millis));
                }
                if promote {
                    record.make_main_line(at);
                }
            }
            record
        },
    )
}

fn file(records: &[Record], format: Format) -> String {
    let mut writer = Writer::new(Vec::new(), format);
    records.iter().for_each(|record| writer.write(record).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_records_come_back_unchanged_and_without_warnings(records in vec(record(), 1..3)) {
        for (format, encoding) in [(Format::Pdn, Encoding::Utf8), (Format::Pdn, Encoding::Utf16Be), (Format::Json, Encoding::Utf8)] {
            let text = file(&records, format);
            let games = read(encoding.encode(&format!("\u{feff}{text}")));
            prop_assert!(games.iter().map(|game| game.record()).eq(&records), "{}", text);
            prop_assert!(games.iter().all(|game| game.error().is_none() && game.warnings().is_empty()), "{}", text);
        }
    }

    #[test]
    fn any_records_printed_as_a_book_come_back_unchanged(records in vec(record(), 1..3)) {
        let text = file(&records, Format::Book);
        let games = read(&text);
        prop_assert!(games.iter().map(|game| game.record()).eq(&records), "{}", text);
        prop_assert!(games.iter().all(|game| game.error().is_none()), "{}", text);
    }

    #[test]
    fn any_record_can_be_handed_to_checkerboard(record in record()) {
        crate::checkerboard::handed_on(&record);
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(rubbish in text(40)) {
        for game in read(&rubbish).iter().filter(|game| game.status() == Status::Ok) {
            let again = read(game.record().to_string());
            prop_assert!(again.iter().map(|game| game.record()).eq([game.record()]));
        }
    }

    #[test]
    fn no_rubbish_harms_a_game_written_after_it(rubbish in text(40), record in record()) {
        let games = read(format!("[Event \"Rubbish\"]\n9-14 {rubbish}\n*\n\n{record}"));
        let last = games.last().unwrap().record();
        prop_assert!(last.tags() == record.tags() && last.game() == record.game());
    }
}
