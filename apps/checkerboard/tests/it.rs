//! The built library, loaded into another process as a match loads any such library.

use std::{
    env::{self, consts},
    process,
    time::Duration,
};

use tammi_ai::Stop;
use tammi_arena::{Match, Pace, Player, Seat, checkerboard::Engine, hub};
use tammi_core::Game;
use tammi_store::Home;
use tempfile::TempDir;

#[test]
#[ignore = "the other tests run this as the library's host"]
fn host() {
    if let Some(home) = env::args().find_map(|it| it.strip_prefix("home:").map(str::to_owned)) {
        #[allow(unsafe_code)]
        // SAFETY: this is the only test that this process runs, and it has started no thread.
        unsafe {
            env::set_var("TAMMI_HOME", home);
        }
        let name = format!("{}tammi_checkerboard{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
        hub::serve_library(&env::current_exe().unwrap().with_file_name(name)).unwrap();
        process::exit(0);
    }
}

fn untouched(home: &TempDir) -> Player {
    let arguments = ["--ignored", "--exact", "host", &format!("home:{}", home.path().display())];
    Player::hub(env::current_exe().unwrap(), arguments)
}

fn library(home: &TempDir) -> Player {
    untouched(home)
        .with("tables", "off")
        .unwrap()
        .with("book", "off")
        .unwrap()
        .with("hash", 1)
        .unwrap()
}

fn seat(home: &TempDir) -> Seat {
    Seat::start(&library(home), Duration::from_secs(60)).unwrap()
}

#[test]
fn the_library_plays_whole_games_in_both_colours() {
    let home = TempDir::new().unwrap();
    let opponent = "tammi,level=1".parse().unwrap();
    let mut contest = Match::new(library(&home), opponent, Pace::Time(Duration::from_millis(2)));
    contest.pairs = Some(1);
    let summary = contest.play(|_| {}).unwrap();
    assert!(summary.names()[0].starts_with("Tammi 0."));
    assert_eq!((summary.forfeits(), summary.results().pairs()), ([0, 0], 1));
    assert!(summary.efforts()[0].moves > 10);
}

#[test]
fn an_endless_search_shows_its_status_and_moves_when_told_to() {
    let home = TempDir::new().unwrap();
    let (game, stop) = (Game::new(), Stop::new());
    let stop_at_a_line = |report: tammi_arena::Report| {
        if report.remark.contains(" pv ") {
            stop.stop();
        }
    };
    assert!(game.position().is_legal(seat(&home).analyse(&game, &stop, stop_at_a_line).unwrap()));
    assert!(stop.is_stopped());
}

#[test]
fn a_king_that_goes_round_a_ring_is_followed_from_the_board_alone() {
    let home = TempDir::new().unwrap();
    let game = Game::from_position("B:W14,15,22,23,32:BK10".parse().unwrap());
    let pace = Pace::Clock { time: Duration::from_secs(1), increment: Duration::ZERO };
    let mv = seat(&home).choose(&game, pace, &Stop::new()).unwrap();
    assert_eq!((mv.from(), mv.captured().len()), (mv.to(), 4));
}

#[test]
fn a_limit_that_the_interface_lacks_is_refused() {
    let home = TempDir::new().unwrap();
    let fault = seat(&home).choose(&Game::new(), Pace::Depth(3), &Stop::new()).unwrap_err();
    assert!(fault.detail().contains("only by time"), "{fault}");
}

#[test]
fn what_a_player_changes_is_put_back() {
    let home = TempDir::new().unwrap();
    let engine = || Engine::remembering(&Home::at(home.path()));
    let settings = || ["book", "dbpath"].map(|it| engine().command(&format!("get {it}")).unwrap());
    engine().command("set dbpath Väinö's tables").unwrap();
    let player = library(&home).with("set.dbpath", "elsewhere").unwrap();
    let seat = Seat::start(&player, Duration::from_secs(60)).unwrap();
    assert_eq!(settings(), ["0", "elsewhere"]);
    drop(seat);
    // A host that is slow to end is killed, and then it falls to the next.
    let _next = Seat::start(&untouched(&home), Duration::from_secs(60)).unwrap();
    assert_eq!(settings(), ["3", "Väinö's tables"]);
}
