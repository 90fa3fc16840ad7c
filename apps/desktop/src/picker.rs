//! Asking for a file: with the system's dialog or, on a desktop that has none, by typing its path.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;
use tammi_text::{Text, say};

use crate::look::widgets;
use crate::task::Task;

/// No person answers a dialog this fast, so a refusal within it means that none was shown.
const TOO_QUICK: Duration = Duration::from_millis(600);

/// What to ask for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Question {
    pub(crate) title: String,
    /// The name to suggest for a file to be written. Without one, a file to read is asked for.
    pub(crate) save_as: Option<String>,
    /// Each kind of file on offer, with its extensions.
    pub(crate) kinds: Vec<(String, &'static [&'static str])>,
    pub(crate) folder: Option<PathBuf>,
    /// Whether a folder is wanted instead of a file to read.
    pub(crate) wants_folder: bool,
    /// Whether writing would destroy what the file holds. The system's dialog asks about that itself.
    pub(crate) replaces: bool,
}

enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog(Question),
}

#[derive(Default)]
pub(crate) struct Picker {
    native: Task<Reply>,
    /// The question, and the path as typed so far.
    typing: Option<(Question, String)>,
}

impl Picker {
    pub(crate) fn ask(&mut self, ctx: &Context, question: Question) {
        if !self.is_open() {
            self.native = Task::spawn(ctx, move || ask_the_system(question));
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.native.is_running() || self.typing.is_some()
    }

    #[cfg(test)]
    pub(crate) fn is_busy(&self) -> bool {
        self.native.is_running()
    }

    /// To be called every frame. Gives the path once, when one has been chosen.
    pub(crate) fn show(&mut self, ctx: &Context, text: Text) -> Option<PathBuf> {
        match self.native.take() {
            Some(Reply::Chosen(path)) => return Some(path),
            Some(Reply::NoDialog(question)) => {
                let folder =
                    question.folder.clone().or_else(std::env::home_dir).unwrap_or_default();
                let path = folder.join(question.save_as.as_deref().unwrap_or_default());
                self.typing = Some((question, path.display().to_string()));
            }
            Some(Reply::Cancelled) | None => {}
        }
        let (question, typed) = self.typing.as_mut()?;
        let mut answer = None;
        let dismissed = widgets::dialog(ctx, &question.title, 460.0, |ui| {
            ui.weak(say!(text, "picker-no-dialog"));
            let field = widgets::field(ui, typed, &say!(text, "picker-path"));
            let usual = if question.save_as.is_some() { "answer-save" } else { "answer-open" };
            let labels = [usual, "answer-cancel"].map(|id| text.get(id));
            let is_taken = question.replaces && Path::new(typed.trim()).exists();
            if is_taken {
                ui.weak(say!(text, "picker-taken"));
            }
            answer = widgets::answers(ui, labels, !typed.trim().is_empty() && !is_taken);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
        });
        let (_, typed) = self.typing.take_if(|_| dismissed || answer.is_some())?;
        (answer == Some(0)).then(|| typed.trim().into())
    }
}

fn ask_the_system(question: Question) -> Reply {
    // Tests must put nothing on the screen of whoever runs them.
    if cfg!(test) {
        return Reply::NoDialog(question);
    }
    let mut dialog = rfd::FileDialog::new().set_title(&question.title);
    // macOS makes one filter of them all, and takes `*` for an ending.
    let takes_any = question.kinds.iter().any(|(_, extensions)| extensions.contains(&"*"));
    let is_unfiltered = cfg!(target_os = "macos") && takes_any;
    for (name, extensions) in question.kinds.iter().filter(|_| !is_unfiltered) {
        dialog = dialog.add_filter(name, extensions);
    }
    if let Some(folder) = &question.folder {
        dialog = dialog.set_directory(folder);
    }
    let asked = Instant::now();
    let path = match &question.save_as {
        Some(name) => dialog.set_file_name(name).save_file(),
        None if question.wants_folder => dialog.pick_folder(),
        None => dialog.pick_file(),
    };
    match path {
        Some(path) => Reply::Chosen(path),
        None if asked.elapsed() < TOO_QUICK => Reply::NoDialog(question),
        None => Reply::Cancelled,
    }
}
