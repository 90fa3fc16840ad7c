//! The bitboard generator against a plain, slow one that walks a grid.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use tammi_core::{Path, Piece, Position, Setup, Side, Square};

fn offset(square: Square, rows: i8, columns: i8) -> Option<Square> {
    Square::at(square.row().checked_add_signed(rows)?, square.column().checked_add_signed(columns)?)
}

fn directions(piece: Piece) -> Vec<(i8, i8)> {
    let forward = if piece.side() == Side::Black { 1 } else { -1 };
    let rows = if piece.is_king() { vec![-1, 1] } else { vec![forward] };
    rows.into_iter().flat_map(|rows| [(rows, -1), (rows, 1)]).collect()
}

/// Puts the lifted piece down and passes the turn.
fn finish(mut board: Setup, piece: Piece, at: Square) -> Setup {
    let far_row = if piece.side() == Side::Black { 7 } else { 0 };
    board.set(at, Some(if at.row() == far_row { Piece::king(piece.side()) } else { piece }));
    board.set_turn(!board.turn());
    board
}

fn jumps(board: Setup, piece: Piece, route: Path, found: &mut BTreeMap<Path, Setup>) {
    let mut goes_on = false;
    for (rows, columns) in directions(piece) {
        if let (Some(over), Some(landing)) =
            (offset(route.end(), rows, columns), offset(route.end(), 2 * rows, 2 * columns))
            && board.piece_at(over).is_some_and(|other| other.side() != piece.side())
            && board.piece_at(landing).is_none()
        {
            let mut after = board;
            after.set(over, None);
            jumps(after, piece, route.then(landing).unwrap(), found);
            goes_on = true;
        }
    }
    if !goes_on && route.len() > 1 {
        found.insert(route, finish(board, piece, route.end()));
    }
}

/// Every route, with the board that it leaves. A ring appears once for each way round.
fn routes(position: Position) -> BTreeMap<Path, Setup> {
    let (mut captures, mut steps) = (BTreeMap::new(), BTreeMap::new());
    for from in Square::all() {
        let mut board = Setup::from(position);
        let Some(piece) = board.piece_at(from).filter(|piece| piece.side() == board.turn()) else {
            continue;
        };
        board.set(from, None);
        jumps(board, piece, from.into(), &mut captures);
        for to in
            directions(piece).into_iter().filter_map(|(rows, columns)| offset(from, rows, columns))
        {
            if board.piece_at(to).is_none() {
                steps.insert(Path::from(from).then(to).unwrap(), finish(board, piece, to));
            }
        }
    }
    if captures.is_empty() { steps } else { captures }
}

fn check(position: Position) {
    let routes = routes(position);
    let mut expected = Vec::new();
    for (route, board) in &routes {
        let mv = position.resolve(route).unwrap();
        assert_eq!(Setup::from(position.play(mv).unwrap()), *board, "{route} in {position}");
        if !expected.contains(&mv) {
            assert_eq!(mv.path(), *route, "the first route is the printed one");
            expected.push(mv);
        }
    }
    let mut generated = position.legal_moves();
    generated.sort_by_key(|mv| mv.path());
    assert_eq!(*generated, expected, "{position}");
    assert_eq!(position.count_moves(), expected.len());
    let replies = position
        .legal_moves()
        .into_iter()
        .map(|mv| position.play_unchecked(mv).legal_moves().len());
    assert_eq!(position.perft(2), replies.sum::<usize>() as u64);
    assert_eq!(position.movable(), routes.keys().map(Path::start).collect());
}

/// Any valid position. Half have the opponent packed on alternate rows, where long jumps and rings arise.
fn positions() -> impl Strategy<Value = Position> {
    let pieces = |most| prop::collection::vec((1..=32u8, any::<bool>()), 1..=most);
    (pieces(12), pieces(12), any::<[bool; 3]>()).prop_map(|(own, enemy, [packed, odd, flipped])| {
        let mut setup = Setup::new(Side::Black);
        for (side, list) in [
            (Side::White, &enemy[..]),
            (Side::Black, &own[..if packed { own.len().min(3) } else { own.len() }]),
        ] {
            for &(number, king) in list {
                let mut square = Square::new(number).unwrap();
                if packed && (square.row() % 2 == 1) == (odd == (side == Side::Black)) {
                    square = Square::new(((number - 1) ^ 4) + 1).unwrap();
                }
                let crowned = king || side.king_row().contains(square);
                setup.set(square, Some(if crowned { Piece::king(side) } else { Piece::man(side) }));
            }
        }
        let position = Position::try_from(setup).unwrap();
        if flipped { position.flipped() } else { position }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_generator_agrees_with_a_plain_one(position in positions()) {
        check(position);
    }

    #[test]
    fn turning_the_board_round_changes_no_count(position in positions()) {
        prop_assert_eq!(position.perft(3), position.flipped().perft(3));
    }

    #[test]
    fn fen_reads_back(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn any_squares_give_a_legal_move_or_a_reason(position in positions(), numbers in prop::collection::vec(1..=32u8, 1..4)) {
        for from in position.pieces(position.turn()) {
            let path = numbers.iter().fold(Path::from(from), |path, &n| path.then(Square::new(n).unwrap()).unwrap());
            match position.resolve(&path) {
                Ok(mv) => prop_assert!(position.is_legal(mv) && (mv.from(), mv.to()) == (from, path.end())),
                Err(_) => prop_assert!(!routes(position).contains_key(&path)),
            }
        }
    }
}
