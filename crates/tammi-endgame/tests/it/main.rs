//! The tables as a program uses them.

mod building;
mod files;
mod slices;
mod values;

use std::{collections::BTreeMap, ffi::OsString, fs, path::Path, sync::LazyLock};

use tammi_core::{Position, Side, Square, SquareSet};
use tammi_endgame::{Plan, Progress, Tables};
use tempfile::TempDir;

static FOUR_PIECES: LazyLock<Tables> = LazyLock::new(|| {
    let tables = Tables::in_memory();
    tables.build(Plan::new(4), &Progress::new()).unwrap();
    tables
});

/// A folder with the tables of up to this many pieces.
fn folder_of(pieces: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    Tables::open(folder.path()).build(Plan::new(pieces), &Progress::new()).unwrap();
    folder
}

fn contents(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// Random positions of this many pieces, with some on each side; the same ones every time.
fn positions(pieces: usize) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(pieces as u64);
    let mut squares: Vec<_> = Square::all().collect();
    let random = move || {
        rng.shuffle(&mut squares);
        let (black, white) = squares[..pieces].split_at(rng.usize(1..pieces));
        let [black, white] = [black, white].map(|squares| squares.iter().copied().collect());
        let kings = SquareSet::from_bits(rng.u32(..));
        Position::from_sets(Side::BOTH[rng.usize(..2)], black, white, kings).ok()
    };
    std::iter::repeat_with(random).flatten()
}
