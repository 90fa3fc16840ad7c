//! Asking whose games to fetch from PlayStrategy.

use tammi_online::playstrategy::Source;
use tammi_text::say;

use crate::cx::Cx;
use crate::look::widgets;

/// Holds what has been typed while it is open.
#[derive(Default)]
pub(super) struct Question(Option<String>);

impl Question {
    pub(super) fn ask(&mut self) {
        self.0 = Some(String::new());
    }

    pub(super) fn show(&mut self, cx: &Cx<'_>) -> Option<Source> {
        let (typed, text, answers) = (self.0.as_mut()?, cx.text, &["fetch-start", "answer-cancel"]);
        let answer = widgets::dialog(&cx.host.ctx, text, "fetch-title", 440.0, answers, |ui| {
            ui.weak(say!(text, "fetch-about"));
            widgets::field(ui, typed, &say!(text, "fetch-source"));
            let ready = typed.parse::<Source>().is_ok();
            if !ready && typed.trim().len() > 1 {
                ui.weak(say!(text, "fetch-bad-source"));
            }
            ready
        })?;
        self.0.take()?.parse().ok().filter(|_| answer == 0)
    }
}
