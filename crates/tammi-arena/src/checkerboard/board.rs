//! Positions and moves as the C interface lays them out.

use tammi_core::{Move, Piece, Position, Setup, SetupError, Side, Square};

/// `int board[8][8]`, by column and then row from Black's left-hand corner.
pub type Board = [[i32; 8]; 8];

const WHITE: i32 = 1;
const BLACK: i32 = 2;
const MAN: i32 = 4;
const KING: i32 = 8;

/// `struct CBmove`, the account of a move that CheckerBoard animates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct CbMove {
    jumps: i32,
    new_piece: i32,
    old_piece: i32,
    from: [i32; 2],
    to: [i32; 2],
    path: [[i32; 2]; 12],
    captured: [[i32; 2]; 12],
    captured_pieces: [i32; 12],
}

const _: () = assert!(size_of::<CbMove>() == 268);

impl CbMove {
    pub(super) fn new(position: Position, mv: Move) -> Self {
        let point = |square| place(square).map(|coordinate| coordinate as i32);
        let mut account = Self {
            jumps: mv.captured().len() as i32,
            new_piece: piece_code(position.play_unchecked(mv).piece_at(mv.to())),
            old_piece: piece_code(position.piece_at(mv.from())),
            from: point(mv.from()),
            to: point(mv.to()),
            ..Self::default()
        };
        let path = mv.path();
        account.path.iter_mut().zip(path.iter()).for_each(|(slot, &square)| *slot = point(square));
        // In the order that they are jumped. A step passes over nothing.
        let jumped = path.windows(2).filter(|_| mv.is_capture()).flat_map(|hop| {
            Square::at((hop[0].row() + hop[1].row()) / 2, (hop[0].column() + hop[1].column()) / 2)
        });
        for (index, square) in jumped.enumerate() {
            account.captured[index] = point(square);
            account.captured_pieces[index] = piece_code(position.piece_at(square));
        }
        account
    }
}

fn place(square: Square) -> [usize; 2] {
    let row = square.index() / 4;
    [2 * (3 - square.index() % 4) + row % 2, row]
}

pub(super) fn colour(side: Side) -> i32 {
    if side == Side::Black { BLACK } else { WHITE }
}

fn piece_code(piece: Option<Piece>) -> i32 {
    piece.map_or(0, |piece| colour(piece.side()) | if piece.is_king() { KING } else { MAN })
}

fn piece_at(board: &Board, square: Square) -> Option<Piece> {
    let [x, y] = place(square);
    // Some engines mark an empty square with 16 and others with 0, so only the pieces are recognised.
    let pieces = Side::BOTH.into_iter().flat_map(|side| [Piece::man(side), Piece::king(side)]);
    pieces.into_iter().find(|&piece| piece_code(Some(piece)) == board[x][y])
}

pub(super) fn write(position: Position) -> Board {
    let mut board = Board::default();
    for square in Square::all() {
        let [x, y] = place(square);
        board[x][y] = piece_code(position.piece_at(square));
    }
    board
}

pub(super) fn read(board: &Board, colour: i32) -> Result<Position, SetupError> {
    let mut setup = Setup::new(if colour == WHITE { Side::White } else { Side::Black });
    Square::all().for_each(|square| setup.set(square, piece_at(board, square)));
    Position::try_from(setup)
}

/// The move that leads to this board. English engines need not say what they played.
pub(super) fn find_move(position: Position, after: &Board) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| {
        let expected = position.play_unchecked(mv);
        Square::all().all(|square| piece_at(after, square) == expected.piece_at(square))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn square_four_is_the_origin() {
        let board = write("B:WK29,32:B1,K4".parse().unwrap());
        assert_eq!([board[0][0], board[6][0], board[7][7], board[1][7]], [10, 6, 9, 5]);
    }

    #[test]
    fn twin_captures_are_told_apart_by_the_board_and_described_hop_by_hop() {
        let position: Position = "B:W6,7,14,K15:B2".parse().unwrap();
        for mv in position.legal_moves() {
            assert_eq!(find_move(position, &write(position.play_unchecked(mv))), Some(mv));
        }
        assert_eq!(find_move(position, &write(position)), None);
        let account = CbMove::new(position, position.parse_move("2x11x18").unwrap());
        assert_eq!((account.jumps, account.from, account.to), (2, [4, 0], [4, 4]));
        assert_eq!(account.path[1..3], [[2, 2], [4, 4]]);
        assert_eq!(account.captured[..2], [[3, 1], [3, 3]]);
        assert_eq!(account.captured_pieces[..3], [5, 9, 0]);
    }
}
