//! An import: its progress while it runs, and then what it left out.

use std::ops::ControlFlow;
use std::path::PathBuf;

use egui::{ProgressBar, Ui};
use tammi_library::{Added, Error, Event, Library, Report};
use tammi_online::playstrategy::{Download, Fetched, Source};
use tammi_text::{printable, say};

use super::access::Access;
use crate::cx::Cx;
use crate::look::{Colours, Icon, widgets};
use crate::task::{Task, Watch};

/// The most lines that are kept of each kind: what was left out, and warnings.
const MOST_LINES: usize = 200;

#[derive(Clone, Default)]
struct Progress {
    share: Option<f64>,
    report: Report,
    /// Why nothing is happening.
    pause: Option<String>,
}

struct Outcome {
    report: Result<Report, Error>,
    log: Log,
}

#[derive(Default)]
pub(super) struct Import {
    task: Task<Outcome, Progress>,
    /// How many of its games the lists have been told of.
    noted: u64,
    outcome: Option<Outcome>,
    shows_lines: bool,
}

impl Import {
    pub(super) fn is_running(&self) -> bool {
        self.task.is_running()
    }

    pub(super) fn start(&mut self, cx: &Cx<'_>, access: &Access, path: PathBuf) {
        let text = cx.text;
        self.run(cx, access, move |library, watch, log| {
            library.import(&[path], |event| {
                log.note(matches!(event, Event::Warned { .. }), text.import_event(event));
                if let Event::Progress { share, report, .. } = event {
                    watch.tell(Progress { share, report, pause: None });
                }
                if watch.stop.is_stopped() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
    }

    /// Each game is stored as it comes, so those before a failure or a stop are kept.
    pub(super) fn fetch(&mut self, cx: &Cx<'_>, access: &Access, from: Source) {
        let text = cx.text;
        self.run(cx, access, move |library, watch, log| {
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
                watch.tell(Progress { share: None, report, pause });
                report.cancelled = watch.stop.is_stopped();
                if report.cancelled {
                    break;
                }
            }
            Ok(report)
        });
    }

    fn run(
        &mut self,
        cx: &Cx<'_>,
        access: &Access,
        job: impl FnOnce(&mut Library, &Watch<Progress>, &mut Log) -> Result<Report, Error>
        + Send
        + 'static,
    ) {
        *self = Self::default();
        cx.tell(say!(cx.text, "library-importing"));
        let source = access.source(cx);
        self.task = cx.host.watch(move |watch| {
            let mut log = Log::default();
            let report = source.open().and_then(|mut library| job(&mut library, watch, &mut log));
            Outcome { report, log }
        });
    }

    pub(super) fn update(&mut self, cx: &Cx<'_>, access: &Access) {
        if self.shows_lines {
            self.show_lines(cx);
        }
        let added = self.task.news().unwrap_or_default().report.added;
        if std::mem::replace(&mut self.noted, added) != added {
            access.note_change();
        }
        let Some(outcome) = self.task.take() else { return };
        access.note_change();
        match &outcome.report {
            Ok(report) => {
                // The counts alone would pass for a success.
                let has_failed = outcome.log.is_cut_short || report.added + report.duplicates == 0;
                self.shows_lines = has_failed && outcome.log.has_lines();
                cx.tell(cx.text.import_report(report));
            }
            Err(error) => access.report(cx, error),
        }
        self.outcome = Some(outcome);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        if self.is_running() {
            let Progress { share, report, pause } = self.task.news().unwrap_or_default();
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
                        self.task.stop.stop();
                    }
                },
            );
            ui.weak(pause.unwrap_or_else(|| cx.text.import_report(&report)));
        } else if self.outcome.as_ref().is_some_and(|outcome| outcome.log.has_lines()) {
            let label = say!(cx.text, "library-import-notes");
            self.shows_lines |= widgets::button(ui, Icon::TriangleAlert, &label).clicked();
        }
    }

    fn show_lines(&mut self, cx: &Cx<'_>) {
        let Some(Outcome { report, log }) = &self.outcome else { return };
        let (ctx, text) = (&cx.host.ctx, cx.text);
        let answer =
            widgets::dialog(ctx, text, "library-import-notes", 640.0, &["answer-close"], |ui| {
                if let Ok(report) = report {
                    ui.label(text.import_report(report));
                }
                log.lines.iter().flatten().for_each(|line| _ = ui.weak(printable(line)));
                if log.unlisted > 0 {
                    ui.label(say!(text, "library-more-notes", count = log.unlisted));
                }
                true
            });
        if answer.is_some() {
            *self = Self::default();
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
    fn has_lines(&self) -> bool {
        self.lines.iter().any(|lines| !lines.is_empty())
    }

    /// Gives the number of new lines.
    fn note(&mut self, is_warning: bool, new: impl IntoIterator<Item = String>) -> u64 {
        let (lines, mut count) = (&mut self.lines[usize::from(is_warning)], 0);
        lines.extend(new.into_iter().inspect(|_| count += 1));
        self.unlisted += lines.drain(MOST_LINES.min(lines.len())..).count();
        count
    }
}
