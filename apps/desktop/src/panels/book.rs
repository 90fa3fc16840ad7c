//! The opening book: which one is used, and how the computer chooses from it.

use std::io;
use std::path::PathBuf;

use egui::Ui;
use tammi_ai::{Book, BookChoice};
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::widgets;
use crate::panel::Panel;
use crate::picker::{Picker, Question};
use crate::task::Task;
use crate::verbs;

#[derive(Default)]
pub(super) struct Books {
    is_open: bool,
    picker: Picker<()>,
    /// Whether the book that the settings name has been sent for.
    has_begun: bool,
    loading: Task<(PathBuf, io::Result<Book>)>,
}

impl Panel for Books {
    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        verbs::BOOK.is(action).then(|| self.is_open = true).is_some()
    }

    fn update(&mut self, cx: &Cx<'_>) {
        if self.is_open {
            let answer = widgets::dialog(
                &cx.host.ctx,
                cx.text,
                "verb-book",
                460.0,
                &["answer-done"],
                |ui| {
                    self.form(ui, cx);
                    !self.picker.is_open()
                },
            );
            self.is_open = answer.is_none();
        }
        let remembered = cx.model.settings.book.clone().filter(|_| !self.has_begun);
        self.has_begun = true;
        if let Some(path) = self.picker.show(cx).map(|(path, ())| path).or(remembered) {
            self.loading = cx.host.spawn(move || (path.clone(), Book::open(path)));
        }
        match self.loading.take() {
            Some((path, Ok(book))) => {
                // JSON cannot hold any other path.
                cx.set(|settings| settings.book = path.to_str().is_some().then_some(path));
                cx.act(Action::Book(Some(book)));
            }
            Some((path, Err(error))) => {
                cx.act(Action::Fail("book-failed", cx.text.book_error(&path, &error)))
            }
            None => {}
        }
    }
}

impl Books {
    fn form(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let (text, settings) = (cx.text, &cx.model.settings);
        widgets::caption(ui, &say!(text, "book-choice"));
        let choices: Vec<_> =
            BookChoice::ALL.iter().map(|&it| (it, text.book_choice(it))).collect();
        let mut choice = settings.book_choice();
        if widgets::choice(ui, &mut choice, &choices) {
            cx.set(|settings| settings.book_choice = choice.key().into());
        }

        widgets::caption(ui, &say!(text, "book-in-use"));
        let (positions, is_loaded) = (cx.model.book().len(), cx.model.loaded_book.is_some());
        let name = settings.book.as_ref().and_then(|it| it.file_name()).unwrap_or_default();
        ui.label(match is_loaded {
            true => say!(text, "book-loaded", name = name.to_string_lossy(), positions),
            false => say!(text, "book-built-in", positions),
        });
        ui.horizontal(|ui| {
            if ui.button(say!(text, "book-load")).clicked() {
                self.picker.ask(Question { title: "book-open", ..Question::default() }, ());
            }
            if (is_loaded || settings.book.is_some())
                && ui.button(say!(text, "book-unload")).clicked()
            {
                cx.set(|settings| settings.book = None);
                cx.act(Action::Book(None));
            }
        });
    }
}
