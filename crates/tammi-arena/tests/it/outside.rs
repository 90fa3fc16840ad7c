//! Outside engines, which here are this test program run again.

use std::{
    env,
    io::{self, BufRead, Read, Write},
    process, thread,
    time::Duration,
};

use tammi_ai::Stop;
use tammi_arena::{FaultKind, Match, MatchError, Pace, Player, Seat, hub};
use tammi_core::Game;
use tempfile::TempDir;

use crate::{play, quick, records};

#[test]
#[ignore = "the other tests run this as an engine"]
fn engine() {
    let habit = env::args().find_map(|argument| argument.strip_prefix("habit:").map(str::to_owned));
    let Some(habit) = habit else { return };
    writeln!(io::stdout(), "\nA banner that is not \"Hub").unwrap();
    hub::serve(io::BufReader::new(Habit(habit, 0)), io::stdout()).unwrap();
    process::exit(0);
}

/// Standard input, with something going wrong at the fifth search of each run.
struct Habit(String, u32);

impl Read for Habit {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut line = String::new();
        io::stdin().lock().read_line(&mut line)?;
        self.1 += u32::from(line.starts_with("go"));
        if line.starts_with("go") && self.1 == 5 {
            match self.0.as_str() {
                "crash" => process::exit(7),
                "hang" => thread::sleep(Duration::from_secs(600)),
                "dawdle" => thread::sleep(Duration::from_secs(2)),
                "cheat" => writeln!(io::stdout(), "done move=1-32")?,
                "babble" => loop {
                    writeln!(io::stdout(), "info depth=1")?;
                },
                _ => {}
            }
        }
        line.as_bytes().read(buffer)
    }
}

fn outside(habit: &str) -> Player {
    let habit = format!("habit:{habit}");
    Player::hub(env::current_exe().unwrap(), ["--ignored", "--exact", "outside::engine", &habit])
}

/// Plays one pair, and checks that the engine was started again and forfeited both games.
fn forfeits(mut contest: Match, habit: &str) -> (String, String) {
    let folder = TempDir::new().unwrap();
    contest.players[0] = outside(habit).with("hash", 1).unwrap().with("level", 3).unwrap();
    contest.output = Some(folder.path().join("match.pdn"));
    let summary = play(&contest);
    assert_eq!((summary.forfeits(), summary.losses()), ([2, 0], 2));
    assert_eq!(summary.efforts()[0].moves / 2, if habit == "dawdle" { 5 } else { 4 });
    let termination =
        records(&contest.output.unwrap())[1].tags().get("Termination").unwrap().into();
    (termination, summary.last_forfeits()[0].unwrap().to_owned())
}

#[test]
fn an_engine_plays_the_same_games_over_hub_as_in_this_process() {
    let mut contest = quick(3);
    let inside = play(&contest);
    contest.players[0] = outside("sound");
    let over_hub = play(&contest);
    assert_eq!(over_hub.results(), inside.results());
    assert_eq!(over_hub.efforts().map(|e| e.nodes), inside.efforts().map(|e| e.nodes));
    assert!(over_hub.names()[0].starts_with("Tammi 0."));
}

#[test]
fn a_crash_forfeits_one_game() {
    let (termination, reason) = forfeits(quick(1), "crash");
    assert_eq!(termination, "abandoned");
    assert!(reason.starts_with("ended unexpectedly") && reason.contains('7'), "{reason}");
}

#[test]
fn an_illegal_move_forfeits_one_game() {
    let (termination, reason) = forfeits(quick(1), "cheat");
    assert_eq!(termination, "rules infraction");
    assert!(reason.contains("1-32 is not legal"), "{reason}");
}

#[test]
fn a_hang_forfeits_one_game_whether_silent_or_not() {
    thread::scope(|scope| {
        for habit in ["hang", "babble"] {
            let mut contest = quick(1);
            contest.patience = Duration::from_secs(2);
            scope
                .spawn(move || assert_eq!(forfeits(contest, habit).1, "did not answer: no 'done'"));
        }
    });
}

#[test]
fn overstepping_the_clock_forfeits_one_game() {
    let mut contest = quick(1);
    contest.pace = Pace::Clock { time: Duration::from_millis(1500), increment: Duration::ZERO };
    assert_eq!(forfeits(contest, "dawdle").0, "time forfeit");
}

#[test]
fn a_player_that_cannot_be_got_ready_ends_the_match_before_it_begins() {
    for (player, kind, named) in [
        (Player::hub("no-such-engine", ["hub"]), FaultKind::Start, "no-such-engine"),
        (Player::hub(env::current_exe().unwrap(), ["--list"]), FaultKind::Start, "exit"),
        (outside("sound").with("set.colour", "red").unwrap(), FaultKind::Refusal, "'colour'"),
        (
            outside("sound").with("network", "no-such.bin").unwrap(),
            FaultKind::Refusal,
            "no-such.bin",
        ),
    ] {
        let mut contest = quick(1);
        contest.players[1] = player;
        let Err(MatchError::Player { fault, .. }) = contest.play(|_| {}) else { panic!("{named}") };
        assert_eq!(fault.kind(), kind);
        assert!(fault.detail().contains(named), "{fault}");
    }
}

#[test]
fn an_outside_analyst_reports_until_it_is_stopped() {
    let player = outside("sound").with("tables", "off").unwrap().with("hash", 1).unwrap();
    let mut seat = Seat::start(&player, Duration::from_secs(60)).unwrap();
    let (game, stop, mut last) = (Game::new(), Stop::new(), None);
    let best = seat.analyse(&game, &stop, |report| {
        if report.depth >= Some(5) {
            stop.stop();
        }
        last = Some(report);
    });
    let last = last.unwrap();
    assert_eq!(best, Ok(last.line[0]));
    assert!(last.depth >= Some(5) && last.score.unwrap().abs() < 100);
}
