//! Reading lines: with editing and completion from a terminal, or plainly from a pipe.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use rustyline::{
    CompletionType, Config, Context, Editor, Helper,
    completion::{Completer, FilenameCompleter, Pair},
    error::ReadlineError,
    highlight::Highlighter,
    hint::Hinter,
    history::DefaultHistory,
    validate::Validator,
};
use tammi_core::Position;
use tammi_text::Text;

use crate::{Herald, Input, Look, herald::Moves, input};

/// The bytes of a piped line that are kept. No command comes near it.
const LONGEST_LINE: u64 = 8192;

/// Where a player's lines come from.
pub struct Prompt {
    editor: Option<Editor<Completion, DefaultHistory>>,
    moves: Moves,
}

impl Prompt {
    /// A line editor if standard input is a terminal, and otherwise a silent reader of its lines.
    ///
    /// # Errors
    /// If the terminal cannot be set up.
    pub fn new() -> io::Result<Self> {
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let editor = io::stdin().is_terminal().then(|| Editor::with_config(config));
        Ok(Self { editor: editor.transpose().map_err(io::Error::other)?, moves: Moves::default() })
    }

    /// Whether a person is typing.
    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// Makes Tab complete the commands in this language and the legal moves of this position.
    pub fn complete_for(&mut self, position: &Position, text: Text) {
        self.moves.set(position);
        if let Some(editor) = &mut self.editor {
            editor.set_helper(Some(Completion { moves: self.moves.clone(), text }));
        }
    }

    /// Something for another thread to print with.
    pub fn herald(&mut self) -> Herald {
        let printer = self.editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        Herald { printer: printer.map(|it| Box::new(it) as _), moves: self.moves.clone() }
    }

    /// The next line; `None` at the end of input, or on Ctrl-C or Ctrl-D.
    ///
    /// # Errors
    /// Passes on the system's.
    pub fn read(&mut self, label: &str) -> io::Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return read_piped(&mut io::stdin().lock()) };
        match editor.readline(label) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // Bytes that are not UTF-8 were typed. That is no reason to end a game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    /// As [`read`](Self::read), with a label that changes, such as a running clock. It must keep its width.
    ///
    /// # Errors
    /// Passes on the system's.
    pub fn read_live(&mut self, label: impl Fn() -> String + Sync) -> io::Result<Option<String>> {
        if !self.is_interactive() || Look::Tournament.or_plain() == Look::Plain {
            return self.read(&label());
        }
        let (still_reading, ticks) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let label = &label;
            scope.spawn(move || {
                while ticks.recv_timeout(Duration::from_millis(100))
                    == Err(RecvTimeoutError::Timeout)
                {
                    // Saves the cursor, writes over the label and goes back. A failure only leaves the label stale.
                    let mut out = io::stdout().lock();
                    _ = write!(out, "\x1b7\r{}\x1b8", label()).and_then(|()| out.flush());
                }
            });
            let line = self.read(&label());
            drop(still_reading);
            line
        })
    }
}

fn read_piped(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

struct Completion {
    moves: Moves,
    text: Text,
}

impl Completion {
    /// The moves and commands that start so. A dash, a space and an `x` are all the same in a move.
    fn candidates(&self, start: &str) -> Vec<String> {
        let plain = |text: &str| text.to_lowercase().replace(['x', ' '], "-");
        let legal = self.moves.get();
        let moves = legal.iter().filter(|mv| plain(mv).starts_with(&plain(start))).cloned();
        let words = input::words(&self.text)
            .into_iter()
            .filter(|word| !start.is_empty() && word.starts_with(start));
        moves.chain(words).collect()
    }
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let start = &line[..at];
        if let Some((word, _)) = start.split_once(' ')
            && matches!(
                Input::parse(&format!("{word} name"), &self.text),
                Ok(Some(Input::Save(_) | Input::Load(..)))
            )
        {
            return FilenameCompleter::new().complete_path(line, at);
        }
        let pair = |text: String| Pair { display: text.clone(), replacement: text };
        Ok((0, self.candidates(start).into_iter().map(pair).collect()))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}

#[cfg(test)]
mod tests {
    use tammi_text::Language;

    use super::*;

    #[test]
    fn tab_offers_the_moves_and_words_that_fit() {
        let moves = Moves::default();
        moves.set(&"B:W6,7,14,15:B2".parse().unwrap());
        let completion = Completion { moves, text: Text::new(Language::English) };
        assert_eq!(completion.candidates(""), ["2x9x18", "2x11x18"]);
        assert_eq!(completion.candidates("2-1"), ["2x11x18"]);
        assert_eq!(completion.candidates("res"), ["resume", "resign"]);
    }

    #[test]
    fn an_endless_or_binary_line_does_not_spoil_the_next() {
        let bytes = [&[0xFF; 100_000][..], b"\nundo"].concat();
        let mut input = bytes.as_slice();
        assert_eq!(read_piped(&mut input).unwrap().unwrap().chars().count(), LONGEST_LINE as usize);
        assert_eq!(read_piped(&mut input).unwrap().as_deref(), Some("undo"));
        assert_eq!(read_piped(&mut input).unwrap(), None);
    }
}
