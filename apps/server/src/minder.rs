//! What happens in a game without a request: flags fall, the engine plays, and the game expires or closes.

use std::{sync::Arc, time::Duration};

use crate::{hall::Hall, limits::Permit, room::Room};

/// Returns when the game has closed. The engine's permit is given back as soon as the game is over.
pub(crate) async fn mind(hall: &Arc<Hall>, room: &Arc<Room>, mut engine: Option<Permit>) {
    let mut changes = room.subscribe();
    loop {
        let game = changes.borrow_and_update().clone();
        engine.take_if(|_| game.state().status.is_over());
        let deed = tokio::select! {
            _ = changes.changed() => continue,
            () = hall.store.uptime.sleep_until(game.due(hall.limits.abandon_after)) => None,
            Some(deed) = hall.engines.decide(&game, hall.store.uptime) => Some(deed),
        };
        let changed = room.change(hall, move |draft| {
            // It is refused only if the game has moved on, and then it is no longer wanted.
            _ = deed.map(|deed| deed.carry_out(&mut draft.game, draft.now));
            Ok(draft.game.is_closed(draft.now))
        });
        match changed.await {
            Ok(true) => return,
            Ok(false) => {}
            // The disk may have room again later.
            Err(_) => tokio::time::sleep(Duration::from_secs(5)).await,
        }
    }
}
