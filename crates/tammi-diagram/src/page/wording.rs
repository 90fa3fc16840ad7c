//! A page's own words.

use tammi_core::Side;

/// The few words that a page adds to its games. The default is English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// The language's code, such as `en`.
    pub language: String,
    /// What to call Black and White when a record does not name the player.
    pub sides: [String; 2],
    /// "Black to move" and "White to move".
    pub to_move: [String; 2],
    /// The caption of a game's last diagram.
    pub final_position: String,
    /// What comes before the move in the caption of any other diagram.
    pub after: String,
    /// The names of the buttons that go to the start, back, forward and to the end.
    pub steps: [String; 4],
}

impl Default for Wording {
    fn default() -> Self {
        let sides = [Side::Black, Side::White];
        Self {
            language: "en".into(),
            sides: sides.map(|side| side.to_string()),
            to_move: sides.map(|side| format!("{side} to move")),
            final_position: "Final position".into(),
            after: "After".into(),
            steps: ["First position", "Previous move", "Next move", "Last move"].map(Into::into),
        }
    }
}
