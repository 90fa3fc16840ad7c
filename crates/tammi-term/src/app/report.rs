//! Telling the user what went wrong.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anstyle::AnsiColor;
use tammi_text::{Text, printable, say};

/// Prints an error with its causes and gives the exit code for it. A closed pipe is not an error.
pub fn failure(text: &Text, error: &anyhow::Error) -> ExitCode {
    if is_closed_pipe(error) {
        return ExitCode::SUCCESS;
    }
    let style = AnsiColor::Red.on_default().bold();
    // There is nowhere left to report a failure to write to standard error.
    _ = writeln!(
        anstream::stderr(),
        "{style}{}:{style:#} {}",
        say!(text, "cli-error"),
        printable(&format!("{error:#}"))
    );
    ExitCode::FAILURE
}

/// The exit code of work that may have failed before a closed pipe cut it short.
///
/// # Errors
/// Any other error that ended it.
pub fn verdict(ended: anyhow::Result<()>, has_failed: bool) -> anyhow::Result<ExitCode> {
    match ended {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(ExitCode::from(u8::from(has_failed))),
    }
}

/// Prints something that the user should know, though the work goes on.
pub fn warning(text: &Text, message: &str) {
    let style = AnsiColor::Yellow.on_default().bold();
    _ = writeln!(
        anstream::stderr(),
        "{style}{}:{style:#} {}",
        say!(text, "cli-warning"),
        printable(message)
    );
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
        cause.downcast_ref::<io::Error>().map(io::Error::kind).or_else(from_json)
            == Some(ErrorKind::BrokenPipe)
    })
}
