//! Calling somebody else's engine. Only a process that has no other work does this.
#![allow(unsafe_code)]

use std::{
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
    Board, CbMove, RESET, TEXT_SIZE, board,
    history::{self, COMMAND_SIZE},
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

pub(crate) struct Library {
    get_move: GetMove,
    engine_command: EngineCommand,
    file_name: String,
    is_new_game: bool,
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
    /// The library stays loaded for the life of the process, since engines start threads of their own.
    pub(crate) fn load(path: &Path) -> Result<Self, Fault> {
        let fail = |error: &dyn Error| {
            let cause = error.source().unwrap_or(error).to_string();
            let name = path.display().to_string();
            let detail = if cause.contains(&name) { cause } else { format!("{name}: {cause}") };
            Fault::new(FaultKind::Start, detail)
        };
        // A bare name would be looked for among the system's libraries.
        let file = path::absolute(path).map_err(|error| fail(&error))?;
        // SAFETY: the user asked for this code to be run, and vouches that the exports have the types that
        // the interface gives them. The pointers stay valid because the library is never unloaded.
        let (get_move, engine_command) = unsafe {
            let library = open(&file).map_err(|error| fail(&error))?;
            let get_move = *library.get(b"getmove").map_err(|error| fail(&error))?;
            let engine_command = *library.get(b"enginecommand").map_err(|error| fail(&error))?;
            mem::forget(library);
            (get_move, engine_command)
        };
        let file_name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let library = Self { get_move, engine_command, file_name, is_new_game: true };
        match library.command("get gametype").filter(|game| game != "21") {
            Some(game) => Err(Fault::refusal(format!("it plays game type {game}, not 21"))),
            None => Ok(library),
        }
    }

    /// The reply, if the engine knows the command and gives one.
    fn command(&self, text: &str) -> Option<String> {
        let (mut command, mut reply) = ([0; COMMAND_SIZE], [0_u8; 4 * TEXT_SIZE]);
        command[..COMMAND_SIZE - 1].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        // SAFETY: the command ends in NUL, and both buffers are at least as large as the interface says.
        let known = unsafe {
            (self.engine_command)(command.as_mut_ptr().cast(), reply.as_mut_ptr().cast())
        };
        Some(text_of(reply)).filter(|reply| known != 0 && !reply.is_empty())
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
    String::from_utf8_lossy(&bytes).trim().to_owned()
}

fn status() -> Report {
    let remark = text_of(SHARED.status.iter().map(|byte| byte.load(Relaxed)));
    Report { remark, ..Report::default() }
}

impl Brain for Library {
    fn name(&self) -> String {
        self.command("name").unwrap_or_else(|| self.file_name.clone())
    }

    fn parameters(&self) -> Vec<Line> {
        let get = |name| self.command(&format!("get {name}"))?.parse::<u32>().ok();
        let int = |name, own| get(own).map(|value| Line::parameter(name, value, "int"));
        // An engine that will not say whether it has a book is still told not to use one.
        let bool =
            |name, own| Some(Line::parameter(name, get(own).is_some_and(|on| on > 0), "bool"));
        let parameters = [
            int("threads", "searchthreads").map(|line| line.with_range(Settings::THREADS)),
            int("hash", "hashsize").map(|line| line.with_range(Settings::HASH)),
            bool("book", "book"),
            bool("tables", "enable_wld"),
        ];
        parameters.into_iter().flatten().collect()
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let command = match (name, switch(name, value)) {
            ("threads", _) => format!("set searchthreads {value}"),
            ("hash", _) => format!("set hashsize {value}"),
            // 3 is "best moves". A number is one of the interface's own strengths.
            ("book", Ok(on)) if value != "1" => format!("set book {}", if on { 3 } else { 0 }),
            ("tables", Ok(on)) => format!("set enable_wld {}", u8::from(on)),
            _ => format!("set {name} {value}"),
        };
        if command.len() >= COMMAND_SIZE {
            return Err(Fault::refusal(format!("the value of {name} is too long")));
        }
        // What it returns proves nothing: Cake gives 0 for settings that it has taken.
        self.command(&command);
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
        timing.info |= if mem::take(&mut self.is_new_game) { RESET } else { 0 };
        self.command(&history::write(task.game));
        SHARED.status[0].store(0, Relaxed);
        SHARED.play_now.store(0, Relaxed);
        let after = watched(task.stop, listen, || {
            self.search(board::write(position), board::colour(position.turn()), timing)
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
