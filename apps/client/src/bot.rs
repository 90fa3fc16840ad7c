//! `tammi-client bot`

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::mpsc,
    time::Instant,
};

use anyhow::Result;
use tammi_ai::{Engine, Level, Turn};
use tammi_online::{Act, Live, News, Seat, Seats, wire::DrawAction};
use tammi_term::app::{flags, output::note};

use crate::{opening, user::User};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An invite, or the id of a game in the lobby [default: opens a game in the lobby]
    #[arg(conflicts_with = "Terms")]
    invite: Option<String>,
    /// How well the engine plays
    #[arg(long, value_name = "1..10", default_value_t = Level::default().number(), value_parser = flags::level())]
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
    let bot = User { seats: Seats::load(&home)?, server: user.server.clone(), name, home, ..*user };
    loop {
        let seat = match &invite {
            Some(invite) => opening::join(&bot, invite)?,
            None => {
                let mut wanted = args.terms.wanted();
                wanted.lobby = true;
                opening::open(&bot, wanted)?
            }
        };
        play(&bot, &seat, args)?;
        if !args.repeat {
            return Ok(ExitCode::SUCCESS);
        }
    }
}

fn play(bot: &User, seat: &Seat, args: &Args) -> Result<()> {
    let ((wake, woken), epoch, side) = (mpsc::channel(), Instant::now(), seat.side());
    let mut live = Live::sit(seat, move || _ = wake.send(()))?;
    let (mut engine, level) = (Engine::new(), Level::new(args.level).unwrap_or_default());
    let turn = Turn::new(level).seed(args.seed.unwrap_or(fastrand::u64(..)));
    while !live.state().status.is_over() {
        let session = live.session(epoch);
        if live.is_busy() || live.is_lost() {
            // What it did last has not come back yet, or nothing would get through.
        } else if live.state().draw_offer == Some(!side) {
            let accepts = engine.accepts_draw(session.game(), side);
            live.act(Act::Draw(if accepts { DrawAction::Accept } else { DrawAction::Decline }));
        } else if live.is_own_move() {
            let time = session.time_to_think(epoch.elapsed());
            let turn =
                time.into_iter().fold(turn.clone(), |turn, (left, more)| turn.clock(left, more));
            engine.choose(session.game(), &turn).into_iter().for_each(|mv| live.play(mv));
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
