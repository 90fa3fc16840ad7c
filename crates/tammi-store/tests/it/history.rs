use std::fs;

use tammi_store::{History, Home, KeptGame};

use crate::{file_with, record};

fn games(history: &History) -> Vec<KeptGame> {
    history.games(|error| panic!("{error}")).collect()
}

fn plies(history: &History) -> Vec<usize> {
    games(history).iter().map(|game| game.summary().plies()).collect()
}

#[test]
fn the_first_releases_games_are_listed_by_age_and_damage_hides_no_other() {
    let played = "[Date \"2026.01.01\"] [Event \"1\"] 9-14 1-0 9-14 9-14 * [Date \"2026.01.03\"] [Event \"3\"] 9-14 0-1";
    let (folder, _) = file_with("played.pdn", played);
    fs::create_dir(folder.path().join("games")).unwrap();
    for (day, text) in [(2, "[Event \"2\"] 9-14 *"), (4, "[Event \"4\"] 9-14 1-0"), (5, "")] {
        fs::write(folder.path().join(format!("games/2026-01-0{day}-120000-000000.pdn")), text)
            .unwrap();
    }
    let mut damaged = Vec::new();
    let history = History::new(&Home::at(folder.path()));
    let games: Vec<_> = history.games(|error| damaged.push(error.to_string())).collect();
    assert_eq!(games.iter().filter_map(|game| game.summary().event()).collect::<String>(), "4321");
    assert_eq!(games.iter().position(KeptGame::is_offered), Some(2));
    assert!(matches!(&damaged[..], [a, b] if a.contains("played.pdn") && b.contains("01-05")));
}

#[test]
fn a_game_moves_to_the_front_when_it_is_played_on_and_a_finished_one_stays() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(&Home::at(folder.path()));
    history.begin().save(&record("9-14")).unwrap();
    history.begin().save(&record("9-13 22-18 1-0")).unwrap();
    for (place, moves, expected) in
        [(1, "9-14 {A note}", &[2, 1][..]), (1, "9-14 22-18 5-9", &[3, 2]), (1, "9-13", &[1, 3, 2])]
    {
        let (_, mut autosave) = games(&history)[place].reopen().unwrap();
        (0..2).for_each(|_| autosave.save(&record(moves)).unwrap());
        assert_eq!(plies(&history), expected);
    }
}

#[test]
fn two_programs_that_resume_one_game_each_keep_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(&Home::at(folder.path()));
    let mut first = history.begin();
    first.save(&record("9-14")).unwrap();
    let (_, mut second) = games(&history)[0].reopen().unwrap();
    second.save(&record("9-14 22-18")).unwrap();
    first.save(&record("9-14 22-17 5-9")).unwrap();
    second.save(&record("9-14 22-18 5-9 24-20")).unwrap();
    assert_eq!(plies(&history), [4, 3]);
    assert!(second.keeps(&games(&history)[0]) && !first.keeps(&games(&history)[0]));
}

#[test]
fn a_game_that_is_aside_is_listed_but_not_offered() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(&Home::at(folder.path()));
    history.begin().save(&record("9-14")).unwrap();
    history.begin().aside(true).save(&record("9-13")).unwrap();
    let offered = || games(&history).iter().map(KeptGame::is_offered).collect::<Vec<_>>();
    assert_eq!(offered(), [false, true]);
    games(&history)[1].set_aside().unwrap();
    assert_eq!(offered(), [false, false]);
}
