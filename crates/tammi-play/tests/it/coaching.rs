use std::time::Duration;

use tammi_coach::{Course, Detail, Experience, Help, Learner, Lesson, Progress, Stage};
use tammi_core::{Game, Position, Side, Square};
use tammi_play::{Entry, Practice, Remark, Table};
use tammi_session::{Command, HouseRule, Options, Player, Session};

use crate::answer;

const NOW: Duration = Duration::ZERO;

fn help() -> Help {
    let mut learner = Learner::default();
    learner.answer(Experience::New);
    learner.help
}

fn table(help: Help) -> Table {
    let mut options = Options::default();
    options.players[1] = Player::engine(6);
    options.start = "B:W19,21,22,24-32:B1-10,12,15".parse().unwrap();
    let mut table = Table::new(Session::new(&options));
    table.set_help(help);
    table
}

fn think(table: &mut Table) {
    while let Some(question) = table.question(NOW, 0) {
        table.hear(&answer(&question), NOW);
    }
}

fn play(table: &mut Table, text: &str) {
    table.apply(Command::Play(table.position().parse_move(text).unwrap()), NOW).unwrap();
    think(table);
}

#[test]
fn the_computer_waits_after_a_warning_until_the_move_is_taken_back_or_insisted_on() {
    let plies = |table: &Table| table.session().game().moves().len();
    let mut table = table(help());
    play(&mut table, "15-18");
    let pointers = table.pointers();
    assert_eq!((plies(&table), pointers.arrows[0].path.to_string()), (1, "22-15".into()));
    assert!(pointers.arrows[0].is_opponents && pointers.squares.first() == Square::new(18));
    table.apply(Command::Undo, NOW).unwrap();
    assert!(table.warning().is_none() && table.may_move());

    play(&mut table, "15-18");
    table.insist();
    think(&mut table);
    assert_eq!(plies(&table), 2);

    for (help, text) in [(help(), "8-11"), (Help::default(), "15-18")] {
        let mut table = self::table(help);
        play(&mut table, text);
        assert_eq!(plies(&table), 2);
    }
}

#[test]
fn a_hint_tells_the_idea_then_the_piece_and_then_the_move() {
    let mut table = table(help());
    let steps = [(); 4].map(|()| {
        table.ask_for_hint();
        think(&mut table);
        let pointers = table.pointers();
        (table.advice().unwrap().detail(), pointers.squares.len(), pointers.arrows.len())
    });
    assert_eq!(
        steps,
        [(Detail::Idea, 0, 0), (Detail::Piece, 1, 0), (Detail::Move, 0, 1), (Detail::Move, 0, 1)]
    );
}

fn settle(practice: &mut Practice) {
    while let Some(question) = practice.question() {
        practice.hear(&answer(&question));
    }
}

#[test]
fn slides_come_first_and_their_moves_are_played_one_at_a_time_or_by_the_learner() {
    let shot = Lesson::all().iter().position(|it| it.key() == "shot");
    let mut practice = Practice::new(Course::lessons_for(Progress::default(), shot));
    let mv = |practice: &Practice, text| practice.table().position().parse_move(text).unwrap();
    assert_eq!((practice.page(), practice.pointers().arrows.len()), (Some((1, 5)), 2));
    practice.play(mv(&practice, "6-9"));
    assert_eq!(practice.remark(), Some(&Remark::NotShown));
    practice.play(mv(&practice, "15-19"));
    assert_eq!(practice.table().game().moves().len(), 1);
    settle(&mut practice);
    assert_eq!((practice.page(), practice.table().game().moves().len()), (Some((2, 5)), 2));
    practice.restart();
    assert_eq!(practice.page(), Some((1, 5)));
    practice.skip();
    assert!(practice.slide().is_none() && practice.may_ask_for_hint());

    practice.play(mv(&practice, "15-18"));
    settle(&mut practice);
    assert!(practice.pointers().arrows[0].is_opponents && !practice.may_move());
    assert_eq!(practice.course().current().unwrap().1.stage(), Stage::Open);
}

#[test]
fn a_recap_is_slides_and_then_nothing() {
    let mut game = Game::new();
    for text in ["11-15", "23-19", "15-18", "22x15"] {
        game.play(text).unwrap();
    }
    let mut practice = Practice::recap_of(game, Side::Black);
    settle(&mut practice);
    let mut first_arrows = Vec::new();
    while practice.side().is_some() {
        first_arrows.push(practice.pointers().arrows[0].path.to_string());
        practice.advance();
    }
    assert!(
        matches!(&first_arrows[..], [good, bad, _] if good == "11-15" && bad == "15-18"),
        "{first_arrows:?}"
    );
}

#[test]
fn a_move_by_a_house_rule_is_known_by_clicks_even_if_its_piece_cannot_be_lifted() {
    let cases = [
        ("B:W32:BK4", [4, 22], HouseRule::FlyingKing, "4-8"),
        ("B:W18,32:B1,14", [1, 5], HouseRule::OptionalJump, "14x23"),
        ("B:W10,19:B15", [15, 6], HouseRule::BackwardJump, "15x24"),
    ];
    for (fen, clicks, rule, allowed) in cases {
        let (position, mut entry): (Position, _) = (fen.parse().unwrap(), Entry::default());
        for number in clicks {
            entry.choose(&position, Square::new(number).unwrap());
        }
        assert_eq!(entry.house_rule(), Some(rule));
        assert_eq!(entry.pointers().arrows[0].path, position.parse_move(allowed).unwrap().path());
    }
}
