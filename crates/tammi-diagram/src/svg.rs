//! Diagrams as SVG. The board, the numbers and each kind of piece are defined once and referred
//! to, so a page of many diagrams stays small.

use std::fmt::{self, Write};

use tammi_core::{Piece, Side, Square};

use crate::canvas::rectangle;
use crate::diagram::{FRAME, Surface};
use crate::{Canvas, Colour, Diagram, Geometry, Point, Style};

/// User units to a square. Browsers enlarge very small text, so a square cannot be one unit.
const UNIT: f32 = 100.0;
/// The height of digits in common sans-serif fonts, as a share of the font size.
const DIGIT_HEIGHT: f32 = 0.72;
pub(crate) const PIECES: [Piece; 4] = [
    Piece::man(Side::Black),
    Piece::king(Side::Black),
    Piece::man(Side::White),
    Piece::king(Side::White),
];

impl Diagram {
    /// The picture as an SVG document, titled with the position's FEN.
    pub fn to_svg(&self) -> String {
        let size = self.style().size;
        let attributes = format!(
            r#" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{size}" height="{size}""#
        );
        Svg::element(self, &attributes, &Svg::definitions(self.style()))
    }
}

#[derive(Default)]
pub(crate) struct Svg(String);

impl Svg {
    /// A diagram for an HTML page that already holds the [`definitions`](Self::definitions).
    pub(crate) fn inline(diagram: &Diagram) -> String {
        Self::element(diagram, "", "")
    }

