//! Fitting text to the terminal.

use tammi_text::printable;
use textwrap::{Options, WordSplitter};

/// The columns of standard output, if it is a terminal.
pub(crate) fn width() -> Option<usize> {
    terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| usize::from(width.0))
}

/// A message made safe to print and, for a terminal, broken between words. Each line ends with a line break.
pub fn paragraph(message: &str) -> String {
    fit(message, width().unwrap_or(usize::MAX).max(20))
}

fn fit(message: &str, columns: usize) -> String {
    // A hyphen is most often the middle of a move.
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    message.lines().map(|line| textwrap::fill(&printable(line), &options) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn a_move_is_not_broken_and_a_block_is_one_column() {
        assert_eq!(fit("Better was 24-19.", 15), "Better was\n24-19.\n");
        assert_eq!(fit("0 │████████████", 15), "0 │████████████\n");
    }
}
