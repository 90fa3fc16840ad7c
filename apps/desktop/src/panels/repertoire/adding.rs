//! Adding the line on the board to a repertoire.

use egui::Label;
use tammi_coach::Repertoire;
use tammi_core::{Game, Side};
use tammi_openings::Ballot;
use tammi_store::Error;
use tammi_text::{numbered_line, say};

use crate::action::Action;
use crate::cx::Cx;
use crate::look::widgets;
use crate::panel::Panel;
use crate::task::Task;
use crate::verbs::ADD_LINE;

#[derive(Default)]
pub(crate) struct Adding {
    /// The line as it was when it was asked for, since the game may go on.
    asked: Option<(Game, Option<&'static Ballot>, Side)>,
    /// The side that was chosen last, which a study is likely to be for again.
    last: Option<Side>,
    saving: Task<(Side, Result<bool, Error>)>,
}

impl Panel for Adding {
    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        if ADD_LINE.is(action) {
            let (session, line) = (cx.model.session(), cx.model.game());
            let side = session.lone_human().or(self.last).unwrap_or(!line.position().turn());
            self.asked = Some((line, session.ballot(), side));
        }
        ADD_LINE.is(action)
    }

    fn update(&mut self, cx: &Cx<'_>) {
        match self.saving.take() {
            Some((side, Ok(is_new))) => cx.tell(cx.text.line_added(side, is_new)),
            Some((_, Err(error))) => {
                cx.act(Action::Fail("failed-save", cx.text.store_error(&error)))
            }
            None => {}
        }
        let Some((line, _, side)) = &mut self.asked else { return };
        let answers = &["repertoire-add", "answer-cancel"];
        let answer = widgets::dialog(&cx.host.ctx, cx.text, ADD_LINE.name, 420.0, answers, |ui| {
            ui.add(Label::new(numbered_line(line)).wrap());
            let topic = say!(cx.text, "repertoire-side");
            widgets::caption(ui, &topic);
            widgets::choice_of(ui, &topic, side, &Side::BOTH.map(|it| (it, cx.text.side(it))));
            !self.saving.is_running()
        });
        if let Some((line, ballot, side)) = self.asked.take_if(|_| answer.is_some())
            && answer == Some(0)
        {
            let path = cx.model.settings.repertoire(&cx.host.home, side);
            self.saving =
                cx.host.spawn(move || (side, Repertoire::add_to_file(&path, &line, ballot)));
            self.last = Some(side);
        }
    }
}

impl Drop for Adding {
    fn drop(&mut self) {
        self.saving.wait();
    }
}