    /// A board for a script to fill. Each square has its tint, and then a reference that can be set to a piece.
    pub(crate) fn empty_board(style: Style) -> String {
        let (corner, side) = (Length(-FRAME), Length(Geometry::SIZE + 2.0 * FRAME));
        let mut svg =
            Self(format!(r#"<svg viewBox="{corner} {corner} {side} {side}" aria-hidden="true">"#));
        svg.board(style);
        for square in Square::all() {
            let (corner, centre) = (style.geometry.corner(square), style.geometry.centre(square));
            svg.push(format_args!(r#"<g class="square">"#));
            svg.polygon(&rectangle(corner, 1.0, 1.0), style.set.palette().highlight);
            svg.push(format_args!(
                r#"<use x="{}" y="{}"/></g>"#,
                Length(centre.x),
                Length(centre.y)
            ));
        }
        if style.numbers {
            svg.numbers(style);
        }
        svg.0 + "</svg>\n"
    }

    pub(crate) fn piece_ids(style: Style) -> [String; 4] {
        PIECES.map(|piece| piece_id(style, piece))
    }

    pub(crate) fn definitions(style: Style) -> String {
        Self::definitions_of(&[style])
    }

    /// For styles that differ only in the side that they are seen by.
    pub(crate) fn definitions_of(styles: &[Style]) -> String {
        let (mut svg, style) = (Self::default(), styles[0]);
        svg.push(format_args!("<defs>"));
        svg.group(&board_id(style), |svg| {
            let (corner, side) = (Length(-FRAME), Length(Geometry::SIZE + 2.0 * FRAME));
            let fill = Paint("fill", style.set.palette().frame);
            svg.push(format_args!(
                r#"<rect x="{corner}" y="{corner}" width="{side}" height="{side}"{fill}/>"#
            ));
            style.set.draw_board(svg);
        });
        for piece in PIECES {
            let draw = |svg: &mut Self| style.set.draw_piece(svg, piece, Point::default());
            svg.group(&piece_id(style, piece), draw);
        }
        for &style in styles.iter().filter(|style| style.numbers) {
            svg.group(&numbers_id(style), |svg| svg.write_numbers(style));
        }
        svg.push(format_args!("</defs>"));
        svg.0
    }

    fn element(diagram: &Diagram, attributes: &str, definitions: &str) -> String {
        let (corner, side) = (Length(-FRAME), Length(Geometry::SIZE + 2.0 * FRAME));
        let mut svg = Self::default();
        svg.push(format_args!(
            r#"<svg{attributes} viewBox="{corner} {corner} {side} {side}" role="img">"#
        ));
        svg.push(format_args!("<title>{}</title>", diagram.position()));
        svg.0.push_str(definitions);
        diagram.draw(&mut svg);
        svg.push(format_args!("</svg>"));
        svg.0
    }

    fn write_numbers(&mut self, style: Style) {
        let fill = Paint("fill", style.set.palette().number);
        let size = Length(Geometry::NUMBER_HEIGHT / DIGIT_HEIGHT);
        self.push(format_args!(
            r#"<g font-family="Helvetica, Arial, sans-serif" font-size="{size}"{fill}>"#
        ));
        for square in Square::all() {
            let corner = style.geometry.number_corner(square);
            let (x, y) = (Length(corner.x - 0.01), Length(corner.y + Geometry::NUMBER_HEIGHT));
            self.push(format_args!(r#"<text x="{x}" y="{y}">{square}</text>"#));
        }
        self.push(format_args!("</g>"));
    }

    fn group(&mut self, id: &str, draw: impl FnOnce(&mut Self)) {
        self.push(format_args!(r#"<g id="{id}">"#));
        draw(self);
        self.push(format_args!("</g>"));
    }

    /// Uses `xlink:href`, since older editors do not know the plain `href`.
    fn refer(&mut self, id: &str, at: Point) {
        let (x, y) = (Length(at.x), Length(at.y));
        self.push(format_args!(r##"<use xlink:href="#{id}" x="{x}" y="{y}"/>"##));
    }

    fn push(&mut self, line: fmt::Arguments<'_>) {
        writeln!(self.0, "{line}").expect("a string takes any text");
    }
}

// An id holds all that its drawing depends on, so that diagrams of several styles can be pasted
// into one page.
fn board_id(style: Style) -> String {
    format!("{}-board", style.set.key())
}

fn piece_id(style: Style, piece: Piece) -> String {
    let rank = if piece.is_king() { "king" } else { "man" };
    format!("{}-{}-{rank}", style.set.key(), side_id(piece.side()))
}

fn numbers_id(style: Style) -> String {
    format!("{}-numbers-for-{}", style.set.key(), side_id(style.geometry.bottom()))
}

fn side_id(side: Side) -> &'static str {
    match side {
        Side::Black => "black",
        Side::White => "white",
    }
}

impl Surface for Svg {
    fn board(&mut self, style: Style) {
        self.refer(&board_id(style), Point::default());
    }

    fn piece(&mut self, style: Style, piece: Piece, centre: Point) {
        self.refer(&piece_id(style, piece), centre);
    }

    fn numbers(&mut self, style: Style) {
        self.refer(&numbers_id(style), Point::default());
    }
}

impl Canvas for Svg {
    fn ellipse(&mut self, centre: Point, across: f32, down: f32, colour: Colour) {
        let [x, y, across, down] = [centre.x, centre.y, across, down].map(Length);
        let fill = Paint("fill", colour);
        self.push(format_args!(r#"<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}"{fill}/>"#));
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        let (points, fill) = (points(corners), Paint("fill", colour));
        self.push(format_args!(r#"<polygon points="{points}"{fill}/>"#));
    }

    fn line(&mut self, through: &[Point], width: f32, colour: Colour) {
        let (points, width, stroke) = (points(through), Length(width), Paint("stroke", colour));
        self.push(format_args!(
            r#"<polyline points="{points}" fill="none" stroke-width="{width}" stroke-linejoin="round"{stroke}/>"#
        ));
    }
}

fn points(points: &[Point]) -> String {
    let pair = |point: &Point| format!("{},{}", Length(point.x), Length(point.y));
    points.iter().map(pair).collect::<Vec<_>>().join(" ")
}

/// A length in squares, which prints in user units to one decimal place.
struct Length(f32);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * UNIT * 10.0).round() / 10.0 + 0.0)
    }
}

/// A `fill` or `stroke` attribute, with its opacity if it has one.
struct Paint(&'static str, Colour);

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(attribute, colour) = self;
        write!(f, r#" {attribute}="{colour}""#)?;
        match colour.rgba() {
            [.., u8::MAX] => Ok(()),
            [.., alpha] => write!(f, r#" {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0),
        }
    }
}
