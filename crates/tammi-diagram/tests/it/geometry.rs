use tammi_core::{Piece, Side, Square};
use tammi_diagram::{Canvas, Colour, Geometry, PieceSet, Point, draw_arrow};

/// Keeps the outermost points of whatever is drawn.
#[derive(Default)]
struct Extremes(Vec<Point>);

impl Canvas for Extremes {
    fn ellipse(&mut self, Point { x, y }: Point, across: f32, down: f32, _: Colour) {
        self.0.extend([Point::new(x - across, y - down), Point::new(x + across, y + down)]);
    }

    fn polygon(&mut self, corners: &[Point], _: Colour) {
        let [a, b, c, ..] = corners else { panic!("a polygon has three corners or more") };
        assert!((b.x - a.x) * (c.y - b.y) > (b.y - a.y) * (c.x - b.x), "not clockwise");
        self.0.extend(corners);
    }

    fn line(&mut self, points: &[Point], _: f32, _: Colour) {
        self.0.extend(points);
    }
}

fn drawn(piece: Piece) -> Vec<Point> {
    let mut extremes = Extremes::default();
    PieceSet::Tournament.draw_piece(&mut extremes, piece, Point::default());
    extremes.0
}

#[test]
fn every_square_is_found_at_its_own_centre_from_either_seat() {
    for geometry in [Side::Black, Side::White].map(Geometry::seen_by) {
        for square in Square::all() {
            assert_eq!(geometry.square_at(geometry.centre(square)), Some(square));
        }
    }
}

#[test]
fn square_one_is_second_in_the_top_row_unless_black_is_at_the_bottom() {
    let one = Square::new(1).unwrap();
    assert_eq!(Geometry::default().corner(one), Point::new(1.0, 0.0));
    assert_eq!(Geometry::seen_by(Side::Black).corner(one), Point::new(6.0, 7.0));
}

#[test]
fn light_squares_and_places_off_the_board_hold_no_square() {
    for (x, y) in [(0.5, 0.5), (-0.1, 1.5), (1.5, -0.1), (8.0, 0.5), (0.5, 9.5), (f32::NAN, 1.5)] {
        assert_eq!(Geometry::default().square_at(Point::new(x, y)), None, "{x}, {y}");
    }
}

#[test]
fn a_king_stands_taller_than_a_man_and_within_its_square() {
    let top = |piece| drawn(piece).iter().map(|point| point.y).fold(0.0, f32::min);
    assert!(top(Piece::king(Side::Black)) < top(Piece::man(Side::Black)) - 0.05);
    for point in drawn(Piece::king(Side::White)) {
        assert!(point.x.abs() <= 0.5 && point.y.abs() <= 0.5, "{point:?}");
    }
}

#[test]
fn an_arrow_that_goes_nowhere_draws_nothing() {
    let (here, there) = (Point::new(1.5, 0.5), Point::new(2.5, 1.5));
    let points = |path: &[Point]| {
        let mut extremes = Extremes::default();
        draw_arrow(&mut extremes, path, Colour::hex(0));
        extremes.0
    };
    assert_eq!([points(&[]), points(&[here]), points(&[here, here])], [[]; 3]);
    assert_eq!(points(&[here, here, there, there]), points(&[here, there]));
}

#[test]
fn the_contrast_set_tells_everything_apart_by_lightness_alone() {
    let set = PieceSet::Contrast;
    let greys = [set.colour(Side::Black), set.palette().dark, set.colour(Side::White)].map(|c| {
        let [red, green, blue, _] = c.rgba();
        assert!(red == green && green == blue);
        red
    });
    assert!(greys[1] - greys[0] > 100 && greys[2] - greys[1] > 100);
}

#[test]
fn a_set_is_found_by_its_id() {
    for &set in PieceSet::ALL {
        assert_eq!(PieceSet::from_key(&set.key().to_uppercase()), Some(set));
    }
    assert_eq!(PieceSet::from_key("marble"), None);
}
