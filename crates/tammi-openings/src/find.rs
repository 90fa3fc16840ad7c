//! Finding ballots by what a player calls them.

use tammi_core::{Game, Position};

use crate::{Ballot, Style, name_key, opening_name};

impl Style {
    /// The ballots, barred ones included, that some text names. It is a number, the first moves, or any part of the name of
    /// a position on the way. No text names them all.
    ///
    /// ```
    /// # use tammi_openings::Style;
    /// let numbers = |text| Vec::from_iter(Style::ThreeMove.find(text).iter().map(|it| it.number()));
    /// assert_eq!(numbers("skull cracker"), numbers("1. 10-15 22-17 2. 15-19"));
    /// assert_eq!(numbers("9-13 21-17"), [1, 2, 3]);
    /// ```
    pub fn find(self, text: &str) -> Vec<&'static Ballot> {
        let text = text.trim().trim_start_matches('#');
        if text.bytes().all(|byte| byte.is_ascii_digit()) && !text.is_empty() {
            return Vec::from_iter(text.parse().ok().and_then(|number| self.ballot(number)));
        }
        let (key, has_moves) = (name_key(text), text.starts_with(|it: char| it.is_ascii_digit()));
        let is_named =
            |&at: &Position| opening_name(at).is_some_and(|name| name_key(name).contains(&key));
        let fits = |ballot: &&Ballot| {
            let positions = ballot.game().positions();
            match has_moves {
                true => reached(positions[0], text).is_some_and(|at| positions.contains(&at)),
                false => text.is_empty() || !key.is_empty() && positions.iter().any(is_named),
            }
        };
        self.ballots().iter().filter(fits).collect()
    }

    /// The same without the barred ones, unless there are no others.
    pub fn browse(self, text: &str) -> Vec<&'static Ballot> {
        let mut found = self.find(text);
        if found.iter().any(|it| !it.is_barred()) {
            found.retain(|it| !it.is_barred());
        }
        found
    }

    /// The one ballot that some text names. A whole name outranks those that it is part of.
    ///
    /// # Errors
    /// Gives all that [fit](Self::find), if they are not one.
    pub fn pick(self, text: &str) -> Result<&'static Ballot, Vec<&'static Ballot>> {
        let (found, key) = (self.find(text), Some(name_key(text)));
        let is_exact = |it: &&&Ballot| opening_name(it.game().position()).map(name_key) == key;
        match (found.iter().find(is_exact), &found[..]) {
            (Some(&ballot), _) | (None, &[ballot]) => Ok(ballot),
            _ => Err(found),
        }
    }
}

fn reached(start: Position, moves: &str) -> Option<Position> {
    let mut game = Game::from_position(start);
    for word in move_words(moves) {
        game.play(word).ok()?;
    }
    (!game.moves().is_empty()).then(|| game.position())
}

/// The moves in a line as people type it, without its numbers, commas and marks: `1. 11-15, 23-19!`.
pub fn move_words(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split_inclusive(|it: char| it.is_whitespace() || matches!(it, ',' | '.'));
    let is_number = |piece: &&str| {
        piece.strip_suffix('.').is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let words = pieces.filter(move |piece| !is_number(piece));
    let is_trimming = |it: char| it.is_whitespace() || ",.!?*".contains(it);
    words.map(move |word| word.trim_end_matches(is_trimming)).filter(|word| !word.is_empty())
}
