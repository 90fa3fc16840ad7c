//! All the games that are open, and what the routes share.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tammi_online::wire::{Code, GameId, Lobby, NewGame, Problem, Status, Ticket};
use tokio::sync::{mpsc, watch};

use crate::{
    engine::Engines,
    game::Game,
    limits::{Address, Allowances, Limits, Permit, Pool},
    room::{Draft, Newcomer, Room},
    secret,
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
    /// Opening a game holds the one that its id picks, so that a request and its repetition make one game.
    doors: [tokio::sync::Mutex<()>; 32],
    arrivals: mpsc::UnboundedSender<Arrival>,
}

/// A game that has been given a room, and has to be minded until it closes.
pub(crate) type Arrival = (Arc<Room>, Newcomer);

impl Hall {
    /// Takes up every game that the store has open.
    pub(crate) fn open(
        store: Store,
        limits: Limits,
        arrivals: mpsc::UnboundedSender<Arrival>,
    ) -> anyhow::Result<Arc<Self>> {
        let games = store.open_games()?;
        tracing::info!(games = games.len(), "started");
        let hall = Arc::new(Self {
            store,
            allowances: Allowances::new(&limits),
            engines: Engines::new(limits.engine_threads.get().into()),
            limits,
            stopping: watch::Sender::new(false),
            rooms: Mutex::default(),
            doors: Default::default(),
            arrivals,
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
        wanted: NewGame,
        by: Address,
    ) -> Result<Ticket, Problem> {
        to_the_end(async move {
            let token = wanted.token.clone().unwrap_or_else(secret::draw);
            let id = secret::id_for(&token);
            let _door = self.doors[usize::from(secret::hash(id.as_str())[0]) % self.doors.len()]
                .lock()
                .await;
            match self.find(id.as_str()).await {
                Err(problem) if problem.code == Code::NotFound => {}
                opened => return opened?.game().ticket(&token),
            }
            let newcomer = self.make_room_for(Game::open(&wanted, &token, self.now())?, by)?;
            self.store.write(vec![(newcomer.game.clone(), 0)]).await?;
            tracing::info!(game = %id, "game opened");
            let ticket = newcomer.game.ticket(&token);
            self.admit(newcomer);
            ticket
        })
        .await
    }

    pub(crate) async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        room: &Arc<Room>,
        change: impl FnOnce(&mut Draft) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (hall, room) = (self.clone(), room.clone());
        to_the_end(async move {
            room.change(&hall.store, hall.limits.abandon_after, change, |it| hall.admit(it)).await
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
    fn admit(&self, newcomer: Newcomer) {
        let room = Room::new(newcomer.game.clone());
        self.rooms().insert(newcomer.game.state().id.clone(), room.clone());
        _ = self.arrivals.send((room, newcomer));
    }

    pub(crate) fn close(&self, room: &Room) {
        self.rooms().remove(&room.game().state().id);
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

/// Runs work in a task of its own, which goes on if the client hangs up. Memory would otherwise fall behind the disk.
async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(work)
        .await
        .unwrap_or_else(|_| Err(Problem::new(Code::Failed, "the server failed")))
}
