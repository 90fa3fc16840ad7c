//! The code that builds eight pieces, on endings small enough to check against the whole tables.

use std::{fs, path::Path, sync::LazyLock, thread};

use tammi_core::{Game, Position};
use tammi_endgame::{Damage, Error, Metric, Plan, Progress, Resource, Slice, Tables, Verdict};
use tempfile::TempDir;

use crate::{FOUR_PIECES, contents, folder_of, position, positions};

const KINGS: &str = "0m2k-0m1k.0-0.slice";

fn plan(pieces: usize) -> Plan {
    Plan::new(pieces).distances(0).sliced()
}

fn build(folder: &Path, plan: Plan) -> usize {
    Tables::open(folder).build(plan, &Progress::new()).unwrap()
}

fn sliced(pieces: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    build(folder.path(), plan(pieces));
    folder
}

/// Four pieces, in the least memory that they can be built in.
static SLICED: LazyLock<Tables> = LazyLock::new(|| {
    let tables = Tables::in_memory();
    tables.build(plan(4).memory_limit(plan(4).memory()), &Progress::new()).unwrap();
    tables
});

#[test]
fn slices_agree_with_the_distances_whatever_the_cache() {
    for cache in [0, Tables::DEFAULT_CACHE] {
        SLICED.set_cache(cache);
        for position in (2..=4).flat_map(|pieces| positions(pieces).take(5000)) {
            let plies = FOUR_PIECES.probe(&position).unwrap().plies();
            let verdict = plies.map_or(Verdict::Draw, |it| [Verdict::Loss, Verdict::Win][it % 2]);
            assert_eq!(SLICED.verdict(&position), Some(verdict), "{position}");
        }
    }
    let counts = |tables: &Tables| {
        let outcomes = tables.stats().into_iter().map(Result::unwrap);
        Vec::from_iter(outcomes.filter(|it| it.metric == Metric::Outcome).map(|it| it.counts))
    };
    assert_eq!(counts(&SLICED), counts(&FOUR_PIECES));
    let found = SLICED.verify(&Progress::new()).unwrap();
    assert_eq!((found.tables, found.positions, found.faults.len()), (41, 6_408_836, 0));
}

#[test]
fn builds_that_share_a_folder_or_take_one_slice_each_make_the_same_files() {
    let [together, singly] = [(); 2].map(|()| TempDir::new().unwrap());
    let one = || build(together.path(), plan(4));
    let built =
        thread::scope(|scope| [scope.spawn(one), scope.spawn(one)].map(|it| it.join().unwrap()));
    let waves = Tables::open(singly.path()).waves(plan(4));
    assert_eq!(built[0] + built[1], waves.concat().len());
    for &slice in waves.iter().flat_map(|wave| wave.iter().rev()) {
        assert_eq!(build(singly.path(), plan(4).only(slice)), 1);
    }
    assert!(contents(&together.path().join("slices")) == contents(&singly.path().join("slices")));
}

#[test]
fn a_slice_built_too_soon_names_one_that_it_needs() {
    let (folder, slice) = (sliced(2), Slice::from_name("1m1k-0m1k.0-0").unwrap());
    let refused = Tables::open(folder.path()).build(plan(3).only(slice), &Progress::new());
    assert!(
        matches!(refused, Err(Error::Missing { path, .. }) if path.ends_with("0m1k-0m2k.0-0.slice"))
    );
}

#[test]
fn a_half_built_class_answers_where_it_can_and_is_finished_later() {
    let folder = sliced(3);
    let tables = Tables::open(folder.path());
    for name in ["0m3k-0m1k.0-0", "1m2k-0m1k.7-0"] {
        tables.build(plan(4).only(Slice::from_name(name).unwrap()), &Progress::new()).unwrap();
    }
    let (ahead, behind) = (position("B:WK1:B25,K30,K31"), position("B:WK1:B21,K30,K31"));
    assert_eq!([ahead, behind].map(|it| tables.verdict(&it)), [Some(Verdict::Win), None]);
    let lacking = tables.probe(&behind).unwrap_err();
    assert!(lacking.path().unwrap().ends_with("1m2k-0m1k.6-0.slice"));
    assert!(tables.faults().is_empty() && !tables.has(plan(4)));
    tables.build(plan(4), &Progress::new()).unwrap();
    assert_eq!(tables.verdict(&behind), Some(Verdict::Win));
}

