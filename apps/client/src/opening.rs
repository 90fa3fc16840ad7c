//! Opening a game, and joining one.

use std::io::{self, IsTerminal, Write};

use anstyle::Ansi256Color;
use anyhow::Result;
use tammi_core::Side;
use tammi_online::{Link, Qr, Seat, wire::NewGame};
use tammi_openings::Style;
use tammi_session::TimeControl;
use tammi_term::app::{flags, output::note};
use tammi_text::say;

use crate::user::User;

#[derive(clap::Args)]
pub(crate) struct Terms {
    /// The side to take; black moves first [default: by lot]
    #[arg(long, value_parser = flags::side())]
    side: Option<Side>,
    /// Minutes for each side and seconds added for each move, as in 5+3, or days a move, as in 3d
    #[arg(long)]
    clock: Option<TimeControl>,
    /// The way to start [default: go-as-you-please]
    #[arg(long, value_name = "STYLE", value_parser = flags::style(), conflicts_with = "fen")]
    start: Option<Style>,
    /// The position to start from, as in B:W21,22,K30:B1,2,K5
    #[arg(long)]
    fen: Option<String>,
}

impl Terms {
    pub(crate) fn wanted(&self, lobby: bool) -> NewGame {
        let mut wanted = NewGame::default();
        (wanted.side, wanted.fen, wanted.lobby) = (self.side, self.fen.clone(), lobby);
        wanted.clock = self.clock.map(|clock| clock.to_string());
        wanted.ballot = self.start.map(|style| style.key().to_owned());
        wanted
    }
}

/// Opens a game and prints its invite, or its link if the engine has the other seat.
pub(crate) fn open(user: &User, mut wanted: NewGame, for_later: bool) -> Result<Seat> {
    wanted.name = wanted.name.or(user.name.clone());
    let seat = user
        .take(for_later, || user.server.open(&wanted).map_err(|error| user.blame_server(error)))?;
    if let Some(invite) = seat.invite().filter(|_| !wanted.lobby) {
        if !user.server.is_local() && io::stderr().is_terminal() {
            show_code(&invite);
        }
        note(&say!(user.text, "online-invite"));
        if user.server.is_local() {
            note(&say!(user.text, "online-invite-is-local"));
        }
    }
    print(&seat.invite().unwrap_or(seat.link()))?;
    Ok(seat)
}

fn show_code(invite: &Link) {
    // A theme leaves this white and this black as they are.
    let style = Ansi256Color(231).on(Ansi256Color(16));
    for line in Qr::new(&invite.to_string()).iter().flat_map(Qr::lines) {
        _ = writeln!(anstream::stderr(), "{style}{line}{style:#}");
    }
}

/// Running the same command again goes back to the seat.
pub(crate) fn join(user: &User, invite: &Link, for_later: bool) -> Result<Seat> {
    user.take(for_later, || Ok(user.seats.join(invite, user.name.as_deref())?))
}

pub(crate) fn print(link: &Link) -> Result<()> {
    Ok(writeln!(io::stdout(), "{link}")?)
}
