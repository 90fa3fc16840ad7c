//! The piece sets, each with its board.

use tammi_core::{Piece, Side, Square};

use crate::canvas::rectangle;
use crate::piece::{self, Paint};
use crate::{Canvas, Colour, Geometry, Point};

/// A board and the pieces that go with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PieceSet {
    /// Red (for Black) and white, on green and buff.
    #[default]
    Tournament,
    /// Black and red (for White), on wood.
    Home,
    /// Black and white on grey. Nothing depends on hue, so it also prints well.
    Contrast,
}

/// The colours of a set's board and of the marks made on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// The squares that are not played on.
    pub light: Colour,
    /// The playing squares.
    pub dark: Colour,
    /// The border round the board.
    pub frame: Colour,
    /// Square numbers, which stand on the playing squares.
    pub number: Colour,
    /// A translucent wash over the squares of the last move.
    pub highlight: Colour,
    /// Arrows, slightly translucent.
    pub arrow: Colour,
}

impl PieceSet {
    /// Every set, the default first.
    pub const ALL: &[Self] = &[Self::Tournament, Self::Home, Self::Contrast];

    /// The name for settings files and command lines: `tournament`, `home` or `contrast`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Tournament => "tournament",
            Self::Home => "home",
            Self::Contrast => "contrast",
        }
    }

    /// The set with that [`key`](Self::key), in any case.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|set| set.key().eq_ignore_ascii_case(key))
    }

    /// The colours of the board.
    pub fn palette(self) -> Palette {
        let [light, dark, frame, number, highlight, arrow] = match self {
            Self::Tournament => [0xeadcb5, 0x3d7350, 0x22392b, 0xf6efd8, 0xf2dc5a, 0xf28c0f],
            Self::Home => [0xf1e1c0, 0xb98d5f, 0x4a2e1b, 0x2e1a0c, 0xfff07a, 0x1668c4],
            Self::Contrast => [0xffffff, 0x969696, 0x6a6a6a, 0x000000, 0xffffff, 0x1450d8],
        }
        .map(Colour::hex);
        let (highlight, arrow) = (highlight.with_alpha(96), arrow.with_alpha(220));
        Palette { light, dark, frame, number, highlight, arrow }
    }

    /// The main colour of a side's pieces, for a swatch or a bar.
    pub fn colour(self, side: Side) -> Colour {
        self.paint(side).face
    }

    /// Draws the 64 squares, which look the same from either seat.
    pub fn draw_board(self, canvas: &mut impl Canvas) {
        let Palette { light, dark, .. } = self.palette();
        canvas.polygon(&rectangle(Point::default(), Geometry::SIZE, Geometry::SIZE), light);
        for square in Square::all() {
            canvas.polygon(&rectangle(Geometry::default().corner(square), 1.0, 1.0), dark);
        }
    }

    /// Draws a piece, with its shadow, within the one square whose middle is `centre`.
    pub fn draw_piece(self, canvas: &mut impl Canvas, piece: Piece, centre: Point) {
        piece::draw(canvas, centre, &self.paint(piece.side()), piece.is_king());
    }

    fn paint(self, side: Side) -> Paint {
        let [face, shine, wall, groove, outline, crown] = match (self, side) {
            (Self::Tournament, Side::Black) | (Self::Home, Side::White) => {
                [0xcc2f2a, 0xee6a5c, 0x9a1e1c, 0x701312, 0x430b0b, 0xffdf80]
            }
            (Self::Tournament, Side::White) => {
                [0xf5efe0, 0xffffff, 0xcdc2a6, 0xa3977a, 0x4d4635, 0xa86f12]
            }
            (Self::Home, Side::Black) => {
                [0x34343a, 0x686872, 0x1e1e22, 0x45454c, 0x050506, 0xffdf80]
            }
            (Self::Contrast, Side::Black) => {
                [0x111111, 0x8a8a8a, 0x000000, 0x6e6e6e, 0xffffff, 0xffffff]
            }
            (Self::Contrast, Side::White) => {
                [0xffffff, 0xffffff, 0xcfcfcf, 0x777777, 0x000000, 0x000000]
            }
        }
        .map(Colour::hex);
        Paint { face, shine, wall, groove, outline, crown }
    }
}
