//! The threads, memory and tables that analysis uses, which are remembered for the terminal too.

use egui::Ui;
use tammi_coach::AnalysisSettings;
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::engine::USUAL_MEGABYTES;
use crate::look::{Icon, widgets};
use crate::notice::Notice;
use crate::panel::Panel;
use crate::picker::{Picker, Question};
use crate::verbs::ANALYST;

#[derive(Default)]
pub(super) struct Analyst {
    /// As they have been chosen so far, and what is wrong with their file.
    form: Option<(AnalysisSettings, Option<Notice>)>,
    picker: Picker<()>,
}

impl Panel for Analyst {
    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        if ANALYST.is(action) {
            let (settings, damage) = AnalysisSettings::load_or_stand_in(&cx.host.home);
            self.form = Some((settings, damage.map(|it| Notice::problem(cx.text.stood_in(&it)))));
        }
        ANALYST.is(action)
    }

    fn update(&mut self, cx: &Cx<'_>) {
        let Some((settings, problem)) = &mut self.form else { return };
        if let Some((folder, ())) = self.picker.show(cx) {
            settings.tables = Some(std::path::absolute(&folder).unwrap_or(folder));
        }
        if self.picker.is_open() {
            return;
        }
        let answers = &["answer-save", "answer-cancel"];
        let answer = widgets::dialog(&cx.host.ctx, cx.text, ANALYST.name, 460.0, answers, |ui| {
            problem.iter().for_each(|problem| widgets::announcement(ui, problem));
            figures(ui, cx, settings);
            if tables(ui, cx, settings) {
                let title = "analysis-tables";
                self.picker.ask(Question { title, wants_folder: true, ..Question::default() }, ());
            }
            widgets::note(ui, say!(cx.text, "analysis-shared"));
            true
        });
        if let Some((settings, _)) = self.form.take_if(|_| answer.is_some())
            && answer == Some(0)
        {
            if let Err(error) = settings.save(&cx.host.home) {
                cx.act(Action::Fail("failed-settings", cx.text.store_error(&error)));
            }
            cx.act(Action::Analyst(settings));
        }
    }
}

fn figures(ui: &mut Ui, cx: &Cx<'_>, settings: &mut AnalysisSettings) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = [1, 2, 4, 8, 16, 32].into_iter().filter(|&it| it < cores).chain([cores]);
    let half = say!(cx.text, "analysis-half");
    figure(ui, &say!(cx.text, "analysis-threads"), &mut settings.threads, half, threads);
    let (name, usual) = (say!(cx.text, "analysis-memory"), USUAL_MEGABYTES.to_string());
    settings.megabytes.take_if(|it| *it == USUAL_MEGABYTES);
    figure(ui, &name, &mut settings.megabytes, usual, [256, 1024, 4096].into_iter());
}

/// A figure that the terminal has set is offered beside the round ones.
fn figure(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<usize>,
    usual: String,
    round: impl Iterator<Item = usize>,
) {
    let figures = std::collections::BTreeSet::from_iter(round.chain(*value));
    let figures = figures.into_iter().map(|it| (Some(it), it.to_string()));
    widgets::caption(ui, name);
    widgets::choice_of(
        ui,
        name,
        value,
        &Vec::from_iter([(None, usual)].into_iter().chain(figures)),
    );
}

/// Returns whether another folder is wanted.
fn tables(ui: &mut Ui, cx: &Cx<'_>, settings: &mut AnalysisSettings) -> bool {
    widgets::caption(ui, &say!(cx.text, "analysis-tables"));
    let folder = settings.tables.clone().unwrap_or(cx.host.home.endgame_dir());
    match settings.tables.is_some() && !folder.is_dir() {
        true => {
            let words = say!(cx.text, "analyse-no-folder", folder = folder.display().to_string());
            widgets::announcement(ui, &Notice::problem(words));
        }
        false => widgets::note(ui, folder.display().to_string()),
    }
    let buttons = ui.horizontal(|ui| {
        let other = widgets::button(ui, Icon::FolderOpen, &say!(cx.text, "analysis-other-tables"));
        if settings.tables.is_some() && ui.button(say!(cx.text, "analysis-own-tables")).clicked() {
            settings.tables = None;
        }
        other.clicked()
    });
    buttons.inner
}
