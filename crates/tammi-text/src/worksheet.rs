//! Puzzles as a page to print.

use tammi_coach::{Puzzle, Selection};
use tammi_diagram::Worksheet;
use tammi_words::say;

use crate::{Text, learners::listed};

impl Text {
    /// A worksheet of those puzzles that have answers, headed by what they were chosen for. It is printed in black and
    /// white, and names the sides so.
    pub fn worksheet(&self, puzzles: &[Puzzle], selection: Selection) -> Worksheet {
        let text = Self::new(self.language());
        let chosen = [
            selection.theme.map(|it| text.theme(it)),
            selection.grade.map(|it| text.grade(Some(it))),
        ];
        let title: Vec<_> =
            [Some(say!(text, "worksheet-title"))].into_iter().chain(chosen).flatten().collect();
        let mut sheet = Worksheet::default();
        sheet.language = text.language().code().to_owned();
        sheet.title = title.join(" · ");
        let about = selection.theme.map(|it| text.theme_about(it) + " ").unwrap_or_default();
        sheet.task = about + &say!(text, "worksheet-task");
        (sheet.name, sheet.answers) =
            (say!(text, "worksheet-name"), say!(text, "worksheet-answers"));
        for puzzle in puzzles.iter().filter(|it| !it.solution().is_empty()) {
            let caption = say!(text, "side-to-move", side = puzzle.position().turn());
            let theme =
                puzzle.theme().map(|it| format!(" ({})", text.theme(it))).unwrap_or_default();
            sheet.add(puzzle.position(), caption, listed(puzzle.solution()) + &theme);
        }
        sheet
    }
}
