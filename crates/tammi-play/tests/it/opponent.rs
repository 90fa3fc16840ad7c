use tammi_core::{Ending, Game, Move, Outcome, Position, Side};
use tammi_endgame::{Plan, Tables};
use tammi_pdn::Record;
use tammi_play::Computer;
use tammi_session::{Command, Event, Player};

use crate::{NOW, against, answer, play, record, think};

/// A game in which kings have wandered near home for so many plies.
fn wandering(fen: &str, plies: usize) -> Record {
    let mut game = Game::from_position(fen.parse().unwrap());
    while game.moves().len() < plies {
        let position = game.position();
        let stays = |mv: &Move| !(13..=20).contains(&mv.to().number());
        let visits = |next: Position| game.positions().iter().filter(|&&it| it == next).count();
        let moves = position.sorted_moves().into_iter().filter(stays);
        game.push(moves.min_by_key(|&mv| visits(position.play_unchecked(mv))).unwrap()).unwrap();
    }
    Record::from_game(&game)
}

#[test]
fn an_answer_that_comes_after_the_game_has_changed_is_ignored() {
    let mut table = against(3, record("1. 11-15 *"));
    let late = answer(&table.question(NOW, 1).unwrap());
    table.apply(Command::Undo, NOW).unwrap();
    play(&mut table, "9-13");
    assert_eq!(table.hear(&late, NOW), []);
    assert!(matches!(think(&mut table)[..], [Event::Moved { .. }]));
    assert_eq!(table.question(NOW, 1), None);
}

#[test]
fn a_hint_lasts_while_its_position_is_shown() {
    let mut table = against(3, record("1. 11-15 22-18 *"));
    table.ask_for_hint();
    think(&mut table);
    assert_eq!(table.hint().unwrap().to_string(), "15x22");
    play(&mut table, "15x22");
    assert_eq!(table.hint(), None);
}

#[test]
fn it_offers_a_draw_in_a_level_ending_that_goes_nowhere() {
    let offers = |fen, plies| {
        think(&mut against(6, wandering(fen, plies))).contains(&Event::DrawOffered(Side::White))
    };
    assert_eq!([17, 19, 21].map(|plies| offers("B:WK31,K32:BK1,K2", plies)), [false, true, false]);
    assert!(!offers("B:WK30,K31,K32:BK1,K2", 19));
}

#[test]
fn a_strong_level_resigns_a_lost_game_to_a_person_and_undo_goes_back_to_their_move() {
    let lost = wandering("B:WK31,K32:BK1,K2,K3,K4,K6", 41);
    let mut table = against(7, lost.clone());
    assert_eq!(think(&mut table), [Event::Ended(Outcome::win(Side::Black, Ending::Resignation))]);
    table.apply(Command::Undo, NOW).unwrap();
    assert!(table.may_move());

    for players in [[Player::Human, Player::engine(6)], [Player::engine(7); 2]] {
        let mut table = against(1, lost.clone());
        table.seat(players);
        assert!(matches!(think(&mut table)[..], [Event::Moved { .. }]));
    }
}

#[test]
fn a_computer_that_has_to_repeat_itself_has_the_tables_before_it_searches_near_them() {
    let (tables, stop) = (Tables::in_memory(), tammi_ai::Stop::new());
    let mut computer = Computer::new().tables(tables.clone()).repeatable(true);
    stop.stop();
    let has_them_after = |fen| {
        let table = against(10, record(&format!("[FEN \"{fen}\"] *")));
        computer.answer(&table.question(NOW, 1).unwrap(), stop.clone());
        tables.has(Plan::new(Plan::BASIC_PIECES))
    };
    assert_eq!(["W:W21-32:B1-12", "W:W29-32:B1-4"].map(has_them_after), [false, true]);
}
