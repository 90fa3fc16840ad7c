//! The user's seats, kept between runs.

use std::{collections::HashMap, path::PathBuf};

use serde::{Deserialize, Serialize};
use tammi_store::{Document, Home};

use super::seat::new_token;
use crate::{
    Error, Link, Seat, Server,
    wire::{Code, GameId, GameState, Secret},
};

const FILE_NAME: &str = "seats.json";
/// A claim that is never answered, or is refused, stays until this many have come after it.
const MOST_CLAIMS: usize = 20;

/// Every seat that the user has taken, newest first, and the name last played under.
///
/// They are kept in `seats.json` in the data folder, which only the user can read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seats {
    name: Option<String>,
    seats: Vec<Seat>,
    /// Each game being joined, newest first, with the token that was sent. The server may have given it the seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    claims: Vec<(String, Secret)>,
    #[serde(skip)]
    file: Option<PathBuf>,
}

impl Document for Seats {
    const VERSION: u32 = 1;
    const IS_PRIVATE: bool = true;
}

impl Seats {
    /// Reads them. With no file there are none.
    ///
    /// # Errors
    /// Refuses a file that is newer or damaged.
    pub fn load(home: &Home) -> Result<Self, tammi_store::Error> {
        let file = home.data_dir().join(FILE_NAME);
        let kept = tammi_store::load(&file)?.unwrap_or_default();
        Ok(Self { file: Some(file), ..kept })
    }

    /// Reads them, or if the file is newer or damaged, those in `seats.new.json`, with what is wrong.
    pub fn load_or_stand_in(home: &Home) -> (Self, Option<tammi_store::Error>) {
        let (kept, file, damage) = tammi_store::load_or_stand_in(&home.data_dir().join(FILE_NAME));
        (Self { file: Some(file), ..kept }, damage)
    }

    /// Makes sure that a seat could be kept, before one is taken.
    ///
    /// # Errors
    /// As [`keep`](Self::keep).
    pub fn check(home: &Home) -> Result<(), tammi_store::Error> {
        Self::update(home, |_| {})
    }

    /// Adds a seat to the file or its [stand-in](Self::load_or_stand_in), with the name that it was taken under.
    ///
    /// # Errors
    /// If the file cannot be written. It is then as it was.
    pub fn keep(home: &Home, seat: &Seat, name: Option<&str>) -> Result<(), tammi_store::Error> {
        Self::update(home, |kept| {
            kept.name = name.map(str::to_owned).or(kept.name.take());
            kept.claims.retain(|(link, _)| *link != seat.link().to_string());
            if !kept.seats.iter().any(|it| it.is_same(seat)) {
                kept.seats.insert(0, seat.clone());
            }
        })
    }

    fn update(home: &Home, change: impl FnOnce(&mut Self)) -> Result<(), tammi_store::Error> {
        tammi_store::update(
            tammi_store::load_or_stand_in::<Self>(&home.data_file(FILE_NAME)?).1,
            change,
        )
    }

    /// The seats, newest first.
    pub fn all(&self) -> &[Seat] {
        &self.seats
    }

    /// The name last played under.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The server last played on.
    pub fn server(&self) -> Option<Server> {
        self.seats.first().map(|seat| seat.link().server().clone())
    }

    /// Those that meet a condition.
    #[must_use]
    pub fn only(&self, is_wanted: impl Fn(&Seat) -> bool) -> Self {
        let mut wanted = self.clone();
        wanted.seats.retain(is_wanted);
        wanted
    }

    /// The game that some text means: a link, the id of one of the user's games, or an id on `server`.
    ///
    /// # Errors
    /// If it is none of those.
    pub fn link(&self, text: &str, server: &Server) -> Result<Link, Error> {
        let Some(id) = GameId::new(text.trim()) else { return text.parse() };
        let own = self.seats.iter().map(Seat::link).find(|link| *link.game() == id);
        Ok(own.unwrap_or_else(|| Link::new(server.clone(), id)))
    }

    /// Takes a game's free seat, or else gives the one that the user has there already. A join that was
    /// never answered, even in an earlier run, is taken up again.
    ///
    /// # Errors
    /// If the server cannot be reached, or refuses.
    pub fn join(&self, link: &Link, name: Option<&str>) -> Result<Seat, Error> {
        link.join_with(self.claim(link), name).or_else(|error| {
            let is_taken =
                matches!(error.code(), Some(Code::WrongInvite | Code::Full | Code::Over));
            let own = self.seats.iter().find(|seat| is_taken && seat.link() == link.watching());
            own.cloned().ok_or(error)
        })
    }

    /// The token to join with, which is stored before it is sent if the file can be written.
    fn claim(&self, link: &Link) -> Secret {
        let link = link.watching().to_string();
        let claim = |kept: &mut Self| {
            if let Some((_, token)) = kept.claims.iter().find(|(claimed, _)| *claimed == link) {
                return token.clone();
            }
            kept.claims.insert(0, (link, new_token()));
            kept.claims.truncate(MOST_CLAIMS);
            kept.claims[0].1.clone()
        };
        let stored = self.file.as_ref().and_then(|file| tammi_store::update(file, claim).ok());
        stored.unwrap_or_else(new_token)
    }

    /// Asks how the games stand, newest first, as the iterator is driven. A rematch that began while the user was
    /// away comes after its game. A server that cannot be reached, or goes on refusing, is tried only once.
    pub fn survey(&self) -> impl Iterator<Item = (Seat, Result<GameState, Error>)> {
        let mut waiting: Vec<_> = self.seats.iter().rev().cloned().collect();
        let (mut known, mut down) = (self.seats.clone(), HashMap::<Server, Error>::new());
        std::iter::from_fn(move || {
            let seat = waiting.pop()?;
            let link = seat.link();
            let state = match down.get(link.server()) {
                Some(error) => Err(error.clone()),
                None => link.server().game(link.game()),
            };
            match &state {
                Ok(GameState { rematch: Some(game), .. }) => {
                    let next = seat.in_rematch(game.clone());
                    if !known.iter().any(|it| it.is_same(&next)) {
                        known.push(next.clone());
                        waiting.push(next);
                    }
                }
                Err(error) if error.is_passing() && error.code() != Some(Code::Failed) => {
                    down.insert(link.server().clone(), error.clone());
                }
                _ => {}
            }
            Some((seat, state))
        })
    }
}
