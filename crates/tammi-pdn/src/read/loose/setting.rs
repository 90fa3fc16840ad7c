//! A position in words: "Black 2, 9, 16, King 29. White men on 21 and 27, kings on 10 and 11."

use tammi_core::Side;

use super::phrases::{side, turn};
use crate::characters::{is_blank, is_dash};

const LONGEST: usize = 600;

/// The two lists of pieces that the text begins with, as FEN after its side to move, and their length.
pub(super) fn setting(text: &str) -> Option<(String, usize)> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let mut lists = Lists::default();
    let mut rest = text;
    while let Some(after) = lists.take(rest) {
        if lists.has_grown {
            (lists.length, lists.has_grown) = (text.len() - after.len(), false);
        }
        rest = after;
    }
    if lists.squares.iter().any(Vec::is_empty) {
        return None;
    }
    let [black, white] = lists.squares.each_ref().map(|squares| squares.join(","));
    // "Black 3, White 2" is the score of a match.
    let is_position = lists.names_pieces
        || lists.squares.iter().map(Vec::len).sum::<usize>() > 4
        || turn(text).is_some();
    is_position.then(|| (format!(":W{white}:B{black}"), lists.length))
}

#[derive(Default)]
struct Lists {
    squares: [Vec<String>; 2],
    side: Option<Side>,
    are_kings: bool,
    names_pieces: bool,
    /// Whether a square may come next. After a full stop or a line's end, a number begins the moves.
    is_open: bool,
    /// Whether the last thing read was a square.
    after_square: bool,
    has_grown: bool,
    length: usize,
}

impl Lists {
    /// Takes a word, a number or a sign, and returns the rest, unless the lists have ended.
    fn take<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let first = text.chars().next()?;
        if first.is_ascii_digit() {
            return self.take_squares(text);
        } else if first.is_alphabetic() {
            let rest = text.trim_start_matches(char::is_alphabetic);
            if text.len() == rest.len() + 1
                && first == 'K'
                && rest.starts_with(|c: char| c.is_ascii_digit())
            {
                // Stuck to a square, as in FEN, it crowns that one alone.
                let were_kings = std::mem::replace(&mut self.are_kings, true);
                (self.is_open, self.names_pieces) = (true, true);
                return self.take_squares(rest).inspect(|_| self.are_kings = were_kings);
            }
            return self.take_word(&text[..text.len() - rest.len()]).map(|()| rest);
        }
        self.side?;
        if first == '(' && !text[1..].starts_with(|c: char| c.is_ascii_digit() || c == 'K') {
            // A player's name.
            return text.split_once(')').map(|(_, rest)| rest);
        }
        match first {
            '.' | ':' | '\n' | '\r' if self.after_square => self.is_open = false,
            ',' | '&' => (self.is_open, self.after_square) = (true, false),
            _ if is_blank(first) || is_dash(first) || ".:;()=/".contains(first) => {}
            _ => return None,
        }
        Some(&text[first.len_utf8()..])
    }

    fn take_word(&mut self, word: &str) -> Option<()> {
        let word = word.to_lowercase();
        match word.as_str() {
            "king" | "kings" | "k" | "ks" | "kuningas" | "kuninkaat" => {
                (self.are_kings, self.names_pieces) = (true, true);
            }
            "man" | "men" | "piece" | "pieces" | "checkers" | "single" | "singles" | "sotilaat" => {
                (self.are_kings, self.names_pieces) = (false, true);
            }
            "on" | "at" | "and" | "a" | "has" | "with" | "square" | "squares" | "ja" => {}
            "bm" | "wm" | "bk" | "wk" => {
                (self.side, self.are_kings, self.names_pieces) =
                    (side(&word[..1]), word.ends_with('k'), true);
            }
            _ => (self.side, self.are_kings) = (Some(side(&word)?), false),
        }
        (self.is_open, self.after_square) = (true, false);
        self.side.map(drop)
    }

    /// Takes `9`, `9K`, `9 (K)`, `1 to 12` or `2-9-16`. Two squares with a dash between them are a move.
    fn take_squares<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let list = &mut self.squares[self.side.filter(|_| self.is_open)?.index()];
        let mut rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || is_dash(c));
        let run = &text[..text.len() - rest.len()];
        let mut squares: Vec<_> =
            run.split(is_dash).filter(|square| !square.is_empty()).map(str::to_owned).collect();
        let is_move = squares.len() == 2 || rest.starts_with(['x', '×']);
        let is_number =
            !list.is_empty() && self.after_square && rest.starts_with(". ") && run == "1";
        if is_move || is_number || squares.iter().any(|square| square.len() > 2) {
            return None;
        }
        if let Some(last) =
            rest.strip_prefix(" to ").filter(|last| last.starts_with(|c: char| c.is_ascii_digit()))
        {
            rest = last.trim_start_matches(|c: char| c.is_ascii_digit());
            squares = vec![format!("{run}-{}", &last[..last.len() - rest.len()])];
        }
        let crown = ["K", "k", "(K)", " (K)", " (king)", " (King)"].iter().find_map(|crown| {
            rest.strip_prefix(crown).filter(|rest| !rest.starts_with(char::is_alphanumeric))
        });
        let letter = if self.are_kings || crown.is_some() { "K" } else { "" };
        list.extend(squares.iter().map(|square| format!("{letter}{square}")));
        (self.after_square, self.has_grown) = (true, true);
        Some(crown.unwrap_or(rest))
    }
}
