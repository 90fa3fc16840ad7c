//! This build as a CheckerBoard engine.

use tammi_arena::checkerboard::{Board, Call, CbMove, Engine};

fn engine() -> Engine {
    let engine = Engine::new();
    for command in ["set enable_wld 0", "set book 0", "set hashsize 1"] {
        engine.command(command).unwrap();
    }
    engine
}

/// Squares and their codes: white 1, black 2, man 4, king 8.
fn board(pieces: &[(usize, i32)]) -> Board {
    let mut board = Board::default();
    for &(square, code) in pieces {
        let y = (square - 1) / 4;
        board[2 * (3 - (square - 1) % 4) + y % 2][y] = code;
    }
    board
}

/// The result and the last status line.
fn get_move(engine: &Engine, board: &mut Board, colour: i32) -> (i32, String) {
    let mut shown = String::new();
    let result = engine.get_move(Call {
        board,
        colour,
        max_time: 0.1,
        status: &mut |text| shown = text.to_owned(),
        play_now: &|| false,
        info: 0,
        more_info: 0,
        account: &mut CbMove::default(),
    });
    (result, shown)
}

#[test]
fn settings_are_read_back_and_bad_commands_are_declined() {
    let engine = engine();
    for (name, value) in [("hashsize", "16"), ("book", "3"), ("dbpath", "C:\\My tables")] {
        engine.command(&format!("set {name} {value}")).unwrap();
        assert_eq!(engine.command(&format!("get {name}")).as_deref(), Ok(value));
    }
    assert_eq!(engine.command("get gametype").as_deref(), Ok("21"));
    for command in
        ["", "set", "get colour", "set book 9", "set gametype 25", "set gamehist B:W21:B1 1-32"]
    {
        assert!(engine.command(command).is_err(), "{command}");
    }
}

#[test]
fn the_move_is_made_on_the_board_and_a_man_is_crowned() {
    let mut position = board(&[(5, 5), (20, 6)]);
    get_move(&engine(), &mut position, 1);
    assert_eq!(position, board(&[(1, 9), (20, 6)]));
}

#[test]
fn the_history_lets_the_losing_side_find_a_repetition() {
    let (engine, pieces) = (engine(), [(14, 10), (31, 9), (32, 9), (30, 9)]);
    // 14-10 brings about for the third time the position that the history starts from.
    let history = "W:WK30,K31,K32:BK10 32-28 10-14 28-32 14-10 32-28 10-14 28-32";
    engine.command(&format!("set gamehist {history}")).unwrap();
    let mut position = board(&pieces);
    let (_, status) = get_move(&engine, &mut position, 2);
    assert!(status.contains("value=0 ") && status.ends_with("pv 14-10"), "{status}");
    // A history that ends elsewhere is stale, and is not used.
    let mut position = board(&[(15, 10), (31, 9), (32, 9), (30, 9)]);
    assert!(get_move(&engine, &mut position, 2).1.contains("value=-"));
}

#[test]
fn a_board_that_cannot_be_played_from_is_left_alone() {
    for (pieces, result) in [(&[(21, 5)][..], 2), (&[(1, 5), (2, 6)], 3)] {
        let mut position = board(pieces);
        let (given, status) = get_move(&engine(), &mut position, 2);
        assert_eq!((given, position), (result, board(pieces)), "{status}");
        assert!(!status.is_empty());
    }
}

#[test]
fn an_unknown_command_is_answered_with_a_question_mark() {
    for command in ["get dbmbytes", "get allscores", "set solve 1", "staticevaluation"] {
        assert_eq!(engine().command(command), Err("?".to_owned()));
    }
}

#[test]
fn settings_of_version_1_are_remembered_with_later_ones() {
    let folder = tempfile::tempdir().unwrap();
    let stored = include_str!("../fixtures/checkerboard-v1.json");
    std::fs::write(folder.path().join("checkerboard.json"), stored).unwrap();
    let start = || Engine::remembering(&tammi_store::Home::at(folder.path()));
    start().command("set dbpath C:\\My tables").unwrap();
    start().command("set hashsize none").unwrap_err();
    let values =
        ["book", "hashsize", "dbpath"].map(|name| start().command(&format!("get {name}")).unwrap());
    assert_eq!(values, ["0", "16", "C:\\My tables"]);
}
