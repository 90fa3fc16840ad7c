//! Reviews, in words.

use tammi_coach::{
    Certainty, Claim, Drift, Finding, FindingKind, Judgement, Reason, Review, Verdict,
};
use tammi_core::Side;
use tammi_pdn::Record;
use tammi_words::say;

use crate::{
    Text,
    lines::{numbered_from, spaced},
};

/// A judged move as a book would cite it: `12. 11-15?` or `12... 22-18`.
pub fn cited(judgement: &Judgement) -> String {
    let mark = judgement.mark().map(|mark| mark.to_string()).unwrap_or_default();
    numbered_from((judgement.move_number(), judgement.side()), &[judgement.mv()]) + &mark
}

impl Text {
    /// A word for a verdict.
    pub fn verdict(&self, verdict: Verdict) -> String {
        self.get(&format!("verdict-{}", verdict.key()))
    }

    /// What a move does wrong, as the end of a sentence: `allows a two-for-one: 15-19 24x15 10x26`.
    pub fn reason(&self, reason: &Reason) -> String {
        let moves = spaced(reason.line());
        let shot = |takes: usize, gives: usize| {
            let word = |count: usize| say!(self, "reason-number", count);
            say!(self, "reason-shot", takes = word(takes), gives = word(gives))
        };
        match *reason {
            Reason::WinToDraw => say!(self, "reason-win-to-draw"),
            Reason::WinToLoss => say!(self, "reason-win-to-loss"),
            Reason::DrawToLoss => say!(self, "reason-draw-to-loss"),
            Reason::AllowsShot { takes, gives, .. } => {
                say!(self, "reason-allows-shot", shot = shot(takes, gives), moves)
            }
            Reason::MissesShot { takes, gives, .. } => {
                say!(self, "reason-misses-shot", shot = shot(takes, gives), moves)
            }
            Reason::LosesPieces { square: Some(square), .. } => {
                say!(self, "reason-loses-one", square, moves)
            }
            Reason::LosesPieces { count, .. } => say!(self, "reason-loses-pieces", count, moves),
            Reason::MissesPieces { count, .. } => say!(self, "reason-misses-pieces", count, moves),
            Reason::Trapped { square, .. } => say!(self, "reason-trapped", square, moves),
            Reason::Squeezed { .. } => say!(self, "reason-squeezed", moves),
            Reason::MissesKing { square, .. } => say!(self, "reason-misses-king", square, moves),
            Reason::Ending { pieces: [own, other], is_lost, is_proved, .. } => {
                let kind = match (is_lost, is_proved) {
                    (true, true) => "lost",
                    (true, false) => "doubtful",
                    (false, _) => "drawn",
                };
                say!(self, "reason-ending", own, other, kind, moves)
            }
            Reason::AllowsWin { first, .. } => {
                say!(self, "reason-allows-win", "move" = first)
            }
            Reason::MissesWin => say!(self, "reason-misses-win"),
            Reason::LetsCrown { square, .. } => {
                say!(self, "reason-lets-crown", square, moves)
            }
            Reason::Drifts(Drift::LessAhead) => say!(self, "reason-less-ahead"),
            Reason::Drifts(Drift::Level) => say!(self, "reason-level"),
            Reason::Drifts(Drift::Behind) => say!(self, "reason-behind"),
            Reason::Drifts(Drift::Lost) => say!(self, "reason-lost"),
            _ => say!(self, "reason-harder"),
        }
    }

    /// The verdict on a move and, for an error, the better move and any reason that says more than the verdict does.
    pub fn judgement(&self, judgement: &Judgement) -> String {
        let verdict = self.verdict(judgement.verdict());
        match (judgement.better().first(), judgement.reason().filter(|it| it.is_concrete())) {
            (Some(&better), Some(reason)) => {
                say!(self, "review-error", verdict, reason = self.reason(reason), "move" = better)
            }
            (Some(&better), None) => say!(self, "review-plain-error", verdict, "move" = better),
            _ if judgement.is_ballot() => say!(self, "review-ballot-move"),
            _ if judgement.is_starred() => {
                say!(self, "review-only-move", wins = u8::from(judgement.expected() > 0.75))
            }
            _ if judgement.repeats().is_some() => say!(self, "review-repeat"),
            _ if judgement.is_book() && judgement.verdict() != Verdict::Forced => {
                say!(self, "review-book-move")
            }
            _ => verdict,
        }
    }

