//! The built library, loaded into another process as a match loads any such library.

use std::{
    env::{self, consts},
    process,
    time::Duration,
};

use tammi_ai::Stop;
use tammi_arena::{Match, Pace, Player, Seat, hub};
use tammi_core::Game;

#[test]
#[ignore = "the other tests run this as the library's host"]
fn host() {
    if env::args().any(|argument| argument == "as-host") {
        let name = format!("{}tammi_checkerboard{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
        hub::serve_library(&env::current_exe().unwrap().with_file_name(name)).unwrap();
        process::exit(0);
    }
}

fn library() -> Player {
    let arguments = ["--ignored", "--exact", "host", "as-host"];
    Player::hub(env::current_exe().unwrap(), arguments)
        .with("tables", "off")
        .unwrap()
        .with("book", "off")
        .unwrap()
        .with("hash", 1)
        .unwrap()
}

fn seat() -> Seat {
    Seat::start(&library(), Duration::from_secs(60)).unwrap()
}

#[test]
fn the_library_plays_whole_games_in_both_colours() {
    let opponent = "tammi,level=1".parse().unwrap();
    let mut contest = Match::new(library(), opponent, Pace::Time(Duration::from_millis(2)));
    contest.pairs = Some(1);
    let summary = contest.play(|_| {}).unwrap();
    assert!(summary.names()[0].starts_with("Tammi 0."));
    assert_eq!((summary.forfeits(), summary.results().pairs()), ([0, 0], 1));
    assert!(summary.efforts()[0].moves > 10);
}

#[test]
fn an_endless_search_shows_its_status_and_moves_when_told_to() {
    let (game, stop) = (Game::new(), Stop::new());
    let stop_at_a_line = |report: tammi_arena::Report| {
        if report.remark.contains(" pv ") {
            stop.stop();
        }
    };
    assert!(game.position().is_legal(seat().analyse(&game, &stop, stop_at_a_line).unwrap()));
    assert!(stop.is_stopped());
}

#[test]
fn a_king_that_goes_round_a_ring_is_followed_from_the_board_alone() {
    let game = Game::from_position("B:W14,15,22,23,32:BK10".parse().unwrap());
    let pace = Pace::Clock { time: Duration::from_secs(1), increment: Duration::ZERO };
    let mv = seat().choose(&game, pace, &Stop::new()).unwrap();
    assert_eq!((mv.from(), mv.captured().len()), (mv.to(), 4));
}

#[test]
fn a_limit_that_the_interface_lacks_is_refused() {
    let fault = seat().choose(&Game::new(), Pace::Depth(3), &Stop::new()).unwrap_err();
    assert!(fault.detail().contains("only by time"), "{fault}");
}
