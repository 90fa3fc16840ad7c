//! The positions that games have reached. Games say only which positions matter; no value is taken from them.

use std::{cmp::Reverse, collections::HashMap, path::PathBuf};

use anyhow::{Context, Result, ensure};
use tammi_ai::Book;
use tammi_arena::Shard;
use tammi_core::{Game, Position};
use tammi_pdn::{GameResult, Reader};

use crate::files;

/// How far into a game the opening is taken to go.
const PLIES: usize = 30;

/// The sound games in some files that begin from the usual start, with their results.
pub(super) fn games(paths: &[PathBuf]) -> Result<Vec<(Game, GameResult)>> {
    let mut games = Vec::new();
    for path in paths {
        let bytes = files::read(path)?;
        for entry in Reader::new(bytes.as_slice()) {
            let entry = entry.with_context(|| format!("cannot read {}", path.display()))?;
            if entry.error().is_none() && entry.record().start() == Position::START {
                games.push((entry.record().game(), entry.record().tags().result()));
            }
        }
    }
    ensure!(paths.is_empty() || !games.is_empty(), "the files have no game from the usual start");
    Ok(games)
}

fn choices(game: &Game) -> impl DoubleEndedIterator<Item = (usize, Position)> {
    let opening = game.positions().iter().copied().enumerate().take(PLIES);
    opening.filter(|(_, position)| position.count_moves() > 1 && Book::may_hold(position))
}

fn share<T: Copy>(all: &[T], shard: Shard) -> Vec<T> {
    shard.numbers(all.len() as u64).map(|it| all[it as usize]).collect()
}

/// A shard's share of the games' positions: the commonest first, and then the earliest.
pub(super) fn popular(paths: &[PathBuf], shard: Shard) -> Result<Vec<Position>> {
    let mut seen = HashMap::<Position, (u32, usize)>::new();
    for (game, _) in games(paths)? {
        for (ply, position) in choices(&game) {
            seen.entry(position).or_insert((0, ply)).0 += 1;
        }
    }
    let mut positions: Vec<_> = seen.keys().copied().collect();
    positions.sort_by_cached_key(|it| (Reverse(seen[it].0), seen[it].1, *it));
    Ok(share(&positions, shard))
}

/// The positions of a shard's share of the decided games. Each goes backwards, so that its search remembers what came of it.
pub(super) fn lost(paths: &[PathBuf], shard: Shard) -> Result<Vec<Position>> {
    let games = games(paths)?;
    let decided: Vec<_> = games.iter().filter(|(_, result)| result.winner().is_some()).collect();
    let own = share(&decided, shard).into_iter();
    Ok(own.flat_map(|(game, _)| choices(game).rev().map(|(_, position)| position)).collect())
}
