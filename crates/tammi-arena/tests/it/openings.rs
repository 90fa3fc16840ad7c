use std::fs;

use tammi_arena::{MatchError, Openings};
use tempfile::TempDir;

use crate::{play, quick, records};

fn read(bytes: impl AsRef<[u8]>) -> Result<Openings, MatchError> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("openings"), bytes).unwrap();
    Openings::from_file(&folder.path().join("openings"))
}

/// Where each pair's engines took over, in order of the text.
fn starts(openings: Openings) -> Vec<String> {
    let (folder, mut contest) = (TempDir::new().unwrap(), quick(1));
    let path = folder.path().join("match.pdn");
    (contest.openings, contest.pairs, contest.output) = (openings, None, Some(path.clone()));
    play(&contest);
    let start = |record: &tammi_pdn::Record| {
        let plies: usize = record.tags().get("OpeningPlies").unwrap().parse().unwrap();
        record.game().positions()[plies].to_string()
    };
    let mut starts: Vec<_> = records(&path).iter().step_by(2).map(start).collect();
    starts.sort();
    starts
}

#[test]
fn positions_are_read_one_to_a_line_however_the_file_was_saved() {
    let text = "# Päätteitä\nB:W21,22:B1,2\n\n  W:WK30:B5,6  # a king\n";
    let wide = text.encode_utf16().flat_map(u16::to_le_bytes);
    for bytes in [
        text.as_bytes().to_vec(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        [0xff, 0xfe].into_iter().chain(wide).collect(),
    ] {
        assert_eq!(starts(read(bytes).unwrap()), ["B:W21,22:B1,2", "W:WK30:B5,6"]);
    }
}

#[test]
fn a_game_is_played_on_from_the_end_of_its_main_line() {
    let text = "[FEN \"B:W21,22:B1,2\"]\n1. 1-5 (1. 2-6) 21-17 *\n\n[FEN \"W:W30:B5\"]\n*\n";
    assert_eq!(starts(read(text).unwrap()), ["B:W17,22:B2,5", "W:W30:B5"]);
}

#[test]
fn a_bad_opening_is_refused_with_its_line() {
    for (text, named) in [
        ("B:W21:B1\n\nB:W21:B99\n", "openings:3: "),
        ("B:W21:B1\nB:W21:B\n", "openings:2: the game is already over"),
        ("1. 11-15 *\n\n1. 11-15 11-16 *\n", "openings:3: "),
        ("1. 11-15 *\n\n[FEN \"B:W14:B9\"]\n1. 9x18 *\n", "openings:3: the game is already over"),
        ("# nothing\n", "has no positions"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(named), "{text}: {error}");
    }
}
