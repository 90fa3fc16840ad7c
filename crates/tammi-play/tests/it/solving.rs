//! The Solve button, and thinking on a person's time.

use tammi_endgame::Verdict;
use tammi_play::{Edit, Question, Solving, Table};
use tammi_session::{Options, Player, Session};

use crate::{against, answer, play, record};

#[test]
fn a_solution_stays_while_its_line_is_followed() {
    let mut table =
        Table::new(Session::studying(record("[FEN \"W:W27:B15\"] *"), tammi_pdn::NodeId::ROOT));
    let mut solving = Solving::new(&table).unwrap();
    solving.hear(&answer(&solving.question().unwrap()));
    let solved = solving.solved().unwrap();
    assert_eq!((solved.outcome(), solving.question()), (Some(Verdict::Win), None));
    assert!(!solving.may_look_longer());

    let mut other = table.clone();
    play(&mut other, "27-24");
    table.edit(Edit::Line(solved.moves()));
    play(&mut table, "27-23");
    assert!(solving.applies_to(&table) && !solving.is_at_start(&table));
    assert!(!solving.applies_to(&other));
}

#[test]
fn a_tournament_game_gets_no_solution() {
    let mut options = Options::default();
    let friendly = Solving::new(&Table::new(Session::new(&options))).unwrap();
    options.is_tournament = true;
    let table = Table::new(Session::new(&options));
    assert!(Solving::new(&table).is_none() && !friendly.applies_to(&table));
}

#[test]
fn only_full_strength_on_a_clock_thinks_on_a_persons_time() {
    let waiting = |level, clock: &str| {
        let mut options = Options::default();
        options.players = [Player::engine(level), Player::Human];
        options.time_control = clock.parse().ok();
        let mut table = Table::new(Session::new(&options));
        play(&mut table, "11-15");
        Question::while_waiting(table.session()).is_some()
    };
    assert_eq!([waiting(10, "5+3"), waiting(9, "5+3"), waiting(10, "")], [true, false, false]);
    assert_eq!(Question::while_waiting(against(10, record("1. 11-15 *")).session()), None);
}