#[test]
fn any_changed_byte_and_any_cut_of_a_slice_is_named_and_gives_no_answer_until_it_is_mended() {
    let (folder, kings) = (sliced(3), position("B:WK1:BK29,K30"));
    let path = folder.path().join("slices").join(KINGS);
    let (good, mut blocks) = (fs::read(&path).unwrap(), 0);
    for at in 0..good.len() {
        let mut changed = good.clone();
        changed[at] ^= 1 << (at % 8);
        for bytes in [&good[..at], &changed] {
            fs::write(&path, bytes).unwrap();
            let tables = Tables::open(folder.path());
            let all_kings = positions(3).filter(|it| it.crowned() == it.occupied()).take(100);
            for position in all_kings.chain([kings]) {
                let verdict = tables.verdict(&position);
                assert!(verdict.is_none() || verdict == FOUR_PIECES.verdict(&position));
            }
            let faults = tables.faults();
            assert_eq!(Vec::from_iter(faults.iter().map(Error::path)), [Some(&*path)], "{at}");
            blocks +=
                usize::from(matches!(faults[0], Error::Damaged { damage: Damage::Block(_), .. }));
        }
    }
    let found = Tables::open(folder.path()).verify(&Progress::new()).unwrap();
    assert!(blocks > 0 && found.faults.len() == 1 && found.unchecked > 0, "{found:?}");
    assert_eq!(build(folder.path(), plan(3)), 1);
    assert_eq!(fs::read(&path).unwrap(), good);
}

#[test]
fn verify_finds_a_wrong_slice_behind_right_checksums() {
    let folder = sliced(2);
    let path = folder.path().join("slices/0m1k-0m1k.0-0.slice");
    let mut bytes = fs::read(&path).unwrap();
    // The file has one block, after a head of 432 bytes.
    let (block, checksum) = bytes[432..].split_last_chunk_mut().unwrap();
    block[3] ^= 0x10;
    *checksum = crc32fast::hash(block).to_le_bytes();
    fs::write(&path, bytes).unwrap();
    let faults = Tables::open(folder.path()).verify(&Progress::new()).unwrap().faults;
    assert!(
        matches!(&faults[0], Error::Damaged { damage: Damage::WrongValue(_), path: at, .. } if *at == path),
        "{faults:?}"
    );
}

#[test]
fn whole_tables_are_left_as_they_are_when_slices_extend_them() {
    let folder = folder_of(3);
    let before = contents(folder.path());
    build(folder.path(), Plan::new(4).distances(3).per_side(2).sliced());
    assert!(
        before.iter().all(|(name, bytes)| fs::read(folder.path().join(name)).unwrap() == *bytes)
    );
    let tables = Tables::open(folder.path());
    assert!(tables.has(Plan::new(4).distances(3).per_side(2)) && tables.per_side() == 2);
    assert_eq!(tables.verdict(&position("W:WK23,K27:B12,K28")), Some(Verdict::Win));
    assert_eq!(tables.verdict(&position("B:WK1:BK29,K30,K31")), None);
    assert!(
        tables.verify(&Progress::new()).unwrap().faults.is_empty() && tables.faults().is_empty()
    );
}

#[test]
fn slices_of_the_first_version_still_open() {
    let tables = Tables::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/slices-1"));
    let kings =
        positions(4).filter(|at| at.crowned() == at.occupied() && at.pieces(at.turn()).len() == 2);
    for position in positions(2).take(1000).chain(kings.take(1000)) {
        assert_eq!(tables.verdict(&position), FOUR_PIECES.verdict(&position), "{position}");
    }
}

#[test]
fn a_build_that_cannot_fit_is_refused_with_one_that_would() {
    let (tables, limit) = (Tables::in_memory(), 1 << 30);
    let eight = Plan::new(8).per_side(4).memory_limit(limit);
    let refused = tables.build(eight, &Progress::new()).unwrap_err();
    let Error::NoRoom { resource: Resource::Memory, needed, fits: Some((pieces, side)), .. } =
        refused
    else {
        panic!("{refused}")
    };
    assert!(
        tables.estimate(eight.memory_limit(needed)).unwrap().memory <= needed && needed < 8 << 30
    );
    let smaller = tables.estimate(Plan::new(pieces).per_side(side).memory_limit(limit)).unwrap();
    assert!(pieces >= 6 && smaller.memory <= limit && tables.pieces() == 0);
}

#[test]
fn converting_moves_are_within_a_ply_of_the_stored_conversions() {
    let whole = Tables::in_memory();
    whole.build(Plan::new(4).distances(0), &Progress::new()).unwrap();
    let plies = |position: &Position| FOUR_PIECES.probe(position).unwrap().plies_to_convert();
    let is_slow = |position: &Position| plies(position).is_some_and(|plies| plies > 4);
    for tables in [&whole, &*SLICED] {
        for position in positions(4).filter(is_slow).take(300) {
            for mv in tables.converting_moves(&position, || true).unwrap() {
                let after = position.play_unchecked(mv);
                assert_eq!(tables.verdict(&after), tables.verdict(&position).map(|it| !it));
                assert!(
                    (plies(&after).unwrap() + 1).abs_diff(plies(&position).unwrap()) <= 1,
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn converting_moves_win_against_the_longest_defence() {
    for start in positions(4).filter(|it| SLICED.verdict(it) == Some(Verdict::Win)).take(200) {
        let mut game = Game::from_position(start);
        while game.outcome().is_none() {
            let moves = SLICED.converting_moves(&game.position(), || true).unwrap();
            game.play_move(moves[0]).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(start.turn()), "{start}");
    }
}
