//! Who is at the keyboard: their seats, their server, and how they like things shown.

use anyhow::{Context, Result, anyhow, ensure};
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
    /// Whether some seats may be missing, because their file is damaged.
    pub(crate) lacks_seats: bool,
}

impl User {
    pub(crate) fn load(
        home: Home,
        server: Option<Server>,
        name: Option<String>,
        look: Look,
        text: Text,
    ) -> Self {
        let (seats, damage) = Seats::load_or_stand_in(&home);
        if let Some(damage) = &damage {
            report::warning(&text, &text.stood_in(damage));
        }
        let server = server.or(seats.server()).unwrap_or_default();
        let name = name.or(seats.name().map(str::to_owned));
        Self { seats, server, name, look, text, home, lacks_seats: damage.is_some() }
    }

    /// Takes a seat and saves it. One that cannot be saved can be played in now, but is not taken for later.
    pub(crate) fn take(&self, for_later: bool, ask: impl FnOnce() -> Result<Seat>) -> Result<Seat> {
        if for_later {
            Seats::check(&self.home)?;
        }
        let seat = ask()?;
        if let Err(words) = self.keep(&seat) {
            ensure!(!for_later, words);
            report::warning(&self.text, &words);
        }
        Ok(seat)
    }

    pub(crate) fn keep(&self, seat: &Seat) -> Result<(), String> {
        Seats::keep(&self.home, seat, self.name.as_deref()).map_err(|error| {
            say!(self.text, "online-seat-not-kept", reason = self.text.store_error(&error))
        })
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
            _ if game.is_some() => best.context(say!(self.text, "client-no-seat")),
            _ => best.context(say!(self.text, "client-nothing-to-play")),
        }
    }

    /// Says which server it was, since the user may not have named it.
    pub(crate) fn blame_server(&self, error: Error) -> anyhow::Error {
        let advice =
            matches!(error, Error::Unreachable(_)).then(|| say!(self.text, "client-start-server"));
        let words = self.text.online_error(&error);
        anyhow!("{}: {words} {}", self.server, advice.unwrap_or_default())
    }
}
