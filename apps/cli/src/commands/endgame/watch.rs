//! Showing the progress of long work.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use tammi_endgame::Progress;
use tammi_text::Text;

use crate::output::note;

const STEPS: u64 = 1000;
const FRAME: Duration = Duration::from_millis(200);

/// How often a line is written where standard error is no terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Does the work with a progress bar and an estimate on standard error.
pub(super) fn watch<T>(text: &Text, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::new();
    thread::scope(|scope| {
        let (_while_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{bar:30.cyan} {percent:>3}%  {wide_msg}");
            let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is valid"));
            let mut logged = Instant::now();
            while finished.recv_timeout(FRAME) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((progress.fraction() * STEPS as f64) as u64);
                bar.set_message(text.endgame_progress(progress));
                if bar.is_hidden() && logged.elapsed() >= LOG_INTERVAL {
                    note(&format!("{:>3}%  {}", bar.position() * 100 / STEPS, bar.message()));
                    logged = Instant::now();
                }
            }
            bar.finish_and_clear();
        });
        work(progress)
    })
}
