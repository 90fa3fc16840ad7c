//! An import: its progress while it runs, and then what it left out.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::{Context, ProgressBar, ScrollArea, Ui};
use tammi_library::{Added, Error, Event, Library, Report};
use tammi_online::playstrategy::{Download, Fetched, Source};
use tammi_text::{Text, printable, say};

use super::access::Access;
use crate::action::Action;
use crate::look::{Colours, Icon, widgets};
use crate::model::Notice;
use crate::task::Task;
use crate::views::Cx;

/// The most lines that are kept of each kind: what was left out, and warnings.
const MOST_LINES: usize = 200;
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Shared {
    progress: Mutex<Progress>,
    is_stopped: AtomicBool,
}

#[derive(Clone, Default)]
struct Progress {
    share: Option<f64>,
    report: Report,
    /// Why nothing is happening.
    pause: Option<String>,
}

struct Outcome {
    report: Result<Report, Error>,
    lines: Vec<String>,
    unlisted: usize,
    is_cut_short: bool,
}

#[derive(Default)]
pub(super) struct Import {
    task: Task<Outcome>,
    shared: Arc<Shared>,
    /// How many of its games the lists have been told of.
    noted: u64,
    outcome: Option<Outcome>,
    shows_lines: bool,
}

impl Import {
    pub(super) fn is_running(&self) -> bool {
        self.task.is_running()
    }

    pub(super) fn start(&mut self, ctx: &Context, cx: &Cx<'_>, access: &Access, path: PathBuf) {
        let text = cx.text;
        self.run(ctx, cx, access, move |library, shared, log| {
            library.import(&[path], |event| {
                log.add(event, text);
                shared.hear(event)
            })
        });
    }

    /// Each game is stored as it comes, so those before a failure or a stop are kept.
    pub(super) fn fetch(&mut self, ctx: &Context, cx: &Cx<'_>, access: &Access, from: Source) {
        let text = cx.text;
        self.run(ctx, cx, access, move |library, shared, log| {
            let mut report = Report::default();
            for fetched in Download::new(from) {
                let mut pause = None;
                match fetched {
                    Ok(Fetched::Game(record)) => match library.add(&record)? {
                        Added::New(_) => report.added += 1,
                        Added::Duplicate(_) => report.duplicates += 1,
                    },
                    Ok(waiting @ Fetched::Waiting(_)) => pause = text.fetched(&waiting),
                    Ok(other) => report.rejected += log.note(false, text.fetched(&other)),
                    Err(error) => {
                        log.note(false, [text.online_error(&error)]);
                        log.is_cut_short = true;
                    }
                }
                report.cancelled = shared.tell(Progress { share: None, report, pause }).is_break();
                if report.cancelled {
                    break;
                }
            }
            Ok(report)
        });
    }

    fn run(
        &mut self,
        ctx: &Context,
        cx: &Cx<'_>,
        access: &Access,
        job: impl FnOnce(&mut Library, &Shared, &mut Log) -> Result<Report, Error> + Send + 'static,
    ) {
        *self = Self::default();
        cx.act(Action::Notify(Notice::news(say!(cx.text, "library-importing"))));
        let (source, shared) = (access.source(cx), self.shared.clone());
        self.task = Task::spawn(ctx, move || {
            let mut log = Log::default();
            let report = source.open().and_then(|mut library| job(&mut library, &shared, &mut log));
            Outcome {
                report,
                lines: log.lines.concat(),
                unlisted: log.unlisted,
                is_cut_short: log.is_cut_short,
            }
        });
    }

    pub(super) fn update(&mut self, ctx: &Context, cx: &Cx<'_>, access: &Access) {
        if self.shows_lines {
            self.show_lines(ctx, cx);
        }
        let added = self.shared.progress().report.added;
        if std::mem::replace(&mut self.noted, added) != added {
            access.note_change();
        }
        let Some(outcome) = self.task.take() else {
            if self.is_running() {
                ctx.request_repaint_after(REFRESH);
            }
            return;
        };
        access.note_change();
        match &outcome.report {
            Ok(report) => {
                // The counts alone would pass for a success.
                let has_failed = outcome.is_cut_short || report.added + report.duplicates == 0;
                self.shows_lines = has_failed && !outcome.lines.is_empty();
                cx.act(Action::Notify(Notice::news(cx.text.import_report(report))));
            }
            Err(error) => access.report(cx, error),
        }
        self.outcome = Some(outcome);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        if self.is_running() {
            let Progress { share, report, pause } = self.shared.progress();
            egui::Sides::new().shrink_left().show(
                ui,
                |ui| match share {
                    Some(share) => ui.add(
                        ProgressBar::new(share as f32)
                            .fill(Colours::of(ui).accent)
                            .desired_height(12.0),
                    ),
                    None => ui.spinner(),
                },
                |ui| {
                    if ui.button(say!(cx.text, "library-stop")).clicked() {
                        self.shared.is_stopped.store(true, Ordering::Relaxed);
                    }
                },
            );
            ui.weak(pause.unwrap_or_else(|| cx.text.import_report(&report)));
        } else if self.outcome.as_ref().is_some_and(|outcome| !outcome.lines.is_empty()) {
            let label = say!(cx.text, "library-import-notes");
            self.shows_lines |= widgets::button(ui, Icon::TriangleAlert, &label).clicked();
        }
    }

    fn show_lines(&mut self, ctx: &Context, cx: &Cx<'_>) {
        let Some(Outcome { report, lines, unlisted, .. }) = &self.outcome else { return };
        let mut answer = None;
        let dismissed = widgets::dialog(ctx, &say!(cx.text, "library-import-notes"), 640.0, |ui| {
            report.iter().for_each(|report| _ = ui.label(cx.text.import_report(report)));
            ScrollArea::vertical().id_salt("lines").max_height(300.0).show(ui, |ui| {
                lines.iter().for_each(|line| _ = ui.weak(printable(line)));
                if *unlisted > 0 {
                    ui.label(say!(cx.text, "library-more-notes", count = *unlisted));
                }
            });
            answer = widgets::answers(ui, [say!(cx.text, "answer-close")], true);
        });
        if dismissed || answer.is_some() {
            *self = Self::default();
        }
    }
}

impl Shared {
    fn progress(&self) -> Progress {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn hear(&self, event: Event<'_>) -> ControlFlow<()> {
        match event {
            Event::Progress { share, report, .. } => {
                self.tell(Progress { share, report, pause: None })
            }
            _ => self.flow(),
        }
    }

    fn tell(&self, progress: Progress) -> ControlFlow<()> {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = progress;
        self.flow()
    }

    fn flow(&self) -> ControlFlow<()> {
        match self.is_stopped.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}

#[derive(Default)]
struct Log {
    /// What was left out, and then the warnings, which must not crowd it out.
    lines: [Vec<String>; 2],
    is_cut_short: bool,
    unlisted: usize,
}

impl Log {
    fn add(&mut self, event: Event<'_>, text: Text) {
        self.note(matches!(event, Event::Warned { .. }), text.import_event(event));
    }

    /// Gives the number of new lines.
    fn note(&mut self, is_warning: bool, new: impl IntoIterator<Item = String>) -> u64 {
        let (lines, mut count) = (&mut self.lines[usize::from(is_warning)], 0);
        lines.extend(new.into_iter().inspect(|_| count += 1));
        self.unlisted += lines.drain(MOST_LINES.min(lines.len())..).count();
        count
    }
}
