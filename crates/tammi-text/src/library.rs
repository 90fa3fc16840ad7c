//! The library's errors and reports, and the words on a page of games.

use tammi_core::Side;
use tammi_diagram::Wording;
use tammi_library::{Error, ErrorKind, Event, FileProblem, OpeningError, Report};
use tammi_words::say;

use crate::Text;

impl Text {
    /// What went wrong with a library, after the name of its file.
    pub fn library_error(&self, error: &Error) -> String {
        let detailed = |id, detail: &String| say!(self, id, detail);
        let reason = match error.kind() {
            ErrorKind::Missing => say!(self, "library-missing"),
            ErrorKind::NotALibrary => say!(self, "library-not-ours"),
            ErrorKind::Newer { version } => {
                say!(self, "library-newer", version = *version)
            }
            ErrorKind::Damaged(detail) => detailed("library-damaged", detail),
            ErrorKind::Busy => say!(self, "library-busy"),
            ErrorKind::NoSuchGame(id) => {
                say!(self, "library-no-such-game", id = id.to_string())
            }
            ErrorKind::NoSuchPlayer(name) => say!(self, "library-no-such-player", name),
            ErrorKind::Duplicate(id) => {
                say!(self, "library-duplicate", id = id.to_string())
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
                say!(self, "library-ambiguous-opening", names = names.join(", "))
            }
            OpeningError::Illegal(error) => self.move_error(error),
            _ => say!(self, "library-unknown-opening"),
        }
    }

    /// A line for each thing that an import left out or warns of in this event.
    pub fn import_event(&self, event: Event<'_>) -> Vec<String> {
        match event {
            Event::Rejected { file, entry, .. } => Vec::from_iter(self.game_error(file, entry)),
            Event::Warned { file, entry, .. } => self.game_warnings(file, entry),
            Event::Unstorable { file, entry, reason, .. } => {
                let reason = say!(self, "library-unstorable", detail = reason);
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
        let mut sentences = vec![say!(
            self,
            "library-imported",
            added = report.added,
            duplicates = report.duplicates,
            rejected = report.rejected
        )];
        for (id, count) in [
            ("library-cancelled", report.cancelled.into()),
            ("library-unreadable", report.unreadable),
            ("library-skipped", report.skipped),
            ("library-warned", report.warned),
        ] {
            if count > 0 {
                sentences.push(say!(self, id, count));
            }
        }
        sentences.join(" ")
    }

    /// The words for a page of games.
    pub fn page_wording(&self) -> Wording {
        let (sides, mut wording) = ([Side::Black, Side::White], Wording::default());
        wording.language = self.language().code().to_owned();
        wording.sides = sides.map(|side| self.side(side));
        wording.to_move = sides.map(|side| say!(self, "side-to-move", side));
        wording.final_position = say!(self, "picture-final-position");
        wording.after = say!(self, "picture-after");
        wording.steps =
            ["verb-first", "verb-back", "verb-forward", "verb-last"].map(|id| self.get(id));
        wording
    }

    /// Why a file or an archive cannot be read.
    pub fn file_problem(&self, problem: &FileProblem) -> String {
        match problem {
            FileProblem::BadArchive(detail) => {
                say!(self, "library-bad-archive", detail)
            }
            FileProblem::Missing => say!(self, "file-missing"),
            FileProblem::Encrypted => say!(self, "library-encrypted"),
            FileProblem::NestedArchive => say!(self, "library-nested-archive"),
            FileProblem::TooManyEntries { limit } => {
                say!(self, "library-too-many-entries", limit = *limit)
            }
            FileProblem::UnpacksTooLarge { limit } => {
                say!(self, "library-unpacks-too-large", limit = limit >> 20)
            }
            other => other.to_string(),
        }
    }
}
