//! Being the engine. This thread reads commands, and another searches.

use std::{
    io::{self, BufRead, Write},
    sync::{Arc, Mutex, MutexGuard},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use tammi_ai::Stop;
use tammi_core::Game;

use super::{Line, level, notation};
use crate::{
    Fault,
    brain::{Brain, STACK, Task, lock},
    budget::Budget,
};

pub(super) struct Server {
    brain: Arc<Mutex<Box<dyn Brain>>>,
    version: Option<&'static str>,
    output: Output,
    /// `None` after a `pos` that was refused, so that the position before it is not searched by mistake.
    game: Option<Game>,
    budget: Budget,
    /// Whether a search has used the budget, so that the next `level` begins another.
    is_budget_used: bool,
    search: Option<Running>,
}

struct Running {
    thread: JoinHandle<()>,
    stop: Stop,
    /// When pondering, the time to go on for after `ponder-hit`.
    time_after_hit: Option<Duration>,
}

#[derive(Clone)]
struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    fn send(&self, line: &Line) -> io::Result<()> {
        let mut output = lock(&self.0);
        output.write_all(format!("{line}\n").as_bytes())?;
        output.flush()
    }
}

impl Server {
    /// How long a search is given to stop when the engine quits. A library may have hung.
    const LAST_MOMENTS: Duration = Duration::from_secs(2);

    pub(super) fn new(
        brain: Box<dyn Brain>,
        version: Option<&'static str>,
        output: impl Write + Send + 'static,
    ) -> Self {
        Self {
            brain: Arc::new(Mutex::new(brain)),
            version,
            output: Output(Arc::new(Mutex::new(output))),
            game: Some(Game::new()),
            budget: Budget::time(Duration::from_secs(1)),
            is_budget_used: true,
            search: None,
        }
    }

    pub(super) fn run(mut self, mut input: impl BufRead) -> io::Result<()> {
        while let Some(line) = Line::read(&mut input)? {
            let answers = match line {
                Ok(line) if line.command() == "quit" => break,
                Ok(line) => self.obey(&line),
                Err(malformed) => {
                    if malformed.command == "pos" {
                        self.game = None;
                    }
                    Err(malformed.reason)
                }
            };
            for answer in answers.unwrap_or_else(|reason| vec![Line::error(&reason)]) {
                self.output.send(&answer)?;
            }
        }
        Ok(())
    }

    fn obey(&mut self, line: &Line) -> Result<Vec<Line>, String> {
        let reason = |fault: Fault| fault.detail().to_owned();
        match line.command() {
            "hub" => return Ok(self.greet()),
            "ping" => return Ok(vec![Line::new("pong")]),
            "init" => {
                let error =
                    self.idle_brain().prepare().err().map(|fault| Line::error(fault.detail()));
                return Ok(error.into_iter().chain([Line::new("ready")]).collect());
            }
            "set-param" => {
                let (name, value) = (line.require("name")?, line.require("value")?);
                self.idle_brain().set(name, value).map_err(reason)?;
            }
            "new-game" => self.idle_brain().new_game().map_err(reason)?,
            "pos" => {
                self.game = None;
                self.game = Some(notation::read_game(line)?);
            }
            "level" => {
                let earlier = if self.is_budget_used { Budget::default() } else { self.budget };
                (self.budget, self.is_budget_used) = (level::read(line, earlier)?, false);
            }
            // Whoever asked is waiting for `done`, even if there can be no search.
            "go" => {
                let refusal = self.go(line).err();
                return Ok(refusal.map_or(vec![], |why| vec![Line::error(&why), Line::new("done")]));
            }
            "ponder-hit" => self.ponder_hit(),
            "stop" => self.search.iter().for_each(|search| search.stop.stop()),
            command => return Err(format!("unknown command '{command}'")),
        }
        Ok(Vec::new())
    }

    fn greet(&mut self) -> Vec<Line> {
        let version = self.version;
        let brain = self.idle_brain();
        let id = Line::new("id").with("name", brain.name()).with_some("version", version);
        [id].into_iter().chain(brain.parameters()).chain([Line::new("wait")]).collect()
    }

    /// The engine, once any search has stopped and given its move.
    fn idle_brain(&mut self) -> MutexGuard<'_, Box<dyn Brain>> {
        if let Some(search) = self.search.take() {
            search.stop.stop();
            _ = search.thread.join();
        }
        lock(&self.brain)
    }

    fn go(&mut self, line: &Line) -> Result<(), String> {
        drop(self.idle_brain());
        self.is_budget_used = true;
        let mut game = self.game.clone().ok_or("the last position was refused")?;
        if game.position().outcome().is_some() {
            return Err("there is no legal move".to_owned());
        }
        if game.outcome().is_some() {
            // Draws are for the other end to declare, and it has chosen to play on.
            game = Game::from_position(game.position());
        }
        let (mut budget, mut time_after_hit) = (self.budget, None);
        if line.get("ponder").is_some() {
            time_after_hit = budget.limit().allowance();
            (budget.time, budget.clock) = (None, None);
        }
        let is_analysis = line.get("analyze").is_some();
        let (brain, output, stop) = (Arc::clone(&self.brain), self.output.clone(), Stop::new());
        let switch = stop.clone();
        let thread = thread::Builder::new().stack_size(STACK).spawn(move || {
            let task = Task { game: &game, budget, is_analysis, stop: &switch };
            // If the other end has gone, the reading thread finds that out too.
            _ = search(lock(&brain).as_mut(), &task, &output);
        });
        let thread = thread.map_err(|error| error.to_string())?;
        self.search = Some(Running { thread, stop, time_after_hit });
        Ok(())
    }

    fn ponder_hit(&mut self) {
        let Some(search) = &mut self.search else { return };
        let Some(time) = search.time_after_hit.take() else { return };
        let stop = search.stop.clone();
        thread::spawn(move || {
            thread::sleep(time);
            stop.stop();
        });
    }
}

fn search(brain: &mut dyn Brain, task: &Task<'_>, output: &Output) -> io::Result<()> {
    let mut line = Vec::new();
    let found = brain.think(task, &mut |report| {
        if output.send(&notation::write_report(&report)).is_err() {
            task.stop.stop();
        }
        line = report.line;
    });
    let mut done = Line::new("done");
    match found {
        Ok(mv) => {
            let reply = line.get(1).filter(|_| line[0] == mv).copied().map(notation::write_move);
            done = done.with("move", notation::write_move(mv)).with_some("ponder", reply);
        }
        Err(fault) => output.send(&Line::error(fault.detail()))?,
    }
    output.send(&done)
}

impl Drop for Server {
    fn drop(&mut self) {
        let Some(search) = &self.search else { return };
        search.stop.stop();
        let began = Instant::now();
        while !search.thread.is_finished() && began.elapsed() < Self::LAST_MOMENTS {
            thread::sleep(Duration::from_millis(1));
        }
    }
}
