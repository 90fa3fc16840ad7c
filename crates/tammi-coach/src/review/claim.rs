//! What an annotator says of a line.

use serde::{Deserialize, Serialize};
use tammi_core::Side;
use tammi_pdn::{GameResult, Mark, Node};

/// What a record says of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Claim {
    /// It is drawn.
    Draw,
    /// This side wins.
    Win(Side),
    /// Its first move, which is this side's, is good.
    Sound(Side),
}

/// A note with one of these may mean the opposite of its other words.
const HEDGES: [&str; 12] = [
    "not", "no", "but", "instead", "if", "would", "missed", "misses", "ei", "mutta", "jos", "tammi",
];
/// A longer note is a story, and may be of another game.
const MOST_WORDS: usize = 16;
/// The glyphs for a drawish and for an equal position.
const LEVEL: [u8; 3] = [10, 11, 12];

impl Claim {
    pub(super) fn of_result(result: GameResult) -> Option<Self> {
        result.winner().map(Self::Win).or((result == GameResult::Draw).then_some(Self::Draw))
    }

    /// What is said at the end of a line, or else at its first move.
    pub(super) fn of_line(first: &Node, last: &Node) -> Option<Self> {
        let mover = Some(first.side());
        let is_praised =
            [Mark::GOOD, Mark::BRILLIANT, Mark::STAR].iter().any(|it| first.marks().contains(it))
                || words(first.lead_in()).is_some_and(|all| {
                    all.iter().any(|it| ["better", "best", "parempi"].contains(&&**it))
                });
        Self::at(last)
            .or_else(|| Self::of_note(first.comment(), mover))
            .or_else(|| Self::of_note(first.lead_in(), mover))
            .or(is_praised.then_some(Self::Sound(first.side())))
    }

    /// What is said of the position after a move.
    pub(super) fn at(node: &Node) -> Option<Self> {
        let is_level = node.marks().iter().any(|it| LEVEL.contains(&it.glyph()));
        Self::of_note(node.comment(), None).or(is_level.then_some(Self::Draw))
    }

    /// A bare "wins" or "loses" is said of `mover`, if that is known. A note that says two things says nothing.
    fn of_note(note: &str, mover: Option<Side>) -> Option<Self> {
        let words = words(note)?;
        let (mut subject, mut claims) = (mover, Vec::new());
        for word in &words {
            match word.as_str() {
                "black" | "red" | "b" | "r" | "musta" | "punainen" => subject = Some(Side::Black),
                "white" | "w" | "valkea" | "valkoinen" => subject = Some(Side::White),
                "wins" | "won" | "voittaa" => claims.push(Self::Win(subject?)),
                "loses" | "häviää" => claims.push(Self::Win(!subject?)),
                "bw" | "rw" => claims.push(Self::Win(Side::Black)),
                "ww" => claims.push(Self::Win(Side::White)),
                "draws" | "tasapeli" | "tasan" => claims.push(Self::Draw),
                other => claims.extend(GameResult::from_text(other).and_then(Self::of_result)),
            }
        }
        claims.first().copied().filter(|first| claims.iter().all(|it| it == first))
    }
}

/// The words of a note in lower case, if it is a plain verdict. One with moves in it is a verdict on those.
fn words(note: &str) -> Option<Vec<String>> {
    let is_gap = |it: char| it.is_whitespace() || ".,;:!()[]".contains(it);
    let words: Vec<_> =
        note.split(is_gap).filter(|it| !it.is_empty()).map(str::to_lowercase).collect();
    let is_move = |word: &str| {
        let is_square = |it: &str| it.parse().is_ok_and(|it: u8| (1..=32).contains(&it));
        let mut squares = word.trim_end_matches(['*', '?']).split(['-', 'x']);
        squares.clone().count() > 1 && squares.all(is_square)
    };
    let is_unclear = |word: &String| HEDGES.contains(&word.as_str()) || is_move(word);
    (words.len() <= MOST_WORDS && !words.iter().any(is_unclear)).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_verdict_is_a_claim() {
        let claim = |note| Claim::of_note(note, None);
        for note in ["Drawn.", "etc., and draws", "1/2-1/2", "=", "Tasapeli", "Drawn, A v B, 1958"]
        {
            assert_eq!(claim(note), Some(Claim::Draw), "{note}");
        }
        for note in ["B. wins", "RW", "1-0", "White loses", "Musta voittaa."] {
            assert_eq!(claim(note), Some(Claim::Win(Side::Black)), "{note}");
        }
        for note in [
            "",
            "wins",
            "not a draw",
            "then 9-14 draws",
            "WW, once thought drawn",
            "[Tammi: a draw]",
        ] {
            assert_eq!(claim(note), None, "{note}");
        }
        assert_eq!(Claim::of_note("loses", Some(Side::Black)), Some(Claim::Win(Side::White)));
    }
}
