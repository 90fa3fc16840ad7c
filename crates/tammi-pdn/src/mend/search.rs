//! Tries every small change at or before the error, and ranks those that let the game go on.
//!
//! A cost is roughly the negative logarithm of a likelihood, in tenths.

use std::ops::Range;

use tammi_core::{Move, Path, Position};

use super::sense::Judge;
use crate::read::{NOWHERE, Written, replay};

/// How many plies before the error a slip is looked for, and how many moves after it are tried.
const HORIZON: usize = 200;
/// How many moves past the error a mend must get, if it does not get to the end.
const LEAST_GAIN: usize = 4;
/// How many of the changes that are most like the text are judged as play.
const JUDGED: usize = 40;
const OFFERED: usize = 5;

/// What a [`Mend`](crate::Mend) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MendKind {
    /// Puts another move in place of a wrong one.
    Replace,
    /// Adds a missing move, or a missing move and its reply.
    Insert,
    /// Takes out a move too many, or two.
    Remove,
    /// Changes the order of moves.
    Swap,
}

impl MendKind {
    /// Its name in lower case.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Replace => "replace",
            Self::Insert => "insert",
            Self::Remove => "remove",
            Self::Swap => "swap",
        }
    }
}

pub(super) struct Edit {
    pub(super) kind: MendKind,
    pub(super) plies_before: usize,
    pub(super) replaced: Range<usize>,
    /// The game from here on, of which the first `added` moves are new.
    pub(super) line: Vec<Move>,
    pub(super) added: usize,
    /// How many of the written moves are then behind.
    pub(super) reach: usize,
    cost: usize,
}

struct Search<'a> {
    written: &'a [Written<'a>],
    paths: Vec<Path>,
    /// The written move that is refused.
    error: usize,
    found: Vec<Edit>,
}

pub(super) fn likeliest(start: Position, written: &[Written]) -> Vec<Edit> {
    let nowhere = Path::from(NOWHERE);
    let mut paths: Vec<_> = written.iter().map(|mv| mv.path.unwrap_or(nowhere)).collect();
    let sound = replay(start, &paths);
    let Some((error, _)) = sound.refusal else { return Vec::new() };
    paths.truncate(error + HORIZON);
    let end = paths.len();

    let mut search = Search { written, paths, error, found: Vec::new() };
    let mut positions = vec![start];
    for &(mv, _) in &sound.moves {
        positions.push(positions[positions.len() - 1].play_unchecked(mv));
    }
    let places: Vec<_> = sound.moves.iter().map(|&(_, at)| at).chain([error]).collect();
    // Of two changes that give the same game the later is kept, as it is the second of a doubled move.
    for ply in (0..places.len()).rev().take(HORIZON) {
        let next = places.get(ply + 1).copied().unwrap_or(error + 1);
        search.try_all(positions[ply], ply, places[ply]..next);
    }

    let mut edits = search.found;
    let best = edits.iter().map(|edit| edit.reach).max().unwrap_or(0);
    edits.retain(|edit| edit.reach + if best == end { 0 } else { LEAST_GAIN } >= best);
    edits.sort_by_key(|edit| edit.cost);
    edits.truncate(JUDGED);
    let moves: Vec<_> = sound.moves.iter().map(|&(mv, _)| mv).collect();
    let first = edits.iter().map(|edit| edit.plies_before).min().unwrap_or(0);
    let game = |edit: &Edit| [&moves[first..edit.plies_before], &edit.line].concat();
    if edits.len() > 1 {
        let mut judge = Judge::default();
        for edit in &mut edits {
            let mut game = game(edit);
            game.truncate(moves.len() + LEAST_GAIN - first);
            edit.cost += judge.cost(positions[first], &game) + 10 * (best - edit.reach);
        }
        edits.sort_by_key(|edit| edit.cost);
    }
    let mut offered: Vec<Edit> = Vec::new();
    for mut edit in edits {
        if offered.len() < OFFERED && offered.iter().all(|other| game(other) != game(&edit)) {
            // What lies past the horizon has not been tried yet.
            if edit.reach == end && end < written.len() {
                let all: Vec<_> = written.iter().map(|mv| mv.path.unwrap_or(nowhere)).collect();
                let after = play(positions[edit.plies_before], &edit.line[..edit.added]);
                let rest = replay(after, &all[edit.replaced.end..]).refusal;
                edit.reach = rest.map_or(written.len(), |(at, _)| edit.replaced.end + at);
            }
            offered.push(edit);
        }
    }
    offered
}

fn play(position: Position, moves: &[Move]) -> Position {
    moves.iter().fold(position, |position, &mv| position.play_unchecked(mv))
}

impl Search<'_> {
    /// Every change that begins at one ply, which is written as `own`.
    fn try_all(&mut self, position: Position, ply: usize, own: Range<usize>) {
        let at = own.start;
        for mv in position.sorted_moves() {
            let cost = 25 + 8 * unlikeness(&self.written[at], mv);
            self.offer(MendKind::Replace, position, ply, own.clone(), &[mv], cost);
            self.offer(MendKind::Insert, position, ply, at..at, &[mv], 55);
            for reply in position.play_unchecked(mv).sorted_moves() {
                self.offer(MendKind::Insert, position, ply, at..at, &[mv, reply], 90);
            }
        }
        for count in [1, 2] {
            let earlier = at.checked_sub(count).map(|from| &self.paths[from..at]);
            let is_doubled = earlier == self.paths.get(at..at + count);
            let cost = if is_doubled { 10 } else { 45 + 35 * count };
            self.offer(MendKind::Remove, position, ply, at..at + count, &[], cost);
        }
        // A move with its reply, two moves of one side, and two whole rows of a score.
        for order in [&[1, 0][..], &[2, 1, 0], &[2, 3, 0, 1]] {
            let mut now = position;
            let moves = order.iter().map(|offset| {
                let mv = now.resolve(self.paths.get(at + offset)?).ok()?;
                now = now.play_unchecked(mv);
                Some(mv)
            });
            if let Some(moves) = moves.collect::<Option<Vec<_>>>() {
                let cost = 10 + 12 * order.len();
                self.offer(MendKind::Swap, position, ply, at..at + order.len(), &moves, cost);
            }
        }
    }

    /// Keeps a change if the game then gets well past its error.
    fn offer(
        &mut self,
        kind: MendKind,
        position: Position,
        plies_before: usize,
        replaced: Range<usize>,
        moves: &[Move],
        cost: usize,
    ) {
        let Some(paths) = self.paths.get(replaced.end..) else { return };
        let rest = replay(play(position, moves), paths);
        let reach = rest.refusal.map_or(self.paths.len(), |(at, _)| replaced.end + at);
        if reach == self.paths.len() || reach > self.error + LEAST_GAIN {
            let line = moves.iter().copied().chain(rest.moves.iter().map(|&(mv, _)| mv)).collect();
            let added = moves.len();
            self.found.push(Edit { kind, plies_before, replaced, line, added, reach, cost });
        }
    }
}

/// How many slips of the pen lie between the text and a move, up to the three that can make it anything.
fn unlikeness(written: &Written, mv: Move) -> usize {
    let (from, to) = (mv.from(), mv.to());
    let text = match written.path {
        Some(path) if (path.end(), path.start()) == (from, to) => return 1,
        Some(path) => format!("{}-{}", path.start(), path.end()),
        None => written.text.replace(['x', 'X'], "-"),
    };
    strsim::osa_distance(&text[..text.floor_char_boundary(40)], &format!("{from}-{to}")).min(3)
}
