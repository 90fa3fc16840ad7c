//! The 64 squares as lines of text.

use anstyle::Color;
use tammi_core::{Direction, Move, Piece, Position, Side, Square, SquareSet};

use crate::{arrows::Arrows, look::Palette};

/// What is to be drawn.
pub(crate) struct Scene {
    pub(crate) position: Position,
    pub(crate) last_move: Option<Move>,
    pub(crate) marked: SquareSet,
    pub(crate) arrows: Arrows,
    pub(crate) bottom: Side,
}

impl Scene {
    /// The square in a row and column of the picture, if it is a dark one.
    fn square(&self, row: u8, column: u8) -> Option<Square> {
        Square::at(row, column)
            .map(|square| if self.bottom == Side::Black { square.flipped() } else { square })
    }

    /// Whether an arrow leaves a square in a direction of the picture.
    fn points(&self, square: Square, direction: Direction) -> bool {
        self.arrows.leave(
            square,
            if self.bottom == Side::Black { direction.opposite() } else { direction },
        )
    }

    /// Where the lines of the plain board cross, above and to the left of a cell.
    fn crossing(&self, row: u8, column: u8) -> char {
        let points = |up, left, direction| {
            let square = row
                .checked_sub(up)
                .zip(column.checked_sub(left))
                .and_then(|(row, column)| self.square(row, column));
            square.is_some_and(|square| self.points(square, direction))
        };
        match () {
            () if points(0, 0, Direction::UpLeft) || points(1, 1, Direction::DownRight) => '\\',
            () if points(0, 1, Direction::UpRight) || points(1, 0, Direction::DownLeft) => '/',
            () => '+',
        }
    }

    fn was_passed(&self, square: Square) -> bool {
        self.last_move.is_some_and(|mv| mv.path().contains(&square))
    }

    fn was_taken(&self, square: Square) -> bool {
        self.last_move.is_some_and(|mv| mv.captured().contains(square))
    }
}

/// The width of the picture, in either look.
pub(crate) const WIDTH: usize = 52;

pub(crate) fn letter(piece: Piece) -> char {
    let letter = if piece.side() == Side::Black { 'b' } else { 'w' };
    if piece.is_king() { letter.to_ascii_uppercase() } else { letter }
}

pub(crate) fn plain(scene: &Scene) -> Vec<String> {
    let rule = |row| {
        let cells: String =
            (0..8).map(|column| format!("{}-----", scene.crossing(row, column))).collect();
        format!(" {cells}+  ")
    };
    let cell = |square: Option<Square>| {
        let Some(square) = square else { return "|     ".to_owned() };
        let (is_marked, was_passed) = (scene.marked.contains(square), scene.was_passed(square));
        let [left, middle, right] = match scene.position.piece_at(square).map(letter) {
            Some(piece) if is_marked => ['<', piece, '>'],
            Some(piece) if was_passed => ['[', piece, ']'],
            Some(piece) => ['(', piece, ')'],
            None if is_marked => ['<', ' ', '>'],
            None if was_passed => ['[', ' ', ']'],
            None if scene.was_taken(square) => [' ', 'x', ' '],
            None => [' '; 3],
        };
        format!("|{square:>2}{left}{middle}{right}")
    };
    let mut lines = vec![rule(0)];
    for row in 0..8 {
        let cells: String = (0..8).map(|column| cell(scene.square(row, column))).collect();
        lines.extend([format!(" {cells}|  "), rule(row + 1)]);
    }
    lines
}

pub(crate) fn coloured(scene: &Scene, palette: &Palette) -> Vec<String> {
    let frame = palette.frame.on_default();
    let edge = |half: &str| format!(" {frame}{}{frame:#} ", half.repeat(WIDTH - 2));
    let side = paint(palette.frame, palette.frame, " ");
    let mut lines = vec![edge("▄")];
    for row in 0..8 {
        let cells: Vec<_> = (0..8)
            .map(|column| coloured_square(scene, palette, scene.square(row, column)))
            .collect();
        lines.extend([0, 1].map(|half| {
            let halves: String = cells.iter().map(|cell| cell[half].as_str()).collect();
            format!(" {side}{halves}{side} ")
        }));
    }
    lines.push(edge("▀"));
    lines
}

/// A square is six columns by two lines. A piece is a disc that carries the square's number, and a king a crown too.
fn coloured_square(scene: &Scene, palette: &Palette, square: Option<Square>) -> [String; 2] {
    let Some(square) = square else {
        return [(); 2].map(|()| paint(palette.light, palette.light, "      "));
    };
    let ground = match square {
        _ if scene.marked.contains(square) => palette.marked,
        _ if scene.was_passed(square) => palette.last_move,
        _ => palette.dark,
    };
    let ink = if ground == palette.dark { palette.light } else { palette.frame };
    let king = scene.position.piece_at(square).filter(|piece| piece.is_king());
    let corner = |direction, arrow, rim| match king {
        _ if scene.points(square, direction) => paint(ink, ground, arrow),
        Some(king) => paint(palette.pieces[king.side().index()][0], ground, rim),
        None => paint(ink, ground, " "),
    };
    let [top, bottom] = middle(scene, palette, square, ground);
    [
        corner(Direction::UpLeft, "↖", " ") + &top + &corner(Direction::UpRight, "↗", " "),
        corner(Direction::DownLeft, "↙", "▐") + &bottom + &corner(Direction::DownRight, "↘", "▌"),
    ]
}

/// The four columns between a square's corners.
fn middle(scene: &Scene, palette: &Palette, square: Square, ground: Color) -> [String; 2] {
    let number = format!("{square:>2}");
    let Some(piece) = scene.position.piece_at(square) else {
        let ink = if ground == palette.dark { palette.number } else { palette.frame };
        let cross = if scene.was_taken(square) { "><" } else { "  " };
        return [number.as_str(), cross].map(|text| paint(ink, ground, &format!(" {text} ")));
    };
    let [body, ink, crown] = palette.pieces[piece.side().index()];
    let slice = |[left, right]: [&str; 2], middle: String| {
        paint(body, ground, left) + &middle + &paint(body, ground, right)
    };
    // A king is one piece standing on another, which bears the crown.
    let base = match piece.is_king() {
        true => paint(crown, body, "═♛ ═"),
        false => slice(["▜", "▛"], paint(ink, body, "  ")),
    };
    [slice(["▟", "▙"], paint(ink, body, &number)), base]
}

fn paint(ink: Color, ground: Color, text: &str) -> String {
    let style = ink.on(ground);
    format!("{style}{text}{style:#}")
}
