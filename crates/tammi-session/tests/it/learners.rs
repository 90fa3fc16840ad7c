use tammi_core::{Position, Side};
use tammi_session::{HouseRule, MOST_ODDS, Options, Player, Session};

#[test]
fn a_refused_move_is_put_down_to_a_house_rule_only_if_that_would_allow_it() {
    use HouseRule::*;
    let cases = [
        ("B:W18,32:B1,14", "1-5", Some(OptionalJump)),
        ("B:W18,32:B1,14", "14-17", Some(OptionalJump)),
        ("B:W6,15,32:B1", "1x10", Some(OptionalJump)),
        ("B:W18,32:B1,14", "14-9", None),
        ("B:W18,32:B1,14", "1-13", None),
        ("B:W10,32:B15", "15x6", Some(BackwardJump)),
        ("B:W10,19:B15", "15x6", Some(BackwardJump)),
        ("B:W14,15,32:B9", "9x18x11", Some(BackwardJump)),
        ("B:W6,10,32:B15", "15x6", None),
        ("B:W32:B10,15", "15x6", None),
        ("B:W32:B15", "15-11", None),
        ("B:W32:BK4", "4-22", Some(FlyingKing)),
        ("B:W32:BK4", "4-11", Some(FlyingKing)),
        ("B:W18,32:BK4", "4x25", Some(FlyingKing)),
        ("B:W15,18,32:BK4", "4x25", None),
        ("B:W32:BK4,15", "4-22", None),
        ("B:W32:BK4", "4-12", None),
        ("B:W32:B4", "4-22", None),
        ("B:W13,26,27:B22", "22x31x24", Some(CrownedOnTheWay)),
        ("B:W18,32:B14", "14x23", None),
        ("B:W18,32:B14", "18-15", None),
    ];
    for (fen, path, rule) in cases {
        let found = HouseRule::behind(&fen.parse().unwrap(), &path.parse().unwrap());
        assert_eq!(found, rule, "{path} in {fen}");
    }
}

#[test]
fn the_computer_gives_its_odds_with_either_colour_and_in_a_rematch() {
    for men in 1..=MOST_ODDS {
        let mut options = Options::default();
        (options.players[1], options.odds) = (Player::engine(1), men);
        let first = Session::new(&options);
        let second = first.rematch(0, None);
        for (session, giver) in [(first, Side::White), (second, Side::Black)] {
            let (start, left) = (session.game().start(), 12 - usize::from(men));
            assert_eq!([giver, !giver].map(|side| start.pieces(side).len()), [left, 12]);
            assert_eq!(Session::from_record(session.record().clone(), options.players).odds(), men);
        }
    }
    let mut between_people = Options::default();
    between_people.odds = 2;
    assert_eq!(Session::new(&between_people).game().start(), Position::START);
}
