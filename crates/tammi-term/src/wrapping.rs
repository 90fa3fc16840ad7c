//! Fitting text to the terminal.

use tammi_text::printable;

/// The columns of standard output, if it is a terminal.
pub(crate) fn width() -> Option<usize> {
    terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| usize::from(width.0))
}

/// A message made safe to print and, for a terminal, broken between words. Each line ends with a line break.
pub fn paragraph(message: &str) -> String {
    let columns = width().unwrap_or(usize::MAX).max(20);
    message.lines().map(|line| textwrap::fill(&printable(line), columns) + "\n").collect()
}
