//! Saving puzzles as a page to print.

use std::io::Write;
use std::path::PathBuf;

use tammi_coach::{Puzzle, Selection};
use tammi_store::{Content, Error, Output};
use tammi_text::{Text, say};

use crate::action::Action;
use crate::cx::Cx;
use crate::files;
use crate::look::widgets;
use crate::panel::Panel;
use crate::picker::{Picker, Question};
use crate::task::Task;
use crate::verbs::WORKSHEET;
use crate::views::puzzles;

const MOST: usize = 120;

#[derive(Default)]
pub(super) struct Worksheets {
    /// What is being chosen, and how many.
    form: Option<(Selection, usize)>,
    picker: Picker<(Selection, usize)>,
    /// Gives what there is to tell.
    saving: Task<Result<String, String>>,
}

impl Panel for Worksheets {
    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        WORKSHEET.is(action).then(|| self.form = Some((Selection::default(), 12))).is_some()
    }

    fn update(&mut self, cx: &Cx<'_>) {
        let text = cx.text;
        if let Some((selection, count)) = &mut self.form {
            let answers = ["worksheet-make", "answer-cancel"];
            let answer =
                widgets::dialog(&cx.host.ctx, text, WORKSHEET.name, 400.0, &answers, |ui| {
                    widgets::note(ui, say!(text, "worksheet-about"));
                    puzzles::choose(ui, text, selection);
                    let label = say!(text, "worksheet-count");
                    widgets::caption(ui, &label);
                    ui.add(egui::Slider::new(count, 1..=MOST).logarithmic(true))
                        .accessible_name(label);
                    true
                });
            if let Some(order) =
                self.form.take_if(|_| answer.is_some()).filter(|_| answer == Some(0))
            {
                let (save_as, kinds) =
                    (Some("worksheet.html".into()), vec![("HTML".into(), &["html"][..])]);
                let question =
                    Question { title: "worksheet-make", save_as, kinds, ..Question::default() };
                self.picker.ask(Question { replaces: true, ..question }, order);
            }
        }
        if let Some((path, (selection, count))) = self.picker.show(cx) {
            self.saving = cx.host.spawn(move || save(path, selection, count, text));
        }
        match self.saving.take() {
            Some(Ok(words)) => cx.tell(words),
            Some(Err(reason)) => cx.act(Action::Fail("failed-export", reason)),
            None => {}
        }
    }
}

impl Drop for Worksheets {
    fn drop(&mut self) {
        self.saving.wait();
    }
}

fn save(path: PathBuf, selection: Selection, count: usize, text: Text) -> Result<String, String> {
    let puzzles = selection.draw(Puzzle::built_in(), count, fastrand::u64(..));
    if puzzles.is_empty() {
        return Err(say!(text, "coach-no-puzzles"));
    }
    let path = files::with_ending(path, Content::Page);
    let write = || {
        let mut file = Output::create(&path, Content::Page)?;
        write!(file, "{}", text.worksheet(&puzzles, selection))
            .map_err(|error| Error::new(&path, error))?;
        file.commit()
    };
    let old = write().map_err(|error| text.store_error(&error))?;
    let mut words = say!(text, "picture-saved", file = files::name(&path));
    if puzzles.len() < count {
        words = format!("{words} {}", say!(text, "worksheet-fewer", count = puzzles.len()));
    }
    Ok(files::with_old(text, words, old))
}
