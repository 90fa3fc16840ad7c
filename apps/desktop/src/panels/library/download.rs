//! Asking whose games to fetch from PlayStrategy.

use egui::Context;
use tammi_online::playstrategy::Source;
use tammi_text::say;

use crate::look::widgets;
use crate::views::Cx;

/// Holds what has been typed while it is open.
#[derive(Default)]
pub(super) struct Question(Option<String>);

impl Question {
    pub(super) fn ask(&mut self) {
        self.0 = Some(String::new());
    }

    pub(super) fn show(&mut self, ctx: &Context, cx: &Cx<'_>) -> Option<Source> {
        let (typed, text, mut answer) = (self.0.as_mut()?, cx.text, None);
        let dismissed = widgets::dialog(ctx, &say!(text, "fetch-title"), 440.0, |ui| {
            ui.weak(say!(text, "fetch-about"));
            let field = widgets::field(ui, typed, &say!(text, "fetch-source"));
            let ready = typed.parse::<Source>().is_ok();
            if !ready && typed.trim().len() > 1 {
                ui.weak(say!(text, "fetch-bad-source"));
            }
            let entered = (ready && widgets::entered(ui, &field)).then_some(0);
            answer = widgets::answers(
                ui,
                ["fetch-start", "answer-cancel"].map(|id| text.get(id)),
                ready,
            )
            .or(entered);
        });
        let typed = self.0.take_if(|_| dismissed || answer.is_some())?;
        typed.parse().ok().filter(|_| answer == Some(0))
    }
}
