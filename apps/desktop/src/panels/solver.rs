//! The solver's card.

use egui::{Label, RichText, Ui};
use tammi_play::Solving;
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Icon, bold, widgets};
use crate::panel::{Panel, Place};
use crate::verbs;
use crate::worker::Thinker;

/// The rest of a longer line is seen by adding it to the record.
const PLIES_SHOWN: usize = 24;

#[derive(Default)]
pub(super) struct Solver {
    solving: Option<Solving>,
    /// Its own, so that the opponent does not wait for it.
    thinker: Option<Thinker>,
}

impl Panel for Solver {
    fn place(&self) -> Place {
        Place::Card
    }

    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        verbs::SOLVE.is(action).then(|| self.solving = Solving::new(cx.model)).is_some()
    }

    fn update(&mut self, cx: &Cx<'_>) {
        self.solving.take_if(|it| !it.applies_to(cx.model) || cx.model.is_contest());
        let Some(solving) = &mut self.solving else { return self.thinker = None };
        let thinker = self.thinker.get_or_insert_with(|| Thinker::at(cx.host));
        if let Some(answer) = thinker.take() {
            solving.hear(&answer);
            cx.host.ctx.request_repaint();
        }
        thinker.ponder(cx.host, solving.question());
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        self.solving.take_if(|solving| {
            let mut is_closed = false;
            widgets::card(ui, |ui| {
                is_closed = heading(ui, cx, solving);
                findings(ui, cx, solving);
            });
            is_closed
        });
    }
}

/// Returns whether the card is to be closed.
fn heading(ui: &mut Ui, cx: &Cx<'_>, solving: &Solving) -> bool {
    let words = match (solving.time(), solving.solved()) {
        (None, Some(solved)) => cx.text.solved_verdict(solved),
        (time, _) => say!(cx.text, "solve-thinking", seconds = time.unwrap_or_default().as_secs()),
    };
    let title = |ui: &mut Ui| _ = ui.label(RichText::new(words).font(bold(14.0)));
    let close = |ui: &mut Ui| {
        widgets::icon_tile(ui, egui::vec2(24.0, 22.0), Icon::X, &say!(cx.text, "answer-close"))
            .clicked()
    };
    egui::Sides::new().shrink_left().truncate().show(ui, title, close).1
}

fn findings(ui: &mut Ui, cx: &Cx<'_>, solving: &mut Solving) {
    let (text, Some(solved)) = (cx.text, solving.solved()) else { return };
    ui.add(Label::new(text.solved_summary(solved)).wrap());
    let (mut line, moves) = (text.solved_line(solved), solved.moves());
    if line.len() > PLIES_SHOWN {
        line.splice(PLIES_SHOWN.., ["…".to_owned()]);
    }
    ui.add(Label::new(RichText::new(line.join("  ")).font(bold(13.0))).wrap());
    if let Some(legend) = text.solved_legend(solved) {
        ui.add(Label::new(RichText::new(legend).small().weak()).wrap());
    }
    ui.horizontal_wrapped(|ui| {
        if solving.is_at_start(cx.model) && widgets::primary(ui, &say!(text, "solve-add")).clicked()
        {
            cx.act(Action::AddLine(moves));
        }
        if solving.may_look_longer() && ui.button(say!(text, "solve-longer")).clicked() {
            solving.look_longer();
            cx.host.ctx.request_repaint();
        }
    });
}
