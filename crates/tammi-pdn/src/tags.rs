//! The names and values at the head of a game.

use std::fmt::Write;

use tammi_core::Side;

use crate::{Date, GameResult};

/// In bytes. The reader takes anything longer for prose.
pub(crate) const LONGEST_NAME: usize = 250;

/// The usual spellings, which other programs look for exactly.
#[rustfmt::skip]
const USUAL_NAMES: [&str; 19] = [
    "Event", "Site", "Date", "Round", "Black", "White", "Result", "FEN", "GameType", "Variant", "Red",
    "Annotator", "Opening", "TimeControl", "Termination", "PlyCount", "EventDate", "UTCDate", "UTCTime",
];

/// A game's tags, in their order. Names are unique, and are compared without regard to case.
///
/// ```
/// use tammi_core::Side;
/// use tammi_pdn::Tags;
///
/// let mut tags = Tags::new();
/// tags.set("red", "Player A");
/// tags.set("DATE", "17 April 2009");
/// assert_eq!(tags.player(Side::Black), Some("Player A"));
/// assert_eq!(tags.year(), Some(2009));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// No tags.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// A tag's value, as written.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|index| self.0[index].1.as_str())
    }

    /// A tag's value, unless it is blank or only says "unknown" (`?`, `-`).
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| value.contains(|c| !"?-. ".contains(c)))
    }

    /// Changes a tag where it stands, or adds it at the end.
    ///
    /// The value may be any text. The name is made one that PDN allows: `black elo` becomes `Black_elo`.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        let name = pdn_name(name);
        match self.find(&name) {
            Some(index) => self.0[index].1 = value.into(),
            None => self.0.push((name, value.into())),
        }
    }

    /// Removes a tag, and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.find(name).map(|index| self.0.remove(index).1)
    }

    /// The names and values, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Who played a side. `Red` and `P1` are Black, except that Red against Black moves second.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.known(self.player_tag(side))
    }

    /// Names the player of a side, in the tag that the record uses for it.
    pub fn set_player(&mut self, side: Side, name: impl Into<String>) {
        self.set(self.player_tag(side), name);
    }

    /// The tag in which these tags name a side's player, which need not be `Black` or `White`.
    pub fn player_tag(&self, side: Side) -> &'static str {
        let names: &[&str] = match side {
            Side::Black if self.get("White").is_none() && self.get("Black").is_some() => {
                &["Black", "P1"]
            }
            Side::Black => &["Black", "Red", "P1"],
            Side::White if self.get("White").is_none() && self.get("Black").is_some() => {
                &["White", "Red", "P2"]
            }
            Side::White => &["White", "P2"],
        };
        names.iter().find(|name| self.known(name).is_some()).unwrap_or(&names[0])
    }

    /// A `GameType` that promises algebraic squares would be untrue of the moves as they are written.
    pub(crate) fn drop_algebraic_notation(&mut self) {
        let notation = self.get("GameType").and_then(|value| value.split(',').nth(4));
        if notation.is_some_and(|notation| notation.trim().starts_with(['A', 'S'])) {
            self.set("GameType", "21");
        }
    }

    /// How the game ended.
    pub fn result(&self) -> GameResult {
        self.get("Result").and_then(GameResult::from_text).unwrap_or_default()
    }

    /// Says how the game ended.
    pub fn set_result(&mut self, result: GameResult) {
        self.set("Result", result.as_str());
    }

    /// When the game was played, as far as the tags are clear about it.
    pub fn date(&self) -> Option<Date> {
        ["Date", "UTCDate", "EventDate", "Year"]
            .into_iter()
            .find_map(|name| Date::from_text(self.get(name)?))
    }

    /// Says when the game was played.
    pub fn set_date(&mut self, date: Date) {
        self.set("Date", date.to_string());
    }

    /// The year of [`date`](Self::date).
    pub fn year(&self) -> Option<u16> {
        self.date().map(Date::year)
    }

    fn find(&self, name: &str) -> Option<usize> {
        let place =
            |name: &str| self.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
        if name.len() <= LONGEST_NAME && is_identifier(name) {
            place(name)
        } else {
            place(&pdn_name(name))
        }
    }
}

/// The usual spelling of a well-known tag's name.
pub(crate) fn usual_name(name: &str) -> Option<&'static str> {
    USUAL_NAMES.into_iter().find(|usual| usual.eq_ignore_ascii_case(name))
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// A capital, and then letters, digits and underscores. Other letters are spelt by number, to stay distinct.
fn pdn_name(name: &str) -> String {
    if let Some(usual) = usual_name(name.trim()) {
        return usual.to_owned();
    }
    let mut spelt = String::with_capacity(name.len());
    for c in name.trim().chars() {
        if c.is_ascii_alphanumeric() {
            spelt.push(c);
        } else if c.is_alphanumeric() {
            let _ = write!(spelt, "U{:04X}", u32::from(c));
        } else {
            spelt.push('_');
        }
    }
    if !is_identifier(&spelt) {
        spelt.insert_str(0, "Tag");
    }
    spelt[..1].make_ascii_uppercase();
    spelt.truncate(LONGEST_NAME);
    spelt
}
