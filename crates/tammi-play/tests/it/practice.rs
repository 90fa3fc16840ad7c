use tammi_coach::{Course, Feedback, Progress, Puzzle};
use tammi_play::{Practice, Remark};

use crate::answer;

fn think(practice: &mut Practice) -> Remark {
    practice.hear(&answer(&practice.question().unwrap())).unwrap()
}

#[test]
fn a_wrong_move_stays_until_it_is_taken_back_and_hints_lead_to_the_end() {
    let course = Course::puzzles_for(Progress::default(), Puzzle::built_in()[..1].to_vec(), 0, 1);
    let mut practice = Practice::new(course);
    let start = practice.table().position();
    practice.ask_for_hint();
    let Remark::Hint(best) = think(&mut practice) else { panic!("no hint") };
    let best = best.mv();
    practice.play(start.legal_moves().into_iter().find(|&mv| mv != best).unwrap());
    assert!(matches!(think(&mut practice), Remark::Tried(_, Feedback::Wrong(_))));
    assert!(!practice.may_move() && practice.table().position() != start);

    practice.take_back();
    while !practice.is_over() {
        practice.ask_for_hint();
        let Remark::Hint(hint) = think(&mut practice) else { panic!("no hint") };
        practice.play(hint.mv());
        assert!(matches!(think(&mut practice), Remark::Tried(_, Feedback::Taken(_))));
    }
    assert!(practice.course().progress().rating() < Progress::default().rating());
    practice.restart();
    assert_eq!(practice.table().position(), start);
}
