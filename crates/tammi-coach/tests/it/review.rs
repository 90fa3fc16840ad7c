use tammi_ai::{Engine, Level, Stop, Turn};
use tammi_coach::{
    Certainty, Claim, Course, Feedback, FindingKind, Judgement, Reason, Review, Stage, Verdict,
};
use tammi_core::{Game, Move, Position, Side};
use tammi_openings::Style;
use tammi_pdn::{Mark, Record};

use crate::{play, record, reviewer, stage};

/// White's first move allows a two-for-one.
const SHOT: &str =
    r#"[FEN "W:W21,23,27,29:B6,10,15,16"] 1... 27-24 {Mine.} 2. 15-19! 24x15 3. 10x26 1-0"#;

fn review(pdn: &str) -> Review {
    reviewer().review(&record(pdn), |_| {}).unwrap()
}

#[test]
fn the_move_that_allows_a_shot_is_blamed_and_the_forced_capture_is_not() {
    let review = review(SHOT);
    let verdicts: Vec<_> = review.moves().iter().map(Judgement::verdict).collect();
    assert_eq!(verdicts, [Verdict::Blunder, Verdict::Best, Verdict::Forced, Verdict::Forced]);
    assert_eq!(review.moves().iter().map(Judgement::move_number).collect::<Vec<_>>(), [1, 2, 2, 3]);
    let blunder = review.losing_move().unwrap();
    assert!(
        matches!(blunder.reason(), Some(Reason::AllowsShot { takes: 2, gives: 1, first, .. }) if first.to_string() == "15-19")
    );
    assert!(
        review.accuracy(Side::White) < Some(20.0) && review.accuracy(Side::Black) == Some(100.0)
    );
    assert!(review.left_book().is_none() && review.graph().len() == 5);
}

