//! What can be done at the analysis board.

use tammi_play::{Edit, Way};
use tammi_session::Command;

use crate::{job::Report, page::board::Gesture};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tab {
    Moves,
    Notes,
    Review,
}

pub(crate) enum Message {
    Board(Gesture),
    Do(Command),
    Step(Way),
    Edit(Edit),
    Heard(Report),
    Show(Tab),
    Flip,
    Share(bool),
    /// Start on the position shown, or put the solution away.
    Solve(bool),
    SolveLonger,
    /// Asks for which side to add the line to the repertoire, or stops asking.
    Adding(bool),
    /// Adds the play that shows what is wrong with the move of this ply.
    Demonstrate(usize),
    Review,
    Annotate,
    Practise(bool),
    PlayOn,
}
