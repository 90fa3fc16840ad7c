//! Captures, worked out once for a squad that jumps and once for a squad that is jumped.
//!
//! The two meet in a *route*: a king or a man, the square that it leaves and the square where it ends.

use std::collections::{BTreeMap, HashMap};

use foldhash::fast::FixedState;
use tammi_core::Direction;

use super::{
    army::{Army, Squad},
    cpu::tuned,
    muster::{Muster, piece},
    plane::{LINE, Line, Plane},
    steps::{headings, squares, step},
};

fn route(from: u32, is_king: bool, to: u32) -> u16 {
    (piece(from, is_king) * 32 + to.trailing_zeros() as usize) as u16
}

/// The squares where one jump or several could end.
fn within_reach(from: u32, is_king: bool) -> u32 {
    let leap = |set| headings(is_king).iter().fold(0, |all, &way| all | step(step(set, way), way));
    (0..3).fold(leap(from), |reach, _| reach | leap(reach))
}

/// An army that has the piece of a route.
#[derive(Clone, Copy, Default)]
pub(super) struct Jumper {
    place: u32,
    /// Its place in the squad that it joins by taking the route.
    after: u32,
    /// Its other pieces.
    others: u32,
}

/// The jumpers of each route that leads to one squad.
pub(super) type Routes = Vec<(u16, Vec<Jumper>)>;

/// A squad as the side that jumps.
pub(super) struct Hunters {
    pub(super) by_squad: BTreeMap<Squad, Routes>,
}

impl Hunters {
    pub(super) fn new(muster: &Muster) -> Self {
        let (mut by_squad, mut found) = (BTreeMap::<_, Routes>::new(), Vec::new());
        for (from, is_king) in squares(!0).flat_map(|from| [(from, false), (from, true)]) {
            let holders = &muster.holders[piece(from, is_king)];
            for to in squares(if holders.is_empty() { 0 } else { within_reach(from, is_king) }) {
                for &[place, occupied] in holders.iter().filter(|it| (it[1] ^ from) & to == 0) {
                    let (squad, after) = muster.armies[place as usize].moved(from, to).locate();
                    found.push((
                        squad,
                        Jumper { place, after: after as u32, others: occupied ^ from },
                    ));
                }
                for run in found.chunk_by(|a, b| a.0 == b.0) {
                    let jumpers = run.iter().map(|it| it.1).collect();
                    by_squad.entry(run[0].0).or_default().push((route(from, is_king, to), jumpers));
                }
                found.clear();
            }
        }
        Self { by_squad }
    }

    pub(super) fn bytes(&self) -> usize {
        self.by_squad.values().flatten().map(|(_, list)| size_of_val(&list[..]) + 64).sum()
    }
}

/// One way to take a route, and what it asks of the jumper's other pieces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Path {
    route: u16,
    /// They must be off the squares where the piece lands.
    landings: u32,
    /// They must be on the squares where it could land next, or it would have to go on.
    stoppers: u32,
}

/// Up to 64 armies that a path captures from: which bits of one word they are before, and of one word after.
#[derive(Clone, Copy)]
struct Batch {
    word: u32,
    word_after: u32,
    bits: u64,
    bits_after: u64,
}

/// The paths that leave the survivors in one squad, in order, each with its batches.
pub(super) struct Paths(Vec<(Path, Vec<Batch>)>);

impl Paths {
    #[inline(always)]
    fn of(&self, route: u16) -> impl Iterator<Item = &(Path, Vec<Batch>)> {
        let first = self.0.partition_point(|(path, _)| path.route < route);
        self.0[first..].iter().take_while(move |(path, _)| path.route == route)
    }

    pub(super) fn meets(&self, routes: &Routes) -> bool {
        routes.iter().any(|&(route, _)| self.of(route).next().is_some())
    }
}

/// A squad as the side that is jumped, on the board as the jumper sees it.
pub(super) struct Quarry {
    /// By the squad of the survivors, if there are any.
    pub(super) by_squad: Vec<(Option<Squad>, Paths)>,
}

