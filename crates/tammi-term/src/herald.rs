//! Printing from another thread while a line is being typed.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rustyline::ExternalPrinter;
use tammi_core::Position;

/// Tells of things that happen while a [`Prompt`](crate::Prompt) waits, above the line that is being typed.
pub struct Herald {
    pub(crate) printer: Option<Box<dyn ExternalPrinter + Send>>,
    pub(crate) moves: Moves,
}

impl Herald {
    /// Prints whole lines. It may wait for the prompt, so hold no lock that the prompt's thread needs.
    ///
    /// # Errors
    /// Passes on the system's.
    pub fn print(&mut self, lines: String) -> io::Result<()> {
        match &mut self.printer {
            _ if lines.is_empty() => Ok(()),
            Some(printer) => printer.print(lines).map_err(io::Error::other),
            None => anstream::stdout().lock().write_all(lines.as_bytes()),
        }
    }

    /// Makes Tab complete the legal moves of this position from now on.
    pub fn complete_for(&self, position: &Position) {
        self.moves.set(position);
    }
}

/// The moves that Tab completes.
#[derive(Clone, Default)]
pub(crate) struct Moves(Arc<Mutex<Vec<String>>>);

impl Moves {
    pub(crate) fn set(&self, position: &Position) {
        *self.get() = position.sorted_moves().iter().map(ToString::to_string).collect();
    }

    pub(crate) fn get(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
