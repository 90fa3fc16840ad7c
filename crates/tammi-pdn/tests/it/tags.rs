use tammi_core::Side;
use tammi_pdn::{Date, GameResult, Tags};

fn tags(pairs: &[(&str, &str)]) -> Tags {
    let mut tags = Tags::new();
    pairs.iter().for_each(|&(name, value)| tags.set(name, value));
    tags
}

#[test]
fn a_tag_keeps_its_place_whatever_the_case_of_its_name() {
    let mut tags =
        tags(&[("event", "A"), ("fen", "B"), ("EVENT", "C"), ("my tag", "D"), ("1ä", "E")]);
    assert!(tags.iter().eq([("Event", "C"), ("FEN", "B"), ("My_tag", "D"), ("Tag1U00E4", "E")]));
    assert_eq!(tags.get("1ä"), Some("E"));
    assert_eq!(tags.remove("Fen").as_deref(), Some("B"));
    assert_eq!(tags.get("FEN"), None);
}

#[test]
fn the_players_are_found_under_their_other_names() {
    for names in [["Black", "White"], ["Red", "White"], ["P1", "P2"], ["Black", "Red"]] {
        let mut tags = tags(&[(names[0], "A"), (names[1], "B")]);
        assert_eq!(Side::BOTH.map(|side| tags.player(side)), [Some("A"), Some("B")], "{names:?}");
        tags.set_player(Side::White, "C");
        assert!(tags.iter().eq([(names[0], "A"), (names[1], "C")]));
    }
    assert_eq!(tags(&[("Black", "?")]).player(Side::Black), None);
}

#[test]
fn results_are_read_in_every_usual_spelling() {
    use GameResult::{BlackWins, DoubleForfeit, Draw, Unknown, WhiteWins};
    for (spellings, result) in [
        (&["1-0", "1–0", "1:0", "1 - 0", "2-0", "Black wins"][..], Some(BlackWins)),
        (&["0-1", "0-2"], Some(WhiteWins)),
        (&["1/2-1/2", "½-½", "½", "1/2", "0.5-0.5", "1-1", "Draw"], Some(Draw)),
        (&["0-0"], Some(DoubleForfeit)),
        (&["*", "?", ""], Some(Unknown)),
        (&["1-10", "1-2", "1", "adjourned"], None),
    ] {
        for text in spellings {
            assert_eq!(GameResult::from_text(text), result, "{text}");
        }
    }
}

#[test]
fn dates_are_read_as_far_as_they_are_certain() {
    for (spellings, date) in [
        (
            &["1946.11.21", "1946-11-21", "19461121", "21.11.1946", "11/21/1946", "21-11-1946"][..],
            "1946.11.21",
        ),
        (
            &["21 november 1946", "Nov 21st, 1946", "21. marraskuuta 1946", "1946-11-21T10:00:00Z"],
            "1946.11.21",
        ),
        (&["1946.2.1", "1.2.1946"], "1946.02.01"),
        (&["1946-03-??", "March 1946", "3/1946"], "1946.03.??"),
        (&["1946", "1946.", "1946-??-??", "1946/1947", "01/02/1946", "??.??.1946"], "1946.??.??"),
    ] {
        for text in spellings {
            assert_eq!(
                Date::from_text(text).map(|date| date.to_string()).as_deref(),
                Some(date),
                "{text}"
            );
        }
    }
    for text in ["", "????.??.??", "19??", "03.07.20", "0000.00.00", "21111946"] {
        assert_eq!(Date::from_text(text), None, "{text}");
    }
}

#[test]
fn a_word_that_only_begins_like_a_month_is_not_one() {
    for (text, month) in [
        ("Maine 1946", None),
        ("1946 (maybe)", None),
        ("Junior 1946", None),
        ("3 maja 1946", None),
        ("3 de mayo de 1946", Some(5)),
        ("Mar. 1946", Some(3)),
        ("Sept 1946", Some(9)),
        ("3. marraskuuta 1946", Some(11)),
    ] {
        assert_eq!(tammi_pdn::Date::from_text(text).unwrap().month(), month, "{text}");
    }
}
