//! Starting with fewer men, to make a game fair.

use tammi_core::{Position, Setup, Side, Square};

/// The most men that a side can give as odds.
pub const MOST_ODDS: u8 = 6;
/// White's men in the order that they are left off. The back row goes first, so that a learner gets to crown.
const LEFT_OFF: [u8; MOST_ODDS as usize] = [29, 32, 30, 31, 25, 28];

/// The ordinary start, without so many of the giver's men.
pub(crate) fn start(giver: Side, men: u8) -> Position {
    let mut setup = Setup::from(Position::START);
    for square in LEFT_OFF.into_iter().take(men.into()).filter_map(Square::new) {
        setup.set(if giver == Side::White { square } else { square.flipped() }, None);
    }
    setup.try_into().expect("fewer men make a valid position")
}

/// Who gives odds in a game that begins here, and how many men.
pub(crate) fn given(position: Position) -> Option<(Side, u8)> {
    Side::BOTH.into_iter().find_map(|giver| {
        let men = (Position::PIECES_A_SIDE - position.pieces(giver).len()) as u8;
        (men > 0 && start(giver, men) == position).then_some((giver, men))
    })
}