impl Quarry {
    pub(super) fn new(armies: &[Army]) -> Self {
        let mut found = HashMap::<_, Vec<_>, FixedState>::default();
        for (place, army) in armies.iter().enumerate() {
            let pieces = army.occupied().reverse_bits();
            // Most paths take one piece, so a few sets of survivors serve them all.
            let mut known = [(0, None); 32];
            let mut note = |path, taken: u32| {
                let known = &mut known[taken.trailing_zeros() as usize];
                if known.0 != taken {
                    let left = army.without(taken.reverse_bits());
                    *known = (taken, (left.occupied() != 0).then(|| left.locate()));
                }
                let batches = found.entry((known.1.map(|at| at.0), path)).or_default();
                add(batches, place, known.1.map_or(place, |at| at.1));
            };
            let before = |way| step(step(!pieces, way) & pieces, way) & !pieces;
            for from in squares(Direction::ALL.into_iter().fold(0, |all, way| all | before(way))) {
                for is_king in [false, true] {
                    Chase { from, is_king, pieces }.go_on(from, 0, 0, &mut note);
                }
            }
        }
        let mut found = Vec::from_iter(found);
        found.sort_unstable_by_key(|it| it.0);
        let paths = |run: &[((_, _), Vec<_>)]| {
            (run[0].0.0, Paths(run.iter().map(|((_, path), list)| (*path, list.clone())).collect()))
        };
        Self { by_squad: found.chunk_by(|a, b| a.0.0 == b.0.0).map(paths).collect() }
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = self.by_squad.iter().flat_map(|(_, paths)| &paths.0);
        lists.map(|(_, list)| size_of_val(&list[..]) + 56).sum()
    }
}

fn add(batches: &mut Vec<Batch>, place: usize, after: usize) {
    let (word, word_after) = ((place / 64) as u32, (after / 64) as u32);
    let (bits, bits_after) = (1 << (place % 64), 1 << (after % 64));
    match batches.last_mut() {
        // Bits are moved in order, so both ends must come after those that the batch has.
        Some(last)
            if (last.word, last.word_after) == (word, word_after)
                && last.bits < bits
                && last.bits_after < bits_after =>
        {
            last.bits |= bits;
            last.bits_after |= bits_after;
        }
        _ => batches.push(Batch { word, word_after, bits, bits_after }),
    }
}

/// One piece's jumps over one army.
struct Chase {
    from: u32,
    is_king: bool,
    pieces: u32,
}

impl Chase {
    /// Notes each path from here on, with the pieces that it takes.
    fn go_on(&self, at: u32, landings: u32, taken: u32, note: &mut impl FnMut(Path, u32)) {
        let mut stoppers = 0;
        for &way in headings(self.is_king) {
            let over = step(at, way) & self.pieces & !taken;
            let to = step(over, way) & !self.pieces;
            if to != 0 {
                stoppers |= to;
                self.go_on(to, landings | to, taken | over, note);
            }
        }
        if taken != 0 && stoppers & (landings | self.from) == 0 {
            note(Path { route: route(self.from, self.is_king, at), landings, stoppers }, taken);
        }
    }
}

tuned! {
    /// Sets in each of two planes what the captures find set in the planes `after` them, or everything if they
    /// leave no survivor. Cells that are no position may be set too.
    pub(super) fn capture(
        cpu,
        routes: &Routes,
        paths: &Paths,
        after: Option<&[Plane; 2]>,
        planes: &mut [Plane; 2],
    ) {
        const FEW: usize = 64;
        const WORDS: u32 = (LINE / 64) as u32;
        let ([wins, holds], mut able) = (planes, [[0; 2]; FEW]);
        for (route, jumpers) in routes {
            for (path, batches) in paths.of(*route) {
                for jumpers in jumpers.chunks(FEW) {
                    let mut count = 0;
                    for jumper in jumpers {
                        able[count % FEW] = [jumper.place as usize, jumper.after as usize];
                        count += usize::from(jumper.others & (path.landings | path.stoppers) == path.stoppers);
                    }
                    for batch in if count == 0 { &[] } else { &batches[..] } {
                        let (strip, word) = ((batch.word / WORDS) as usize, (batch.word % WORDS) as usize);
                        let (wins, holds) = (wins.strip_mut(strip), holds.strip_mut(strip));
                        let holds = &mut holds[..wins.len()];
                        let Some([won, held]) = after else {
                            for &[place, _] in &able[..count] {
                                wins[place].0[word] |= batch.bits;
                                holds[place].0[word] |= batch.bits;
                            }
                            continue;
                        };
                        let (strip, from) = (batch.word_after / WORDS, batch.word_after % WORDS);
                        let (won, held) = (won.strip(strip as usize), held.strip(strip as usize));
                        let (held, Batch { bits, bits_after, .. }) = (&held[..won.len()], *batch);
                        for &[place, there] in &able[..count] {
                            let (won, held): (&Line, &Line) = (&won[there], &held[there]);
                            wins[place].0[word] |= cpu.deposit(cpu.extract(won.0[from as usize], bits_after), bits);
                            holds[place].0[word] |= cpu.deposit(cpu.extract(held.0[from as usize], bits_after), bits);
                        }
                    }
                }
            }
        }
    }
}
