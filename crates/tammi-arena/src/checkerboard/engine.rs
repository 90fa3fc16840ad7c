//! Tammi's answers to `getmove` and `enginecommand`.

use std::{collections::BTreeMap, fmt, path::PathBuf, sync::Mutex};

use serde::{Deserialize, Serialize};
use tammi_ai::Stop;
use tammi_core::Game;
use tammi_store::{Document, Home};

use super::{Board, CbMove, RESET, UNKNOWN, board, history, timing::Timing};
use crate::{
    Report,
    brain::{Brain, Task, lock, while_ticking},
    settings::{Settings, number},
    tammi::{NAME, Tammi, VERSION},
};

/// What `getmove` returns. CheckerBoard ends a match game on it, so only a forced result is claimed.
const WIN: i32 = 1;
const LOSS: i32 = 2;

/// The interface's names for Tammi's settings.
const SETTINGS: [(&str, &str); 6] = [
    ("searchthreads", "threads"),
    ("hashsize", "hash"),
    ("book", "book"),
    ("enable_wld", "tables"),
    ("dbpath", "endgame"),
    ("level", "level"),
];

/// Tammi as a CheckerBoard engine. It answers commands while it is searching on another thread.
pub struct Engine {
    tammi: Mutex<Tammi>,
    /// What commands have said, which the next search takes up.
    orders: Mutex<Orders>,
    /// Where the settings are remembered.
    file: Option<PathBuf>,
}

/// The value of each `set` that has been given.
#[derive(Default, Serialize, Deserialize)]
struct Remembered {
    settings: BTreeMap<String, String>,
}

impl Document for Remembered {
    const VERSION: u32 = 1;
}

#[derive(Clone, Default)]
struct Orders {
    settings: Settings,
    history: Game,
}

/// The arguments of `getmove`, in its order.
#[allow(missing_docs)]
pub struct Call<'a> {
    pub board: &'a mut Board,
    pub colour: i32,
    pub max_time: f64,
    /// Shows a status line.
    pub status: &'a mut dyn FnMut(&str),
    /// Whether the user wants the move at once. Another thread calls it.
    pub play_now: &'a (dyn Fn() -> bool + Sync),
    pub info: i32,
    pub more_info: i32,
    pub account: &'a mut CbMove,
}

impl Engine {
    /// An engine with its usual settings.
    pub fn new() -> Self {
        Self { tammi: Mutex::new(Tammi::new()), orders: Mutex::default(), file: None }
    }

    /// An engine that keeps its settings from one run to the next, as CheckerBoard expects: it never sends them again.
    pub fn remembering(home: &Home) -> Self {
        let file = home.config_dir().join("checkerboard.json");
        let (stored, file, _) = tammi_store::load_or_stand_in::<Remembered>(&file);
        let engine = Self::new();
        for (name, value) in stored.settings {
            _ = engine.command(&format!("set {name} {value}"));
        }
        Self { file: Some(file), ..engine }
    }

    /// Confirms a setting, and says so if it will not last.
    fn remember(&self, name: &str, value: &str) -> String {
        let store = |it: &mut Remembered| it.settings.insert(name.into(), value.into());
        match self.file.as_ref().map(|file| tammi_store::update(file, store)) {
            Some(Err(error)) => format!("{name} is {value}, but was not saved: {error}"),
            _ => format!("{name} is {value}"),
        }
    }

