//! What happens in a game without a request: flags fall, the engine plays, and the game expires or closes.

use std::{sync::Arc, time::Duration};

use tokio::sync::mpsc::UnboundedReceiver;

use crate::{
    hall::{Arrival, Hall},
    limits::Permit,
    room::{Newcomer, Room},
};

pub(crate) async fn run(hall: Arc<Hall>, mut arrivals: UnboundedReceiver<Arrival>) {
    while let Some((room, Newcomer { place, engine, .. })) = arrivals.recv().await {
        let hall = hall.clone();
        tokio::spawn(async move {
            mind(&hall, &room, engine).await;
            drop(place);
            hall.close(&room);
        });
    }
}

/// Returns when the game has closed. The engine's permit is given back as soon as the game is over.
async fn mind(hall: &Arc<Hall>, room: &Arc<Room>, mut engine: Option<Permit>) {
    let mut changes = room.subscribe();
    loop {
        let game = changes.borrow_and_update().clone();
        engine.take_if(|_| game.state().status.is_over());
        let answer = tokio::select! {
            _ = changes.changed() => continue,
            () = hall.store.uptime.sleep_until(game.due(hall.limits.abandon_after)) => None,
            Some(answer) = hall.engines.decide(&game, &hall.store.uptime) => Some(answer),
        };
        let changed = hall.change(room, move |draft| {
            if let Some(answer) = answer {
                draft.game.follow(&answer, draft.now);
            }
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
