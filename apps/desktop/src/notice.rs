//! A sentence for the person to read.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) words: String,
    pub(crate) is_problem: bool,
}

impl Notice {
    pub(crate) fn news(words: String) -> Self {
        Self { words, is_problem: false }
    }

    pub(crate) fn problem(words: String) -> Self {
        Self { words, is_problem: true }
    }
}