    /// A sentence each for the opening, where the book and the library were left, the move that lost, the only moves and the
    /// findings, as far as there are any.
    pub fn review_story(&self, review: &Review) -> Vec<String> {
        let of_move = |id, it: &Judgement| say!(self, id, side = it.side(), "move" = cited(it));
        let opening = review.opening().map(|name| say!(self, "review-opening", name));
        let ballot =
            review.ballot().filter(|it| it.is_barred()).map(|_| say!(self, "review-barred"));
        let book = review.left_book().map(|it| of_move("review-left-book", it));
        let library = review.left_library().map(|it| of_move("review-left-library", it));
        let loss =
            review.losing_move().map(|it| match (review.certainty(), review.other_suspect()) {
                (Some(Certainty::Proved), _) => of_move("review-lost-by-proved", it),
                (Some(Certainty::Unsure), Some(other)) => {
                    say!(
                        self,
                        "review-lost-by-either",
                        side = it.side(),
                        "move" = cited(it),
                        other = cited(other)
                    )
                }
                (Some(Certainty::Unsure), None) => of_move("review-lost-by-unsure", it),
                _ => of_move("review-lost-by", it),
            });
        let clean = review.errors().next().is_none().then(|| say!(self, "review-no-errors"));
        let stars: Vec<_> = review.moves().iter().filter(|it| it.is_starred()).map(cited).collect();
        let stars =
            (!stars.is_empty()).then(|| say!(self, "review-stars", moves = stars.join(", ")));
        let findings = review.findings().iter().map(|it| self.finding(it));
        [opening, ballot, book, library, loss, clean, stars]
            .into_iter()
            .flatten()
            .chain(findings)
            .collect()
    }

    /// What a record says, and what its position shows instead.
    pub fn finding(&self, finding: &Finding) -> String {
        let claim = match finding.claim {
            Claim::Win(side) => say!(self, "claim-win", side),
            Claim::Sound(side) => say!(self, "claim-sound", side),
            _ => say!(self, "claim-draw"),
        };
        let proved = u8::from(finding.is_proved);
        let truth = match finding.winner {
            Some(side) => say!(self, "truth-win", side, proved),
            None => say!(self, "truth-level", proved),
        };
        if finding.kind == FindingKind::Result {
            return say!(self, "finding-result", claim, truth);
        }
        let line = numbered_from(finding.number, &finding.line);
        let correction = finding.correction.map(|(mv, better)| {
            format!(" {}", say!(self, "finding-correction", better, "move" = mv))
        });
        say!(self, "finding-variation", line, claim, truth) + &correction.unwrap_or_default()
    }

    /// A side's accuracy and its errors, as a sentence; `None` if it never had a choice.
    pub fn review_marks(&self, review: &Review, side: Side) -> Option<String> {
        let count = |verdict| {
            review.errors().filter(|it| (it.side(), it.verdict()) == (side, verdict)).count()
        };
        Some(say!(
            self,
            "review-marks",
            side,
            accuracy = format!("{:.0}", review.accuracy(side)?),
            inaccuracies = count(Verdict::Inaccuracy),
            mistakes = count(Verdict::Mistake),
            blunders = count(Verdict::Blunder)
        ))
    }

    /// [Writes a review](Review::annotate) into its record, in this language. Records know only Black and White.
    pub fn annotate(&self, review: &Review, record: &mut Record) {
        let text = Self::new(self.language());
        let mut summary = text.review_story(review);
        summary.extend(Side::BOTH.into_iter().filter_map(|side| text.review_marks(review, side)));
        review.annotate(record, &summary.join(" "), |judgement| text.judgement(judgement));
    }
}
