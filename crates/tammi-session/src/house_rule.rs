//! Rules that many people learnt at home, which belong to other kinds of checkers.

use tammi_core::{Direction, Move, MoveError, Path, Position, Square};

/// A rule that would allow a move which this game refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseRule {
    /// A jump may be passed up or cut short, perhaps at the price of being huffed.
    OptionalJump,
    /// A man may jump backward.
    BackwardJump,
    /// A king may go any distance along a diagonal.
    FlyingKing,
    /// A man that reaches the king row in a jump goes on as a king.
    CrownedOnTheWay,
}

impl HouseRule {
    /// The rule that a refused move fits, if it fits one.
    ///
    /// ```
    /// use tammi_session::HouseRule;
    ///
    /// let position = "B:W10,32:B15".parse()?;
    /// assert_eq!(HouseRule::behind(&position, &"15x6".parse()?), Some(HouseRule::BackwardJump));
    /// assert_eq!(HouseRule::behind(&position, &"15-11".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn behind(position: &Position, path: &Path) -> Option<Self> {
        let error = position.resolve(path).err()?;
        let piece = position.piece_at(path.start()).filter(|it| it.side() == position.turn())?;
        let hops: Option<Vec<_>> =
            path.windows(2).map(|hop| Hop::new(position, path.start(), hop[0], hop[1])).collect();
        let hops = hops.filter(|hops| !hops.is_empty());
        let is_forward = |hop: &Hop| Direction::forward(piece.side()).contains(&hop.direction);
        let are_jumps = |hops: &[Hop]| hops.iter().all(|hop| (hop.length, hop.passes) == (2, 1));
        match (error, hops.as_deref()) {
            (MoveError::JumpMustGoOn { .. }, _) => Some(Self::OptionalJump),
            (MoveError::CrowningEndsMove { .. }, Some(hops)) if are_jumps(hops) => {
                Some(Self::CrownedOnTheWay)
            }
            (MoveError::MustCapture { .. }, Some([step]))
                if step.length == 1 && (piece.is_king() || is_forward(step)) =>
            {
                Some(Self::OptionalJump)
            }
            (_, Some(hops)) if piece.is_king() => {
                let is_move = hops.len() == 1 || hops.iter().all(|hop| hop.passes == 1);
                let flies = hops.iter().any(|hop| hop.length > hop.passes + 1);
                (is_move && flies).then_some(Self::FlyingKing)
            }
            (_, Some(hops)) => {
                (are_jumps(hops) && !hops.iter().all(is_forward)).then_some(Self::BackwardJump)
            }
            _ => None,
        }
    }

    /// What this game allows in place of a refused move: that piece's own moves or, if it has none, any jumps.
    pub fn instead(position: &Position, path: &Path) -> Vec<Move> {
        let can_move = position.movable().contains(path.start());
        let fits = |mv: &Move| if can_move { mv.from() == path.start() } else { mv.is_capture() };
        position.sorted_moves().into_iter().filter(fits).collect()
    }
}

/// A way along one diagonal to a free square, past none of the mover's pieces and at most one of the other side's.
struct Hop {
    direction: Direction,
    length: usize,
    passes: usize,
}

impl Hop {
    fn new(position: &Position, start: Square, from: Square, to: Square) -> Option<Self> {
        Direction::ALL.into_iter().find_map(|direction| {
            let ray =
                std::iter::successors(from.neighbour(direction), |it| it.neighbour(direction));
            let between = ray.clone().position(|square| square == to)?;
            let passed = ray.take(between).filter(|&it| it != start);
            let pieces: Vec<_> = passed.filter_map(|it| position.piece_at(it)).collect();
            let is_open = (to == start || position.empty().contains(to))
                && pieces.len() <= 1
                && pieces.iter().all(|piece| piece.side() != position.turn());
            is_open.then_some(Self { direction, length: between + 1, passes: pieces.len() })
        })
    }
}
