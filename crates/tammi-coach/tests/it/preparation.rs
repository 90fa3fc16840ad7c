//! The deck, and analysis that stays.

use std::fs;

use tammi_ai::{Engine, Limit};
use tammi_coach::{AnalysisSettings, Difficulty, Hardness, Notebook, OwnResults};
use tammi_core::{Game, Side};
use tammi_openings::Style;

use crate::{home, record};

#[test]
fn every_ballot_has_a_difficulty_and_the_notorious_ones_are_hard() {
    assert!(Style::ThreeMove.deck().all(|ballot| Difficulty::of(ballot).is_some()));
    let of = |name| Difficulty::of(Style::ThreeMove.pick(name).unwrap()).unwrap();
    for (name, weaker) in [("octopus", Side::Black), ("black widow", Side::White)] {
        assert!(of(name).grade >= Hardness::Hard && of(name).weaker == weaker, "{name}");
    }
    assert_eq!(of("11-15 23-19 8-11").grade, Hardness::Even);
}

#[test]
fn own_results_count_finished_games_against_the_computer_by_side() {
    let tags = r#"[BlackType "program"] [BlackLevel "4"] [WhiteType "human"]"#;
    let games =
        ["1-0", "1/2-1/2", "*"].map(|it| record(&format!("{tags} 9-13 21-17 5-9 25-21 {it}")));
    let (own, ballot) = (OwnResults::of(games), |it| Style::ThreeMove.ballot(it).unwrap());
    let [black, white] = own.with(ballot(1));
    assert_eq!((black.games, white.games, white.losses, white.draws), (0, 2, 1, 1));
    let mut ballots = [ballot(2), ballot(1)];
    own.sort(&mut ballots, tammi_coach::DeckOrder::Trouble);
    assert_eq!(ballots, [ballot(1), ballot(2)]);
}

#[test]
fn a_deep_result_is_found_by_another_order_of_moves_and_a_shallow_one_is_not_kept() {
    let (_folder, home) = home();
    let (notebook, game) = (Notebook::new(&home), record("9-13 24-20 10-14 *").game());
    let other = record("10-14 24-20 9-13 *").game();
    let [short, long] = [1_000, 2_100_000].map(|it| Engine::new().search(&game, Limit::nodes(it)));
    notebook.keep(&game, &short, 1).unwrap();
    assert!(notebook.find(&other, 1).unwrap().is_none());
    notebook.keep(&game, &long, 1).unwrap();
    let kept = notebook.find(&other, 1).unwrap().unwrap().analysis;
    assert_eq!((kept.lines(), kept.depth()), (long.lines(), long.depth()));
    assert!(notebook.find(&other, 2).unwrap().is_none());
}

#[test]
fn analysis_and_its_settings_of_version_1_open_and_damage_is_refused() {
    let (folder, home) = home();
    fs::write(folder.path().join("analysis.json"), include_str!("../fixtures/analysis-v1.json"))
        .unwrap();
    let settings = AnalysisSettings::load_or_stand_in(&home).0;
    assert_eq!(
        (settings.threads, settings.megabytes, settings.lines),
        (Some(3), Some(256), Some(2))
    );

    let (page, stored) = (
        folder.path().join("analysis/b00000ffffff0000000000000.json"),
        include_str!("../fixtures/kept-v1.json"),
    );
    fs::create_dir(folder.path().join("analysis")).unwrap();
    fs::write(&page, stored).unwrap();
    let kept = Notebook::new(&home).find(&Game::new(), 1).unwrap().unwrap();
    assert_eq!((kept.analysis.depth(), kept.analysis.score().centimen(), kept.threads), (31, 3, 2));
    fs::write(&page, stored.replace("23-19", "9-13")).unwrap();
    assert!(Notebook::new(&home).find(&Game::new(), 1).is_err());
}
