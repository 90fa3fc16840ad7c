//! The game on its board, with the players' seats and the line that says what is happening.

mod ending;
mod keys;
mod seat;

use egui::{Align, CentralPanel, Frame, Layout as Flow, Rect, Ui, UiBuilder, pos2};
use tammi_coach::Pointers;
use tammi_core::{Side, Square, SquareSet};
use tammi_pdn::NodeId;
use tammi_text::say;

use super::analysis;
use crate::action::Action;
use crate::board::{Board, Gesture, Layout, Marks, Tone};
use crate::cx::Cx;
use crate::engine::Analysis;
use crate::look::{Colours, widgets};
use crate::model::Model;
use crate::notice::Notice;
use crate::sound::Cue;
use crate::status;

const STATUS_HEIGHT: f32 = 46.0;

#[derive(Default)]
pub(crate) struct Table {
    pub(crate) board: Board,
    /// What an exercise points at in the next frame.
    pub(crate) pointers: Option<Pointers>,
    /// Set to give the board the keyboard in the next frame.
    pub(crate) wants_focus: bool,
    keys: keys::Keys,
    /// The ending whose card has been put away.
    seen_ending: Option<(u64, NodeId)>,
    game_number: u64,
}

/// The room for a board, laid out, and the strip under it for a sentence.
pub(crate) fn surface(ui: &mut Ui, cx: &Cx<'_>, contents: impl FnOnce(&mut Ui, Layout, Rect)) {
    let frame =
        Frame::NONE.fill(Colours::of(ui).table).inner_margin(egui::Margin::symmetric(12, 4));
    CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        let all = ui.max_rect();
        let room = all.with_max_y(all.bottom() - STATUS_HEIGHT);
        let layout = Layout::fit(room, cx.model.geometry, ui.pixels_per_point());
        let (seat, top) = (layout.seat(layout.geometry.bottom()), |it: Rect| it.bottom());
        let spare = (seat.left() - all.left()).min(all.right() - seat.right());
        let strip = Rect::from_min_max(
            pos2(seat.left() - spare, top(seat)),
            pos2(seat.right() + spare, top(seat) + STATUS_HEIGHT),
        );
        contents(ui, layout, strip);
    });
}

/// Puts a sentence in the strip under the board.
pub(crate) fn say(ui: &mut Ui, strip: Rect, notice: &Notice) {
    let builder = UiBuilder::new().id_salt("status").max_rect(strip);
    widgets::announcement(&mut ui.new_child(builder.layout(Flow::top_down(Align::Center))), notice);
}

impl Table {
    /// Brings the board up to the position shown.
    pub(crate) fn follow(&mut self, model: &Model, now: f64) {
        let is_live = !model.session().is_studying() && !model.session().is_browsing();
        if std::mem::replace(&mut self.game_number, model.game_number()) != model.game_number() {
            self.board.entry.cancel();
        }
        self.board.follow(model.position(), model.geometry, is_live, now);
    }

    pub(crate) fn is_typing(&self) -> bool {
        !self.keys.typed().is_empty()
    }

    /// Clears the board of the card that tells how the game ended.
    pub(crate) fn put_card_away(&mut self, model: &Model) {
        self.seen_ending = Some((model.game_number(), model.session().tip()));
    }

    /// A board with no `analysis` is an exercise's, and gets no card when its game ends.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, analysis: Option<&Analysis>) {
        surface(ui, cx, |ui, layout, strip| {
            let (model, session) = (cx.model, cx.model.session());
            let is_live = !session.is_studying() && !session.is_browsing();
            self.follow(model, ui.ctx().time());
            self.read(ui, cx, &layout);

            let last_move = model.node().mv().iter().flat_map(|mv| mv.path().to_vec()).collect();
            let arrows = match cx.pointed.get() {
                Some(mv) => vec![(mv.path(), Tone::Best)],
                None => analysis.map(analysis::arrows).unwrap_or_default(),
            };
            let mut marks = Marks { last_move, arrows, ..Marks::default() };
            marks.point(&self.pointers.take().unwrap_or_else(|| model.pointers()));
            self.board.mark(&mut marks, model.may_move());
            if session.is_studying() && !model.position().has_capture() {
                // Here the glow would compete with the arrows, so it only warns of a jump.
                marks.movable = SquareSet::EMPTY;
            }
            marks.movable = marks.movable - marks.marked;
            self.board.paint(ui, layout, &model.settings, marks);
            for side in Side::BOTH {
                seat::show(ui, cx, &layout, side);
            }
            if let Some(analysis) =
                analysis.filter(|_| model.is_analysing && !model.settings.outside.analyses)
            {
                analysis::gauge(ui, cx, &layout, analysis);
            }
            self.status(ui, cx, strip);

            match session.outcome().filter(|_| !session.is_studying() && analysis.is_some()) {
                None => self.seen_ending = None,
                Some(outcome) => {
                    let due = is_live
                        && !self.board.is_moving(ui.ctx().time())
                        && self.seen_ending != Some((model.game_number(), session.tip()));
                    if due && ending::show(ui, cx, &layout, outcome) {
                        self.put_card_away(model);
                    }
                }
            }
        });
    }

    fn read(&mut self, ui: &Ui, cx: &Cx<'_>, layout: &Layout) {
        let (model, position) = (cx.model, cx.model.position());
        let mut marks = Marks::default();
        self.board.mark(&mut marks, model.may_move());
        let targets = marks.landings | marks.ends;
        if std::mem::take(&mut self.wants_focus) {
            let square = position.movable().first().or(Square::new(1));
            if let Some(square) = square {
                self.board.input.focus(ui, square);
            }
        }
        let gesture = self.board.input.read(ui, layout, marks.movable | targets, |square| {
            let name = cx.text.square_name(square, position.piece_at(square));
            let states = [
                (marks.selected, "square-selected"),
                (targets, "square-target"),
                (marks.movable, "square-movable"),
            ];
            match states.into_iter().find(|(squares, _)| squares.contains(square)) {
                Some((_, state)) => format!("{name}, {}", cx.text.get(state)),
                None => name,
            }
        });
        // Typing comes first, since it may take the Enter that would otherwise choose a square.
        let gesture = self.keys.read(ui, cx, &mut self.board, layout).unwrap_or(gesture);
        if let Some(gesture) = gesture {
            self.handle(ui, cx, gesture);
        }
    }

    fn handle(&mut self, ui: &Ui, cx: &Cx<'_>, gesture: Gesture) {
        let (model, session) = (cx.model, cx.model.session());
        if model.may_move() {
            if let Some(mv) = self.board.handle(gesture, model.geometry, ui.ctx().time()) {
                cx.act(Action::Play(mv));
            } else if self.board.entry.objection().is_some() {
                cx.act(Action::Sound(Cue::Refusal));
            }
            ui.ctx().request_repaint();
        } else if session.is_browsing() {
            cx.act(Action::GoTo(session.tip()));
        } else {
            self.seen_ending = None;
        }
    }

    fn status(&self, ui: &mut Ui, cx: &Cx<'_>, strip: Rect) {
        cx.is_typing.set(self.is_typing());
        let notice = match self.keys.typed() {
            "" => status::line(cx.model, &self.board.entry),
            typed => Notice::news(say!(cx.text, "status-typing", typed)),
        };
        say(ui, strip, &notice);
    }
}
