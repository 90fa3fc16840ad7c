//! Legal moves from bitboards.

use crate::{
    Direction::{self, DownLeft, DownRight, UpLeft, UpRight},
    Move, MoveList, Path, Position, Side, Square, SquareSet,
};

/// Which of some pieces can jump one of `enemy` in this direction.
#[inline(always)]
fn jumpers(
    pieces: SquareSet,
    enemy: SquareSet,
    empty: SquareSet,
    direction: Direction,
) -> SquareSet {
    let back = direction.opposite();
    pieces & enemy.step(back) & empty.leap(back)
}

/// Two sets in one word, so that one count serves both. Counting is slow where the processor is not known to do it.
#[inline(always)]
fn joined(one: SquareSet, other: SquareSet) -> u64 {
    u64::from(other.bits()) << 32 | u64::from(one.bits())
}

/// For each bit of the [`joined`] targets of steps in two directions, the square that the step starts from.
const fn origins(directions: [Direction; 2]) -> [Square; 64] {
    let mut origins = [Square::from_index(0); 64];
    let mut bit = 0;
    while bit < 64 {
        let target = SquareSet::from_bits(1 << (bit % 32));
        if let Some(origin) = target.step(directions[bit / 32].opposite()).first() {
            origins[bit] = origin;
        }
        bit += 1;
    }
    origins
}

/// With no branch: a square for each move that men can begin to the left and to the right, and the squares where a
/// jump forks on its way. If there are none of those, men have one move for each way to begin.
#[inline(always)]
pub(crate) fn moves_of_men(
    men: SquareSet,
    empty: SquareSet,
    side: Side,
) -> ([SquareSet; 2], SquareSet) {
    let [left, right] = Direction::forward(side);
    let open = |direction| jumpers(SquareSet::ALL, !(men | empty), empty, direction);
    let (open_left, open_right) = (open(left), open(right));
    let onward = |at: SquareSet| (at & open_left).leap(left) | (at & open_right).leap(right);
    let landings = onward(men);
    let steps = core::hint::select_unpredictable(landings.is_empty(), empty, SquareSet::EMPTY);
    let ways =
        [men & open_left | men.step(left) & steps, men & open_right | men.step(right) & steps];
    // A man jumps at most three times, so he can fork only at his first two landings.
    (ways, (landings | onward(landings)) & open_left & open_right)
}

impl Position {
    /// Every legal move, in no promised order.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    /// Every legal move, in the order of their squares, as people like to read them.
    pub fn sorted_moves(&self) -> MoveList {
        let mut moves = self.legal_moves();
        moves.sort_unstable_by_key(|mv| mv.path());
        moves
    }