    /// The reply to an `enginecommand`.
    ///
    /// # Errors
    /// The reply to a command that is unknown or malformed, for which the C function returns 0.
    pub fn command(&self, command: &str) -> Result<String, String> {
        let (verb, rest) = first_word(command);
        let (name, value) = first_word(rest);
        let setting = SETTINGS.iter().find(|(known, _)| *known == name).map(|&(_, ours)| ours);
        let mut orders = lock(&self.orders);
        match (verb, name, setting) {
            ("name", ..) => Ok(format!("{NAME} {VERSION}")),
            ("about", ..) => Ok(format!("{NAME} {VERSION}\nAn engine for American checkers")),
            ("get", "protocolversion", _) => Ok("2".to_owned()),
            ("get", "gametype", _) => Ok("21".to_owned()),
            ("set", "gametype", _) if value == "21" => Ok("gametype is 21".to_owned()),
            ("set", "gamehist", _) => {
                orders.history = history::read(value)?;
                Ok("gamehist is set".to_owned())
            }
            ("get", _, Some(setting)) => Ok(get(&orders.settings, setting)),
            ("set", _, Some(setting)) => {
                let set = match setting {
                    "book" => number(name, value, 0..=3).map(|n| orders.settings.book = n > 0),
                    _ => orders.settings.set(setting, value),
                };
                set.map_err(|error| error.to_string())?;
                Ok(self.remember(name, &get(&orders.settings, setting)))
            }
            // CheckerBoard greys out the options for which the reply is exactly this.
            _ => Err("?".to_owned()),
        }
    }

    /// Plays a move on the board, and gives what `getmove` returns. If the board is no position, or there is
    /// no move, it is left as it is and the status line says why.
    pub fn get_move(&self, mut call: Call<'_>) -> i32 {
        self.play(&mut call).unwrap_or_else(|reason| {
            (call.status)(&reason);
            UNKNOWN
        })
    }

    fn play(&self, call: &mut Call<'_>) -> Result<i32, String> {
        let position = board::read(call.board, call.colour).map_err(|error| error.to_string())?;
        if position.outcome().is_some() {
            (call.status)("there is no legal move");
            return Ok(LOSS);
        }
        let Orders { settings, history } = lock(&self.orders).clone();
        // Not every host sends the history, and a draw is for the host to declare.
        let is_current = history.position() == position && history.outcome().is_none();
        let game = if is_current { history } else { Game::from_position(position) };
        let mut tammi = lock(&self.tammi);
        tammi.configure(settings).map_err(|fault| fault.to_string())?;
        if call.info & RESET != 0 {
            tammi.new_game().map_err(|fault| fault.to_string())?;
        }
        let timing = Timing { max_time: call.max_time, info: call.info, more_info: call.more_info };
        let (stop, play_now, mut last) = (Stop::new(), call.play_now, Report::default());
        let task = Task { game: &game, budget: timing.budget(), is_analysis: false, stop: &stop };
        let mut show = |report| {
            (call.status)(&status_line(&report));
            last = report;
        };
        let watch = || {
            if play_now() {
                stop.stop()
            }
        };
        let found = while_ticking(watch, || tammi.think(&task, &mut show));
        let mv = found.map_err(|fault| fault.to_string())?;
        if last.line.is_empty() {
            (call.status)(&mv.to_string());
        }
        *call.board = board::write(position.play_unchecked(mv));
        *call.account = CbMove::new(position, mv);
        let result = if last.score > Some(0) { WIN } else { LOSS };
        Ok(if last.is_decided() { result } else { UNKNOWN })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn get(settings: &Settings, name: &str) -> String {
    let parameters = settings.parameters();
    let parameter = parameters.iter().find(|line| line.get("name") == Some(name));
    match (name, parameter.and_then(|line| line.get("value")).unwrap_or_default()) {
        ("book", "true") => "3",
        ("tables", "true") => "1",
        ("book" | "tables", _) => "0",
        (_, value) => value,
    }
    .to_owned()
}

fn status_line(report: &Report) -> String {
    let moves: Vec<_> = report.line.iter().take(12).map(ToString::to_string).collect();
    format!(
        "depth {}  value={}  time {:.2}s  nodes {}  pv {}",
        report.depth.unwrap_or_default(),
        report.score.unwrap_or_default(),
        report.time.unwrap_or_default().as_secs_f64(),
        report.nodes.unwrap_or_default(),
        moves.join(" "),
    )
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
