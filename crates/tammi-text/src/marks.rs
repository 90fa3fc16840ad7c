//! The marks that a move can be given.

use tammi_pdn::Mark;

/// The marks in the order that they are offered, each with the id of its name.
#[doc(hidden)]
pub const MARKS: [(Mark, &str); 7] = [
    (Mark::BRILLIANT, "mark-brilliant"),
    (Mark::GOOD, "mark-good"),
    (Mark::INTERESTING, "mark-interesting"),
    (Mark::DUBIOUS, "mark-dubious"),
    (Mark::MISTAKE, "mark-mistake"),
    (Mark::BLUNDER, "mark-blunder"),
    (Mark::STAR, "mark-star"),
];
