//! Reviews, puzzles and lessons, in words.

use tammi_coach::{
    Aim, Course, Drift, Feedback, Judgement, Lesson, Reason, Review, Stage, Theme, Topic, Verdict,
};
use tammi_core::{Move, Side};
use tammi_pdn::Record;
use tammi_words::say;

use crate::{Text, printable};

fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// A judged move as a book would cite it: `12. 11-15?` or `12... 22-18`.
pub fn cited(judgement: &Judgement) -> String {
    let dots = if judgement.side() == Side::Black { "." } else { "..." };
    let mark = judgement.verdict().mark().map(|mark| mark.to_string()).unwrap_or_default();
    format!("{}{dots} {}{mark}", judgement.move_number(), judgement.mv())
}

impl Text {
    /// A word for a verdict.
    pub fn verdict(&self, verdict: Verdict) -> String {
        self.get(&format!("verdict-{}", verdict.key()))
    }

    /// What a move does wrong, as the end of a sentence: `allows a two-for-one, starting 14-18`.
    pub fn reason(&self, reason: &Reason) -> String {
        let pieces = |id, count: usize, line| say!(self, id, count, moves = spaced(line));
        let shot = |takes: usize, gives: usize| {
            let word = |count: usize| say!(self, "reason-number", count);
            say!(self, "reason-shot", takes = word(takes), gives = word(gives))
        };
        match *reason {
            Reason::WinToDraw => say!(self, "reason-win-to-draw"),
            Reason::WinToLoss => say!(self, "reason-win-to-loss"),
            Reason::DrawToLoss => say!(self, "reason-draw-to-loss"),
            Reason::AllowsShot { takes, gives, first, .. } => {
                say!(self, "reason-allows-shot", shot = shot(takes, gives), "move" = first)
            }
            Reason::MissesShot { takes, gives, .. } => {
                say!(self, "reason-misses-shot", shot = shot(takes, gives))
            }
            Reason::LosesPieces { count, ref line, .. } => {
                pieces("reason-loses-pieces", count, line)
            }
            Reason::MissesPieces { count, ref line, .. } => {
                pieces("reason-misses-pieces", count, line)
            }
            Reason::AllowsWin { first, .. } => {
                say!(self, "reason-allows-win", "move" = first)
            }
            Reason::MissesWin => say!(self, "reason-misses-win"),
            Reason::LetsCrown { square, .. } => {
                say!(self, "reason-lets-crown", square)
            }
            Reason::Drifts(Drift::LessAhead) => say!(self, "reason-less-ahead"),
            Reason::Drifts(Drift::Level) => say!(self, "reason-level"),
            Reason::Drifts(Drift::Behind) => say!(self, "reason-behind"),
            Reason::Drifts(Drift::Lost) => say!(self, "reason-lost"),
            _ => say!(self, "reason-harder"),
        }
    }

    /// The verdict on a move and, for an error, its reason and the better move.
    pub fn judgement(&self, judgement: &Judgement) -> String {
        let verdict = self.verdict(judgement.verdict());
        let Some((reason, &better)) = judgement.reason().zip(judgement.better().first()) else {
            return verdict;
        };
        say!(self, "review-error", verdict, reason = self.reason(reason), "move" = better)
    }

