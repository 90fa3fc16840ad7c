//! The board: its state here, and its geometry, input, motion and paint in a module each.

mod animator;

mod input;
mod layout;
mod marks;
mod motion;
mod paint;
mod tableau;

use egui::{CursorIcon, Ui};
use tammi_core::{Move, Path, Position, Square, SquareSet};
use tammi_diagram::{Geometry, Point};
use tammi_play::{Entry, Step};

use crate::settings::Settings;
use animator::Animator;
use motion::Motion;
use tableau::Sprite;

pub(crate) use input::{Gesture, Input};
pub(crate) use layout::Layout;
pub(crate) use marks::{Marks, Tone};
pub(crate) use paint::Picture;
pub(crate) use tableau::{Tableau, standing};

/// A board on which moves are shown and entered.
#[derive(Debug, Default)]
pub(crate) struct Board {
    pub(crate) input: Input,
    position: Position,
    pub(crate) entry: Entry,
    /// The square that was last tried.
    tried: Option<Square>,
    animator: Animator,
}

impl Board {
    /// Keeps up with the game. Motions wait their turn if `patient`, so that a quick reply is seen.
    pub(crate) fn follow(&mut self, position: Position, view: Geometry, patient: bool, now: f64) {
        if position != self.position {
            if !patient {
                self.animator.finish();
            }
            self.animator.change(view, &self.position, &position, now);
            self.position = position;
            self.entry.cancel();
        }
    }

    pub(crate) fn is_moving(&self, now: f64) -> bool {
        self.animator.is_moving(now)
    }

    /// Acts on a gesture, and returns the move if that completes one.
    pub(crate) fn handle(&mut self, gesture: Gesture, view: Geometry, now: f64) -> Option<Move> {
        self.animator.finish();
        let (position, held) = (self.position, self.entry.path());
        let before = self.entry.objection().cloned();
        let (step, tried) = match gesture {
            Gesture::Choose(square) => (self.entry.choose(&position, square), Some(square)),
            Gesture::Lift(square) => (self.entry.lift(&position, square), Some(square)),
            // The piece could not be lifted, and the reason is on show already.
            Gesture::Drop { to, .. } if held.is_none() => {
                (self.entry.drop_refused(&position, to), self.tried)
            }
            Gesture::Drop { to, .. } => (self.entry.land(&position, to), Some(to)),
            Gesture::Miss => (self.entry.miss(), None),
            Gesture::Clear(_) => {
                self.entry.cancel();
                return None;
            }
        };
        // While the reason stays the same, so does the cross.
        if self.entry.objection() != before.as_ref() {
            self.tried = tried;
        }
        // A dropped piece has been carried there by hand, so it does not travel again.
        let carried = matches!(gesture, Gesture::Drop { .. });
        let hops_shown = |path: &Path| match held {
            Some(held) if !carried => held.len() - 1,
            _ => path.len() - 1,
        };
        match step {
            Step::Hopped(path) => {
                let route = &path[hops_shown(&path)..];
                self.animator.add(Motion::slide(view, &position, path.start(), route), now);
            }
            Step::Moved(mv, path) => {
                self.animator.expect(mv, path, hops_shown(&path));
                return Some(mv);
            }
            _ => {}
        }
        None
    }

    /// Adds to the game's marks those of the move being entered, if one `may_be_made`.
    pub(crate) fn mark(&self, marks: &mut Marks, may_be_made: bool) {
        if may_be_made {
            match self.entry.path() {
                Some(path) => marks.show_entry(&path),
                None => marks.movable = self.position.movable(),
            }
            marks.landings = self.entry.landings(&self.position);
            marks.ends = self.entry.ends(&self.position);
        }
        if let Some(objection) = self.entry.objection() {
            marks.show_objection(objection, self.tried);
            marks.point(&self.entry.pointers());
        }
    }

    /// Draws the board and the piles.
    pub(crate) fn paint(&mut self, ui: &Ui, layout: Layout, settings: &Settings, marks: Marks) {
        if !settings.animation && self.is_moving(ui.ctx().time()) {
            self.animator.finish();
            // Whatever was waiting for the motion to end can now go ahead.
            ui.ctx().request_repaint();
        }
        let moving = self.animator.tableau(layout.geometry, ui.ctx().time());
        let marks = if moving.is_some() {
            ui.ctx().request_repaint();
            Marks {
                movable: SquareSet::EMPTY,
                marked: SquareSet::EMPTY,
                arrows: Vec::new(),
                ..marks
            }
        } else {
            marks
        };
        let pieces = moving.unwrap_or_else(|| self.still(ui, &layout));
        let (set, numbers) = (settings.set(), settings.numbers);
        let picture = Picture { layout, set, numbers, pieces: &pieces, marks: &marks };
        picture.trays(ui);
        picture.paint(ui);
        self.input.paint_focus(ui, &layout);
    }

    /// The pieces at rest, with the one in hand where it has got to.
    fn still(&self, ui: &Ui, layout: &Layout) -> Tableau {
        let mut pieces = tableau::at_rest(layout.geometry, &self.position);
        if let Some(path) = self.entry.path() {
            let [start, end] = [path.start(), path.end()].map(|at| layout.geometry.centre(at));
            match self.input.drag(ui, layout) {
                Some((_, at)) => carry(ui, &mut pieces, start, at),
                None => shift(&mut pieces, start, end, 0.2),
            }
        }
        pieces
    }
}

/// Shows the piece at `from` in the pointer's grip.
pub(crate) fn carry(ui: &Ui, pieces: &mut Tableau, from: Point, pointer: Point) {
    ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    shift(pieces, from, Point::new(pointer.x, pointer.y + 0.15), 0.7);
}

fn shift(pieces: &mut Tableau, from: Point, at: Point, lift: f32) {
    let piece = tableau::take(pieces, from);
    pieces.extend(piece.map(|piece| Sprite { piece, at, lift }));
}
