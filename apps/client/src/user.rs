//! Who is at the keyboard: their seats, their server, and how they like things shown.

use anyhow::{Context, Result, anyhow};
use tammi_core::Side;
use tammi_online::{Error, Link, Seat, Seats, Server};
use tammi_store::Home;
use tammi_term::{Look, app::report};
use tammi_text::{Text, say};

pub(crate) struct User {
    pub(crate) seats: Seats,
    pub(crate) server: Server,
    pub(crate) name: Option<String>,
    pub(crate) look: Look,
    pub(crate) text: Text,
    pub(crate) home: Home,
}

impl User {
    pub(crate) fn load(
        server: Option<Server>,
        name: Option<String>,
        look: Look,
        text: Text,
    ) -> Result<Self> {
        let home = Home::find()?;
        let seats = Seats::load(&home)?;
        let server = server.or(seats.server()).unwrap_or_default();
        let name = name.or(seats.name().map(str::to_owned));
        Ok(Self { seats, server, name, look, text, home })
    }

    /// A game can still be played if its seat cannot be saved.
    pub(crate) fn keep(&self, seat: &Seat) {
        if let Err(error) = Seats::keep(&self.home, seat, self.name.as_deref()) {
            let reason = self.text.store_error(&error);
            report::warning(&self.text, &say!(self.text, "online-seat-not-kept", reason));
        }
    }

    pub(crate) fn link(&self, game: &str) -> Result<Link, Error> {
        self.seats.link(game, &self.server)
    }

    /// The seat to go on in. One where it is the user's move comes first.
    pub(crate) fn seat(&self, game: Option<&str>, side: Option<Side>) -> Result<Seat> {
        let link = game.map(|game| self.link(game)).transpose()?;
        let fits = |seat: &Seat| {
            link.as_ref().is_none_or(|link| link.watching() == seat.link())
                && side.is_none_or(|side| side == seat.side())
        };
        let (mut best, mut failure) = (None, None);
        // A seat in a rematch that began while the user was away is found only by asking.
        let is_known = link.is_some() && self.seats.all().iter().any(fits);
        let seats = if is_known { self.seats.only(fits) } else { self.seats.clone() };
        for (seat, state) in seats.survey().filter(|(seat, _)| fits(seat)) {
            match state {
                Ok(state) if state.awaited() == Some(seat.side()) => return Ok(seat),
                Ok(state) if game.is_some() || !state.status.is_over() => {
                    best = best.or(Some(seat))
                }
                Ok(_) => {}
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        match failure {
            Some(error) if best.is_none() => Err(error.into()),
            _ => best.with_context(|| {
                self.text.get(if game.is_some() {
                    "client-no-seat"
                } else {
                    "client-nothing-to-play"
                })
            }),
        }
    }

    /// Says which server it was, since the user may not have named it.
    pub(crate) fn blame_server(&self, error: Error) -> anyhow::Error {
        let advice =
            matches!(error, Error::Unreachable(_)).then(|| say!(self.text, "client-start-server"));
        anyhow!(
            "{}: {} {}",
            self.server,
            self.text.online_error(&error),
            advice.unwrap_or_default()
        )
    }
}
