//! The endgame tables: the value of the position and of each move, and building more of them.

mod building;

use egui::{Align2, FontId, Label, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use tammi_core::{Move, Position};
use tammi_endgame::{Error, Plan, Tables, Value, Verdict};
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, Icon, bold, widgets};
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::task::Task;
use building::Building;

#[derive(Default)]
pub(super) struct Endgame {
    asked: Option<Question>,
    /// A probe may have a file to read, so it is not made while drawing.
    probe: Task<Result<Answer, Error>>,
    answer: Option<Result<Answer, Error>>,
    building: Building,
    /// How many of the tables' faults the user has been told of.
    told: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Question {
    position: Position,
    quiet_plies: usize,
    /// A build may change the answer.
    builds: usize,
}

struct Answer {
    value: Value,
    moves: Vec<(Move, Value)>,
}

impl Panel for Endgame {
    fn place(&self) -> Place {
        Place::Tab(Icon::Crown, "endgame-tab")
    }

    fn advises(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (position, quiet_plies) = (cx.model.position(), cx.model.game().quiet_plies());
        let question = Question { position, quiet_plies, builds: self.building.finished() };
        if self.asked.replace(question) != Some(question) {
            let tables = cx.host.tables.clone();
            (self.probe, self.answer) = (cx.host.spawn(move || ask(&tables, question)), None);
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            match &self.answer {
                Some(Ok(answer)) => show_answer(ui, cx, question, answer),
                Some(Err(error)) => show_lack(ui, cx, position, error),
                None => _ = ui.weak(say!(cx.text, "endgame-looking")),
            }
            self.building.show(ui, cx);
        });
    }

    fn update(&mut self, cx: &Cx<'_>) {
        self.answer = self.probe.take().or(self.answer.take());
        self.building.update(cx);
        // The engine plays on without a bad file, so this may be the only place where it is named.
        let faults = cx.host.tables.faults();
        if let Some(fault) = faults.get(self.told) {
            cx.warn(cx.text.endgame_error(fault));
        }
        self.told = faults.len();
    }
}

fn ask(tables: &Tables, Question { position, quiet_plies, .. }: Question) -> Result<Answer, Error> {
    // Another program may have built what is lacking.
    tables.refresh();
    if position.occupied().len() <= Plan::BASIC_PIECES {
        tables.build_basic();
    }
    Ok(Answer { value: tables.probe(&position)?, moves: tables.moves(&position, quiet_plies)? })
}

fn show_answer(ui: &mut Ui, cx: &Cx<'_>, question: Question, answer: &Answer) {
    let Question { position, quiet_plies, .. } = question;
    let headline = cx.text.endgame_position(answer.value, position.turn());
    ui.label(RichText::new(headline).font(bold(16.0)));
    if let Some(rule) = cx.text.endgame_rule(answer.value, position.turn(), quiet_plies) {
        ui.add(Label::new(RichText::new(rule).weak()).wrap());
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for &(mv, value) in &answer.moves {
            show_move(ui, cx, mv, value, quiet_plies);
        }
    });
}

fn show_move(ui: &mut Ui, cx: &Cx<'_>, mv: Move, value: Value, quiet_plies: usize) {
    const MARGIN: f32 = 8.0;
    let (colours, words) = (Colours::of(ui), cx.text.endgame_move(value, quiet_plies));
    let ink = match value.verdict_in_play(quiet_plies).unwrap_or(value.verdict()) {
        Verdict::Win => colours.accent,
        Verdict::Draw => colours.weak,
        Verdict::Loss => colours.danger,
    };
    let notation = ui.painter().layout_no_wrap(mv.to_string(), bold(14.0), colours.text);
    let indent = 2.0 * MARGIN + notation.size().x.max(52.0);
    let room = ui.available_width() - indent - MARGIN;
    let worth = ui.painter().layout(words.clone(), FontId::proportional(14.0), ink, room);
    let size = vec2(ui.available_width(), worth.size().y + 10.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{mv} {words}")));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6, colours.hovered);
        cx.point_at(mv);
    }
    for (galley, across) in [(notation, MARGIN), (worth, indent)] {
        let place =
            Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(across, 0.0), galley.size());
        ui.painter().galley(place.min, galley, ink);
    }
    if response.clicked() {
        cx.act(Action::Play(mv));
    }
}

fn show_lack(ui: &mut Ui, cx: &Cx<'_>, position: Position, error: &Error) {
    let pieces = position.occupied().len();
    let is_beyond = matches!(error, Error::Missing { .. }) && pieces >= cx.host.tables.pieces();
    if is_beyond || matches!(error, Error::TooManyPieces { .. }) {
        let words = say!(cx.text, "endgame-beyond", pieces);
        ui.add(Label::new(words).wrap());
    } else {
        widgets::announcement(ui, &Notice::problem(cx.text.endgame_error(error)));
    }
}
