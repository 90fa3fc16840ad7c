//! The position editor.

use egui::{Align2, Ui, vec2};
use tammi_core::{Piece, Position, Setup, Side, SquareSet};
use tammi_openings::Style;
use tammi_pdn::{NodeId, Record};
use tammi_play::Draft;
use tammi_session::Session;
use tammi_text::say;

use super::new_game;
use crate::action::Action;
use crate::board::{self, Gesture, Input, Marks, Picture};
use crate::cx::Cx;
use crate::look::{Icon, icon_font, widgets};
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::verbs;
use crate::views::{side, table};

pub(crate) struct Editor {
    draft: Draft,
    /// What a click puts on a square.
    brush: Option<Piece>,
    input: Input,
}

impl Default for Editor {
    fn default() -> Self {
        let (draft, brush) = (Draft::new(Position::START.into()), Some(Piece::man(Side::Black)));
        Self { draft, brush, input: Input::default() }
    }
}

impl Panel for Editor {
    fn place(&self) -> Place {
        Place::Screen(verbs::SET_UP.name)
    }

    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        let &Action::SetUp(setup) = action else { return false };
        self.draft = Draft::new(setup);
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        side::column(ui, |ui| {
            ui.heading(say!(cx.text, "editor-title"));
            self.brushes(ui, cx);
            self.position(ui, cx);
            self.exits(ui, cx);
        });
        table::surface(ui, cx, |ui, layout, strip| {
            let setup = self.draft.setup();
            let name = |square| cx.text.square_name(square, setup.piece_at(square));
            if let Some(gesture) = self.input.read(ui, &layout, SquareSet::ALL, name) {
                match gesture {
                    Gesture::Choose(square) => self.draft.put(square, self.brush),
                    Gesture::Clear(square) => self.draft.put(square, None),
                    Gesture::Drop { from, to } => self.draft.carry(from, to),
                    Gesture::Lift(_) | Gesture::Miss => {}
                }
                ui.ctx().request_repaint();
            }
            let mut pieces = board::standing(layout.geometry, &self.draft.setup());
            if let Some((square, pointer)) = self.input.drag(ui, &layout) {
                board::carry(ui, &mut pieces, layout.geometry.centre(square), pointer);
            }
            let marks = Marks { wrong: self.draft.at_fault(), ..Marks::default() };
            let set = cx.model.settings.set();
            Picture { layout, set, numbers: true, pieces: &pieces, marks: &marks }.paint(ui);
            self.input.paint_focus(ui, &layout);
            table::say(ui, strip, &self.verdict(cx));
        });
    }
}

impl Editor {
    fn verdict(&self, cx: &Cx<'_>) -> Notice {
        match self.draft.position().map(|position| position.outcome()) {
            Err(error) => Notice::problem(cx.text.fen_error(&error)),
            Ok(Some(outcome)) => Notice::news(format!(
                "{} {}",
                say!(cx.text, "editor-over"),
                cx.text.outcome(outcome)
            )),
            Ok(None) => Notice::news(say!(cx.text, "editor-how")),
        }
    }

    fn brushes(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        widgets::caption(ui, &say!(cx.text, "editor-place"));
        let pieces = Side::BOTH.into_iter().flat_map(|side| [Piece::man(side), Piece::king(side)]);
        let width = widgets::share(ui, 5);
        ui.horizontal(|ui| {
            for brush in pieces.map(Some).chain([None]) {
                let name = brush
                    .map_or_else(|| say!(cx.text, "editor-erase"), |it| cx.text.piece_name(it));
                let face = |ui: &Ui, rect: egui::Rect, ink| match brush {
                    Some(it) => widgets::piece(ui, rect.shrink(2.0), cx.model.settings.set(), it),
                    None => {
                        let (icon, font) = (char::from(Icon::Eraser), icon_font(22.0));
                        ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon, font, ink);
                    }
                };
                let (size, chosen) = (vec2(width, width), Some(self.brush == brush));
                if widgets::tile(ui, size, &name, chosen, face).on_hover_text(name).clicked() {
                    self.brush = brush;
                }
            }
        });
    }

    fn position(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (mut setup, topic) = (self.draft.setup(), say!(cx.text, "editor-turn"));
        let mut turn = setup.turn();
        widgets::caption(ui, &topic);
        if widgets::choice_of(ui, &topic, &mut turn, &Side::BOTH.map(|it| (it, cx.text.side(it)))) {
            setup.set_turn(turn);
            self.draft = Draft::new(setup);
        }

        widgets::caption(ui, &say!(cx.text, "editor-position"));
        let mut fen = self.draft.fen().to_owned();
        if widgets::bare_field(ui, &mut fen, "FEN", "B:W21,22,K30:B1,2,K5").changed() {
            self.draft.set_fen(fen);
        }
        ui.horizontal(|ui| {
            for (icon, name, setup) in [
                (Icon::Trash2, "editor-clear", Setup::new(turn)),
                (Icon::RotateCcw, "editor-start", Position::START.into()),
            ] {
                if widgets::button(ui, icon, &cx.text.get(name)).clicked() {
                    self.draft = Draft::new(setup);
                }
            }
        });
    }

    fn exits(&self, ui: &mut Ui, cx: &Cx<'_>) {
        let position = self.draft.position().ok();
        ui.add_space((ui.available_height() - 3.0 * 41.0 - 70.0).max(0.0));
        cx.set(|settings| new_game::level(ui, cx, &mut settings.game.level));
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().button_padding.y = 9.0;
            let playable = position.filter(|position| position.outcome().is_none());
            let play = |ui: &mut Ui| widgets::primary(ui, &say!(cx.text, "editor-play"));
            if let (true, Some(start)) =
                (ui.add_enabled(playable.is_some(), play).clicked(), playable)
            {
                let choice = &cx.model.settings.game;
                let mut options = choice.options();
                (options.start, options.style) = (start, Style::default());
                options.players = choice.against_engine(start.turn());
                cx.leave_for(Session::new(&options).into());
            }
            let study = egui::Button::new(say!(cx.text, "editor-study"));
            if let (true, Some(start)) =
                (ui.add_enabled(position.is_some(), study).clicked(), position)
            {
                cx.leave_for(Session::studying(Record::from_position(start), NodeId::ROOT).into());
            }
            if ui.button(say!(cx.text, "answer-cancel")).clicked() {
                cx.act(Action::ShowBoard);
            }
        });
    }
}
