//! The site's JSON for one game, and its record.
//!
//! The site numbers the squares from the other end and calls the first mover White, so its board is ours turned round.

use std::{error::Error, time::Duration};

use reqwest::Url;
use serde::Deserialize;
use tammi_core::{Path, Position, Side, Square};
use tammi_pdn::{GameResult, NodeId, Record};

/// What a [`Download`](super::Download) gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fetched {
    /// A game, with the ordinary square numbers and colours.
    Game(Box<Record>),
    /// The game of this id is of another kind than English draughts.
    OtherKind(String),
    /// A game could not be read.
    #[non_exhaustive]
    Unreadable {
        /// Its id on the site.
        id: String,
        /// Why, in English.
        reason: String,
    },
    /// The site has asked for a pause, or the connection broke. This comes each second, with the time that is left.
    Waiting(Duration),
    /// The site is still looking.
    Searching,
    /// The game of this id is still being played, and the site holds back its latest moves.
    InProgress(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SiteGame {
    id: String,
    variant: String,
    pub(super) created_at: u64,
    #[serde(default)]
    rated: bool,
    #[serde(default)]
    speed: String,
    status: String,
    players: Players,
    winner: Option<String>,
    initial_fen: Option<String>,
    #[serde(default)]
    moves: String,
    clock: Option<Clock>,
    days_per_turn: Option<u32>,
}

#[derive(Deserialize)]
struct Players {
    p1: Player,
    p2: Player,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    user: Option<User>,
    name: Option<String>,
    rating: Option<i32>,
    ai_level: Option<u8>,
}

#[derive(Deserialize)]
struct User {
    name: String,
}

#[derive(Deserialize)]
struct Clock {
    initial: u32,
    increment: u32,
}

impl SiteGame {
    pub(super) fn read(self, site: &Url) -> Fetched {
        if self.variant != "english" {
            return Fetched::OtherKind(self.id);
        }
        if matches!(self.status.as_str(), "created" | "started") {
            return Fetched::InProgress(self.id);
        }
        match self.replay() {
            Ok(mut record) => {
                self.describe(&mut record, site);
                Fetched::Game(Box::new(record))
            }
            Err(error) => Fetched::Unreadable { id: self.id, reason: error.to_string() },
        }
    }

    fn replay(&self) -> Result<Record, Box<dyn Error>> {
        // After the side to move and the two lists of pieces come counters.
        let fen = self
            .initial_fen
            .as_ref()
            .map(|fen| fen.split(':').take(3).collect::<Vec<_>>().join(":"));
        let start = fen.map(|fen| fen.parse::<Position>()).transpose()?;
        let mut record = Record::from_position(start.map_or(Position::START, |it| it.flipped()));

        // Each hop of a jump is a word of its own, though a whole jump may also be given by its ends.
        // A game can be lost on time between hops, and then its last move is left out.
        let (mut node, mut begun) = (NodeId::ROOT, None::<Path>);
        for word in self.moves.split([' ', ',']).filter(|word| !word.is_empty()) {
            let hop: Path = word.parse()?;
            let [from, to] = [hop.start(), hop.end()].map(Square::flipped);
            let path = begun.take().unwrap_or(from.into());
            let path =
                path.then(to).filter(|_| path.end() == from).ok_or("a jump is broken off")?;
            let position = record[node].position();
            if position.next_landings(&path).is_empty() {
                node = record.add_move(node, position.resolve(&path)?)?;
            } else {
                begun = Some(path);
            }
        }
        Ok(record)
    }

    fn describe(&self, record: &mut Record, site: &Url) {
        let tags = record.tags_mut();
        // It is set below, where readers are used to finding it.
        tags.remove("Result");
        let kind = if self.rated { "Rated" } else { "Casual" };
        tags.set("Event", format!("{kind} {} game", self.speed).replace("  ", " "));
        tags.set("Site", format!("{site}{}", self.id));
        if let Some(date) = tammi_store::utc_date(self.created_at / 1000) {
            tags.set_date(date);
        }
        let players = Side::BOTH.into_iter().zip([&self.players.p1, &self.players.p2]);
        for (side, player) in players.clone() {
            let engine = player.ai_level.map(|level| format!("PlayStrategy AI level {level}"));
            let name = player.user.as_ref().map(|user| user.name.clone()).or(player.name.clone());
            tags.set_player(side, name.or(engine).unwrap_or_else(|| "Anonymous".to_owned()));
        }
        tags.set_result(match (self.winner.as_deref(), self.status.as_str()) {
            (Some("p1"), _) => GameResult::BlackWins,
            (Some("p2"), _) => GameResult::WhiteWins,
            (_, "aborted" | "noStart" | "unknownFinish") => GameResult::Unknown,
            _ => GameResult::Draw,
        });
        tags.set("GameType", "21");
        for (side, player) in players {
            if let Some(rating) = player.rating {
                tags.set(&format!("{side}Rating"), rating.to_string());
            }
        }
        let daily = self.days_per_turn.map(|days| format!("1/{}", u64::from(days) * 24 * 60 * 60));
        let control = self.clock.as_ref().map(|it| format!("{}+{}", it.initial, it.increment));
        if let Some(control) = control.or(daily) {
            tags.set("TimeControl", control);
        }
        if self.status == "outoftime" {
            tags.set("Termination", "time forfeit");
        }
    }
}
