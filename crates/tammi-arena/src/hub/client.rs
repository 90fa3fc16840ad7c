//! Driving an outside engine.

use std::{
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use tammi_core::Move;

use super::{Line, level, notation, process::Process};
use crate::{
    Fault, FaultKind, Report,
    brain::{Brain, TICK, Task},
    budget::{Budget, FOR_EVER},
};

pub(crate) struct Client {
    process: Process,
    name: String,
    parameters: Vec<Line>,
    patience: Duration,
    /// The engine's last `error` since it was last asked for something.
    complaint: Option<String>,
}

impl Client {
    pub(crate) fn start(command: Command, patience: Duration) -> Result<Self, Fault> {
        let name = Path::new(command.get_program()).file_stem().unwrap_or_default();
        let mut client = Self {
            name: name.to_string_lossy().into_owned(),
            process: Process::start(command)?,
            parameters: Vec::new(),
            patience: patience.min(FOR_EVER),
            complaint: None,
        };
        let (mut name, mut parameters) = (None, Vec::new());
        let greeted = client.ask(&[Line::new("hub")], "wait", |line| match line.command() {
            "id" if line.get("name").is_some() => {
                let words: Vec<_> = ["name", "version"].iter().flat_map(|n| line.get(n)).collect();
                name = Some(words.join(" ").trim().chars().take(80).collect());
            }
            "param" if parameters.len() < 1000 => parameters.push(line),
            _ => {}
        });
        greeted.map_err(|fault| Fault::new(FaultKind::Start, fault.detail()))?;
        client.name = name.filter(|name: &String| !name.is_empty()).unwrap_or(client.name);
        client.parameters = parameters;
        client.choose_variant()?;
        Ok(client)
    }

    /// An engine that plays several games is asked for this one.
    fn choose_variant(&mut self) -> Result<(), Fault> {
        let variant = self.parameters.iter().find(|line| line.get("name") == Some("variant"));
        let values = variant.and_then(|line| line.get("values")).unwrap_or_default();
        if values.split_whitespace().any(|value| value == "english") {
            self.set("variant", "english")?;
        }
        Ok(())
    }

    /// Sends lines, and passes on the engine's until it gives the answer.
    fn ask(
        &mut self,
        lines: &[Line],
        answer: &str,
        mut other: impl FnMut(Line),
    ) -> Result<(), Fault> {
        self.process.send(lines);
        let deadline = Instant::now() + self.patience;
        loop {
            match self.receive(deadline, answer)? {
                Some(line) if line.command() == answer => return Ok(()),
                Some(line) => other(line),
                None => {}
            }
        }
    }

    /// The next line, if there is one within a tick.
    fn receive(&mut self, deadline: Instant, awaited: &str) -> Result<Option<Line>, Fault> {
        if Instant::now() > deadline {
            let detail = self.complaint.take().unwrap_or_else(|| format!("no '{awaited}'"));
            return Err(Fault::new(FaultKind::Hang, detail));
        }
        let line = self.process.receive(TICK);
        let line =
            line.map_err(|end| Fault::new(FaultKind::Crash, self.complaint.take().unwrap_or(end)))?;
        if let Some(line) = line.as_ref().filter(|line| line.command() == "error") {
            self.complaint = Some(line.get("message").unwrap_or("error").to_owned());
        }
        Ok(line)
    }

    /// How long a search may take before the engine counts as hung.
    fn time_to_wait(&self, budget: Budget) -> Duration {
        // A time a move is an average, and engines stretch it up to fivefold when in trouble.
        let allowed = budget.time.map(|time| time.min(FOR_EVER) * 5);
        match allowed.or(budget.clock.map(|clock| clock.left.min(FOR_EVER))) {
            Some(allowed) => allowed + self.patience,
            None if budget == Budget::default() => FOR_EVER,
            None => self.patience,
        }
    }
}

impl Brain for Client {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn parameters(&self) -> Vec<Line> {
        self.parameters.clone()
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        self.process.send(&[Line::new("set-param").with("name", name).with("value", value)]);
        Ok(())
    }

    fn prepare(&mut self) -> Result<(), Fault> {
        self.ask(&[Line::new("init")], "ready", drop)?;
        self.complaint.take().map_or(Ok(()), |complaint| Err(Fault::refusal(complaint)))
    }

    fn new_game(&mut self) -> Result<(), Fault> {
        // Waiting for the pong keeps the clearing of its table off its clock.
        self.ask(&[Line::new("new-game"), Line::new("ping")], "pong", drop)
    }

    fn think(&mut self, task: &Task<'_>, listen: &mut dyn FnMut(Report)) -> Result<Move, Fault> {
        let position = task.game.position();
        let go = Line::new("go").with_flag(if task.is_analysis { "analyze" } else { "think" });
        self.complaint = None;
        self.process.send(&[notation::write_game(task.game), level::write(task.budget), go]);
        let mut deadline = Instant::now() + self.time_to_wait(task.budget);
        let (mut report, mut is_stopping) = (Report::default(), false);
        loop {
            if task.stop.is_stopped() && !is_stopping {
                self.process.send(&[Line::new("stop")]);
                (deadline, is_stopping) = (deadline.min(Instant::now() + self.patience), true);
            }
            let Some(line) = self.receive(deadline, "done")? else { continue };
            match (line.command(), line.get("move")) {
                ("info", _) => {
                    notation::read_report(&line, position, &mut report);
                    listen(report.clone());
                }
                ("done", Some(text)) => {
                    let mv = notation::read_move(position, text);
                    return mv.map_err(|reason| Fault::new(FaultKind::IllegalMove, reason));
                }
                ("done", None) => {
                    let reason = self.complaint.take().unwrap_or_else(|| "no move".to_owned());
                    return Err(Fault::new(FaultKind::IllegalMove, reason));
                }
                _ => {}
            }
        }
    }
}
