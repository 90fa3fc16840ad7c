use tammi_core::{Ending, Game, Outcome, Side};
use tammi_openings::Style;
use tammi_pdn::{GameResult, NodeId, Record};
use tammi_session::{Command, Player, Session};

use crate::{ENGINE, PEOPLE, play, saved, send, session};

fn finished_record() -> Record {
    let mut game = Game::new();
    ["11-15", "23-19", "8-11"].into_iter().for_each(|text| _ = game.play(text).unwrap());
    let mut record = Record::from_game(&game);
    record.tags_mut().set_player(Side::Black, "Player A");
    record.tags_mut().set_result(GameResult::from_text("0-1").unwrap());
    record
}

#[test]
fn a_record_is_unchanged_by_being_looked_through() {
    let mut session = Session::from_record(finished_record(), PEOPLE);
    assert_eq!(session.outcome(), Some(Outcome::win(Side::White, Ending::Unstated)));
    send(&mut session, Command::GoTo(NodeId::ROOT));
    assert_eq!(session.record_so_far(), finished_record());
}

#[test]
fn playing_on_from_the_middle_keeps_the_rest_as_a_variation() {
    let mut session = Session::from_record(finished_record(), PEOPLE);
    let first = session.record().main_line().next().unwrap();
    send(&mut session, Command::GoTo(first));
    send(&mut session, Command::PlayOn);
    play(&mut session, "22-18");
    assert_eq!(saved(&session), "11-15 22-18 *");
    let record = session.record_so_far();
    assert_eq!(record.line_after(record[first].children()[1]).count(), 1);
    assert_eq!(record.tags().player(Side::Black), Some("Player A"));
}

#[test]
fn study_adds_variations_and_leaves_the_result_alone() {
    let mut session = Session::from_record(finished_record(), [ENGINE; 2]);
    send(&mut session, Command::Study);
    send(&mut session, Command::GoTo(NodeId::ROOT));
    play(&mut session, "9-13 22-18");
    assert_eq!(
        (saved(&session).as_str(), session.awaited()),
        ("11-15 23-19 8-11 0-1", Some(Player::Human))
    );
    assert_eq!(session.game().moves().len(), 2);
}

#[test]
fn deleting_the_shown_move_steps_back() {
    let mut session = session(|_| {});
    play(&mut session, "11-15 23-19 8-11");
    let line: Vec<_> = session.record().main_line().collect();
    session.edit(|record| record.delete(line[1]));
    assert_eq!(
        (session.cursor(), session.tip(), session.game().moves().len()),
        (line[0], line[0], 1)
    );
}

#[test]
fn a_saved_game_brings_back_its_players_and_ballot() {
    let first = session(|options| {
        (options.players, options.style, options.lot) =
            ([ENGINE, Player::Human], Style::ElevenMan, 77)
    });
    let again = Session::from_record(first.record_so_far(), PEOPLE);
    assert_eq!((again.player(Side::Black), again.lone_human()), (ENGINE, Some(Side::White)));
    assert_eq!((again.ballot(), again.game()), (Style::ElevenMan.draw(77), first.game()));
    assert_eq!(again.record().tags().player(Side::Black), Some("Tammi level 4"));
}

#[test]
fn a_ballot_serves_for_a_pair_of_games_with_colours_swapped() {
    let first = session(|options| {
        (options.players, options.style) = ([Player::Human, ENGINE], Style::TwoMove)
    });
    let second = first.rematch(5, None);
    let third = second.rematch(5, None);
    assert_eq!((second.ballot(), second.lone_human()), (first.ballot(), Some(Side::White)));
    assert_eq!((third.ballot(), third.lone_human()), (Style::TwoMove.draw(5), Some(Side::Black)));
}

#[test]
fn a_change_of_level_is_saved_before_the_next_move() {
    let mut game = session(|options| options.players = [Player::Human, ENGINE]);
    game.set_player(Side::White, Player::engine(99));
    let again = Session::from_record(game.record_so_far(), PEOPLE);
    assert_eq!(again.player(Side::White), Player::engine(10));
}

#[test]
fn a_game_that_leaves_its_ballot_no_longer_names_it() {
    let mut game = session(|options| options.style = Style::ThreeMove);
    assert!(game.record().tags().get("Ballot").is_some());
    send(&mut game, Command::GoTo(tammi_pdn::NodeId::ROOT));
    send(&mut game, Command::PlayOn);
    assert_eq!((game.ballot(), game.record_so_far().tags().get("Ballot")), (None, None));
}
