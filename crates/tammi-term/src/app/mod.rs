//! What Tammi's command-line programs have in common, for those built with clap and anyhow.

pub mod flags;
pub mod output;
pub mod report;
