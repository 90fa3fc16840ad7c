//! Where one game ends and the next begins.

use tammi_pdn::Status::{Illegal, Malformed, Ok, Unsupported};

use crate::{clean, comment, outline, read, summary};

#[test]
fn a_game_ends_at_its_result_or_where_the_next_begins() {
    for text in [
        "9-14 22-18 * 11-15",
        "1. 9-14 22-18* 1. 11-15*",
        "9-14 22-18\n[Event \"Next\"]\n11-15",
        "9-14 22-18 [Black \"A\"] [Event \"B\"] 11-15",
        "9-14 22-18 1-0 *\n11-15",
        "1. 9-14 22-18\n\n1. 11-15",
        "9-14 22-18\nB:W32:B11\n11-15",
        "9-14 22-18 1-0 (Black wins by 5-9 24-19)\n11-15",
        "9-14 22-18 1-0 Black wins by 5-9 24-19\n11-15",
    ] {
        assert_eq!(summary(text), [(Ok, 2), (Ok, 1)], "{text}");
    }
    assert_eq!(summary("1. 9-14 22-18 2. 5-9\n1. 11-15"), [(Ok, 3), (Ok, 1)]);
}

#[test]
fn games_of_no_moves_are_told_apart() {
    for text in [
        "[Event \"A\"] [Result \"*\"]\n\n[Event \"B\"] [Result \"*\"]",
        "[Event \"A\"]\n{White wins}\n[Event \"B\"]",
        "[FEN \"W:W22:B9.\"] 0-1 [FEN \"W:W22:B8.\"] 0-1",
        "[FEN \"W:W22:B9\"]\n[FEN \"W:W22:B8\"]",
        "W:W22:B9\nW:W22:B8\n",
    ] {
        assert_eq!(summary(text), [(Ok, 0), (Ok, 0)], "{text}");
    }
    assert_eq!(
        summary("[Event \"A\"]\n\n[Black \"B\"]\n{A note}\n[White \"C\"]\n\n9-14"),
        [(Ok, 1)]
    );
}

#[test]
fn a_title_is_kept_and_is_never_a_game() {
    for title in [
        "Club games 1946-1950",
        "Player A 1-0 Player B",
        "10-12 May (round 1)",
        "The Single Corner: 11-15 22-18",
        "1. First round\n==========",
        "2024-05-01",
        "17. April",
        "2.5.1946",
    ] {
        for game in ["[Event \"A\"]\n1. 9-14 *", "1. 9-14 *"] {
            let games = read(format!("{title}\n{game}\n\n{title}\n\n{game}"));
            assert_eq!(games.len(), 2, "{title}");
            for game in &games {
                assert_eq!(
                    (outline(game.record()).as_str(), comment(game.record(), 0)),
                    ("9-14", title)
                );
            }
        }
    }
    assert_eq!(summary("9-14 (A quiet start) 22-18 and so on\n[Event \"A\"]"), [(Ok, 2), (Ok, 0)]);
    assert_eq!(outline(&clean("Moves: 11-15 22-18")), "11-15 22-18");
}

#[test]
fn remarks_after_the_result_stay_with_their_game() {
    let games = read("9-14 1-0 {on time}\n{signed}\n\n{Second}\n11-15 0-1\n\nThe end");
    assert_eq!(comment(games[0].record(), 1), "on time signed");
    assert_eq!([0, 1].map(|ply| comment(games[1].record(), ply)), ["Second", "The end"]);
}

#[test]
fn no_bad_game_harms_the_next() {
    for (bad, status) in [
        ("1. 11-15 22-18 2. 9-13 24-19 1-0", Illegal),
        ("1. 11-15 {never closed 22-18 1-0", Malformed),
        ("1. 11-15 (never closed 22-18 1-0", Malformed),
        ("1. 11-15 22-", Malformed),
        ("[FEN \"B::.\"] 1/2-1/2", Malformed),
        ("1. 33-28 18-23 2. 1-18 2-0", Unsupported),
        ("1. cd4 fg5 2. d:b6 1:0", Unsupported),
        ("[GameType \"20\"] 1. 32-28 1-1", Unsupported),
    ] {
        for next in ["[Event \"}\"]\n9-14 *", "[Event \"B\"]\n9-14 {a comment} *"] {
            let games = read(format!("[Event \"A\"]\n{bad}\n{next}"));
            assert_eq!(
                games.iter().map(|game| game.status()).collect::<Vec<_>>(),
                [status, Ok],
                "{bad}"
            );
            assert_eq!(games[1].source(), next);
        }
    }
}

#[test]
fn a_closed_comment_may_hold_a_line_of_tags() {
    assert_eq!(summary("9-14 {compare\n[Event \"Other\"]\n11-15 *} 22-18 *"), [(Ok, 2)]);
}

#[test]
fn blank_text_has_no_games() {
    assert_eq!(summary(""), []);
    assert_eq!(summary("\u{feff} \r\n\n"), []);
}
