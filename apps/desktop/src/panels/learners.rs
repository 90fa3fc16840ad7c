//! Who is playing, and the help that they get. Each choice takes effect as it is made.

use egui::Ui;
use tammi_coach::{Experience, Learners, NameError};
use tammi_text::say;

use crate::cx::Cx;
use crate::look::{Icon, widgets};
use crate::notice::Notice;

#[derive(Default)]
pub(super) struct Form {
    /// The learner whose name is being edited, and that name.
    name: Option<(u32, String)>,
    newcomer: String,
    error: Option<NameError>,
}

impl Form {
    pub(super) fn show(&mut self, cx: &Cx<'_>) -> bool {
        let body = |ui: &mut Ui| {
            self.list(ui, cx);
            help(ui, cx);
            true
        };
        widgets::dialog(&cx.host.ctx, cx.text, "verb-learners", 460.0, &["answer-done"], body)
            .is_some()
    }

    fn list(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (text, learners) = (cx.text, &cx.model.learners);
        widgets::caption(ui, &say!(text, "learner-who"));
        ui.horizontal_wrapped(|ui| {
            for (number, learner) in learners.all() {
                if widgets::toggle(
                    ui,
                    number == learners.number(),
                    Icon::User,
                    &text.learner(learner),
                )
                .clicked()
                {
                    cx.change_learners(|it| it.choose(number));
                }
            }
            let remove = say!(text, "learner-remove", name = text.learner(learners.current()));
            if learners.number() > 0 && widgets::icon_button(ui, Icon::Trash2, &remove).clicked() {
                cx.change_learners(|it| it.remove(it.number()));
            }
        });
        self.name.take_if(|(number, _)| *number != learners.number());
        let (_, name) = self.name.get_or_insert_with(|| {
            (learners.number(), learners.current().name().unwrap_or_default().to_owned())
        });
        if let Some(result) =
            ask(ui, cx, name, ["learner-name", "learner-rename"], Learners::rename)
        {
            self.error = result.err();
        }
        if let Some(result) =
            ask(ui, cx, &mut self.newcomer, ["learner-new-name", "learner-add"], Learners::add)
        {
            self.error = result.inspect(|()| self.newcomer.clear()).err();
        }
        if let Some(error) = self.error {
            widgets::announcement(ui, &Notice::problem(text.name_error(error)));
        }
        widgets::note(ui, say!(text, "learner-about"));
    }
}

/// A field for a name, and its button, by the ids of their labels. Gives the result once it is used.
fn ask(
    ui: &mut Ui,
    cx: &Cx<'_>,
    name: &mut String,
    [label, verb]: [&str; 2],
    change: fn(&mut Learners, &str) -> Result<(), NameError>,
) -> Option<Result<(), NameError>> {
    let row = egui::Layout::right_to_left(egui::Align::Center);
    let is_given = ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 32.0), row, |ui| {
        let button = ui.add(egui::Button::new(cx.text.get(verb)).min_size(egui::vec2(110.0, 0.0)));
        let field = widgets::field(ui, name, &cx.text.get(label));
        button.clicked() || widgets::entered(ui, &field)
    });
    let result = is_given.inner.then(|| change(&mut cx.model.learners.clone(), name))?;
    Some(result.inspect(|()| cx.change_learners(|it| _ = change(it, name))))
}

fn help(ui: &mut Ui, cx: &Cx<'_>) {
    let (text, learner) = (cx.text, cx.model.learners.current());
    widgets::caption(ui, &say!(text, "welcome-question"));
    let answers: Vec<_> =
        Experience::ALL.iter().map(|&it| (Some(it), text.experience(it))).collect();
    let mut chosen = learner.experience();
    if widgets::choice(ui, &mut chosen, &answers)
        && let Some(answer) = chosen
    {
        cx.change_learners(|it| it.current_mut().answer(answer));
    }
    widgets::caption(ui, &say!(text, "learner-help"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut help = learner.help;
    for (key, is_on) in help.switches() {
        ui.checkbox(is_on, text.switch(key));
    }
    if help != learner.help {
        cx.change_learners(|it| it.current_mut().help = help);
    }
}
