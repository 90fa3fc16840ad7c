use std::fs;

use tammi_coach::{
    Challenge, Course, Experience, Learners, Lesson, NameError, Progress, Suggestion,
};
use tammi_core::Side;
use tammi_pdn::Record;
use tammi_session::{Command, Options, Player, Session};
use tammi_store::History;

use crate::{home, play_out, record, reviewer};

#[test]
fn the_released_progress_and_games_are_the_first_learners_and_nobody_elses() {
    let ((folder, home), stored) = (home(), include_str!("../fixtures/progress-v1.json"));
    fs::write(folder.path().join("progress.json"), stored).unwrap();
    History::new(&home).begin().save(&record("1. 11-15 *")).unwrap();
    let (before, mut learners) = (Progress::load(&home).unwrap(), Learners::default());
    learners.change(&home, |it| it.current_mut().answer(Experience::New)).unwrap();
    assert_eq!(Progress::load(&learners.home(&home)).unwrap(), before);

    learners.change(&home, |it| it.add("Aino")).unwrap().unwrap();
    learners.change(&home, |it| it.current_mut().answer(Experience::New)).unwrap();
    let own = learners.home(&home);
    play_out(&mut Course::lessons(Some(4), reviewer(), &own).unwrap());
    let progress = Progress::load(&own).unwrap();
    assert!(progress.has_finished(&Lesson::all()[4]) && !progress.has_finished(&Lesson::all()[0]));
    assert_eq!(progress.rating(), 500);
    assert_eq!([&home, &own].map(|it| History::new(it).games(drop).count()), [1, 0]);
    assert_eq!(Progress::load(&home).unwrap(), before);
}

#[test]
fn two_windows_that_each_add_a_learner_keep_both() {
    let (_folder, home) = home();
    let [mut one, mut other] = [Learners::default(), Learners::default()];
    one.change(&home, |it| it.add("Aino")).unwrap().unwrap();
    other.change(&home, |it| it.add("Eero")).unwrap().unwrap();
    one.change(&home, |it| it.current_mut().answer(Experience::Serious)).unwrap();
    let levels: Vec<_> = one.all().map(|(_, it)| (it.name(), it.challenge.level())).collect();
    assert_eq!(levels, [(None, 4), (Some("Aino"), 7), (Some("Eero"), 4)]);
}

#[test]
fn names_are_tidied_and_kept_apart_and_a_removed_one_comes_back() {
    let mut learners = Learners::default();
    learners.add("  Väinö\tV \n").unwrap();
    learners.current_mut().answer(Experience::New);
    assert_eq!(learners.current().name(), Some("Väinö V"));
    let errors = [" ", "VÄINÖ V", &"x".repeat(25)].map(|name| learners.add(name).unwrap_err());
    assert_eq!(errors, [NameError::Empty, NameError::Taken, NameError::TooLong]);
    learners.remove(1);
    assert_eq!((learners.number(), learners.all().count()), (0, 1));
    learners.add("väinö v").unwrap();
    assert_eq!((learners.number(), learners.current().experience()), (1, Some(Experience::New)));
}

#[test]
fn a_list_of_version_1_opens_and_a_damaged_one_is_left_alone() {
    let ((folder, home), stored) = (home(), include_str!("../fixtures/learners-v1.json"));
    let path = folder.path().join("learners.json");
    fs::write(&path, stored).unwrap();
    let (learners, damage) = Learners::load_or_stand_in(&home);
    let (current, names) = (learners.current(), learners.all().map(|it| it.1.name()));
    assert!(damage.is_none() && current.help.warnings && current.challenge == Challenge::new(1, 2));
    assert_eq!(Vec::from_iter(names), [None, Some("Aino")]);
    assert_eq!(learners.home(&home).own_dir(), folder.path().join("learners").join("2"));

    fs::write(&path, "{").unwrap();
    let (mut learners, damage) = Learners::load_or_stand_in(&home);
    learners.change(&home, |it| it.add("Eero")).unwrap().unwrap();
    assert!(damage.is_some() && fs::read(&path).unwrap() == b"{");
}

fn game(level: u8, odds: u8, has_won: bool) -> Record {
    let mut options = Options::default();
    (options.players[1], options.odds) = (Player::engine(level), odds);
    let mut session = Session::new(&options);
    let loser = if has_won { Side::White } else { Side::Black };
    session.apply(Command::Resign(loser), Default::default()).unwrap();
    session.record().clone()
}

#[test]
fn two_like_results_in_the_last_three_suggest_a_step() {
    let suggested = |games: &[(u8, u8, bool)]| {
        let records = games.iter().map(|&(level, odds, has_won)| game(level, odds, has_won));
        let next = Suggestion::from_games([Record::new()].into_iter().chain(records))?.challenge;
        Some((next.level(), next.odds()))
    };
    assert_eq!(suggested(&[(3, 0, true), (3, 0, false), (3, 0, true)]), Some((4, 0)));
    assert_eq!(suggested(&[(3, 0, false), (3, 0, false)]), Some((2, 0)));
    assert_eq!(suggested(&[(1, 0, false), (1, 0, false)]), Some((1, 1)));
    assert_eq!(suggested(&[(1, 2, true), (1, 2, true)]), Some((1, 1)));
    assert_eq!(suggested(&[(3, 0, true), (2, 0, true), (2, 0, true)]), None);
    assert_eq!(suggested(&[(3, 0, false), (3, 0, true), (3, 0, true)]), None);
    assert_eq!(suggested(&[(10, 0, true), (10, 0, true)]), None);
}
