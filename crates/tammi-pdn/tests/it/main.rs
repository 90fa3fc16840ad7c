//! The crate as its users see it.

mod checkerboard;
mod encodings;
mod json;
mod limits;
mod loose;
mod mends;
mod mistakes;
mod quirks;
mod record;
mod round_trip;
mod splitting;
mod tags;
mod writing;

use tammi_pdn::{Entry, Problem, Reader, Record, Status, Step};

fn read(text: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::new(text.as_ref()).map(Result::unwrap).collect()
}

#[track_caller]
fn only(text: impl AsRef<[u8]>) -> Entry {
    let mut games = read(text);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0)
}

/// The one game of a text that gives no cause for a warning.
#[track_caller]
fn clean(text: impl AsRef<[u8]>) -> Record {
    let game = only(text);
    assert_eq!((game.error(), game.warnings()), (None, &[][..]), "{}", game.source());
    game.into_record()
}

/// The one game of a text that can be read, and its warnings.
#[track_caller]
fn warned(text: impl AsRef<[u8]>) -> (Record, Vec<Problem>) {
    let game = only(text);
    assert_eq!(game.error(), None, "{}", game.source());
    let warnings = game.warnings().iter().map(|warning| warning.problem().clone()).collect();
    (game.into_record(), warnings)
}

/// The status and the number of plies of each game.
fn summary(text: impl AsRef<[u8]>) -> Vec<(Status, usize)> {
    read(text).iter().map(|game| (game.status(), game.record().main_line().count())).collect()
}

/// The tree on one line, without numbers or notes.
fn outline(record: &Record) -> String {
    let words = record.walk().map(|step| match step {
        Step::Move(id) => record[id].mv().unwrap().to_string(),
        Step::Open => "(".to_owned(),
        Step::Close => ")".to_owned(),
    });
    words.collect::<Vec<_>>().join(" ").replace("( ", "(").replace(" )", ")")
}

/// The comment after a ply of the main line, where 0 is the root.
fn comment(record: &Record, ply: usize) -> &str {
    let id = ply
        .checked_sub(1)
        .map_or(tammi_pdn::NodeId::ROOT, |index| record.main_line().nth(index).unwrap());
    record[id].comment()
}
