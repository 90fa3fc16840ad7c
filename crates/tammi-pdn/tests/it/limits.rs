use std::io::{self, Read};

use tammi_pdn::{Format, Limit, NodeId, Problem, Reader, Record, Status, Step};

use crate::{clean, only, read, summary};

const KINGS: &str = "[FEN \"B:WK32:BK1\"]\n";
const ROUND: &str = "1-5 32-28 5-1 28-32 ";

/// Variations, each inside the last.
fn nested(depth: usize) -> String {
    let turns = [("1-5", "1-5"), ("32-28", "32-28"), ("5-1", "5-1"), ("28-32", "28-32")];
    let opening: String =
        turns.iter().cycle().take(depth).map(|(main, other)| format!("{main} ({other} ")).collect();
    format!("{KINGS}{opening}{} *", ")".repeat(depth))
}

#[test]
fn a_game_past_a_limit_is_refused_and_the_next_is_read() {
    let tags: String =
        (0..=Limit::Tags.most()).map(|number| format!("[T{number} \"x\"]\n")).collect();
    for (game, limit) in [
        (format!("9-14 {{{}}} *", "x".repeat(Limit::Game.most())), Limit::Game),
        (format!("9-14 {{{}", "x ".repeat(2 * Limit::Game.most())), Limit::Game),
        (format!("[Event \"{}\"] *", "x".repeat(Limit::Token.most())), Limit::Token),
        (format!("9-14 {} *", "9".repeat(Limit::Token.most() + 1)), Limit::Token),
        (nested(Limit::Nesting.most() + 1), Limit::Nesting),
        (format!("9-14 {}", "(".repeat(200_000)), Limit::Nesting),
        (tags + "*", Limit::Tags),
    ] {
        let games = read(game + "\n[Event \"Next\"]\n22-18 *");
        assert_eq!(games[0].error().map(|error| error.problem()), Some(&Problem::OverLimit(limit)));
        assert_eq!(
            (games.len(), games[1].record().tags().get("Event")),
            (2, Some("Next")),
            "{limit}"
        );
    }
}

#[test]
fn a_game_without_end_is_refused_without_reading_it_all() {
    let mut endless = b"9-14 {".chain(io::repeat(b'x')).take(u64::MAX);
    let game = Reader::new(&mut endless).next().unwrap().unwrap();
    assert_eq!(game.error().unwrap().problem(), &Problem::OverLimit(Limit::Game));
    assert!(u64::MAX - endless.limit() < 5 << 20);
}

#[test]
fn the_first_game_of_a_long_file_is_read_alone() {
    let text = "[Event \"A\"]\n11-15 22-18 *\n".repeat(100_000);
    let mut rest = text.as_bytes();
    assert_eq!(Reader::new(&mut rest).next().unwrap().unwrap().status(), Status::Ok);
    assert!(text.len() - rest.len() <= 256 << 10);
}

#[test]
fn games_up_to_the_limits_are_read_and_written() {
    for text in [nested(Limit::Nesting.most()), format!("{KINGS}{}", ROUND.repeat(10_000))] {
        let record = clean(text);
        for format in [Format::Pdn, Format::Json] {
            assert!(clean(format.write(&record).unwrap()) == record);
        }
    }
}

#[test]
fn ambiguous_jumps_are_carried_through_a_long_game() {
    // Only the last move tells which route the first one took.
    let start = "[FEN \"B:W6,7,14,15,K29,K32:B2,K4\"] 2x18 32-28 ";
    let waiting = "4-8 29-25 8-4 25-29 ".repeat(5000);
    let text = format!("{start}{waiting}");
    assert_eq!(summary(&text), [(Status::Ok, 20_002)]);
    assert_eq!(only(&text).warnings().len(), 1);
    let record = clean(text + "4-8 14-9");
    assert_eq!(record.game().moves()[0].to_string(), "2x11x18");
}

#[test]
fn warnings_are_capped() {
    let game = only(format!("9-14 {}", "word {} ".repeat(1000)));
    assert_eq!(game.warnings().len(), 101);
    assert_eq!(game.warnings()[100].problem(), &Problem::MoreWarnings);
}

#[test]
fn a_game_that_could_not_be_read_back_is_not_written() {
    let mut record = Record::new();
    record[NodeId::ROOT].set_comment(&"x".repeat(Limit::Game.most()));
    assert_eq!(Format::Pdn.write(&record), Err(Limit::Game));
}

#[test]
fn a_game_nested_past_the_limit_is_written_in_neither_format() {
    let mut record = clean(nested(Limit::Nesting.most()));
    let deepest = record.walk().take_while(|step| *step != Step::Close).last();
    let Some(Step::Move(deepest)) = deepest else { panic!("a variation has a move") };
    for mv in record[deepest].position().legal_moves() {
        record.add_move(deepest, mv).unwrap();
    }
    for format in [Format::Pdn, Format::Json] {
        assert_eq!(format.write(&record).err(), Some(Limit::Nesting));
    }
}
