//! Showing a move. The board is drawn as it ends up, and the browser animates the way there, off the main thread.

use serde_json::{Value, json};
use tammi_core::{Move, Piece, Square};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{
    drawing::{View, jumped},
    scene::Scene,
};
use crate::page::browser;

/// Milliseconds for a step, for each hop of a jump, for a captured piece to go, and for a crown to settle.
const STEP: f64 = 190.0;
const HOP: f64 = 270.0;
const FADE: f64 = 240.0;
const CROWNING: f64 = 380.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Element)]
    type Animated;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, options: &JsValue);
}

#[derive(Default)]
pub(super) struct Motion {
    /// Empty once it has been played.
    way: Vec<Square>,
    taken: Vec<(Square, Piece)>,
    crowns: bool,
}

impl Motion {
    /// A move forward or back. `made` is a move that was entered here, with what is left to show of its way.
    pub(super) fn between(old: Scene, new: Scene, made: Option<(Move, Vec<Square>)>) -> Self {
        match (old.last, new.last) {
            (_, Some((before, mv))) if before == old.position => Self {
                way: made.filter(|(it, _)| *it == mv).map_or(mv.path().to_vec(), |(_, way)| way),
                taken: mv
                    .captured()
                    .into_iter()
                    .filter_map(|it| Some((it, before.piece_at(it)?)))
                    .collect(),
                crowns: before.crowns(mv),
            },
            (Some((before, mv)), _) if before == new.position => {
                Self::hop(mv.path().iter().rev().copied().collect())
            }
            _ => Self::default(),
        }
    }

    /// A piece going this way, and no more.
    pub(super) fn hop(way: Vec<Square>) -> Self {
        Self { way, ..Self::default() }
    }

    /// The captured pieces, which have to be drawn for it to show them going.
    pub(super) fn taken(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.taken.iter().copied()
    }

    pub(super) fn play(&mut self, board: &Element, view: View) {
        let way = std::mem::take(&mut self.way);
        let Some(&end) = way.last().filter(|_| !browser::prefers_stillness()) else { return };
        let animate = |selector: String, keyframes: Value, delay: f64, duration: f64| {
            let options = json!({ "delay": delay, "duration": duration, "fill": "backwards" });
            let [keyframes, options] = [keyframes, options]
                .map(|it| js_sys::JSON::parse(&it.to_string()).unwrap_or_default());
            if let Ok(Some(element)) = board.query_selector(&selector) {
                element.unchecked_into::<Animated>().animate(&keyframes, &options);
            }
        };
        let (over, piece) = (jumped(&way), format!("[data-on='{end}']:not(.taken)"));
        let travel = (way.len() - 1) as f64 * if over.is_empty() { STEP } else { HOP };
        let frames = way.iter().map(|&square| {
            let ((x, y), (end_x, end_y)) = (view.place(square), view.place(end));
            let translate = format!("{}% {}%", 100.0 * (x - end_x), 100.0 * (y - end_y));
            json!({ "translate": translate, "zIndex": 4, "easing": "cubic-bezier(.3, 0, .2, 1)" })
        });
        animate(piece.clone(), frames.collect(), 0.0, travel);
        for hop in 0..over.len() {
            let leap = json!({ "scale": [1, 1.28, 1], "easing": "ease-in-out" });
            animate(piece.clone(), leap, hop as f64 * HOP, HOP);
        }
        for (square, _) in self.taken() {
            let delay = over
                .iter()
                .position(|&it| it == square)
                .map_or(0.0, |hop| (hop as f64 + 0.6) * HOP);
            let going = json!({ "opacity": [1, 0], "scale": [1, 0.6], "easing": "ease-in" });
            animate(format!(".taken[data-on='{square}']"), going, delay, FADE);
        }
        if self.crowns {
            let drop = json!({ "opacity": [0, 1, 1], "translate": ["0 -55%", "0 3%", "0 0"], "scale": [1.35, 1.05, 1.05] });
            animate(format!("{piece} > svg"), drop, travel, CROWNING);
            animate(
                format!("{piece} > .uncrowned"),
                json!({ "opacity": [1, 1, 0] }),
                travel,
                CROWNING,
            );
        }
    }
}
