//! Calling somebody else's engine. Only a process that has no other work does this.
#![allow(unsafe_code)]

use std::{
    env,
    error::Error,
    ffi::{c_char, c_int},
    mem,
    path::{self, Path},
    sync::{
        atomic::{AtomicI32, AtomicU8, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use tammi_ai::Stop;
use tammi_core::{Game, Move};

use super::{
    Board, CbMove, RESET, TEXT_SIZE, board, decode, encode,
    history::{self, COMMAND_SIZE},
    loan::{Loan, Options},
    timing::Timing,
};
use crate::{
    Fault, FaultKind, Report,
    brain::{Brain, STACK, TICK, Task},
    budget::Budget,
    hub::Line,
    settings::{Settings, switch},
};

type GetMove = unsafe extern "system" fn(
    board: *mut Board,
    colour: c_int,
    max_time: f64,
    status: *mut c_char,
    play_now: *mut c_int,
    info: c_int,
    more_info: c_int,
    account: *mut CbMove,
) -> c_int;
type EngineCommand = unsafe extern "system" fn(command: *mut c_char, reply: *mut c_char) -> c_int;

/// What the engine and this process both touch during a search. Engines keep pointers to it between calls.
struct Shared {
    /// Larger than the interface asks for, since engines append to it without counting.
    status: [AtomicU8; 4 * TEXT_SIZE],
    play_now: AtomicI32,
}

static SHARED: Shared =
    Shared { status: [const { AtomicU8::new(0) }; 4 * TEXT_SIZE], play_now: AtomicI32::new(0) };

/// The setting that gives a library a time for each move, and never the clock.
pub(crate) const PLAIN_TIME: &str = "plain-time";

pub(crate) struct Library {
    exports: Exports,
    name: String,
    loan: Loan,
    is_new_game: bool,
    has_plain_time: bool,
}

struct Exports {
    get_move: GetMove,
    engine_command: EngineCommand,
}

/// Where an engine looks for its book and tables. CheckerBoard keeps engines in `engines`, and runs them from above it.
fn working_folder(file: &Path) -> Option<&Path> {
    let folder = file.parent()?;
    let is_installed = folder.file_name().is_some_and(|it| it.eq_ignore_ascii_case("engines"));
    if is_installed { folder.parent() } else { Some(folder) }
}

/// # Safety
/// Loading a library runs its code.
unsafe fn open(file: &Path) -> Result<libloading::Library, libloading::Error> {
    // Windows would not otherwise look beside an engine for the libraries that it needs.
    #[cfg(windows)]
    let open = |file| {
        use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};
        // SAFETY: the caller's.
        unsafe { Library::load_with_flags(file, LOAD_WITH_ALTERED_SEARCH_PATH) }.map(Into::into)
    };
    #[cfg(not(windows))]
    // SAFETY: the caller's.
    let open = |file| unsafe { libloading::Library::new(file) };
    open(file)
}

impl Library {
    /// The library stays loaded for the life of the process, since engines start threads of their own. The process moves
    /// to the folder that it expects.
    pub(crate) fn load(path: &Path) -> Result<Self, Fault> {
        let fail = |error: &dyn Error| {
            let cause = error.source().unwrap_or(error).to_string();
            let name = path.display().to_string();
            let detail = if cause.contains(&name) { cause } else { format!("{name}: {cause}") };
            Fault::new(FaultKind::Start, detail)
        };
        // A bare name would be looked for among the system's libraries.
        let file = path::absolute(path).map_err(|error| fail(&error))?;
        let data = Loan::usual_folder();
        if let Some(folder) = working_folder(&file) {
            env::set_current_dir(folder).map_err(|error| fail(&error))?;
        }
        // SAFETY: the user asked for this code to be run, and vouches that the exports have the types that
        // the interface gives them. The pointers stay valid because the library is never unloaded.
        let exports = unsafe {
            let library = open(&file).map_err(|error| fail(&error))?;
            let get_move = *library.get(b"getmove").map_err(|error| fail(&error))?;
            let engine_command = *library.get(b"enginecommand").map_err(|error| fail(&error))?;
            mem::forget(library);
            Exports { get_move, engine_command }
        };
        let said = |command| exports.command(command).filter(|reply| !reply.is_empty());
        if let Some(game) = said("get gametype").filter(|game| game != "21") {
            return Err(Fault::refusal(format!("it plays game type {game}, not 21")));
        }
        let file_name = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = said("name").unwrap_or_else(|| file_name.into_owned());
        let mut loan = Loan::new(data, &name);
        loan.begin(&exports);
        // Cake reads no clock, and takes a bit that a long one sets for an order to score every move.
        let has_plain_time = name.starts_with("Cake");
        Ok(Self { exports, name, loan, is_new_game: true, has_plain_time })
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        self.loan.end(&self.exports);
    }
}

impl Options for Exports {
    fn read(&self, name: &str) -> Option<String> {
        self.command(&format!("get {name}")).filter(|reply| reply != "?")
    }

    fn write(&self, name: &str, value: &str) {
        // What it returns proves nothing: Cake gives 0 for settings that it has taken.
        self.command(&format!("set {name} {value}"));
    }
}

impl Exports {
    /// The reply, if the engine knows the command.
    fn command(&self, text: &str) -> Option<String> {
        let (mut command, mut reply) = ([0; COMMAND_SIZE], [0_u8; 4 * TEXT_SIZE]);
        let text = encode(text);
        command[..COMMAND_SIZE - 1].get_mut(..text.len())?.copy_from_slice(&text);
        // SAFETY: the command ends in NUL, and both buffers are at least as large as the interface says.
        let known = unsafe {
            (self.engine_command)(command.as_mut_ptr().cast(), reply.as_mut_ptr().cast())
        };
        (known != 0).then(|| text_of(reply))
    }

    fn search(&self, mut board: Board, colour: i32, timing: Timing) -> Board {
        let mut account = CbMove::default();
        // SAFETY: each pointer is to live memory of the interface's layout. What another thread reads or
        // writes meanwhile is atomic.
        unsafe {
            (self.get_move)(
                &raw mut board,
                colour,
                timing.max_time,
                SHARED.status.as_ptr().cast_mut().cast(),
                SHARED.play_now.as_ptr(),
                timing.info,
                timing.more_info,
                &raw mut account,
            );
        }
        board
    }
}

fn text_of(bytes: impl IntoIterator<Item = u8>) -> String {
    let bytes: Vec<u8> = bytes.into_iter().take_while(|&byte| byte != 0).collect();
    decode(&bytes).trim().to_owned()
}

fn status() -> Report {
    let remark = text_of(SHARED.status.iter().map(|byte| byte.load(Relaxed)));
    Report { remark, ..Report::default() }
}

impl Brain for Library {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn parameters(&self) -> Vec<Line> {
        let get = |name| self.exports.read(name)?.parse::<u32>().ok();
        let int = |name, own| get(own).map(|value| Line::parameter(name, value, "int"));
        // An engine that will not say whether it has a book is still told not to use one.
        let bool =
            |name, own| Some(Line::parameter(name, get(own).is_some_and(|on| on > 0), "bool"));
        let parameters = [
            int("threads", "searchthreads").map(|line| line.with_range(Settings::THREADS)),
            int("hash", "hashsize").map(|line| line.with_range(Settings::HASH)),
            bool("book", "book"),
            bool("tables", "enable_wld"),
            Some(Line::parameter(PLAIN_TIME, self.has_plain_time, "bool")),
        ];
        parameters.into_iter().flatten().collect()
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let (own, value) = match (name, switch(name, value)) {
            (PLAIN_TIME, on) => {
                return on.map(|on| self.has_plain_time = on).map_err(Fault::refusal);
            }
            ("threads", _) => ("searchthreads", value),
            ("hash", _) => ("hashsize", value),
            // 3 is "best moves". A number is one of the interface's own strengths.
            ("book", Ok(on)) if value != "1" => (name, if on { "3" } else { "0" }),
            ("tables", Ok(on)) => ("enable_wld", if on { "1" } else { "0" }),
            _ => (name, value),
        };
        if format!("set {own} {value}").len() >= COMMAND_SIZE {
            return Err(Fault::refusal(format!("the value of {name} is too long")));
        }
        self.loan.change(&self.exports, own, value);
        Ok(())
    }

    /// Engines load their files and make their tables in their first search. The position is out of any book.
    fn prepare(&mut self) -> Result<(), Fault> {
        let position = "B:W21,23,25,28,30,32:B1,3,5,8,10,12".parse().expect("a valid position");
        let (game, budget) =
            (Game::from_position(position), Budget::time(Duration::from_millis(1)));
        self.think(
            &Task { game: &game, budget, is_analysis: false, stop: &Stop::new() },
            &mut drop,
        )?;
        self.new_game()
    }

    fn new_game(&mut self) -> Result<(), Fault> {
        self.is_new_game = true;
        Ok(())
    }

    fn think(&mut self, task: &Task<'_>, listen: &mut dyn FnMut(Report)) -> Result<Move, Fault> {
        if task.budget.nodes.is_some() || task.budget.depth.is_some() {
            return Err(Fault::refusal("a CheckerBoard library can be limited only by time"));
        }
        let position = task.game.position();
        let mut timing = Timing::new(task.budget);
        if self.has_plain_time {
            timing = timing.plain();
        }
        timing.info |= if mem::take(&mut self.is_new_game) { RESET } else { 0 };
        self.exports.command(&history::write(task.game));
        SHARED.status[0].store(0, Relaxed);
        SHARED.play_now.store(0, Relaxed);
        let after = watched(task.stop, listen, || {
            self.exports.search(board::write(position), board::colour(position.turn()), timing)
        })?;
        board::find_move(position, &after).ok_or_else(|| {
            Fault::new(FaultKind::IllegalMove, format!("no move in {position} gives its board"))
        })
    }
}

/// Searches on another thread, while this one passes `stop` in and the status line out.
fn watched(
    stop: &Stop,
    listen: &mut dyn FnMut(Report),
    search: impl FnOnce() -> Board + Send,
) -> Result<Board, Fault> {
    const TICKS_A_REPORT: u64 = 10;
    thread::scope(|scope| {
        let (sender, result) = mpsc::channel();
        let thread = thread::Builder::new().stack_size(STACK);
        thread.spawn_scoped(scope, move || _ = sender.send(search())).map_err(Fault::refusal)?;
        let (mut shown, mut ticks) = (Report::default(), 0);
        loop {
            let found = result.recv_timeout(TICK);
            ticks += 1;
            if (found.is_ok() || ticks % TICKS_A_REPORT == 0) && status() != shown {
                shown = status();
                listen(shown.clone());
            }
            if found != Err(RecvTimeoutError::Timeout) {
                return found.map_err(Fault::refusal);
            }
            // It is set again and again, because Cake clears it as its search begins.
            if stop.is_stopped() {
                SHARED.play_now.store(1, Relaxed);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_runs_from_checkerboards_folder_or_else_its_own() {
        for (file, folder) in [("/cb/Engines/cake.dll", "/cb"), ("/mine/cake.dll", "/mine")] {
            assert_eq!(working_folder(file.as_ref()), Some(folder.as_ref()));
        }
    }
}
