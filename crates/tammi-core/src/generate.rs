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

impl Position {
    /// Every legal move, in no promised order.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_move(|mv| moves.push(mv));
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
        // Two sets share one 64-bit count, which is slow where the processor is not known to have it built in.
        let count = |[left, right]: [Direction; 2]| {
            let (left, right) = (self.step_targets(left).bits(), self.step_targets(right).bits());
            (u64::from(left) << 32 | u64::from(right)).count_ones() as usize
        };
        let forward = count(Direction::forward(self.turn));
        if self.own.intersects(self.kings) {
            forward + count(Direction::forward(!self.turn))
        } else {
            forward
        }
    }

    #[inline(always)]
    fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        // Spelled out, so that each loop is compiled for its own direction.
        macro_rules! steps {
            ($($direction:expr),*) => {$(
                for to in self.step_targets($direction) {
                    let from = SquareSet::from(to).step($direction.opposite()).lowest();
                    visit(Move::new(from, to, SquareSet::EMPTY));
                }
            )*};
        }
        steps!(UpLeft, UpRight, DownLeft, DownRight);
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
