//! What Tammi's command-line programs have in common. It is theirs alone, and may change in any release.

pub mod flags;
pub mod output;
pub mod report;
