use std::{fs, path::Path};

use tammi_endgame::{Damage, Error, Plan, Progress, Tables, Verdict};

use crate::{FOUR_PIECES, folder_of, position, positions};

const KINGS: &str = "0m1k-0m1k.outcome";

/// Changes a file's bytes, and gives them back.
fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

/// Makes the checksum match the changed bytes.
fn reseal(bytes: &mut [u8]) {
    let (covered, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(covered).to_le_bytes();
}

#[test]
fn any_changed_byte_and_any_cut_is_named_and_gives_no_answer() {
    let folder = folder_of(2);
    let path = folder.path().join(KINGS);
    let good = fs::read(&path).unwrap();
    for at in 0..good.len() {
        let mut changed = good.clone();
        changed[at] ^= 1 << (at % 8);
        for bytes in [&changed[..], &good[..at]] {
            fs::write(&path, bytes).unwrap();
            let (tables, kings) = (Tables::open(folder.path()), position("B:WK1:BK32"));
            assert_eq!(tables.verdict(&kings), None);
            assert_eq!(tables.probe(&kings).unwrap_err().path(), Some(&*path));
            assert_eq!(tables.faults().len(), 1);
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    }
}

#[test]
fn the_other_tables_go_on_giving_right_answers() {
    let folder = folder_of(3);
    fs::remove_file(folder.path().join("1m0k-0m1k.outcome")).unwrap();
    edit(&folder.path().join("0m2k-0m1k.distance"), |bytes| bytes.truncate(100));
    let (tables, mut answered) = (Tables::open(folder.path()), 0);
    for position in positions(3).take(5000) {
        if let Ok(value) = tables.probe(&position) {
            let right = FOUR_PIECES.probe(&position).unwrap();
            assert_eq!(value.verdict(), right.verdict());
            assert!(value.plies().is_none() || value.plies() == right.plies());
            answered += 1;
        }
    }
    assert!((4500..5000).contains(&answered));
    let faults = tables.faults();
    assert!(faults.iter().any(|fault| matches!(fault, Error::Missing { .. })));
    assert!(
        faults.iter().any(|fault| matches!(fault, Error::Damaged { damage: Damage::CutOff, .. }))
    );
    let found = tables.verify(&Progress::new()).unwrap();
    assert_eq!((found.faults.len(), found.tables + found.unchecked), (2, 46));
}

#[test]
fn a_table_under_another_name_is_refused() {
    let folder = folder_of(2);
    fs::copy(folder.path().join("0m1k-0m1k.distance"), folder.path().join(KINGS)).unwrap();
    let refused = Tables::open(folder.path()).probe(&position("B:WK1:BK32"));
    assert!(matches!(refused, Err(Error::Damaged { damage: Damage::Misnamed, .. })));
}

#[test]
fn verify_finds_wrong_values_behind_a_right_checksum() {
    let folder = folder_of(2);
    let path = folder.path().join("1m0k-1m0k.outcome");
    let (good, mut wrong_values) = (fs::read(&path).unwrap(), 0);
    let sample: Vec<_> = positions(2).take(300).collect();
    for at in 0..good.len() - 4 {
        edit(&path, |bytes| {
            bytes.clone_from(&good);
            bytes[at] ^= 1 << (at % 8);
            reseal(bytes);
        });
        let tables = Tables::open(folder.path());
        let is_right = sample.iter().all(|at| tables.verdict(at) == FOUR_PIECES.verdict(at));
        let faults = tables.verify(&Progress::new()).unwrap().faults;
        assert!(is_right || !faults.is_empty(), "byte {at}");
        wrong_values += usize::from(matches!(
            faults[..],
            [Error::Damaged { damage: Damage::WrongValue(_), .. }]
        ));
    }
    assert!(wrong_values > 0);
}

#[test]
fn a_build_replaces_a_damaged_file_and_names_it() {
    let folder = folder_of(2);
    edit(&folder.path().join(KINGS), |bytes| bytes[70] ^= 1);
    let (tables, kings) = (Tables::open(folder.path()), position("B:WK1:BK32"));
    assert_eq!(tables.verdict(&kings), None);
    assert_eq!(tables.build(Plan::new(2), &Progress::new()).unwrap(), 1);
    assert_eq!(tables.verdict(&kings), Some(Verdict::Draw));
    assert!(matches!(tables.faults()[..], [Error::Damaged { damage: Damage::Checksum, .. }]));
}

#[test]
fn a_newer_file_is_refused_and_left_untouched() {
    let folder = folder_of(2);
    let newer = edit(&folder.path().join(KINGS), |bytes| bytes[8] = 2);
    let tables = Tables::open(folder.path());
    let refused = tables.build(Plan::new(2), &Progress::new());
    assert!(matches!(refused, Err(Error::Newer { version: 2, .. })));
    tables.build_basic_in_background().unwrap().join().unwrap();
    assert_eq!(tables.verdict(&position("B:WK1:BK32")), Some(Verdict::Draw));
    assert_eq!(fs::read(folder.path().join(KINGS)).unwrap(), newer);
}

#[test]
fn tables_of_the_first_version_still_open() {
    let tables = Tables::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1"));
    let kings = |pieces| positions(pieces).filter(|at| at.crowned() == at.occupied());
    for position in positions(2).take(2000).chain(kings(3).take(2000)) {
        assert_eq!(tables.probe(&position).unwrap(), FOUR_PIECES.probe(&position).unwrap());
    }
    for position in kings(4).filter(|at| at.pieces(at.turn()).len() == 2).take(2000) {
        assert_eq!(tables.verdict(&position), FOUR_PIECES.verdict(&position), "{position}");
    }
}

#[test]
fn refreshing_takes_in_a_table_that_another_program_has_supplied_or_mended() {
    for spoil in [|path: &Path| fs::remove_file(path), |path: &Path| fs::write(path, "spoilt")] {
        let (folder, kings) = (folder_of(3), position("B:WK1:BK32"));
        spoil(&folder.path().join(KINGS)).unwrap();
        let tables = Tables::open(folder.path());
        assert_eq!(tables.verdict(&kings), None);
        tables.refresh();
        assert!(!tables.has(Plan::new(3)));

        Tables::open(folder.path()).build(Plan::new(3), &Progress::new()).unwrap();
        tables.refresh();
        assert_eq!(tables.verdict(&kings), Some(Verdict::Draw));
    }
}
