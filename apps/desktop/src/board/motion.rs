//! A move as a few flights in time: the mover's, each captive's and the crown's.

use std::f32::consts::PI;

use egui::emath::{easing, lerp};
use tammi_core::{Move, Piece, Position, Square};
use tammi_diagram::{Geometry, Point};

use super::tableau::{self, PILE_STEP, Sprite, Tableau, pile_slot};

const STEP_SECONDS: f32 = 0.2;
const HOP_SECONDS: f32 = 0.27;
const TO_PILE_SECONDS: f32 = 0.42;
const CROWN_SECONDS: f32 = 0.6;

/// One piece's journey. Before it sets off it rests at the first place, and afterwards at the last.
#[derive(Debug)]
struct Flight {
    piece: Piece,
    route: Vec<Point>,
    start: f32,
    seconds_a_leg: f32,
    height: f32,
}

impl Flight {
    fn end(&self) -> f32 {
        self.start + self.seconds_a_leg * (self.route.len() - 1) as f32
    }

    fn at(&self, seconds: f32) -> Sprite {
        let last = self.route.len() - 1;
        let legs = ((seconds - self.start) / self.seconds_a_leg).clamp(0.0, last as f32);
        let (from, to) = (self.route[legs as usize], self.route[last.min(legs as usize + 1)]);
        let eased = easing::sin_in_out(legs.fract());
        let at = Point::new(lerp(from.x..=to.x, eased), lerp(from.y..=to.y, eased));
        Sprite { piece: self.piece, at, lift: self.height * (legs.fract() * PI).sin() }
    }
}

/// The pieces that stay where they are, and the flights of those that do not.
#[derive(Debug)]
pub(super) struct Motion {
    geometry: Geometry,
    still: Tableau,
    flights: Vec<Flight>,
}

impl Motion {
    /// The piece on `piece` travels along `route`, which need not start there.
    pub(super) fn slide(
        geometry: Geometry,
        position: &Position,
        piece: Square,
        route: &[Square],
    ) -> Self {
        let mut still = tableau::at_rest(geometry, position);
        let leaps = tableau::jumped(route).next().is_some();
        let flight = tableau::take(&mut still, geometry.centre(piece)).map(|piece| Flight {
            piece,
            route: route.iter().map(|&square| geometry.centre(square)).collect(),
            start: 0.0,
            seconds_a_leg: if leaps { HOP_SECONDS } else { STEP_SECONDS },
            height: if leaps { 1.0 } else { 0.2 },
        });
        Self { geometry, still, flights: flight.into_iter().collect() }
    }

    /// A whole move along `path`, of which the first `shown` hops have been seen already.
    pub(super) fn play(
        geometry: Geometry,
        before: &Position,
        mv: Move,
        path: &[Square],
        shown: usize,
    ) -> Self {
        let mut motion = Self::slide(geometry, before, mv.from(), &path[shown..]);
        let (landed, mover) = (motion.seconds(), before.turn());

        let mut piled = before.pile(!mover);
        for (hop, square) in tableau::jumped(path).enumerate() {
            let from = geometry.centre(square);
            let Some(piece) = tableau::take(&mut motion.still, from) else { continue };
            let passed = (hop + 1).saturating_sub(shown) as f32 * HOP_SECONDS;
            let to = pile_slot(geometry, !mover, piled);
            motion.throw(piece, [from, to], passed, TO_PILE_SECONDS);
            piled += if piece.is_king() { 2 } else { 1 };
        }

        if before.crowns(mv) {
            // With an empty pile there is nothing to take, but the man is crowned all the same.
            let from = pile_slot(geometry, mover, before.pile(mover).saturating_sub(1));
            tableau::take(&mut motion.still, from);
            let man = geometry.centre(mv.to());
            let to = Point::new(man.x, man.y - PILE_STEP);
            motion.throw(Piece::man(mover), [from, to], landed + 0.1, CROWN_SECONDS);
        }
        motion
    }

    fn throw(&mut self, piece: Piece, route: [Point; 2], start: f32, seconds_a_leg: f32) {
        self.flights.push(Flight { piece, route: route.into(), start, seconds_a_leg, height: 1.0 });
    }

    pub(super) fn geometry(&self) -> Geometry {
        self.geometry
    }

    pub(super) fn seconds(&self) -> f32 {
        self.flights.iter().map(Flight::end).fold(0.0, f32::max)
    }

    pub(super) fn at(&self, seconds: f32) -> Tableau {
        let mut tableau = self.still.clone();
        tableau.extend(self.flights.iter().map(|flight| flight.at(seconds)));
        tableau.sort_by_key(|sprite| sprite.lift > 0.0);
        tableau
    }
}

#[cfg(test)]
mod tests {
    use tammi_core::Side;

    use super::*;

    fn motion(fen: &str, text: &str) -> (Motion, Position) {
        let before: Position = fen.parse().unwrap();
        let mv = before.parse_move(text).unwrap();
        (Motion::play(Geometry::default(), &before, mv, &mv.path(), 0), before.play(mv).unwrap())
    }

    #[test]
    fn captured_men_end_where_the_pile_then_shows_them() {
        let (motion, after) = motion("B:W6,14,30:B2", "2x18");
        let (ended, wanted) = (motion.at(9.0), tableau::at_rest(Geometry::default(), &after));
        assert_eq!(ended.len(), wanted.len());
        assert!(wanted.iter().all(|sprite| ended.contains(sprite)));
    }

    #[test]
    fn a_crown_travels_from_the_top_of_the_pile_to_the_top_of_the_man() {
        let (motion, _) = motion("B:W9:B27", "27-32");
        let geometry = Geometry::default();
        let top = |seconds| *motion.at(seconds).last().unwrap();
        assert_eq!(top(0.0).at, pile_slot(geometry, Side::Black, 10));
        assert!(top(motion.seconds() - CROWN_SECONDS / 2.0).lift > 0.9);

        let (crown, man) = (top(9.0), geometry.centre(Square::new(32).unwrap()));
        assert_eq!(crown.piece, Piece::man(Side::Black));
        assert_eq!(crown.at, Point::new(man.x, man.y - PILE_STEP));
        assert_eq!(motion.at(0.0).len(), 24);
    }
}
