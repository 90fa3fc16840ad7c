//! Games as books, newspapers and forums write them.

use tammi_pdn::{Assumption, GameResult, Mark, Problem, Reader, Status};

use crate::{comment, only, outline, read, warned};

const TEN: &str = "9-14 22-17 12-16 26-22 16-20 17-13 5-9 30-26 11-16 22-17";

/// Each text must give these games, with a warning for what was assumed. All failures are shown.
#[track_caller]
fn all_give(expected: &[&str], texts: &[&str]) {
    let wrong = texts
        .iter()
        .flat_map(|text| [text.to_string(), text.replace('\n', "\r\n")])
        .filter_map(|text| {
            let games = read(&text);
            let found: Vec<_> =
                games.iter().map(|game| (outline(game.record()), game.error())).collect();
            let is_right = found
                .iter()
                .map(|(moves, error)| (moves.as_str(), *error))
                .eq(expected.iter().map(|&moves| (moves, None)));
            let is_silent = games.iter().all(|game| game.warnings().is_empty());
            (!is_right || is_silent).then(|| format!("{text:?}\n=> {found:?}, silent: {is_silent}"))
        });
    let wrong: Vec<_> = wrong.take(20).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn lettered_notes_become_comments_and_variations() {
    let text = "11-15, 24-20, 10-14(A), 22-17, 15-18, 17-10, 7-14(B), 25-22, 18-25, 29-22.\n\n\
        A) Quieter than 7-11.\n\nB) Some prefer 6x15 at this point.\n";
    let (record, warnings) = warned(text);
    let tree = "11-15 24-20 10-14 (7-11) 22-17 15-18 17x10 7x14 (6x15) 25-22 18x25 29x22";
    assert_eq!((outline(&record).as_str(), comment(&record, 3)), (tree, "Quieter than 7-11."));
    assert_eq!(warnings, [Problem::Assumed(Assumption::LetteredNotes)]);

    let mut texts = Vec::new();
    for mark in [
        "(A)",
        " (a)",
        "[A]",
        "A",
        "a",
        " A",
        "-A",
        "*(A)",
        "(A)!",
        " (Note A)",
        "{A}",
        " (see note A)",
    ] {
        for head in
            ["A) ", "(A) ", "A. ", "A - ", "A—", "a: ", "[A] ", "Note A: ", "A ", "Notes\nA) "]
        {
            for end in [".\n\n", "\n", " 1-0\n\n", ". Drawn.\n"] {
                texts.push(format!(
                    "11-15, 24-20, 10-14{mark}, 22-17{end}{head}Safer is\n7-11, 22-17.\n"
                ));
            }
        }
    }
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    all_give(&["11-15 24-20 10-14 (7-11 22-17) 22-17"], &texts);
}

#[test]
fn notes_may_stand_anywhere_and_have_notes_of_their_own() {
    all_give(
        &["11-15 24-20 10-14 (7-11 22-17 (28-24)) 22-17 15-18 17x10 7x14 (6x15)"],
        &[
            "11-15 24-20 10-14(A) 22-17 15-18 17-10 7-14(C)\nA) 7-11, 22-17(B).\nB) Or 28-24.\nC) 6-15 is even.",
            "11-15 24-20 10-14(A) 22-17 15-18 17-10 7-14(C). A) If 7-11, then 22-17(B). B) Not 28-24. C) 6-15.",
            "11-15 24-20 10-14(A) 22-17\n\nA) 7 11, 22 17(B).\nB) 28 24\n\n15-18 17-10 7-14(A)\n\nA) Or 6-15.",
            "1. 11-15 24-20 2. 10-14 (1) 22-17 3. 15-18 17-10 4. 7-14 (3)\n\n1) 2. 7-11 22-17 (2)\n2) 28-24\n3) 6-15",
            "[Event \"A\"]\n11-15 24-20 10-14(Var. 1) 22-17 15-18 17-10 7-14(B) *\n\nVar. 1\n7-11 22-17(A)\n\nA) 28-24\nB) 6-15",
            "11-15\n24-20\na-10-14\n22-17\n15-18\n17-10\nc-7-14\n\n(a) 7-11, 22-17b.\n(b) 28-24.\n(c) 6-15.",
        ],
    );
    let (record, _) = warned("11-15(A) 24-20\nA) 22-18(B), 9-13.\nB) Kept.\nC) Also kept, 8-11.");
    assert_eq!(
        [1, 2].map(|ply| comment(&record, ply)),
        ["22-18(B), 9-13. Kept.", "C) Also kept, 8-11."]
    );
}

#[test]
fn a_move_named_in_a_remark_is_not_played() {
    for remark in [
        "17-13 was stronger.",
        "16-19 was stronger.",
        "Better is 17-13.",
        "Better is 16-19, 23-16, 11-20.",
        "Not 16-19, because of 23-16.",
        "White should have tried 2... 17-13 3. 16-20 with a fine game.",
        "16-19 23-16 would lose the thread.",
        "8-12 keeps the balance",
        "Threatening 17-13",
        "Black had 16-19",
        "If 8-12 then 24-20, and White wins.",
        "The usual move is 24-20, though some of the old masters liked\n17-13 here.",
        "Here Smith played 26-22 too soon.",
    ] {
        let (start, end) =
            ("1. 9-14 22-17\n2. 12-16 26-22", "3. 16-20 17-13\n4. 5-9 30-26\n5. 11-16 22-17\n");
        let (plain_start, plain_end) = TEN.split_at(22);
        all_give(
            &[TEN],
            &[
                &format!("{start}\n\n{remark}\n\n{end}"),
                &format!("[Event \"A\"]\n{start}\n{remark}\n{end}*"),
                &format!("{start} {remark} {end}"),
                &format!("{plain_start}\n{remark}\n{plain_end}"),
            ],
        );
        for gap in ["\n\n", "\n", ". ", " 1-0\n\n", " WW\n\nA - ", " Drawn. ", " * "] {
            all_give(&[plain_start], &[&format!("{plain_start}{gap}{remark}\n")]);
        }
    }
    all_give(
        &[TEN],
        &[
            "9-14, 22-17, 12-16, 26-22, better than 17-13, 16-20, 17-13, 5-9, 30-26, 11-16, 22-17.",
            "9-14 22-17 12-16 26-22 17-13 was better 16-20 17-13 5-9 30-26 11-16 22-17",
            "9-14 22-17 12-16 26-22\nBlack now played 16-20, and White replied 17-13.\n5-9 30-26 11-16 22-17",
            "9-14 22-17 12-16 26-22\n\n16-20 is best.\n\n17-13 5-9 30-26 11-16 22-17",
            "1. 9-14 22-17\n\n1... 22-18 is more usual.\n\n2. 12-16 26-22 16-20 17-13 5-9 30-26 11-16 22-17",
            &format!("{TEN}\n\nPosted on 10-12-2009 at 10:15"),
            &format!("{TEN}, and now 8-11 draws."),
            "9-14 22-17 12-16 26-22 a quiet line 16-20 17-13 5-9 30-26 and then 11-16 22-17",
            "The game went 9-14 22-17 12-16 26-22.\nIt continued 16-20 17-13 5-9 30-26 11-16 22-17 and so on.",
        ],
    );
}

#[test]
fn a_result_may_be_given_in_words() {
    for (result, endings) in [
        (
            GameResult::Draw,
            &[
                "Drawn.",
                "drawn",
                "etc., drawn.",
                "- Draw agreed",
                "(Drawn)",
                "\n\nThe game was drawn.",
            ][..],
        ),
        (
            GameResult::WhiteWins,
            &[
                "WW",
                "W.W.",
                "W. wins.",
                "and White won.",
                "Black resigns",
                "resigns",
                "\nResult: White wins",
            ],
        ),
        (
            GameResult::BlackWins,
            &[
                "BW",
                "RW.",
                ", Red wins by 5-9.",
                "[White resigned]",
                "Black wins!",
                "and Black won the game",
            ],
        ),
        (GameResult::Unknown, &["White wins a man", "If 5-9, White wins.", "Dr. Schaefer"]),
    ] {
        for ending in endings {
            let (record, _) = warned(format!("10-14 22-18 6-10 26-22 {ending}\n"));
            assert_eq!(
                (record.tags().result(), record.main_line().count()),
                (result, 4),
                "{ending}"
            );
        }
    }
    assert_eq!(warned("10-14 22-18 White wins. 6-10 26-22").0.tags().result(), GameResult::Unknown);
    let (_, warnings) = warned("[Result \"1-0\"] 10-14 Drawn.");
    assert!(warnings.contains(&Problem::ResultsDiffer("1/2-1/2".into())));
}

#[test]
fn squares_may_be_joined_by_a_space_or_a_full_stop() {
    all_give(
        &["11-15 24-20 10-14 22-18 15x22 26x17x10 6x15 27-24"],
        &[
            "11-15, 24-20, 10-14, 22-18, 15-22, 26-10, 6 15, 27 24\n",
            "11 15, 24 20, 10 14, 22 18, 15 22, 26 17 10, 6 15, 27 24.",
            "11 15 24 20 10 14 22 18 15 22 26 10 6 15 27 24",
            "11 15 24 20 10 14 22 18 15 22 26 17 10 6 15 27 24",
            "1. 11.15 24.20 2. 10.14 22.18 3. 15.22 26.17.10 4. 6.15 27.24",
            "11 15\n24 20\n10 14\n22 18\n15 22\n26 10\n6  15\n27\t24",
            "1. 11 15 24 20 2. 10 14 22 18 3. 15 22 26 10 4. 6 15 27 24 *",
            "1 11 15 24 20\n2 10 14 22 18\n3 15 22 26 10\n4 6 15 27 24\n",
            "[Event \"Club night\"]\n11.15 24.20 10.14 22.18 15.22 26.10 6.15 27.24\n",
            "11.15, 24.20; 10.14, 22.18; 15.22, 26.17.10; 6.15, 27.24.",
            "1. 11.15 24.20 2.10.14 22.18 3. 15.22 26.10 4. 6.15 27.24",
            "11. 15  24. 20  10. 14  22. 18  15. 22  26. 10  6. 15  27. 24",
            "Club night, 9.6.1946\n11·15 24-20 10 14! 22.18 15x22 26 10* 6.15 27 24",
        ],
    );
}

#[test]
fn a_star_may_stand_before_its_move() {
    for moves in [
        "16-20, *21-17, 9-13",
        "16-20 *21-17 9-13",
        "16-20, * 21-17, 9-13",
        "16-20\n*21 17\n9-13",
        "2. 16-20 *21-17 3. 9-13 *",
    ] {
        let (record, _) = warned(format!("12-16 22-18 {moves}"));
        let marks: Vec<_> =
            record.main_line().map(|id| record[id].marks() == [Mark::STAR]).collect();
        assert_eq!(marks, [false, false, false, true, false], "{moves}");
    }
}

#[test]
fn columns_are_read_downwards() {
    all_give(
        &["12-16 21-17 10-15 24-20 15-19 23-18 8-12 26-23 19x26 30x23 7-10"],
        &[
            "12-16   15-19   19-26\n21-17   23-18   30-23\n10-15   8-12   7-10\n24-20   26-23\n",
            "Game 4\n\n12-16\t24-20\t8-12\t30-23\n21-17\t15-19\t26-23\t7-10\n10-15\t23-18\t19-26\tDrawn.\n",
            "12 16  15 19  19 26\n21 17  23 18* 30 23\n10 15   8 12   7 10\n24 20  26 23  1-0",
            "| 12-16 | 10-15 | 15-19 |\n| 21-17 | 24-20 | 23-18 |\n\n8-12 30-23\n26-23 7-10\n19-26\n",
            "12-16 15-19 19-26\n\n21-17 23-18 30-23\n\n10-15 8-12 7-10\n\n24-20 26-23",
            "1. 12-16 21-17   4. 8-12 26-23\n2. 10-15 24-20   5. 19-26 30-23\n3. 15-19 23-18   6. 7-10",
            "[Event \"A\"]\n12-16 21-17   8-12 26-23\n10-15 24-20   19-26 30-23\n15-19 23-18   7-10\n*",
        ],
    );
    let game = "9-14 22-17 12-16 26-22 16-20 17-13";
    all_give(&[game, game], &[&"A title\n\n9-14 26-22\n22-17 16-20\n12-16 17-13\n\n".repeat(2)]);
    let misprinted =
        only("12-16 15-19 19-26\n21-17 23-18 30-23\n10-15 8-12 7-10\n24-20 26-32 28-24");
    let mended = misprinted.mended(&misprinted.mends()[0]);
    assert_eq!(
        (misprinted.error().unwrap().ply(), mended.record().main_line().count()),
        (Some(8), 12)
    );
}

#[test]
fn a_position_may_be_set_in_words() {
    for setting in [
        "Black 2, 9, 16, King 29. White 21, 27, 32, King 10. White to play and win.\n",
        "Problem 12, by A. Composer\nBlack: men on 2, 9 and 16; king on 29.\nWhite: men on 21, 27 and 32; king on 10.\nWhite plays and wins.\n\nSolution: ",
        "White to move\n\nWhite (Smith) 21 27 32 K10\nRed (Jones) 2 9 16 K29\n\n",
        "BLACK—2-9-16, KINGS—29. WHITE—21-27-32, KINGS—10.\n",
        "Black king 29, men 2, 9, 16 / White 10K, 21, 27, 32. White's move: ",
        "[Event \"A\"]\nBM 2, 9, 16 BK 29 WM 21, 27, 32 WK 10\n1... ",
    ] {
        let (record, _) = warned(format!("{setting}32-28, 16-20, 10-15, 9-14\n"));
        assert_eq!(
            record.game().position().to_string(),
            "W:WK15,21,27,28:B2,14,20,K29",
            "{setting}"
        );
    }
    let problem = "No. 1. Black 9, King 29. White 21, 27. White to play.\n";
    all_give(
        &["", "27-24", "27-23"],
        &[&format!("{problem}\n{problem}27-24\n\n{problem}27-23 Drawn.")],
    );
    for wrong in
        ["Black 9, King 29. White 21, 33. White to play.", "Black 9, King 29. White 21, 27."]
    {
        assert!(matches!(only(wrong).error().unwrap().problem(), Problem::BadFen(_)), "{wrong}");
    }
}

#[test]
fn a_diagram_does_not_end_its_game() {
    let fen = "B:W17,19,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,9,10,11,12,21";
    let (start, end) =
        ("1. 10-14 21-17\n2. 14x21 24-19\n3. 7-10 22-17", "4. 9-14 19-15\n5. 11x18 28-24");
    all_give(
        &["10-14 21-17 14x21 24-19 7-10 22-17 9-14 19-15 11x18 28-24"],
        &[
            &format!("{start}\n\nBlack to play\n\n{fen}.\n\n{end}"),
            &format!("[Event \"A\"]\n{start}\nDiagram: [{fen}]\n{end} *"),
            &format!("{start}\n[FEN \"{fen}\"]\n{end}"),
            &format!("{start} /FEN \"{fen}\"/ {end}"),
            &format!("{start}\nB:W17,19:B1\n{end}"),
            &format!("10-14 21-17 14x21 24-19 7-10 22-17\n{fen}\n9-14 19-15 11x18 28-24"),
        ],
    );
    all_give(&["11-15", "22-17"], &["11-15 /FEN \"W:W22:B9\"/ 22-17"]);
}

#[test]
fn games_are_told_apart_by_what_is_legal() {
    let lines = ["9-13 22-18 6-9", "9-14 22-18 5-9", "11-16 22-18 16-20"];
    let [a, b, c] = lines;
    all_give(
        &lines,
        &[
            &format!("{a}\n{b}\n{c}\n"),
            &format!("Openings\n\n{a}\n\n{b}\n\n{c}"),
            &format!("1. {a}\n2. {b}\n3. {c}"),
            &format!("Edinburgh: {a}\nDouble Corner: {b}\nBristol: {c}"),
            &format!("{a} Edinburgh\n{b} (Double Corner)\n- {c}, Bristol"),
            &format!("Game 1\n9-13 22-18\n6-9 Drawn.\n\nGame 2\n9-14 22-18\n5-9 WW\nGame 3\n{c}"),
            &format!("9-13 22-18\n6-9\n\nA. Smith v. B. Jones\n9-14 22-18\n5-9\n\n{c}"),
        ],
    );
    // The last two lines would make one legal game.
    let text = "9-13 22-18\n9-14 22-17\n10-14 24-20\n11-15 22-17";
    all_give(&text.lines().collect::<Vec<_>>(), &[text]);
    let third = &read(text)[2];
    let again = Reader::starting_at(text.as_bytes(), third.span().start, 3).unwrap().next();
    assert_eq!(again.unwrap().unwrap().record(), third.record());
    assert_eq!(read(format!("{a}\n").repeat(10_000)).len(), 10_000);
}

#[test]
fn algebraic_squares_may_have_white_at_the_bottom() {
    let moves = "1. b6-a5 g3-f4 2. a7-b6 e3-d4 *";
    all_give(
        &["9-13 24-19 5-9 23-18"],
        &[
            &format!("[GameType \"21\"]\n{moves}"),
            &format!("[Event \"A\"]\n{moves}"),
            &format!("[GameType \"21\"] [FEN \"B:Wg3,e3:Bb6,a7\"]\n{moves}"),
            "b6a5 g3f4 a7b6 e3d4",
        ],
    );
}

#[test]
fn a_slip_is_refused_at_its_place_and_never_passed_off_as_a_remark() {
    for (text, status, written) in [
        ("10-14 22-18 7-10 25-22 11-16 18-15 10-19 24*15\n", Status::Malformed, "24*15"),
        ("10-14 22-18 7-10 25 *22", Status::Malformed, "25"),
        ("10-14 22-18 7-10 -22", Status::Malformed, "22"),
        ("10-14 22-18 7-10 2522", Status::Malformed, "2522"),
        ("10*14 22-18", Status::Malformed, "10*14"),
        ("10 14, 22 18, 7 10, 25 23", Status::Illegal, "25 23"),
        ("10.14 22.18 7.10 25.23 Drawn.", Status::Illegal, "25.23"),
        ("11-15 22-18 9-13 a fine game", Status::Illegal, "9-13"),
        ("1. 11-15 22-18\n2. 9-13 24-19", Status::Illegal, "9-13"),
        ("11-15 22-18\nThe game continued 15-22 25-18 9-15.", Status::Illegal, "9-15"),
        ("11-15 23-19\n8-11 is good. 9-14 is good.\n22-17", Status::Malformed, "8-11"),
    ] {
        let game = only(text);
        let found = (game.status(), game.error().and_then(|error| error.move_text()));
        assert_eq!(found, (status, Some(written)), "{text}");
    }
}
