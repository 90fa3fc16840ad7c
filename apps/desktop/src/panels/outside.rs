//! Choosing the engine. It is started once before the choice is kept, so a wrong file shows at once.

use egui::Ui;
use tammi_arena::Fault;
use tammi_text::{Text, say};

use crate::cx::Cx;
use crate::look::{Icon, widgets};
use crate::notice::Notice;
use crate::outside::Choice;
use crate::picker::{Picker, Question};
use crate::task::Task;

const SECONDS: [u16; 5] = [1, 2, 5, 15, 60];

pub(crate) struct Form {
    choice: Choice,
    picker: Picker<()>,
    /// Gives the engine's name.
    trial: Task<Result<String, Fault>>,
    problem: Option<Notice>,
}

impl Form {
    pub(crate) fn new(cx: &Cx<'_>) -> Self {
        let (picker, trial) = Default::default();
        let mut choice = cx.model.settings.outside.clone();
        // Whoever opens this for the first time has come to use an engine.
        choice.plays |= choice.program.path.is_empty();
        Self { choice, picker, trial, problem: None }
    }

    /// Returns whether it is finished with.
    pub(crate) fn show(&mut self, cx: &Cx<'_>) -> bool {
        let (text, answers) = (cx.text, &["answer-done", "answer-cancel"]);
        let answer =
            widgets::dialog(&cx.host.ctx, text, "verb-outside-engine", 460.0, answers, |ui| {
                let is_idle = !self.trial.is_running();
                ui.add_enabled_ui(is_idle, |ui| self.fields(ui, text));
                let starting = (!is_idle).then(|| Notice::news(say!(text, "outside-starting")));
                starting.iter().chain(&self.problem).for_each(|it| widgets::announcement(ui, it));
                let ready =
                    is_idle && !(self.is_used() && self.choice.program.path.trim().is_empty());
                ready && !self.picker.is_open()
            });
        if let Some((path, ())) = self.picker.show(cx) {
            self.choice.program.path = path.display().to_string();
        }
        if answer == Some(0) && self.is_used() {
            let program = self.choice.program.clone();
            self.trial = cx.host.spawn(move || program.start().map(|seat| seat.name()));
            (self.choice.name, self.problem) = Default::default();
        } else if answer == Some(0) {
            return self.keep(cx);
        }
        match self.trial.take() {
            Some(Ok(name)) => {
                self.choice.name = name;
                return self.keep(cx);
            }
            Some(Err(fault)) => {
                self.problem = Some(Notice::problem(self.choice.fault(text, &fault)))
            }
            None => {}
        }
        answer == Some(1)
    }

    fn is_used(&self) -> bool {
        self.choice.plays || self.choice.analyses
    }

    fn keep(&self, cx: &Cx<'_>) -> bool {
        cx.set(|settings| settings.outside = self.choice.clone());
        true
    }

    fn fields(&mut self, ui: &mut Ui, text: Text) {
        let Choice { program, plays, analyses, seconds, .. } = &mut self.choice;
        ui.weak(say!(text, "outside-about"));
        ui.add_space(6.0);
        widgets::labelled(ui, &say!(text, "outside-file"), |ui| {
            let browse = say!(text, "outside-browse");
            if widgets::icon_button(ui, Icon::FolderOpen, &browse).clicked() {
                let folder = program.path().parent().map(Into::into);
                self.picker
                    .ask(Question { title: "outside-browse", folder, ..Question::default() }, ());
            }
            widgets::bare_field(ui, &mut program.path, &say!(text, "outside-file"), "");
        });
        ui.add_enabled_ui(!program.is_library(), |ui| {
            let (label, hint) =
                (say!(text, "outside-arguments"), say!(text, "outside-arguments-hint"));
            widgets::labelled(ui, &label, |ui| {
                widgets::bare_field(ui, &mut program.arguments, &label, &hint);
            });
        });
        ui.add_space(4.0);
        ui.checkbox(plays, say!(text, "outside-plays"));
        ui.checkbox(analyses, say!(text, "outside-analyses"));
        ui.add_enabled_ui(*plays, |ui| {
            let topic = say!(text, "outside-time");
            widgets::caption(ui, &topic);
            let times = SECONDS.map(|seconds| (seconds, format!("{seconds} s")));
            widgets::choice_of(ui, &topic, seconds, &times);
        });
    }
}
