//! The library's errors and reports, and the words on a page of games.

use tammi_core::Side;
use tammi_diagram::Wording;
use tammi_library::{Error, ErrorKind, Event, FileProblem, OpeningError, Report};

use crate::Text;

impl Text {
    /// What went wrong with a library, after the name of its file.
    pub fn library_error(&self, error: &Error) -> String {
        let detailed = |id, detail: &String| self.with(id, &[("detail", detail.into())]);
        let reason = match error.kind() {
            ErrorKind::Missing => self.get("library-missing"),
            ErrorKind::NotALibrary => self.get("library-not-ours"),
            ErrorKind::Newer { version } => {
                self.with("library-newer", &[("version", (*version).into())])
            }
            ErrorKind::Damaged(detail) => detailed("library-damaged", detail),
            ErrorKind::Busy => self.get("library-busy"),
            ErrorKind::NoSuchGame(id) => {
                self.with("library-no-such-game", &[("id", id.to_string().into())])
            }
            ErrorKind::Duplicate(id) => {
                self.with("library-duplicate", &[("id", id.to_string().into())])
            }
            ErrorKind::Unstorable(detail) => detailed("library-unstorable", detail),
            other => other.to_string(),
        };
        format!("{}: {reason}", error.path().display())
    }

    /// Why text names no opening.
    pub fn opening_error(&self, error: &OpeningError) -> String {
        match error {
            OpeningError::Ambiguous(names) => {
                self.with("library-ambiguous-opening", &[("names", names.join(", ").into())])
            }
            OpeningError::Illegal(error) => self.move_error(error),
            _ => self.get("library-unknown-opening"),
        }
    }

    /// A line for each thing that an import left out or warns of in this event.
    pub fn import_event(&self, event: Event<'_>) -> Vec<String> {
        match event {
            Event::Rejected { file, entry, .. } => Vec::from_iter(self.game_error(file, entry)),
            Event::Warned { file, entry, .. } => self.game_warnings(file, entry),
            Event::Unstorable { file, entry, reason, .. } => {
                let reason = self.with("library-unstorable", &[("detail", reason.into())]);
                vec![self.in_game(file, entry, reason)]
            }
            Event::Unreadable { file, problem, .. } => {
                vec![format!("{file}: {}", self.file_problem(problem))]
            }
            _ => Vec::new(),
        }
    }

    /// What an import did, in a sentence or a few.
    pub fn import_report(&self, report: &Report) -> String {
        let counts = [
            ("added", report.added.into()),
            ("duplicates", report.duplicates.into()),
            ("rejected", report.rejected.into()),
        ];
        let mut sentences = vec![self.with("library-imported", &counts)];
        for (id, count) in [
            ("library-cancelled", report.cancelled.into()),
            ("library-unreadable", report.unreadable),
            ("library-skipped", report.skipped),
            ("library-warned", report.warned),
        ] {
            if count > 0 {
                sentences.push(self.with(id, &[("count", count.into())]));
            }
        }
        sentences.join(" ")
    }

    /// The words for a page of games.
    pub fn page_wording(&self) -> Wording {
        let (sides, mut wording) = ([Side::Black, Side::White], Wording::default());
        wording.language = self.language().code().to_owned();
        wording.sides = sides.map(|side| self.side(side));
        wording.to_move = sides.map(|side| self.with("side-to-move", &[("side", side.into())]));
        wording.final_position = self.get("picture-final-position");
        wording.after = self.get("picture-after");
        wording
    }

    fn file_problem(&self, problem: &FileProblem) -> String {
        match problem {
            FileProblem::BadArchive(detail) => {
                self.with("library-bad-archive", &[("detail", detail.into())])
            }
            FileProblem::Missing => self.get("file-missing"),
            FileProblem::Encrypted => self.get("library-encrypted"),
            FileProblem::NestedArchive => self.get("library-nested-archive"),
            FileProblem::TooManyEntries { limit } => {
                self.with("library-too-many-entries", &[("limit", (*limit).into())])
            }
            FileProblem::UnpacksTooLarge { limit } => {
                self.with("library-unpacks-too-large", &[("limit", (limit >> 20).into())])
            }
            other => other.to_string(),
        }
    }
}
