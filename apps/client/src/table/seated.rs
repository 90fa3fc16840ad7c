//! Playing: one thread reads lines while another tells the news.

use std::{
    process::ExitCode,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use tammi_core::Side;
use tammi_online::{Live, Seat};
use tammi_term::{Herald, Input, Prompt};
use tammi_text::{clock_face, say};

use super::{Table, print};
use crate::user::User;

/// How long the server's answer is awaited before the prompt comes back, and before the program gives up and ends.
const FOR_AN_ANSWER: Duration = Duration::from_millis(500);
const BEFORE_LEAVING: Duration = Duration::from_secs(20);

struct Shared {
    table: Mutex<Table>,
    /// Notified whenever the news has been heard.
    heard: Condvar,
}

impl Shared {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait(&self, longest: Duration, is_ready: impl Fn(&Table) -> bool) -> MutexGuard<'_, Table> {
        let waited = self
            .heard
            .wait_timeout_while(self.table(), longest, |it| !is_ready(it) && it.failure.is_none());
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

pub(crate) fn play(seat: &Seat, user: User) -> Result<ExitCode> {
    let ((wake, woken), epoch) = (mpsc::channel(), Instant::now());
    let mut table = Table::new(&user, sit(seat, &wake)?, epoch);
    let (mut prompt, text) = (Prompt::new()?, table.screen.text());
    if prompt.is_interactive() && !table.live.state().status.is_over() {
        table.screen.say(say!(text, "client-welcome"));
    }
    // It may have ended while the user was away.
    table.remember(&user);
    print(&table.take())?;
    let shared = Arc::new(Shared { table: Mutex::new(table), heard: Condvar::new() });
    let (herald, for_news) = (prompt.herald(), shared.clone());
    thread::spawn(move || tell_news(&for_news, &user, herald, &wake, &woken));

    while let Some(line) = read_line(&shared, &mut prompt)? {
        let input = Input::parse(&line, &text);
        // A script cannot see whose turn it is, so its moves wait for theirs.
        let waits = !prompt.is_interactive() && matches!(input, Ok(Some(Input::Move(_))));
        let mut table = shared.wait(Duration::MAX, |it| {
            !waits || it.live.is_own_move() || it.live.state().status.is_over()
        });
        let done = match input {
            Ok(Some(Input::Quit)) => break,
            Ok(input) => input.map_or(Ok(()), |input| table.act(input)),
            Err(reason) => Err(anyhow!(reason)),
        };
        table.awaits_answer = true;
        drop(table);
        let patience = if prompt.is_interactive() { FOR_AN_ANSWER } else { BEFORE_LEAVING };
        let mut table = shared.wait(patience, |it| !it.live.is_busy() || it.live.is_lost());
        table.awaits_answer = false;
        print(&table.take())?;
        done.unwrap_or_else(|reason| table.screen.refuse(&reason.to_string()));
    }

    shared.table().awaits_answer = true;
    let mut table = shared.wait(BEFORE_LEAVING, |it| !it.live.is_busy());
    if prompt.is_interactive() && !table.live.state().status.is_over() {
        let id = table.live.state().id.to_string();
        table.screen.say(say!(text, "client-goodbye", id));
    }
    print(&table.take())?;
    ensure!(!table.live.is_busy(), say!(text, "client-not-sent"));
    Ok(if table.failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn sit(seat: &Seat, wake: &Sender<()>) -> Result<Live, tammi_online::Error> {
    let wake = wake.clone();
    Live::sit(seat, move || _ = wake.send(()))
}

fn tell_news(
    shared: &Shared,
    user: &User,
    mut herald: Herald,
    wake: &Sender<()>,
    woken: &Receiver<()>,
) {
    while woken.recv().is_ok() {
        let mut table = shared.table();
        table.hear();
        table.remember(user);
        if let Some(seat) = table.live.seat_in_rematch().filter(|_| table.failure.is_none()) {
            if let Err(words) = user.keep(&seat) {
                table.screen.say(words);
            }
            match sit(&seat, wake) {
                Ok(live) => {
                    (table.live, table.file) = (live, None);
                    table.introduce();
                }
                Err(error) => table.tell(&tammi_online::News::Closed(Some(error))),
            }
        }
        herald.complete_for(&table.live.state().fen);
        // While the other thread waits for an answer, it does the printing, so that the prompt comes last.
        let lines = if table.awaits_answer { String::new() } else { table.take() };
        drop(table);
        shared.heard.notify_all();
        if herald.print(lines).is_err() {
            return;
        }
    }
}

fn read_line(shared: &Shared, prompt: &mut Prompt) -> Result<Option<String>> {
    let table = shared.table();
    let (text, state) = (table.screen.text(), table.live.state());
    prompt.complete_for(&state.fen, text);
    let ticks = state.clocks.is_some_and(|clocks| clocks.control.days_a_move().is_none());
    drop(table);
    let clocks = || {
        let table = shared.table();
        let (session, now) = (table.session(), table.epoch.elapsed());
        let left = |side| clock_face(session.time_left(side, now).unwrap_or_default());
        let face = |side| format!("{} {:>7}", text.side(side), left(side));
        format!("{}  {} > ", face(Side::Black), face(Side::White))
    };
    Ok(if ticks { prompt.read_live(clocks) } else { prompt.read("> ") }?)
}
