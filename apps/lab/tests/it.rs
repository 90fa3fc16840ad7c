//! The lab's commands, on jobs of a few games.

use std::{fs, path::Path};

use assert_cmd::Command;
use tammi_ai::{Book, Network};
use tempfile::TempDir;

fn lab(folder: &Path, call: &str) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_tammi-lab")).current_dir(folder).args(call.split(' ')).assert()
}

fn size(folder: &Path, name: &str) -> u64 {
    fs::metadata(folder.join(name)).unwrap().len()
}

#[test]
fn self_play_that_was_killed_goes_on_to_the_same_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a");
    lab(folder.path(), "selfplay -o a --games 6 --nodes 100").success();
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    lab(folder.path(), "selfplay -o a --games 6 --nodes 100 --seed 1").failure();
    lab(folder.path(), "selfplay -o a --games 6 --nodes 100").success();
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[test]
fn shards_play_the_games_of_the_whole_run() {
    let folder = TempDir::new().unwrap();
    for (name, shard) in [("all", "1/1"), ("odd", "1/2"), ("even", "2/2")] {
        lab(folder.path(), &format!("selfplay -o {name} --games 7 --nodes 100 --shard {shard}"))
            .success();
    }
    let header = 16;
    assert_eq!(
        size(folder.path(), "odd") + size(folder.path(), "even") - header,
        size(folder.path(), "all")
    );
}

#[test]
fn seeded_training_on_old_and_new_files_learns_that_more_pieces_are_better() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("games"), include_bytes!("fixtures/games-1.bin")).unwrap();
    lab(folder.path(), "selfplay --random --games 6 --seed 1 -o more").success();
    for name in ["one", "other"] {
        lab(folder.path(), &format!("train games more -o {name} --epochs 80 --rate 0.005"))
            .success();
    }
    let [one, other] = ["one", "other"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert_eq!(one, other);
    let worth = |fen: &str| {
        Network::from_bytes(&one).unwrap().evaluate(&fen.parse().unwrap()).expectation()
    };
    let (ahead, behind) = (worth("B:W21,23,24,29,31:B1-12"), worth("B:W21-32:B2,4,9,10,12"));
    assert!(ahead > 0.2 && behind < -0.2, "{ahead} and {behind}");
}

#[test]
fn a_book_is_extended_by_asking_for_more() {
    let folder = TempDir::new().unwrap();
    for positions in [3, 8] {
        lab(folder.path(), &format!("book -o book --nodes 500 --positions {positions}")).success();
        assert_eq!(
            Book::from_bytes(&fs::read(folder.path().join("book")).unwrap()).unwrap().len(),
            positions
        );
    }
}

#[test]
fn a_spoilt_count_is_not_taken_for_a_game_that_was_cut_off() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a");
    lab(folder.path(), "selfplay -o a --games 2 --nodes 100").success();
    let mut spoilt = fs::read(&path).unwrap();
    // The high byte of the first game's count.
    spoilt[17] = 0x40;
    fs::write(&path, &spoilt).unwrap();
    lab(folder.path(), "selfplay -o a --games 1 --nodes 100").failure();
    assert_eq!(fs::read(&path).unwrap(), spoilt);
}

fn book(folder: &Path, name: &str) -> Book {
    Book::open(folder.join(name)).unwrap()
}

#[test]
fn the_books_of_shards_merge_and_the_longer_search_is_kept() {
    let folder = TempDir::new().unwrap();
    let path = folder.path();
    for call in [
        "book -o odd --nodes 500 --positions 6 --shard 1/2",
        "book -o even --nodes 500 --positions 6 --shard 2/2",
        "book -o deep --nodes 20000 --positions 6 --shard 1/2",
        "book -o all --merge odd even",
        "book -o best --merge odd deep odd",
    ] {
        lab(path, call).success();
    }
    lab(path, "book -o nothing").code(2);
    lab(path, "book -o all --positions 13 --nodes 500 --endgame nowhere").failure();
    lab(path, "book -o all --merge odd --games games").code(2);
    assert_eq!(book(path, "all").len(), 12);
    assert_eq!(book(path, "best"), book(path, "deep"));
}

#[test]
fn a_book_takes_the_commonest_positions_of_games_and_all_of_a_lost_one() {
    let folder = TempDir::new().unwrap();
    let games = "1. 11-15 23-19 1/2-1/2\n\n1. 11-15 22-17 1/2-1/2\n\n1. 9-13 24-20 2. 5-9 0-1\n";
    fs::write(folder.path().join("games"), games).unwrap();
    let has = |moves: &[&str]| {
        let mut game = tammi_core::Game::new();
        moves.iter().for_each(|mv| _ = game.play(mv).unwrap());
        !book(folder.path(), "book").moves(&game.position()).is_empty()
    };
    lab(folder.path(), "book -o book --nodes 500 --positions 2 --games games").success();
    assert!(has(&[]) && has(&["11-15"]) && !has(&["9-13"]));
    lab(folder.path(), "book -o book --nodes 500 --lost games").success();
    assert!(has(&["9-13", "24-20", "5-9"]) && !has(&["11-15", "23-19"]));
}

#[test]
fn a_trimmed_book_keeps_the_scores_of_the_ballots_and_of_the_games() {
    let folder = TempDir::new().unwrap();
    let path = folder.path();
    fs::write(path.join("games"), "1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 *").unwrap();
    lab(path, "book -o large --nodes 500 --positions 6 --games games").success();
    lab(path, "book -o large --nodes 500 --positions 40").success();
    lab(path, "book-trim large -o small --positions 12 --games games").success();
    let mut game = tammi_core::Game::new();
    for mv in ["11-15", "23-19", "8-11", "22-17", "4-8"] {
        game.play(mv).unwrap();
    }
    let [large, small] = ["large", "small"].map(|it| book(path, it));
    assert_eq!((small.len(), small.look_up(&game.position()).len()), (12, 3));
    assert_eq!(small.look_up(&game.position()), large.look_up(&game.position()));
}

#[test]
fn tuning_moves_the_margins_and_its_check_sees_a_ruinous_one() {
    let folder = TempDir::new().unwrap();
    let printed = |call| {
        String::from_utf8(lab(folder.path(), call).success().get_output().stdout.clone()).unwrap()
    };
    let tuned = printed("spsa --steps 8 --check 0 --nodes 200 --rate 0.5");
    assert_ne!(tuned, printed("spsa --steps 0 --check 0"));
    let checked = printed("spsa --steps 0 --check 12 --nodes 1000 --from cramped=12");
    assert!(checked.lines().last().unwrap().starts_with('-'), "{checked}");
    lab(folder.path(), "spsa --from nonsense=1").failure();
}
