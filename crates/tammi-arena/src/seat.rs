//! A player that has been started.

use std::{env, fmt, process::Command, time::Duration};

use tammi_ai::Stop;
use tammi_core::{Game, Move};

use crate::{
    Fault, FaultKind, Pace, Player, Report,
    brain::{Brain, Task},
    budget::{Budget, Clock},
    checkerboard::Loan,
    hub::Client,
    player::{Kind, OWN, hub_value},
    tammi::Tammi,
};

/// A running engine. An outside one has a process of its own, which ends when this is dropped.
/// After a [`Fault`], drop the seat and start another.
pub struct Seat(Occupant);

struct Occupant {
    brain: Box<dyn Brain>,
    /// Dropped second, when the process has ended.
    _tidier: Option<Tidier>,
}

/// Starts a library once more if its process ended without putting back its settings, which the new one then does.
struct Tidier {
    player: Player,
    loan: Loan,
}

impl Drop for Tidier {
    fn drop(&mut self) {
        const PATIENCE: Duration = Duration::from_secs(10);
        if self.loan.is_abandoned()
            && let Ok(Some(command)) = command(&self.player)
        {
            _ = Client::start(command, PATIENCE);
        }
    }
}

impl Seat {
    /// Starts an engine and waits until it is ready. `patience` is how long an outside engine may take over
    /// that, and how late it may be with a move, before it counts as hung.
    ///
    /// # Errors
    /// If it does not start, or refuses one of the player's settings.
    pub fn start(player: &Player, patience: Duration) -> Result<Self, Fault> {
        Self::start_with(player, &[], patience)
    }

    /// `defaults` go to an engine that has such settings, where the player leaves them open.
    pub(crate) fn start_with(
        player: &Player,
        defaults: &[(&str, String)],
        patience: Duration,
    ) -> Result<Self, Fault> {
        let brain: Box<dyn Brain> = match command(player)? {
            Some(command) => Box::new(Client::start(command, patience)?),
            None => Box::new(Tammi::new()),
        };
        let tidier = matches!(player.kind, Kind::Library(_)).then(|| Tidier {
            player: player.clone(),
            loan: Loan::new(Loan::usual_folder(), &brain.name()),
        });
        let mut seat = Self(Occupant { brain, _tidier: tidier });
        let brain = &mut seat.0.brain;
        let parameters = brain.parameters();
        let has = |name: &str| parameters.iter().any(|line| line.get("name") == Some(name));
        for (name, value) in defaults {
            if has(name) && player.setting(name).is_none() {
                brain.set(name, value)?;
            }
        }
        for (name, value) in &player.settings {
            match name.strip_prefix(OWN) {
                Some(name) => brain.set(name, value)?,
                None if has(name) => brain.set(name, hub_value(name, value))?,
                None => return Err(Fault::refusal(format!("it has no setting '{name}'"))),
            }
        }
        brain.prepare()?;
        Ok(seat)
    }

    /// What the engine calls itself.
    pub fn name(&self) -> String {
        self.0.brain.name()
    }

    /// Tells the engine that what follows is another game.
    ///
    /// # Errors
    /// If an outside engine has ended or hangs.
    pub fn new_game(&mut self) -> Result<(), Fault> {
        self.0.brain.new_game()
    }

    /// The engine's move. A [`Pace::Clock`] here is the time left and the increment.
    ///
    /// # Errors
    /// If the game is over, or the engine fails to give a legal move.
    pub fn choose(&mut self, game: &Game, pace: Pace, stop: &Stop) -> Result<Move, Fault> {
        let none = Budget::default();
        let budget = match pace {
            Pace::Time(time) => Budget::time(time),
            Pace::Nodes(nodes) => Budget { nodes: Some(nodes), ..none },
            Pace::Depth(depth) => Budget { depth: Some(depth), ..none },
            Pace::Clock { time: left, increment } => {
                Budget { clock: Some(Clock { left, increment, moves_to_go: None }), ..none }
            }
        };
        self.think(&Task { game, budget, is_analysis: false, stop }, &mut |_| {})
    }

    /// Reports on a position until stopped, or until the engine has nothing left to find. Gives its best move.
    ///
    /// # Errors
    /// If the game is over, or the engine fails to give a legal move.
    pub fn analyse(
        &mut self,
        game: &Game,
        stop: &Stop,
        mut listen: impl FnMut(Report),
    ) -> Result<Move, Fault> {
        self.think(&Task { game, budget: Budget::default(), is_analysis: true, stop }, &mut listen)
    }

    /// Varies the play of an engine that takes a seed.
    pub(crate) fn reseed(&mut self, seed: u64) {
        if self.0.brain.parameters().iter().any(|line| line.get("name") == Some("seed")) {
            // An engine that has failed is found out by the game that follows.
            _ = self.0.brain.set("seed", &seed.to_string());
        }
    }

    pub(crate) fn think(
        &mut self,
        task: &Task<'_>,
        listen: &mut dyn FnMut(Report),
    ) -> Result<Move, Fault> {
        if task.game.outcome().is_some() {
            return Err(Fault::refusal("the game is over"));
        }
        self.0.brain.think(task, listen)
    }
}

/// Set in a process that was started to load a library.
const IS_HOST: &str = "TAMMI_LIBRARY_HOST";

/// What starts an outside engine.
fn command(player: &Player) -> Result<Option<Command>, Fault> {
    let mut command;
    match &player.kind {
        Kind::ThisBuild => return Ok(None),
        Kind::OtherBuild(path) => {
            command = Command::new(path);
            command.arg("engine");
        }
        Kind::Hub(path) => {
            command = Command::new(path);
            command.args(&player.arguments);
        }
        Kind::Library(path) => {
            // A program that ignores these arguments would otherwise start itself again without end.
            if env::var_os(IS_HOST).is_some() {
                let reason =
                    "this program does not call `hub::serve_library` for `engine --library`";
                return Err(Fault::new(FaultKind::Start, reason));
            }
            let host = env::current_exe().map_err(|error| Fault::new(FaultKind::Start, error))?;
            command = Command::new(host);
            command.args(["engine", "--library"]).arg(path).env(IS_HOST, "1");
        }
    }
    Ok(Some(command))
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Seat").field(&self.name()).finish()
    }
}
