use tammi_ai::{Engine, Level, Turn};
use tammi_coach::{Hint, Idea, MomentKind, Recap, Theme, Warning};
use tammi_core::{Game, Move, Position, Side};
use tammi_pdn::Record;

use crate::{record, reviewer};

fn at(fen: &str, text: &str) -> (Position, Move) {
    let position: Position = fen.parse().unwrap();
    (position, position.parse_move(text).unwrap())
}

#[test]
fn a_warning_is_for_a_piece_that_is_lost_for_nothing_and_could_be_kept() {
    let warned = |fen, text| {
        let (position, mv) = at(fen, text);
        let warning = Warning::check(&mut Engine::new(), &position, mv)?;
        Some(warning.line().iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    };
    let opening = "B:W19,21,22,24-32:B1-10,12,15";
    assert_eq!(warned(opening, "15-18").as_deref(), Some("22x15"));
    assert_eq!(
        warned("W:W21,23,27,29:B6,10,15,16", "27-24").as_deref(),
        Some("15-19 24x15 10x19x26")
    );
    // A trade, a shot, Fifth Position's pitch, and a piece that is lost whatever is played.
    assert_eq!(warned(opening, "10-14"), None);
    assert_eq!(warned("B:W21,23,24,29:B6,10,15,16", "15-19"), None);
    assert_eq!(warned("B:W19,20,21,22,23:B6,11,12,13,14", "13-17"), None);
    assert_eq!(warned("W:W14,15:B12,K18", "14-9"), None);
}

#[test]
fn a_hint_begins_with_the_point_of_its_move() {
    let cases = [
        ("B:W18,32:B14", "14x23", Idea::MustJump),
        ("B:W6,7,14,29:B2", "2x9x18", Idea::Tactic(Theme::Jump)),
        ("B:W21,23,24,29:B6,10,15,16", "15-19", Idea::Tactic(Theme::TwoForOne)),
        ("B:W14,15:B12,K22", "22-18", Idea::Tactic(Theme::Fork)),
        ("B:W29:B21,22", "21-25", Idea::Block),
        ("B:WK10,32:B4,14", "14-18", Idea::Save),
        ("B:W23,29,30:B1,12,16", "16-19", Idea::Trade),
        ("B:W13:B1,26", "26-31", Idea::Crown),
        ("B:W21-32:B1-12", "11-15", Idea::Step),
    ];
    for (fen, text, idea) in cases {
        let (position, mv) = at(fen, text);
        assert_eq!(Hint::new(&position, mv, true).idea(), idea, "{text} in {fen}");
    }
}

#[test]
fn a_recap_praises_first_and_points_to_the_theme_of_the_worst_fault() {
    let game = record(
        "[FEN \"W:W21,23,31,29:B2,10,15,16\"] 1... 31-27 2. 2-6 27-24 3. 15-19 24x15 4. 10x26 *",
    );
    let review = reviewer().review(&game, |_| {}).unwrap();
    let kinds = |recap: &Recap| Vec::from_iter(recap.moments().iter().map(|it| it.kind));
    let [black, white] = Side::BOTH.map(|side| Recap::of(&review, side));
    assert_eq!(kinds(&black)[0], MomentKind::Found(Theme::TwoForOne));
    assert_eq!(kinds(&white).last(), Some(&MomentKind::Lost(Some(1))));
    assert_eq!(white.theme_to_practise(), Some(Theme::TwoForOne));
}

#[test]
fn a_full_review_points_to_the_theme_of_a_sides_worst_error() {
    let game = record("[FEN \"W:W21,23,27,29:B6,10,15,16\"] 1... 27-24 2. 15-19 24x15 3. 10x26 *");
    let review = reviewer().review(&game, |_| {}).unwrap();
    let themes = Side::BOTH.map(|side| review.theme_to_practise(Some(side)));
    assert_eq!(themes, [None, Some(Theme::TwoForOne)]);
}

#[test]
fn a_beginners_games_get_one_praise_and_at_most_two_faults_each_with_a_better_move() {
    let (mut engine, mut faults) = (Engine::new(), 0);
    for seed in 0..4 {
        let mut game = Game::new();
        let level = |game: &Game| Level::new(1 + 2 * game.position().turn().index() as u8).unwrap();
        while let Some(mv) = engine
            .choose(&game, &Turn::new(level(&game)).seed(seed))
            .filter(|_| game.moves().len() < 50)
        {
            game.push(mv).unwrap();
        }
        let mut reviewer = tammi_coach::Reviewer::new().limit(tammi_ai::Limit::nodes(3_000));
        let recap =
            Recap::of(&reviewer.review(&Record::from_game(&game), |_| {}).unwrap(), Side::Black);
        let (first, rest) = recap.moments().split_first().unwrap();
        assert!(first.kind.is_praise() && rest.len() <= 2, "{recap:?}");
        for fault in rest {
            assert!(!fault.kind.is_praise() && fault.better[0] != fault.line[0], "{fault:?}");
            assert!(fault.position.is_legal(fault.better[0]));
        }
        faults += rest.len();
    }
    assert!(faults >= 4);
}
