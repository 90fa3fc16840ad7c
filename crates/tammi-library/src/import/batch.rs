//! Storing games a batch at a time, and keeping the caller told.

use std::mem;
use std::ops::ControlFlow;

use tammi_pdn::Entry;

use super::{Event, FileProblem, Report};
use crate::card::Card;
use crate::shelve::Shelver;
use crate::{Added, Error, Library};

/// A batch rewrites much of the index of positions, so large ones are quicker. They start small, so
/// that an import which is soon interrupted has something to show, and then double.
const FIRST_BATCH_BYTES: usize = 2 << 20;
const MOST_BATCH_BYTES: usize = 64 << 20;
/// Roughly the shares of a batch's time that have gone once it is read, and once its games are in.
const READ_SHARE: f64 = 0.3;
const LISTED_SHARE: f64 = 0.45;
const GAMES_BETWEEN_REPORTS: usize = 256;

/// The caller, and what it has been told.
struct Audience<W> {
    watch: W,
    report: Report,
    has_size: bool,
}

impl<W: FnMut(Event<'_>) -> ControlFlow<()>> Audience<W> {
    fn tell(&mut self, event: Event<'_>) {
        self.report.cancelled |= (self.watch)(event).is_break();
    }

    fn progress(&mut self, share: f64) {
        let share = self.has_size.then_some(share.clamp(0.0, 1.0));
        self.tell(Event::Progress { share, report: self.report });
    }
}

/// Games are read before the library is locked, so that a slow source holds up no other program.
pub(super) struct Batch<'a, W> {
    library: &'a mut Library,
    audience: Audience<W>,
    cards: Vec<Card>,
    bytes: usize,
    capacity: usize,
    seen: usize,
    /// The shares of the input that had been read when this batch began, and by now.
    span: (f64, f64),
}

impl<'a, W: FnMut(Event<'_>) -> ControlFlow<()>> Batch<'a, W> {
    pub(super) fn new(library: &'a mut Library, watch: W, has_size: bool) -> Self {
        let audience = Audience { watch, report: Report::default(), has_size };
        let (cards, capacity) = (Vec::new(), FIRST_BATCH_BYTES);
        Self { library, audience, cards, bytes: 0, capacity, seen: 0, span: (0.0, 0.0) }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.audience.report.cancelled
    }

    pub(super) fn skip_files(&mut self, count: u64) {
        self.audience.report.skipped += count;
    }

    pub(super) fn refuse_file(&mut self, file: &str, problem: &FileProblem) {
        self.audience.report.unreadable += 1;
        self.audience.tell(Event::Unreadable { file, problem });
    }

    /// Takes the next game of a file, at which point `share` of the whole input has been read.
    pub(super) fn take(&mut self, file: &str, entry: &Entry, share: f64) -> Result<(), Error> {
        self.span.1 = share.max(self.span.1);
        self.sort(file, entry);
        self.seen += 1;
        if self.seen.is_multiple_of(GAMES_BETWEEN_REPORTS) {
            self.audience.progress(within(self.span, READ_SHARE));
        }
        if self.bytes >= self.capacity { self.store() } else { Ok(()) }
    }

    fn sort(&mut self, file: &str, entry: &Entry) {
        if entry.error().is_some() {
            self.audience.report.rejected += 1;
            return self.audience.tell(Event::Rejected { file, entry });
        }
        let card = match Card::of(entry.record()) {
            Ok(card) => card,
            Err(reason) => {
                self.audience.report.rejected += 1;
                return self.audience.tell(Event::Unstorable { file, entry, reason: &reason });
            }
        };
        if !entry.warnings().is_empty() {
            self.audience.report.warned += 1;
            self.audience.tell(Event::Warned { file, entry });
        }
        self.bytes += card.bytes();
        self.cards.push(card);
    }

    pub(super) fn finish(mut self) -> Result<Report, Error> {
        self.store()?;
        let report = self.audience.report;
        if !report.cancelled {
            self.audience.progress(1.0);
        }
        Ok(report)
    }

    fn store(&mut self) -> Result<(), Error> {
        let (cards, span) = (mem::take(&mut self.cards), self.span);
        if cards.is_empty() || self.is_cancelled() {
            return Ok(());
        }
        let (offered, audience) = (cards.len(), &mut self.audience);
        let mut report = |from: f64, to: f64, done| {
            audience.progress(within(span, within((from, to), done)));
        };
        let added = self.library.change(|db| {
            let (mut shelver, mut added) = (Shelver::new(db), 0);
            for (done, card) in cards.into_iter().enumerate() {
                added += u64::from(matches!(shelver.add(&card, None)?, Added::New(_)));
                if done % GAMES_BETWEEN_REPORTS == 0 {
                    report(READ_SHARE, LISTED_SHARE, done as f64 / offered as f64);
                }
            }
            shelver.finish(|done| report(LISTED_SHARE, 1.0, done))?;
            Ok(added)
        })?;
        self.audience.report.added += added;
        self.audience.report.duplicates += offered as u64 - added;
        self.span.0 = span.1;
        self.bytes = 0;
        self.capacity = (self.capacity * 2).min(MOST_BATCH_BYTES);
        Ok(())
    }
}

/// The point that lies `share` of the way through a span.
pub(super) fn within((from, to): (f64, f64), share: f64) -> f64 {
    from + (to - from) * share
}
