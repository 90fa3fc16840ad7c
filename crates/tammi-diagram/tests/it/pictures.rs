use std::collections::HashSet;

use tammi_core::{Position, Side, Square};
use tammi_diagram::{Diagram, Geometry, PieceSet, Point, Style};
use tiny_skia::Pixmap;

/// At this size a square is 40 pixels and the border 10.
pub(crate) const SIZE: u16 = 340;

pub(crate) fn style() -> Style {
    Style::default().size(SIZE)
}

pub(crate) fn decode(diagram: &Diagram) -> Pixmap {
    Pixmap::decode_png(&diagram.to_png()).unwrap()
}

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn colour_at(pixmap: &Pixmap, Point { x, y }: Point) -> [u8; 4] {
    let pixel = pixmap.pixel((10.0 + x * 40.0) as u32, (10.0 + y * 40.0) as u32).unwrap();
    [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
}

#[test]
fn a_png_has_each_piece_on_its_square_in_every_set_and_from_either_seat() {
    let position: Position = "B:W22:B9".parse().unwrap();
    for &set in PieceSet::ALL {
        for seat in [Side::Black, Side::White] {
            let png = decode(&Diagram::new(position, style().pieces(set).seen_by(seat)));
            let on = |number| colour_at(&png, Geometry::seen_by(seat).centre(square(number)));
            assert_eq!(on(9), set.colour(Side::Black).rgba());
            assert_eq!(on(22), set.colour(Side::White).rgba());
            assert_eq!(on(24), set.palette().dark.rgba());
        }
    }
}

#[test]
fn a_png_is_the_size_asked_for_within_the_limits() {
    for (asked, given) in [(333, 333), (0, 64)] {
        let png = decode(&Diagram::new(Position::START, Style::default().size(asked)));
        assert_eq!((png.width(), png.height()), (given, given));
    }
}

#[test]
fn a_png_shows_thirty_two_different_numbers_unless_they_are_hidden() {
    let different_corners = |numbers| {
        let png = decode(&Diagram::new("B:W22:B9".parse().unwrap(), style().numbers(numbers)));
        let corner = |square| -> Vec<_> {
            let Point { x, y } = Geometry::default().corner(square);
            let pixel =
                |at: u8| Point::new(x + f32::from(at % 12) / 40.0, y + f32::from(at / 12) / 40.0);
            (12..84).map(|at| colour_at(&png, pixel(at))).collect()
        };
        Square::all().map(corner).collect::<HashSet<_>>().len()
    };
    assert_eq!((different_corners(true), different_corners(false)), (32, 1));
}

#[test]
fn an_arrow_is_drawn_along_its_path_and_nowhere_else() {
    let plain = Diagram::new("B:W32:B1".parse().unwrap(), style());
    let (before, after) = (decode(&plain), decode(&plain.arrow([2, 11, 18].map(square))));
    let changed = |number| {
        let centre = Geometry::default().centre(square(number));
        colour_at(&before, centre) != colour_at(&after, centre)
    };
    assert_eq!([7, 11, 15, 6, 10, 14].map(changed), [true, true, true, false, false, false]);
}

#[test]
fn the_dot_in_the_border_is_on_the_edge_of_the_side_to_move() {
    let set = PieceSet::Tournament;
    let edges = |fen: &str| {
        let png = decode(&Diagram::new(fen.parse().unwrap(), style()));
        [-0.125, 8.125].map(|y| colour_at(&png, Point::new(4.0, y)))
    };
    let frame = set.palette().frame.rgba();
    assert_eq!(edges("B:W22:B9"), [set.colour(Side::Black).rgba(), frame]);
    assert_eq!(edges("W:W22:B9"), [frame, set.colour(Side::White).rgba()]);
}

#[test]
fn an_svg_is_well_formed_and_places_the_pieces_that_it_defines() {
    let svg = Diagram::new("W:WK1,22:B9".parse().unwrap(), style()).to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
    let used: Vec<_> = named("use")
        .map(|node| {
            let id = &node.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap()[1..];
            assert!(named("g").any(|group| group.attribute("id") == Some(id)), "{id}");
            format!("{id} {} {}", node.attribute("x").unwrap(), node.attribute("y").unwrap())
        })
        .collect();
    let pieces = [
        "tournament-white-king 150 50",
        "tournament-black-man 150 250",
        "tournament-white-man 250 550",
    ];
    assert_eq!(used[1..4], pieces);
    assert_eq!(named("title").next().unwrap().text(), Some("W:WK1,22:B9"));
    assert_eq!(named("text").count(), 32);
}