    /// A sentence each for the opening, where the book was left, and the move that lost, as far as there are any.
    pub fn review_story(&self, review: &Review) -> Vec<String> {
        let of_move = |id, it: &Judgement| say!(self, id, side = it.side(), "move" = cited(it));
        let opening = review.opening().map(|name| say!(self, "review-opening", name));
        let book = review.left_book().map(|it| of_move("review-left-book", it));
        let loss = review.losing_move().map(|it| of_move("review-lost-by", it));
        let clean = review.errors().next().is_none().then(|| say!(self, "review-no-errors"));
        [opening, book, loss, clean].into_iter().flatten().collect()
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

    /// A lesson's title.
    pub fn lesson(&self, lesson: &Lesson) -> String {
        self.get(&format!("lesson-{}", lesson.key()))
    }

    /// A theme's name.
    pub fn theme(&self, theme: Theme) -> String {
        self.get(&format!("theme-{}", theme.key()))
    }

    /// A heading for what a course is at, and what the player is to do there.
    pub fn task(&self, course: &Course) -> Option<(String, String)> {
        let (topic, exercise) = course.current()?;
        let side = [("side", exercise.side().into())];
        Some(match topic {
            Topic::Lesson(lesson, step) => {
                let of = lesson.steps().len();
                let steps = if of > 1 { format!(" ({}/{of})", step + 1) } else { String::new() };
                (
                    self.lesson(lesson) + &steps,
                    self.get(&format!("lesson-{}-{}", lesson.key(), step + 1)),
                )
            }
            Topic::Mistake(mistake) => (
                say!(self, "coach-try-again"),
                say!(self, "coach-improve", side = mistake.side(), "move" = cited(mistake)),
            ),
            Topic::Puzzle(puzzle) => {
                let rated = puzzle
                    .difficulty()
                    .map(|it| say!(self, "coach-puzzle", difficulty = it.to_string()));
                let title = rated.or(puzzle.title().map(|it| printable(it).into_owned()));
                let aim = match exercise.aim() {
                    Aim::Find => "coach-find",
                    Aim::Draw => "coach-draw",
                    _ => "coach-win",
                };
                (title.unwrap_or_else(|| say!(self, "coach-problem")), self.with(aim, &side))
            }
            _ => return None,
        })
    }

    /// What the coach says of the move that the player has just tried.
    pub fn feedback(&self, course: &Course, tried: Move, feedback: &Feedback) -> String {
        let (Some((topic, exercise)), tried) = (course.current(), ("move", tried.into())) else {
            return String::new();
        };
        match (feedback, exercise.stage(), topic) {
            // Naming what was missed would give the answer away.
            (
                Feedback::Wrong(Some(
                    Reason::MissesShot { .. } | Reason::MissesPieces { .. } | Reason::MissesWin,
                )),
                ..,
            ) => self.with("coach-there-is-better", &[tried]),
            (Feedback::Wrong(Some(reason)), ..) => {
                self.with("coach-wrong-because", &[tried, ("reason", self.reason(reason).into())])
            }
            (Feedback::Wrong(None), ..) => self.with("coach-wrong", &[tried]),
            (_, Stage::Open, _) => say!(self, "coach-go-on"),
            (_, Stage::Solved, Topic::Lesson(lesson, step)) => {
                self.get(&format!("lesson-{}-{}-done", lesson.key(), step + 1))
            }
            (_, Stage::Solved, Topic::Puzzle(puzzle)) => match puzzle.theme() {
                Some(theme) => {
                    say!(self, "coach-solved-theme", theme = self.theme(theme))
                }
                None => say!(self, "coach-solved"),
            },
            (_, Stage::Solved, _) => self.with("coach-improved", &[tried]),
            _ => exercise.game().outcome().map(|outcome| self.outcome(outcome)).unwrap_or_default(),
        }
    }

    /// The player's puzzle rating, as a sentence.
    pub fn rating(&self, course: &Course) -> String {
        say!(self, "coach-rating", rating = course.progress().rating().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn every_lesson_step_and_theme_has_its_words() {
        let steps = |it: &'static Lesson| {
            (1..=it.steps().len())
                .flat_map(|n| ["", "-done"].map(|end| format!("lesson-{}-{n}{end}", it.key())))
        };
        let titles = Lesson::all().iter().map(|lesson| format!("lesson-{}", lesson.key()));
        let themes = Theme::ALL.iter().map(|theme| format!("theme-{}", theme.key()));
        for id in Lesson::all().iter().flat_map(steps).chain(titles).chain(themes) {
            assert!(Text::new(Language::Finnish).has(&id), "{id}");
        }
    }
}
