//! `tammi-client bot`

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::mpsc,
    time::Instant,
};

use anyhow::Result;
use tammi_ai::Stop;
use tammi_endgame::Tables;
use tammi_online::{Live, News, Seat};
use tammi_play::{Computer, Question, USUAL_LEVEL};
use tammi_session::Player;
use tammi_term::app::{flags, output::note};

use crate::{opening, user::User};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An invite, or the id of a game in the lobby [default: opens a game in the lobby]
    #[arg(conflicts_with = "Terms")]
    invite: Option<String>,
    /// How well the engine plays
    #[arg(long, value_name = "1..10", default_value_t = USUAL_LEVEL, value_parser = flags::level())]
    level: u8,
    /// Open another game in the lobby after each, until stopped
    #[arg(long, conflicts_with = "invite")]
    repeat: bool,
    /// Makes the engine's moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    terms: opening::Terms,
}

/// The bot's seats and name are not the user's, so it keeps them in a folder of its own.
pub(crate) fn run(user: &User, args: &Args, name: Option<String>) -> Result<ExitCode> {
    let home = tammi_store::Home::at(user.home.data_dir().join("bot"));
    let name = name.or(Some(format!("Tammi bot, level {}", args.level)));
    let invite = args.invite.as_deref().map(|invite| user.link(invite)).transpose()?;
    let bot = User::load(home, Some(user.server.clone()), name, user.look, user.text);
    let mut computer = Computer::new().tables(Tables::open(user.home.endgame_dir()));
    loop {
        let seat = match &invite {
            Some(invite) => opening::join(&bot, invite, false)?,
            None => opening::open(&bot, args.terms.wanted(true), false)?,
        };
        play(&bot, &seat, &mut computer, args)?;
        if !args.repeat {
            return Ok(ExitCode::SUCCESS);
        }
    }
}

fn play(bot: &User, seat: &Seat, computer: &mut Computer, args: &Args) -> Result<()> {
    let ((wake, woken), epoch, side) = (mpsc::channel(), Instant::now(), seat.side());
    let mut live = Live::sit(seat, move || _ = wake.send(()))?;
    let seed = args.seed.unwrap_or(fastrand::u64(..));
    while !live.state().status.is_over() {
        let mut session = live.session(epoch);
        session.set_player(side, Player::engine(args.level));
        // What it did last has to have come back, and what it does next has to get through.
        let is_ready = live.state().awaited().is_some() && !live.is_busy() && !live.is_lost();
        if is_ready && let Some(question) = Question::for_opponent(&session, epoch.elapsed(), seed)
        {
            for command in computer.answer(&question, Stop::new()).commands(&session) {
                live.command(command);
            }
        }
        woken.recv()?;
        while let Some(news) = live.poll() {
            match news {
                // Nothing that it could do next would be taken either.
                News::Closed(Some(error)) => return Err(error.into()),
                News::Refused(error) if !error.is_passing() && !error.is_untimely() => {
                    return Err(error.into());
                }
                news => bot.text.news(&news, &live).iter().for_each(|line| note(line)),
            }
        }
    }
    Ok(writeln!(io::stdout(), "{}", live.state().result)?)
}
