use tammi_core::Side;
use tammi_pdn::{Date, NodeId};
use tammi_play::{Edit, Table, Way};
use tammi_session::{Command, Options, Player, Session};

use crate::{NOW, against, play, record};

const STUDY: &str = "1. 11-15 23-19 (1... 22-18 2. 15x22) 2. 8-11 1-0";

#[test]
fn each_way_steps_along_the_line_shown_and_stops_at_its_ends() {
    let mut table = Table::new(Session::studying(record(STUDY), NodeId::ROOT));
    let ways = [
        (Way::Back(1), None),
        (Way::Forward(2), Some("23-19")),
        (Way::NextLine, Some("22-18")),
        (Way::Forward(usize::MAX), Some("15x22")),
        (Way::Last, None),
        (Way::PreviousLine, Some("23-19")),
        (Way::To(2, Side::Black), Some("8-11")),
        (Way::To(2, Side::White), None),
        (Way::Back(2), Some("11-15")),
    ];
    for (way, expected) in ways {
        let moved = way.reach(table.session()).map(|to| table.apply(Command::GoTo(to), NOW));
        assert_eq!(moved.map(|_| table.node().notation()).as_deref(), expected, "{way:?}");
    }
}

#[test]
fn stepping_does_not_reach_moves_that_were_taken_back() {
    let mut table = against(1, record("1. 11-15 23-19 2. 8-11 22-17 *"));
    table.apply(Command::Undo, NOW).unwrap();
    assert_eq!([Way::Forward(1), Way::Last].map(|way| way.reach(table.session())), [None; 2]);
}

#[test]
fn one_undo_takes_back_a_move_or_a_stretch_of_typing() {
    let mut table = Table::new(Session::studying(record(STUDY), NodeId::ROOT));
    play(&mut table, "9-13");
    ["E", "Edinburgh"].iter().for_each(|&text| table.edit(Edit::Comment(text.into())));
    let edited = table.session().record().clone();
    for (command, expected) in [(Command::Undo, record(STUDY)), (Command::Redo, edited)] {
        (0..2).for_each(|_| _ = table.apply(command, NOW).unwrap());
        assert_eq!(*table.session().record(), expected);
        assert!(table.apply(command, NOW).is_err());
    }
}

#[test]
fn a_game_that_nobody_began_is_saved_as_a_study_until_it_is_played() {
    let mut table = Table::new(Session::new(&Options::default()));
    let tags = |table: &Table| {
        ["Event", "Black"].map(|tag| table.session().record().tags().get(tag).unwrap().to_owned())
    };
    table.apply(Command::Study, NOW).unwrap();
    play(&mut table, "11-15 23-19");
    assert_eq!(tags(&table), ["Study", "?"]);
    assert!(table.play_from_here(8, false, Date::new(2026, 1, 1), NOW).is_none());
    assert_eq!((tags(&table), table.level()), (["Casual game", "Human"].map(Into::into), Some(8)));
}

#[test]
fn playing_from_a_finished_game_plays_a_copy_at_the_level_asked_for() {
    let mut table = Table::new(Session::studying(record(STUDY), record(STUDY).end()));
    let copy = table.play_from_here(9, true, Date::new(2026, 1, 1), NOW).unwrap();
    assert_eq!((copy.player(Side::Black), copy.outcome()), (Player::engine(9), None));
    assert_eq!(*table.session().record(), record(STUDY));
}
