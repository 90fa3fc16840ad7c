//! What is wrong with a file, in words.

use std::io;

use tammi_pdn::{Format, Problem};
use tammi_store::{Content, ErrorKind};

use crate::{Text, say};

impl Text {
    /// A file's name, and why it could not be read or written.
    pub fn store_error(&self, error: &tammi_store::Error) -> String {
        let reason = match error.kind() {
            ErrorKind::Io(error) => self.io_error(error),
            ErrorKind::NoHome => return say!(self, "file-no-home"),
            ErrorKind::NotAFile => say!(self, "file-not-a-file"),
            ErrorKind::Newer(version) => self.problem(&Problem::NewerVersion(*version)),
            ErrorKind::Damaged(reason) => say!(self, "file-damaged", reason),
            ErrorKind::NotGames(diagnostic) => self.diagnostic(diagnostic),
            &ErrorKind::NoSuchGame { number, count, .. } => {
                say!(self, "file-no-such-game", number, count)
            }
            ErrorKind::Changed => say!(self, "file-changed"),
            ErrorKind::OverLimit(limit) => self.problem(&Problem::OverLimit(*limit)),
            ErrorKind::WrongName(Content::Games(Format::Pdn))
                if Content::named_by(error.path()) == Some(Content::Page) =>
            {
                say!(self, "file-not-a-page")
            }
            ErrorKind::WrongName(content) => {
                say!(self, "file-wrong-name", ending = content.extension())
            }
            ErrorKind::HoldsGames => say!(self, "file-holds-games"),
            ErrorKind::Incomplete => say!(self, "file-incomplete"),
            _ => return error.to_string(),
        };
        format!("{}: {reason}", error.path().display())
    }

    /// Why the system refused a file: in our words for the usual causes, and otherwise in its own.
    pub fn io_error(&self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => say!(self, "file-missing"),
            io::ErrorKind::PermissionDenied => say!(self, "file-denied"),
            io::ErrorKind::ReadOnlyFilesystem => say!(self, "file-denied"),
            io::ErrorKind::NotADirectory => say!(self, "file-not-a-folder"),
            io::ErrorKind::InvalidFilename => say!(self, "file-bad-name"),
            io::ErrorKind::StorageFull => say!(self, "file-disk-full"),
            io::ErrorKind::IsADirectory => say!(self, "file-not-a-file"),
            _ => error.to_string(),
        }
    }

    /// That a document could not be read, and that [another stands in](tammi_store::load_or_stand_in) for it.
    pub fn stood_in(&self, error: &tammi_store::Error) -> String {
        say!(self, "file-stood-in", reason = self.store_error(error))
    }
}

#[cfg(test)]
mod tests {
    use tammi_pdn::Limit;

    use super::*;
    use crate::Language;

    #[test]
    fn a_file_error_names_the_file() {
        let error = tammi_store::Error::new("pelit.pdn", ErrorKind::OverLimit(Limit::Game));
        assert_eq!(
            Text::new(Language::Finnish).store_error(&error),
            "pelit.pdn: Peli on liian pitkä. Yläraja on 4 MiB."
        );
    }
}
