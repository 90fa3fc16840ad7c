//! When something that is being learnt should be asked again.

use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

/// The end of the year 9999. A clock or a file that says more is wrong, and would overflow the calendar.
const LATEST: u64 = 253_402_300_799;

/// How well one move or puzzle is remembered, by the FSRS model, and so when it comes back.
///
/// Times are seconds from the start of 1970. It is part of stored formats, so its fields keep their names.
///
/// ```
/// use tammi_coach::Recall;
///
/// let missed = Recall::after(None, false, 1_000);
/// assert!(!missed.is_due(1_000) && missed.is_due(1_600));
/// let found = Recall::after(Some(missed), true, 1_600);
/// assert!(found.due() >= 1_600 + 24 * 60 * 60 && found.misses() == 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recall {
    due: u64,
    asked: u64,
    /// The days after which it is remembered nine times in ten.
    stability: f64,
    /// From 1 to 10.
    difficulty: f64,
    /// Whether the last answer was right.
    known: bool,
    misses: u32,
}

impl Recall {
    /// The memory after an answer, given what it was `before`, if the thing has been asked.
    ///
    /// A miss comes back within minutes, and a right answer after a day or more. A right answer before it is due shows
    /// nothing, and changes nothing.
    #[must_use]
    pub fn after(before: Option<Self>, is_right: bool, now: u64) -> Self {
        if let Some(early) = before.filter(|it| is_right && !it.is_due(now)) {
            return early;
        }
        let time = |seconds: u64| {
            DateTime::from_timestamp(seconds.min(LATEST).cast_signed(), 0).unwrap_or_default()
        };
        let card = before.map_or_else(Card::default, |it| Card {
            stability: it.stability.clamp(0.01, 36_500.0),
            difficulty: it.difficulty.clamp(1.0, 10.0),
            state: if it.known { State::Review } else { State::Relearning },
            last_review: time(it.asked.min(now)),
            ..Card::default()
        });
        // What is right at first sight needs no steps of minutes.
        let enable_short_term = before.is_some() || !is_right;
        let scheduler = FSRS::new(Parameters { enable_short_term, ..Parameters::default() });
        let rating = if is_right { Rating::Good } else { Rating::Again };
        let card = scheduler.next(card, time(now), rating).card;
        Self {
            due: card.due.timestamp().unsigned_abs(),
            asked: now,
            stability: card.stability,
            difficulty: card.difficulty,
            known: is_right,
            misses: before.map_or(0, |it| it.misses).saturating_add(u32::from(!is_right)),
        }
    }

    /// When it comes back.
    pub fn due(&self) -> u64 {
        self.due
    }

    /// Whether that time has come.
    pub fn is_due(&self, now: u64) -> bool {
        self.due <= now
    }

    /// Whether the last answer was right.
    pub fn is_known(&self) -> bool {
        self.known
    }

    /// How often it has been missed.
    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// The days after which it is expected to be remembered nine times in ten.
    pub fn days_it_lasts(&self) -> f64 {
        self.stability
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: u64 = 24 * 60 * 60;

    #[test]
    fn the_waits_grow_until_a_miss_brings_it_back_at_once() {
        let (mut recall, mut waits) = (Recall::after(None, true, 0), Vec::new());
        for _ in 0..4 {
            waits.push(recall.due - recall.asked);
            assert_eq!(Recall::after(Some(recall), true, recall.due - 1), recall);
            recall = Recall::after(Some(recall), true, recall.due);
        }
        assert!(
            waits[0] == 3 * DAY && waits.is_sorted_by(|one, next| 2 * one < *next),
            "{waits:?}"
        );
        let missed = Recall::after(Some(recall), false, recall.due);
        assert_eq!((missed.due - recall.due, missed.misses), (300, 1));
        assert!(Recall::after(Some(missed), true, missed.due).stability < recall.stability / 4.0);
    }

    #[test]
    fn absurd_times_and_figures_still_give_a_date() {
        let odd = Recall { stability: -1e300, asked: u64::MAX, ..Recall::after(None, true, 0) };
        for (now, is_right) in [(5 * DAY, true), (u64::MAX, true), (0, false)] {
            let next = Recall::after(Some(odd), is_right, now);
            assert!(next.due > now.min(LATEST) && next.stability > 0.0);
        }
    }
}
