//! The library against a plain list of the same games.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tammi_core::Game;
use tammi_library::{Added, Query};
use tammi_pdn::{GameResult, Record};

use crate::Shelf;

/// Games that choose between two moves only, so that they share positions, transpose and repeat.
fn games() -> impl Strategy<Value = Record> {
    let starts = prop::sample::select(&["B:W21-32:B1-12", "W:WK29,21:BK4,12"][..]);
    let results =
        prop::sample::select(&[GameResult::BlackWins, GameResult::Draw, GameResult::Unknown][..]);
    (starts, prop::collection::vec(0..2usize, 0..24), results).prop_map(|(start, picks, result)| {
        let mut game = Game::from_position(start.parse().unwrap());
        for pick in picks {
            let moves = game.position().legal_moves();
            if let Some(&mv) = moves.get(pick).or(moves.first()) {
                game.push(mv).unwrap();
            }
        }
        let mut record = Record::from_game(&game);
        record.tags_mut().set_result(result);
        record
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn after_adding_and_deleting_every_position_gives_what_replaying_the_games_gives(
        games in prop::collection::vec((games(), prop::bool::weighted(0.3)), 1..16),
    ) {
        let (mut shelf, mut kept) = (Shelf::of(""), BTreeMap::new());
        for (record, is_doomed) in &games {
            match shelf.library.add(record).unwrap() {
                Added::New(id) if *is_doomed => prop_assert_eq!(shelf.library.delete(&[id]), Ok(1)),
                Added::New(id) => drop(kept.insert(id, record)),
                Added::Duplicate(id) => prop_assert_eq!(kept[&id], record),
            }
        }
        prop_assert_eq!(shelf.library.verify(), Ok(kept.len() as u64));

        for position in games.iter().flat_map(|(record, _)| record.game().positions().to_vec()) {
            let (mut ids, mut moves) = (Vec::new(), BTreeMap::new());
            for (id, record) in &kept {
                let game = record.game();
                let Some(ply) = game.positions().iter().position(|&at| at == position) else { continue };
                ids.push(id.get());
                if let Some(&mv) = game.moves().get(ply) {
                    let (games, draws) = moves.entry(mv).or_insert((0, 0));
                    *games += 1;
                    *draws += u64::from(record.tags().result() == GameResult::Draw);
                }
            }
            prop_assert_eq!(shelf.ids(Query::new().position(position)), ids);
            let explored = shelf.library.explore(&Game::from_position(position)).unwrap().moves;
            let explored = explored.iter().map(|next| (next.mv, (next.tally.games, next.tally.draws)));
            prop_assert_eq!(explored.collect::<BTreeMap<_, _>>(), moves);
        }
    }
}
