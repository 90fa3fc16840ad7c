//! The board with its panel.

use std::time::Duration;

use tammi_core::{Side, SquareSet};
use tammi_session::Session;
use tammi_text::Language;

use crate::{
    Look,
    arrows::Arrows,
    panel::{self, Panel},
    squares::{self, Scene},
    wrapping::width,
};

/// How to draw a session.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Board {
    /// The piece set.
    pub look: Look,
    /// The side that sits at the bottom.
    pub bottom: Side,
    /// Squares to draw attention to, such as a hint's.
    pub marked: SquareSet,
    pub(crate) arrows: Arrows,
}

impl Board {
    /// Black at the bottom, and nothing marked.
    pub const fn new(look: Look) -> Self {
        Self { look, bottom: Side::Black, marked: SquareSet::EMPTY, arrows: Arrows::NONE }
    }

    /// The position at the session's cursor, with the last move, the players, clocks and piles, and the latest moves.
    /// It fits 80 columns; in a narrower terminal the panel goes under the board.
    pub fn draw(&self, session: &Session, language: Language, now: Duration) -> String {
        let node = &session.record()[session.cursor()];
        let scene = Scene {
            position: node.position(),
            last_move: node.mv(),
            marked: self.marked,
            arrows: self.arrows,
            bottom: self.bottom,
        };
        let mut lines = self
            .look
            .palette()
            .map_or_else(|| squares::plain(&scene), |palette| squares::coloured(&scene, palette));
        let panel = Panel { session, text: self.look.text(language), look: self.look, now }
            .lines(self.bottom);

        if width().is_some_and(|columns| columns < squares::WIDTH + panel::WIDTH) {
            lines.extend(panel.into_iter().filter(|line| !line.trim().is_empty()));
        } else {
            lines.iter_mut().zip(panel).for_each(|(line, beside)| *line += &beside);
        }
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;
    use tammi_session::{Command, Options};

    use super::*;

    fn after_a_capture() -> Session {
        let mut options = Options::default();
        options.start = "B:W18,K32:B15".parse().unwrap();
        let mut session = Session::new(&options);
        session.apply(Command::Play(options.start.legal_moves()[0]), Duration::ZERO).unwrap();
        session
    }

    #[test]
    fn the_plain_board_shows_kings_the_last_move_and_the_piles() {
        let board =
            Board::new(Look::Plain).draw(&after_a_capture(), Language::English, Duration::ZERO);
        for shown in
            ["|32(W)|", "|22[b]|", "|15[ ]|", "|18 x |", "Pile wwwwwwwwww\n", "1. 15x22", "> White"]
        {
            assert!(board.contains(shown), "{shown} in\n{board}");
        }
        assert!(board.is_ascii());
    }

    #[test]
    fn an_arrow_points_from_its_square_whichever_side_is_at_the_bottom() {
        for (bottom, coloured) in [(Side::Black, '↖'), (Side::White, '↘')] {
            let draw = |look| {
                let arrows = ["22-26".parse().unwrap()].into_iter().collect();
                let board = Board { bottom, arrows, ..Board::new(look) };
                board.draw(&after_a_capture(), Language::English, Duration::ZERO)
            };
            assert_eq!(draw(Look::Plain).matches(['/', '\\']).collect::<String>(), "\\");
            assert_eq!(
                draw(Look::Home).matches(['↖', '↗', '↙', '↘']).collect::<String>(),
                coloured.to_string()
            );
        }
    }

    #[test]
    fn the_side_at_the_bottom_has_its_own_back_row_there() {
        let mut board = Board::new(Look::Plain);
        let comes_first = |board: &Board, one: &str, other: &str| {
            let drawn = board.draw(&after_a_capture(), Language::English, Duration::ZERO);
            drawn.find(one).unwrap() < drawn.find(other).unwrap()
        };
        assert!(comes_first(&board, "|32(W)", "| 1 "));
        board.bottom = Side::White;
        assert!(comes_first(&board, "| 1 ", "|32(W)"));
    }

    #[test]
    fn every_look_fits_80_columns_and_names_the_sides_by_their_colours() {
        for (look, first_mover) in
            [(Look::Tournament, "Punainen"), (Look::Home, "Musta"), (Look::Plain, "Musta")]
        {
            let board =
                Board::new(look).draw(&after_a_capture(), Language::Finnish, Duration::ZERO);
            let board = strip_str(&board).to_string();
            assert!(board.lines().all(|line| line.chars().count() < 80), "{board}");
            assert!(board.contains(&format!("  {first_mover}")), "{board}");
        }
    }
}