    /// Visits every legal move without making a list.
    #[inline(always)]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let jumpers = self.jumpers();
        if jumpers.is_empty() {
            self.for_each_step(visit);
        } else {
            self.for_each_jump(jumpers, &mut visit);
        }
    }

    /// How many legal moves there are.
    #[inline(always)]
    pub fn count_moves(&self) -> usize {
        let ([left, right], forks) = moves_of_men(self.own, self.empty(), self.turn);
        if !self.own.intersects(self.kings) && forks.is_empty() {
            return joined(left, right).count_ones() as usize;
        }
        let jumpers = self.jumpers();
        if jumpers.is_empty() {
            return self.count_steps();
        }
        let mut count = 0;
        self.for_each_jump(jumpers, &mut |_| count += 1);
        count
    }

    /// Whether the move is one of the legal ones.
    pub fn is_legal(&self, mv: Move) -> bool {
        let mut found = false;
        self.for_each_move(|legal| found |= legal == mv);
        found
    }

    /// Whether the side to move can capture, and so must.
    #[inline(always)]
    pub fn has_capture(&self) -> bool {
        !self.jumpers().is_empty()
    }

    /// The pieces that have a legal move.
    #[inline(always)]
    pub fn movable(&self) -> SquareSet {
        let jumpers = self.jumpers();
        if !jumpers.is_empty() {
            return jumpers;
        }
        let steppers = |direction: Direction| {
            self.heading(direction) & self.empty().step(direction.opposite())
        };
        steppers(UpLeft) | steppers(UpRight) | steppers(DownLeft) | steppers(DownRight)
    }

    /// The mover's pieces that may go in this direction: the kings, and the men if it is forward.
    #[inline(always)]
    pub(crate) fn heading(&self, direction: Direction) -> SquareSet {
        let is_forward = matches!(direction, DownLeft | DownRight) == (self.turn == Side::Black);
        if is_forward { self.own } else { self.own & self.kings }
    }

    #[inline(always)]
    fn jumpers(&self) -> SquareSet {
        let towards =
            |direction| jumpers(self.heading(direction), self.enemy, self.empty(), direction);
        let [left, right] = Direction::forward(self.turn);
        let forward = towards(left) | towards(right);
        if !self.own.intersects(self.kings) {
            return forward;
        }
        forward | towards(left.opposite()) | towards(right.opposite())
    }

    #[inline(always)]
    fn step_targets(&self, direction: Direction) -> SquareSet {
        self.heading(direction).step(direction) & self.empty()
    }

    #[inline(always)]
    fn count_steps(&self) -> usize {
        let count = |[left, right]: [Direction; 2]| {
            joined(self.step_targets(left), self.step_targets(right)).count_ones() as usize
        };
        let forward = count(Direction::forward(self.turn));
        if self.own.intersects(self.kings) {
            forward + count(Direction::forward(!self.turn))
        } else {
            forward
        }
    }

    #[inline(always)]
    pub(crate) fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        // One loop serves two directions, since each loop's end is a branch that cannot be predicted.
        macro_rules! steps {
            ($($directions:expr),*) => {$(
                let [left, right] = $directions;
                let starts = &const { origins($directions) };
                let mut targets = joined(self.step_targets(left), self.step_targets(right));
                while targets != 0 {
                    let bit = targets.trailing_zeros();
                    let (from, to) = (starts[bit as usize], Square::from_index(bit % 32));
                    visit(Move::new(from, to, SquareSet::EMPTY));
                    targets &= targets - 1;
                }
            )*};
        }
        steps!([UpLeft, UpRight], [DownLeft, DownRight]);
    }

    #[inline(always)]
    fn for_each_jump(&self, jumpers: SquareSet, visit: &mut impl FnMut(Move)) {
        for from in jumpers {
            let start = SquareSet::from(from);
            let jump = Jump { from, enemy: self.enemy, empty: self.empty() | start };
            if self.kings.intersects(start) {
                jump.by_king(Path::from(from), SquareSet::EMPTY, visit);
            } else if self.turn == Side::Black {
                jump.by_man::<true>(start, SquareSet::EMPTY, visit);
            } else {
                jump.by_man::<false>(start, SquareSet::EMPTY, visit);
            }
        }
    }
}

/// What stays the same while one piece jumps. The square that it left counts as empty.
#[derive(Clone, Copy)]
struct Jump {
    from: Square,
    enemy: SquareSet,
    empty: SquareSet,
}

impl Jump {
    /// A man goes only forward, so he stops on the king row and never meets a piece twice.
    fn by_man<const DOWN: bool>(
        self,
        mut at: SquareSet,
        mut captured: SquareSet,
        visit: &mut impl FnMut(Move),
    ) {
        let [left, right] = if DOWN { [DownLeft, DownRight] } else { [UpLeft, UpRight] };
        let (open_left, open_right) = (
            jumpers(SquareSet::ALL, self.enemy, self.empty, left),
            jumpers(SquareSet::ALL, self.enemy, self.empty, right),
        );
        while at.intersects(open_left | open_right) {
            let (mut by_left, by_right) = (at & open_left, at & open_right);
            if by_left == by_right {
                self.by_man::<DOWN>(at.leap(left), captured | at.step(left), visit);
                by_left = SquareSet::EMPTY;
            }
            captured |= by_left.step(left) | by_right.step(right);
            at = by_left.leap(left) | by_right.leap(right);
        }
        visit(Move::new(self.from, at.lowest(), captured));
    }

    fn by_king(self, route: Path, captured: SquareSet, visit: &mut impl FnMut(Move)) {
        /// The fewest pieces that make a ring, which can be gone round both ways.
        const RING: usize = 4;

        let at = SquareSet::from(route.end());
        let mut goes_on = false;
        for direction in Direction::ALL {
            let (over, landing) = (at.step(direction), at.leap(direction));
            if over.intersects(self.enemy - captured)
                && landing.intersects(self.empty)
                && let Some(longer) = route.then(landing.lowest())
            {
                goes_on = true;
                self.by_king(longer, captured | over, visit);
            }
        }
        let mv = Move::new(self.from, route.end(), captured);
        if !goes_on && (route.len() <= RING || route == mv.path()) {
            visit(mv);
        }
    }
}
