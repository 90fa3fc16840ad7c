//! Asking for a file: with the system's dialog or, on a desktop that has none, by typing its path.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tammi_text::{Text, say};

use crate::cx::Cx;
use crate::look::widgets;
use crate::task::Task;

/// No person answers a dialog this fast, so a refusal within it means that none was shown.
const TOO_QUICK: Duration = Duration::from_millis(600);

/// What to ask for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Question {
    /// The id of the dialog's title.
    pub(crate) title: &'static str,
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

impl Question {
    pub(crate) fn for_games(text: Text, title: &'static str) -> Self {
        let kinds: Vec<(_, &[_])> = vec![
            (say!(text, "picker-games"), &["pdn", "PDN", "json"]),
            (say!(text, "picker-all"), &["*"]),
        ];
        Self { title, kinds, ..Self::default() }
    }
}

enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// It holds on to what the path is for, and gives that back with it.
pub(crate) struct Picker<Purpose> {
    asked: Option<(Question, Purpose)>,
    native: Option<Task<Reply>>,
    /// The path as typed so far.
    typed: Option<String>,
}

impl<Purpose> Default for Picker<Purpose> {
    fn default() -> Self {
        Self { asked: None, native: None, typed: None }
    }
}

impl<Purpose> Picker<Purpose> {
    pub(crate) fn ask(&mut self, question: Question, purpose: Purpose) {
        self.asked.get_or_insert((question, purpose));
    }

    pub(crate) fn is_open(&self) -> bool {
        self.asked.is_some()
    }

    /// To be called every frame. Gives the path once, when one has been chosen.
    pub(crate) fn show(&mut self, cx: &Cx<'_>) -> Option<(PathBuf, Purpose)> {
        let (question, _) = self.asked.as_ref()?;
        let native = self.native.get_or_insert_with(|| {
            let (question, text, may) = (question.clone(), cx.text, cx.host.may.file_dialog);
            cx.host
                .spawn(move || if may { ask_the_system(&question, text) } else { Reply::NoDialog })
        });
        let reply = match &mut self.typed {
            Some(typed) => ask_by_typing(cx, question, typed),
            None => native.take(),
        };
        match reply.inspect(|_| cx.host.ctx.request_repaint())? {
            Reply::NoDialog => {
                let folder =
                    question.folder.clone().or_else(std::env::home_dir).unwrap_or_default();
                let path = folder.join(question.save_as.as_deref().unwrap_or_default());
                self.typed = Some(path.display().to_string());
            }
            Reply::Cancelled => *self = Self::default(),
            Reply::Chosen(path) => return Some((path, std::mem::take(self).asked?.1)),
        }
        None
    }
}

fn ask_by_typing(cx: &Cx<'_>, question: &Question, typed: &mut String) -> Option<Reply> {
    let (ctx, text, mut field) = (&cx.host.ctx, cx.text, None);
    let usual = if question.save_as.is_some() { "answer-save" } else { "answer-open" };
    let answer =
        widgets::dialog(ctx, text, question.title, 460.0, &[usual, "answer-cancel"], |ui| {
            ui.weak(say!(text, "picker-no-dialog"));
            field = Some(widgets::field(ui, typed, &say!(text, "picker-path")));
            let is_taken = question.replaces && Path::new(typed.trim()).exists();
            if is_taken {
                ui.weak(say!(text, "picker-taken"));
            }
            !typed.trim().is_empty() && !is_taken
        });
    if let Some(field) = field.filter(|_| ctx.memory(|memory| memory.focused().is_none())) {
        field.request_focus();
    }
    Some(if answer? == 0 { Reply::Chosen(typed.trim().into()) } else { Reply::Cancelled })
}

fn ask_the_system(question: &Question, text: Text) -> Reply {
    let mut dialog =
        rfd::FileDialog::new().set_title(text.get(question.title).trim_end_matches('…'));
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
        None if asked.elapsed() < TOO_QUICK => Reply::NoDialog,
        None => Reply::Cancelled,
    }
}
