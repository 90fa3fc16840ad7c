//! What a score is worth in games between people.

use tammi_ai::Score;

// Both are in hundredths of a man, as `tammi-lab calibrate` fits them to the Open Checkers Archive.
/// The lead that wins half the time.
const WINNING_LEAD: f32 = 40.0;
/// How much more of a lead multiplies the odds of winning by e.
const SPREAD: f32 = 20.0;

/// The points that the side with this score can expect: 0 for a certain loss, ½ for a draw and 1 for a win.
pub fn expected_result(score: Score) -> f32 {
    let wins = |lead: i32| 1.0 / (1.0 + ((WINNING_LEAD - lead as f32) / SPREAD).exp());
    (1.0 + wins(score.centimen()) - wins(-score.centimen())) / 2.0
}
