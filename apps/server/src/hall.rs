//! All the games that are open, and what the routes share.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tammi_online::wire::{Code, GameId, Lobby, NewGame, Problem, Status, Ticket};
use tokio::sync::watch;

use crate::{
    engine::Engines,
    game::Game,
    limits::{Address, Allowances, Limits, Permit, Pool},
    minder,
    room::{Room, to_the_end},
    store::Store,
};

pub(crate) struct Hall {
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) allowances: Allowances,
    pub(crate) engines: Engines,
    /// Turns true when the server begins to stop.
    pub(crate) stopping: watch::Sender<bool>,
    rooms: Mutex<HashMap<GameId, Arc<Room>>>,
}

/// A game for which the limits have room.
pub(crate) struct Newcomer {
    pub(crate) game: Arc<Game>,
    pub(crate) place: Permit,
    pub(crate) engine: Option<Permit>,
}

impl Hall {
    /// Takes up every game that the store has open.
    pub(crate) fn open(store: Store, limits: Limits) -> anyhow::Result<Arc<Self>> {
        let games = store.open_games()?;
        tracing::info!(games = games.len(), "started");
        let hall = Arc::new(Self {
            store,
            allowances: Allowances::new(&limits),
            engines: Engines::new(limits.engine_threads.get().into()),
            limits,
            stopping: watch::Sender::new(false),
            rooms: Mutex::default(),
        });
        for game in games {
            hall.admit(hall.newcomer(game, |pool| Ok(pool.claim()))?);
        }
        Ok(hall)
    }

    pub(crate) fn now(&self) -> Duration {
        self.store.uptime.now()
    }

    pub(crate) async fn open_game(
        self: Arc<Self>,
        wanted: &NewGame,
        by: Address,
    ) -> Result<Ticket, Problem> {
        let (game, ticket) = Game::open(wanted, self.now())?;
        let newcomer = self.make_room_for(game, by)?;
        to_the_end(async move {
            self.store.write(vec![(newcomer.game.clone(), 0)]).await?;
            tracing::info!(game = %ticket.id, "game opened");
            self.admit(newcomer);
            Ok(ticket)
        })
        .await
    }

    pub(crate) fn make_room_for(&self, game: Game, by: Address) -> Result<Newcomer, Problem> {
        self.newcomer(game, |pool| pool.take(Some(by)))
    }

    fn newcomer(
        &self,
        game: Game,
        take: impl Fn(&Arc<Pool>) -> Result<Permit, Problem>,
    ) -> Result<Newcomer, Problem> {
        let engine = game.engine().map(|_| take(&self.allowances.engine_games)).transpose()?;
        Ok(Newcomer { game: Arc::new(game), place: take(&self.allowances.games)?, engine })
    }

    /// Gives a stored game a room, until it closes.
    pub(crate) fn admit(self: &Arc<Self>, Newcomer { game, place, engine }: Newcomer) {
        let (id, room, hall) = (game.state().id.clone(), Room::new(game), self.clone());
        self.rooms().insert(id.clone(), room.clone());
        tokio::spawn(async move {
            minder::mind(&hall, &room, engine).await;
            drop(place);
            hall.rooms().remove(&id);
        });
    }

    /// A game that has closed is read from the disk, into a room that lasts for one request.
    pub(crate) async fn find(&self, id: &str) -> Result<Arc<Room>, Problem> {
        let missing = || Problem::new(Code::NotFound, "there is no such game");
        let id = GameId::new(id).ok_or_else(missing)?;
        if let Some(room) = self.rooms().get(&id) {
            return Ok(room.clone());
        }
        let game = self.store.read(id).await?.filter(|game| game.is_closed(self.now()));
        Ok(Room::new(Arc::new(game.ok_or_else(missing)?)))
    }

    pub(crate) fn lobby(&self) -> Lobby {
        let mut public: Vec<_> =
            self.rooms().values().map(|room| room.game()).filter(|it| it.state().lobby).collect();
        public.sort_unstable_by_key(|game| Reverse(game.opened));
        let newest = |status, most| {
            let games = public.iter().filter(|game| game.state().status == status);
            games.take(most).map(|game| game.state_at(self.now())).collect()
        };
        let mut lobby = Lobby::default();
        (lobby.open, lobby.playing) = (newest(Status::Waiting, 100), newest(Status::Playing, 20));
        lobby
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<GameId, Arc<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
