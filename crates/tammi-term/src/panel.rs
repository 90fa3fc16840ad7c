//! What stands beside the board: the players with their clocks and piles, and the latest moves.

use std::time::Duration;

use anstyle::Style;
use tammi_core::{Piece, Position, Side};
use tammi_session::Session;
use tammi_text::{Text, clock_face, printable, say};

use crate::{Look, notation, squares::letter};

pub(crate) const WIDTH: usize = 27;
const MOVE_ROWS: usize = 6;

pub(crate) struct Panel<'a> {
    pub(crate) session: &'a Session,
    pub(crate) text: Text,
    pub(crate) look: Look,
    pub(crate) now: Duration,
}

impl Panel<'_> {
    /// Its lines, with each player level with their own end of the board.
    pub(crate) fn lines(&self, bottom: Side) -> Vec<String> {
        let mut moves = notation::rows(self.session.record(), self.session.cursor());
        moves.drain(..moves.len().saturating_sub(MOVE_ROWS));
        let mut moves: Vec<_> =
            moves.iter().map(|row| format!("  {}", shortened(row, WIDTH - 2))).collect();
        moves.resize(MOVE_ROWS, String::new());
        let gap = || vec![String::new()];
        [gap(), self.player(!bottom), gap(), moves, gap(), self.player(bottom)].concat()
    }

    fn player(&self, side: Side) -> Vec<String> {
        let record = self.session.record();
        let position = record[self.session.cursor()].position();
        let is_to_move = position.turn() == side
            && (self.session.is_browsing() || self.session.outcome().is_none());
        let pointer = match self.look {
            _ if !is_to_move => ' ',
            Look::Plain => '>',
            _ => '▶',
        };
        let clock = self.session.time_left(side, self.now).map(clock_face).unwrap_or_default();
        let title =
            self.look.paint(Style::new().bold(), &format!("{:<12}{clock}", self.text.side(side)));
        let name = self
            .session
            .guest_name(side)
            .map_or_else(|| self.text.player(self.session.player(side)), str::to_owned);
        vec![
            format!("{pointer} {title}"),
            format!("  {}", shortened(&printable(&name), WIDTH - 2)),
            format!("  {}", self.pile(&position, !side)),
            String::new(),
        ]
    }

    /// The pieces of `side` that its opponent holds.
    fn pile(&self, position: &Position, side: Side) -> String {
        let count = position.pile(side);
        let label = self.look.paint(Style::new().dimmed(), &say!(self.text, "board-pile"));
        match self.look.palette() {
            _ if count == 0 => String::new(),
            Some(palette) => {
                let pieces = self.look.paint(
                    palette.piece(side).on(palette.dark),
                    &format!(" {} ", "●".repeat(count)),
                );
                format!("{label} {pieces}")
            }
            None => format!("{label} {}", letter(Piece::man(side)).to_string().repeat(count)),
        }
    }
}

fn shortened(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        text.to_owned()
    } else {
        text.chars().take(width - 2).chain(['.'; 2]).collect()
    }
}
