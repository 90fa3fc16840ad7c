//! Asking which file to open, and where to save.

use std::path::Path;

use tammi_text::say;

use super::App;
use crate::action::{Next, Request};
use crate::files::OpenFile;
use crate::picker::Question;

/// What the picker's path is for.
#[derive(Default)]
pub(super) enum Purpose {
    #[default]
    Open,
    Save(Option<Next>),
}

impl App {
    pub(super) fn ask_what_to_open(&mut self) {
        self.ask("picker-open", None, Purpose::Open);
    }

    pub(super) fn ask_where_to_save(&mut self, next: Option<Next>) {
        let name = self.model.file.as_ref().map_or_else(|| "game.pdn".to_owned(), OpenFile::name);
        self.ask("picker-save", Some(name), Purpose::Save(next));
    }

    fn ask(&mut self, title: &str, save_as: Option<String>, purpose: Purpose) {
        let text = self.model.text;
        let kinds: Vec<(_, &[_])> = vec![
            (say!(text, "picker-games"), &["pdn", "PDN", "json"]),
            (say!(text, "picker-all"), &["*"]),
        ];
        let folder =
            self.model.settings.recent.first().and_then(|it| it.parent()).map(Path::to_owned);
        if !self.filing.picker.is_open() {
            self.filing.picker.ask(
                &self.ctx,
                Question { title: text.get(title), save_as, kinds, folder, ..Question::default() },
            );
            self.filing.purpose = purpose;
        }
    }

    pub(super) fn show_picker(&mut self) {
        let Some(mut path) = self.filing.picker.show(&self.ctx, self.model.text) else { return };
        self.ctx.request_repaint();
        match std::mem::take(&mut self.filing.purpose) {
            Purpose::Open => self.open(&path),
            Purpose::Save(next) => {
                if path.extension().is_none() {
                    path.set_extension("pdn");
                }
                self.request(Request::Save(Some(path), next));
            }
        }
    }
}
