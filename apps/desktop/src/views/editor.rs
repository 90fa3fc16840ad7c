//! The position editor.

mod draft;

use egui::{Align2, Ui, vec2};
use tammi_core::{Piece, Position, Setup, Side, SquareSet};
use tammi_openings::Style;
use tammi_pdn::Record;
use tammi_session::Session;

use super::{Cx, side, table};
use crate::action::{Action, Next};
use crate::board::{self, Input, Marks, Picture};
use crate::look::{Icon, icon_font, widgets};
use crate::model::Notice;
use draft::Draft;
use tammi_text::say;

pub(crate) struct Editor {
    draft: Draft,
    input: Input,
}

impl Editor {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { draft: Draft::new(setup), input: Input::default() }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        side::column(ui, |ui| {
            ui.heading(say!(cx.text, "editor-title"));
            self.brushes(ui, cx);
            self.position(ui, cx);
            self.exits(ui, cx);
        });
        table::surface(ui, cx, |ui, layout, strip| {
            let setup = self.draft.setup();
            let name = |square| cx.model.square_name(square, setup.piece_at(square));
            if let Some(gesture) = self.input.read(ui, &layout, SquareSet::ALL, name) {
                self.draft.handle(gesture);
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
                    .map_or_else(|| say!(cx.text, "editor-erase"), |it| cx.model.piece_name(it));
                let chosen = Some(self.draft.brush == brush);
                let tile =
                    widgets::tile(
                        ui,
                        vec2(width, width),
                        &name,
                        chosen,
                        |ui, rect, ink| match brush {
                            Some(piece) => {
                                widgets::piece(ui, rect.shrink(2.0), cx.model.settings.set(), piece)
                            }
                            None => {
                                let (icon, font) = (char::from(Icon::Eraser), icon_font(22.0));
                                ui.painter().text(
                                    rect.center(),
                                    Align2::CENTER_CENTER,
                                    icon,
                                    font,
                                    ink,
                                );
                            }
                        },
                    );
                if tile.on_hover_text(name).clicked() {
                    self.draft.brush = brush;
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
            self.draft.replace(setup);
        }

        widgets::caption(ui, &say!(cx.text, "editor-position"));
        if widgets::bare_field(ui, &mut self.draft.fen, "FEN", "B:W21,22,K30:B1,2,K5").changed() {
            self.draft.read_fen();
        }
        ui.horizontal(|ui| {
            for (icon, name, setup) in [
                (Icon::Trash2, "editor-clear", Setup::new(turn)),
                (Icon::RotateCcw, "editor-start", Position::START.into()),
            ] {
                if widgets::button(ui, icon, &cx.text.get(name)).clicked() {
                    self.draft.replace(setup);
                }
            }
        });
    }

    fn exits(&self, ui: &mut Ui, cx: &Cx<'_>) {
        let position = self.draft.position().ok();
        ui.add_space((ui.available_height() - 3.0 * 41.0).max(8.0));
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
                cx.act(Action::Leave(Next::Game(Box::new(Session::new(&options)))));
            }
            let study = egui::Button::new(say!(cx.text, "editor-study"));
            if let (true, Some(start)) =
                (ui.add_enabled(position.is_some(), study).clicked(), position)
            {
                cx.act(Action::Leave(Next::study(Record::from_position(start))));
            }
            if ui.button(say!(cx.text, "answer-cancel")).clicked() {
                cx.act(Action::ShowBoard);
            }
        });
    }
}
