//! What happens in a line of play, found by playing it through.

use tammi_ai::{Engine, Limit};
use tammi_core::{Game, Move, Position};

/// How far into a line a gain of pieces is still put down to its first move.
pub(crate) const HORIZON: usize = 11;
/// The rest of a line is only there to show that the gain lasts.
const FULL_LINE: usize = HORIZON + 5;

/// Pieces won for good by the side that starts a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gain {
    pub(crate) takes: usize,
    pub(crate) gives: usize,
    /// How much of the line it takes.
    pub(crate) plies: usize,
    /// Whether the other side did nothing but capture meanwhile, as it had to.
    pub(crate) is_forced: bool,
}

/// Each move of a line, with the position that it is played in.
pub(crate) fn steps(start: Position, line: &[Move]) -> impl Iterator<Item = (Position, Move)> {
    line.iter().scan(start, |position, &mv| {
        Some((std::mem::replace(position, position.play_unchecked(mv)), mv))
    })
}

/// How things stand at each place in a line where no capture is pending.
fn tallies(start: Position, line: &[Move]) -> Vec<Gain> {
    let mut tally = Gain { takes: 0, gives: 0, plies: 0, is_forced: true };
    let settled = steps(start, line).filter_map(|(position, mv)| {
        if position.turn() == start.turn() {
            tally.takes += mv.captured().len();
        } else {
            tally.gives += mv.captured().len();
            tally.is_forced &= mv.is_capture();
        }
        tally.plies += 1;
        (!position.play_unchecked(mv).has_capture()).then_some(tally)
    });
    settled.collect()
}

/// The point from which the side that starts the line stays more than `owed` pieces up on the exchanges.
pub(crate) fn gain(start: Position, line: &[Move], owed: usize) -> Option<Gain> {
    lasting_gain(start, line, owed).filter(|gain| gain.plies <= HORIZON)
}

/// The same, however far into the line it comes.
pub(crate) fn lasting_gain(start: Position, line: &[Move], owed: usize) -> Option<Gain> {
    tallies(start, line).into_iter().rev().take_while(|it| it.takes > it.gives + owed).last()
}

/// The pieces that the side that starts the line is up by its end.
pub(crate) fn balance(start: Position, line: &[Move]) -> isize {
    tallies(start, line).last().map_or(0, |it| it.takes as isize - it.gives as isize)
}

/// Carries a line on with short searches, since a search's own may stop in the middle of an exchange.
pub(crate) fn fill_out(engine: &mut Engine, start: Position, line: &[Move]) -> Vec<Move> {
    let mut line = line[..line.len().min(FULL_LINE)].to_vec();
    let mut position = line.iter().fold(start, |position, &mv| position.play_unchecked(mv));
    while line.len() < FULL_LINE || position.has_capture() {
        let Some(mv) =
            engine.search(&Game::from_position(position), Limit::nodes(8_000)).best_move()
        else {
            break;
        };
        line.push(mv);
        position = position.play_unchecked(mv);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gain_in(fen: &str, moves: &str) -> Option<Gain> {
        let mut game = Game::from_position(fen.parse().unwrap());
        moves.split(' ').for_each(|text| _ = game.play(text).unwrap());
        gain(game.start(), game.moves(), 0)
    }

    #[test]
    fn a_shot_is_forced_and_a_fork_is_not() {
        let shot = gain_in("B:W21,23,24,29:B6,10,15,16", "15-19 24x15 10x26 21-17 26-31");
        assert_eq!(shot, Some(Gain { takes: 2, gives: 1, plies: 3, is_forced: true }));
        let fork = gain_in("B:W14,15:B12,K22", "22-18 14-9 18x11 9-5");
        assert_eq!(fork, Some(Gain { takes: 1, gives: 0, plies: 3, is_forced: false }));
    }

    #[test]
    fn a_piece_that_is_won_back_is_no_gain() {
        assert_eq!(gain_in("B:W18,29,30:B4,15", "15x22 30-25 4-8 25x18"), None);
    }
}
