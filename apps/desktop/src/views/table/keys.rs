//! Moves typed at the board, and the wheel over it.

use egui::{Event, Key, MouseWheelUnit, Ui};
use tammi_core::Square;
use tammi_play::Way;

use crate::action::Action;
use crate::board::{Board, Gesture, Layout};
use crate::cx::Cx;
use crate::look::widgets;
use crate::sound::Cue;

/// Longer than any move.
const LONGEST: usize = 40;
/// How far a touchpad scrolls for one move, in points.
const POINTS_A_MOVE: f32 = 40.0;

#[derive(Default)]
pub(super) struct Keys {
    typed: String,
    /// Scrolling that does not yet amount to a move.
    scrolled: f32,
}

impl Keys {
    pub(super) fn typed(&self) -> &str {
        &self.typed
    }

    /// Returns `Some` if the keys were for typing, with the gesture that they came to, if any.
    pub(super) fn read(
        &mut self,
        ui: &Ui,
        cx: &Cx<'_>,
        board: &mut Board,
        layout: &Layout,
    ) -> Option<Option<Gesture>> {
        if !widgets::keys_are_free(ui.ctx()) {
            self.typed.clear();
            return None;
        }
        let mut outcome = None;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) => {
                    for c in text.chars() {
                        if self.accepts(c) {
                            self.typed.push(c);
                            outcome = Some(None);
                        }
                    }
                }
                Event::Key { key: Key::Backspace, pressed: true, .. } => _ = self.typed.pop(),
                Event::Key { key: Key::Escape, pressed: true, .. } => {
                    self.typed.clear();
                    board.entry.cancel();
                }
                Event::Key { key: Key::Enter, pressed: true, .. } if !self.typed.is_empty() => {
                    outcome = Some(self.submit(cx, board));
                }
                Event::MouseWheel { unit, delta, modifiers, .. }
                    if modifiers.is_none() && ui.rect_contains_pointer(layout.frame()) =>
                {
                    self.scroll(cx, unit, delta.y);
                }
                _ => {}
            }
        }
        outcome
    }

    fn accepts(&self, c: char) -> bool {
        let joins = !self.typed.is_empty() && "-xX ".contains(c);
        self.typed.len() < LONGEST && (c.is_ascii_digit() || joins)
    }

    /// A lone number is a click on that square, and anything more is a whole move.
    fn submit(&mut self, cx: &Cx<'_>, board: &mut Board) -> Option<Gesture> {
        let typed = std::mem::take(&mut self.typed);
        if let Ok(square) = typed.trim().parse::<Square>() {
            return Some(Gesture::Choose(square));
        }
        if !cx.model.may_move() {
            // Any try at the board gets the same answer while it is not a person's turn.
            return Some(Gesture::Miss);
        }
        match cx.model.position().parse_move(&typed) {
            Ok(mv) => cx.act(Action::Play(mv)),
            Err(error) => {
                board.entry.object(&cx.model.position(), &typed, error);
                cx.act(Action::Sound(Cue::Refusal));
            }
        }
        None
    }

    fn scroll(&mut self, cx: &Cx<'_>, unit: MouseWheelUnit, delta: f32) {
        self.scrolled += if unit == MouseWheelUnit::Point { delta / POINTS_A_MOVE } else { delta };
        let plies = self.scrolled.abs() as usize;
        let way = if self.scrolled > 0.0 { Way::Back(plies) } else { Way::Forward(plies) };
        if let Some(node) = way.reach(cx.model.session()) {
            cx.act(Action::GoTo(node));
        }
        self.scrolled = self.scrolled.fract();
    }
}