#[test]
fn taking_back_a_piece_in_another_order_is_not_called_a_shot() {
    let review = review(r#"[FEN "W:W17,21,22,29,30,31,32:B1,2,4,5,6,12,14,26"] 1... 30x23 *"#);
    assert!(!matches!(
        review.moves()[0].reason(),
        Some(Reason::MissesShot { .. } | Reason::MissesPieces { .. })
    ));
}

#[test]
fn no_move_lost_a_game_that_was_drawn() {
    let review = review(&SHOT.replace("1-0", "1/2-1/2"));
    assert!(review.turning_point().is_some() && review.losing_move().is_none());
}

#[test]
fn the_tables_outrank_a_score_that_sees_nothing() {
    let review = review(r#"[FEN "W:WK23,K27:B12,K28"] 1... 27-31 *"#);
    assert_eq!(
        (review.moves()[0].reason(), review.graph()),
        (Some(&Reason::WinToDraw), &[0.0, 0.5][..])
    );
}

#[test]
fn the_opening_is_named_and_the_first_move_off_the_book_found() {
    let review = review("1. 11-15 22-18 2. 15x22 25x18 3. 10-14 18-15 4. 14-17 *");
    assert_eq!(review.opening(), Some("Single Corner"));
    assert!((5..=7).contains(&review.left_book().unwrap().ply()));
}

#[test]
fn notes_keep_the_users_own_and_replace_an_earlier_reviews() {
    let (review, mut game) = (review(SHOT), record(SHOT));
    review.annotate(&mut game, "First.", |_| "Old [one].".to_owned());
    let first = game.main_line().next().unwrap();
    game[first].add_comment("Later.");
    let mut game = record(&game.to_string());
    review.annotate(&mut game, "Second.", |_| "New.".to_owned());
    let nodes: Vec<_> = game.main_line().map(|id| &game[id]).collect();
    assert_eq!(
        nodes[0].comment().split_whitespace().collect::<Vec<_>>(),
        ["Mine.", "Later.", "[Tammi:", "New.]"]
    );
    assert_eq!((nodes[0].marks(), nodes[1].marks()), (&[Mark::BLUNDER][..], &[Mark::GOOD][..]));
    assert!(
        game[tammi_pdn::NodeId::ROOT].children().len() == 2
            && review.is_of(&game)
            && Review::is_in(&game)
    );

    let first = game.main_line().next().unwrap();
    game[first].set_comment("[Tammi: New, but I saw it.] [Tammi: New.]");
    review.annotate(&mut game, "Third.", |_| "Newer.".to_owned());
    assert!(
        game[first]
            .comment()
            .split_whitespace()
            .eq("[Tammi: New, but I saw it.] [Tammi: Newer.]".split(' '))
    );
}

#[test]
fn a_stopped_review_gives_nothing() {
    let stop = Stop::new();
    assert!(reviewer().stop(stop.clone()).review(&record(SHOT), |_| stop.stop()).is_none());
}

#[test]
fn trying_again_refuses_the_mistake_and_takes_a_good_move() {
    let review = review(SHOT);
    let mut course = Course::mistakes(&review, Some(Side::White), reviewer());
    assert!(matches!(play(&mut course, "27-24"), Feedback::Wrong(Some(_))));
    course.play(review.moves()[0].better()[0]);
    assert_eq!(stage(&course), Stage::Solved);
    course.advance();
    assert!(course.current().is_none());
}

/// The mover's lead in pieces after some moves, which have to be legal, less the lead before them.
fn gained(start: Position, moves: &[Move]) -> isize {
    let lead = |it: Position| {
        it.pieces(start.turn()).len() as isize - it.pieces(!start.turn()).len() as isize
    };
    lead(moves.iter().fold(start, |position, &mv| position.play(mv).unwrap())) - lead(start)
}

#[test]
fn in_beginners_games_every_reason_is_true_of_its_line() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..14 {
        let (mut game, turn) = (Game::new(), Turn::new(Level::new(3).unwrap()).seed(seed));
        while let Some(mv) = Engine::new().choose(&game, &turn).filter(|_| game.moves().len() < 36)
        {
            game.play_move(mv).unwrap();
        }
        let review = reviewer().review(&Record::from_game(&game), |_| {}).unwrap();
        for error in review.errors() {
            let (start, sequel, better) = (error.position(), error.sequel(), error.better());
            let played = |line: &[Move]| gained(start, &[&[error.mv()], line].concat());
            let is_shot = |at: Position, line: &[Move], takes: usize, gives: usize| {
                let length = (1..=line.len()).find(|&n| {
                    let count = |skip| {
                        line[..n]
                            .iter()
                            .skip(skip)
                            .step_by(2)
                            .map(|it| it.captured().len())
                            .sum::<usize>()
                    };
                    (count(0), count(1)) == (takes, gives)
                });
                length.is_some_and(|n| {
                    gained(at, &line[..n]) > 0
                        && line[..n].iter().skip(1).step_by(2).all(|it| it.is_capture())
                })
            };
            let reached = |line: &[Move]| {
                line.iter().fold(start.play(error.mv()).unwrap(), |at, &mv| at.play(mv).unwrap())
            };
            let reason = error.reason().unwrap();
            assert!(if reason.is_a_miss() { better } else { sequel }.starts_with(reason.line()));
            let is_true = match error.reason().unwrap() {
                Reason::AllowsShot { takes, gives, first, .. } => {
                    sequel[0] == *first
                        && is_shot(start.play(error.mv()).unwrap(), sequel, *takes, *gives)
                }
                Reason::MissesShot { takes, gives, .. } => is_shot(start, better, *takes, *gives),
                Reason::LosesPieces { count, line, .. } => played(line) == -(*count as isize),
                Reason::MissesPieces { count, line, .. } => {
                    gained(start, line) - played(&[]) == *count as isize
                }
                Reason::LetsCrown { square, .. } => {
                    sequel.iter().step_by(2).any(|it| it.to() == *square && square.row() % 7 == 0)
                }
                Reason::Trapped { square, line, .. } => {
                    line.iter().all(|it| it.from() != *square)
                        && line[line.len() - 1].captured().contains(*square)
                }
                Reason::Squeezed { line, .. } => {
                    let moves = reached(line).legal_moves();
                    moves.iter().all(|&it| reached(line).play(it).unwrap().has_capture())
                }
                Reason::Ending { pieces, line, .. } => {
                    [error.side(), !error.side()].map(|it| reached(line).pieces(it).len())
                        == *pieces
                }
                Reason::MissesKing { square, line, .. } => {
                    line[line.len() - 1].to() == *square && square.row() % 7 == 0
                }
                _ => error.loss() > 0.0,
            };
            assert!(is_true && better[0] != error.mv() && start.count_moves() > 1, "{error:?}");
            kinds.insert(std::mem::discriminant(error.reason().unwrap()));
        }
    }
    assert!(kinds.len() >= 5, "{}", kinds.len());
}

#[test]
fn no_ballot_is_blamed_or_lowers_accuracy() {
    let mut reviewer = reviewer().limit(tammi_ai::Limit::nodes(500));
    for ballot in Style::ThreeMove.ballots().iter().step_by(5) {
        let review = reviewer.review(&Record::from_game(ballot.game()), |_| {}).unwrap();
        assert!(
            review.moves().iter().all(Judgement::is_ballot) && review.errors().next().is_none()
        );
        assert_eq!((review.ballot(), review.accuracy(Side::Black)), (Some(ballot), Some(100.0)));
    }
}

#[test]
fn the_only_move_that_wins_is_starred_and_a_proved_loss_is_certain() {
    let review = review(r#"[FEN "B:WK24:BK7"] 7-11 24-19 *"#);
    let marks: Vec<_> = review.moves().iter().map(Judgement::mark).collect();
    assert_eq!(marks, [Some(Mark::BLUNDER), Some(Mark::STAR)]);
    let ending = self::review(r#"[FEN "B:WK32:BK14"] 14-18 32-27 18-23 *"#);
    assert_eq!(ending.turning_point().map(Judgement::ply), Some(3));
    assert_eq!(ending.certainty(), Some(Certainty::Proved));
}

#[test]
fn a_fault_in_a_position_that_comes_again_is_told_once() {
    let review = review(r#"[FEN "W:WK19:BK7"] 19-24 7-11 24-19 11-7 19-24 *"#);
    let (first, again) = (&review.moves()[0], &review.moves()[4]);
    assert_eq!((first.verdict(), again.verdict()), (Verdict::Blunder, Verdict::Good));
    assert_eq!(again.repeats(), Some(1));
}

#[test]
fn a_result_or_a_variation_that_the_position_belies_is_found() {
    let found = |moves: &str| {
        let review = review(&format!(r#"[FEN "W:W21,23,27,29:B6,10,15,16"] {moves}"#));
        review
            .findings()
            .iter()
            .map(|it| (it.kind, it.ply, it.claim, it.winner))
            .collect::<Vec<_>>()
    };
    let (shot, black) = ("27-24 15-19 24x15 10x26", Some(Side::Black));
    assert_eq!(found(&format!("{shot} 1-0")), []);
    assert_eq!(found(&format!("{shot} 1/2-1/2")), [(FindingKind::Result, 4, Claim::Draw, black)]);
    assert_eq!(found(&format!("{shot} 0-1"))[0].2, Claim::Win(Side::White));
    for note in ["", "{Black wins}", "{not a draw}"] {
        assert_eq!(found(&format!("29-25 ({shot} {note}) *")), []);
    }
    let drawn = [(FindingKind::Variation, 1, Claim::Draw, black)];
    assert_eq!(found(&format!("29-25 ({shot} {{Drawn.}}) *")), drawn);
    assert_eq!(found("29-25 (27-24!) *")[0].2, Claim::Sound(Side::White));
}

#[test]
fn a_line_that_is_drawn_only_by_the_opponents_slip_is_corrected() {
    let review = review(r#"[FEN "W:WK19:BK7"] 19-15 (19-24 7-11 24-28 {Drawn}) *"#);
    let correction = review.findings()[0].correction.map(|(mv, better)| format!("{mv} {better}"));
    assert_eq!(
        (correction.as_deref(), review.findings()[0].is_proved),
        (Some("24-28 24-19"), true)
    );
}
