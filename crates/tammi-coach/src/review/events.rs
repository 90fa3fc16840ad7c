//! What befalls a side in a line of play, found by playing it through.

use tammi_core::{Move, Position, Side, Square};

use super::Reason;
use crate::tactics::steps;

/// How the side that does not start a line comes to be `count` pieces down at its end.
pub(super) fn loss_of_pieces(start: Position, line: &[Move], count: usize) -> Reason {
    let steps: Vec<_> = steps(start, line).collect();
    let is_lone = steps.iter().map(|(_, mv)| mv.captured().len()).sum::<usize>() == 1;
    let taken = line.last().and_then(|mv| mv.captured().first());
    // The loser's turns, the last first.
    let turns = || steps.iter().rev().filter(|(position, _)| position.turn() != start.turn());
    let trace = |square, (_, mv): &(_, Move)| if mv.to() == square { mv.from() } else { square };
    let square = taken.filter(|_| is_lone).map(|taken| turns().fold(taken, trace));

    if let [.., (squeezed, _), _] = steps[..]
        && line.len() % 2 == 1
        && is_squeezed(squeezed)
    {
        return Reason::Squeezed { line: line[..line.len() - 2].to_vec() };
    }
    match square {
        Some(square)
            if line.len() > 1
                && turns().all(|&(at, _)| has_no_way_out(at, square))
                && Some(square) == taken =>
        {
            Reason::Trapped { square, line: line.to_vec() }
        }
        _ => Reason::LosesPieces { count, line: line.to_vec(), square },
    }
}

fn is_squeezed(position: Position) -> bool {
    let allows_capture = |&mv: &Move| position.play_unchecked(mv).has_capture();
    !position.has_capture()
        && !position.passed().has_capture()
        && position.legal_moves().iter().all(allows_capture)
}

/// Whether the piece on a square could be taken at once after any move of its own.
fn has_no_way_out(position: Position, square: Square) -> bool {
    let is_taken = |&mv: &Move| {
        let replies = position.play_unchecked(mv).legal_moves();
        replies.iter().any(|reply| reply.captured().contains(mv.to()))
    };
    position.legal_moves().iter().filter(|mv| mv.from() == square).all(is_taken)
}

/// How many plies it takes a side to crown a man, and where it does.
pub(super) fn crowning(start: Position, line: &[Move], side: Side) -> Option<(usize, Square)> {
    let crowns = |(_, (at, mv)): &(_, (Position, Move))| at.turn() == side && at.crowns(*mv);
    (1..).zip(steps(start, line)).find(crowns).map(|(plies, (_, mv))| (plies, mv.to()))
}

/// The same, if that is the game's first king and the other side is not close behind with its own.
pub(super) fn first_king(start: Position, line: &[Move], side: Side) -> Option<(usize, Square)> {
    const LEAD: usize = 4;
    let (plies, square) = crowning(start, line, side).filter(|_| start.crowned().is_empty())?;
    let answer = crowning(start, line, !side).map_or(line.len() + 1, |(plies, _)| plies);
    (answer > plies + LEAD).then_some((plies, square))
}

/// Each position of a line that has no capture pending, with the plies that lead to it.
pub(super) fn pauses(start: Position, line: &[Move]) -> impl Iterator<Item = (usize, Position)> {
    let positions = steps(start, line).map(|(position, mv)| position.play_unchecked(mv));
    (1..).zip(positions).filter(|(_, position)| !position.has_capture())
}

#[cfg(test)]
mod tests {
    use tammi_core::Game;

    use super::*;

    fn loss(fen: &str, moves: &str) -> Reason {
        let mut game = Game::from_position(fen.parse().unwrap());
        for text in moves.split(' ') {
            game.play(text).unwrap();
        }
        loss_of_pieces(game.start(), game.moves(), 1)
    }

    #[test]
    fn a_trap_and_a_squeeze_are_told_from_a_piece_that_is_given_away() {
        let trap = loss("B:W10,32:B1,2,3,K18", "18-14 32-28 14x7");
        assert!(
            matches!(trap, Reason::Trapped { square, .. } if square.number() == 10),
            "{trap:?}"
        );
        let squeeze = loss("B:W21:BK10", "10-14 21-17 14x21");
        assert!(matches!(&squeeze, Reason::Squeezed { line } if line.len() == 1), "{squeeze:?}");
        let gift = loss("B:W21,32:BK10", "10-14 21-17 14x21");
        assert!(matches!(gift, Reason::LosesPieces { square: Some(it), .. } if it.number() == 21));
    }
}
