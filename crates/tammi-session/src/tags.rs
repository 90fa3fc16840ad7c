//! What a session keeps in its record's tags, so that the game can be taken up again.

use tammi_core::{Ending, Outcome, Side};
use tammi_openings::{Ballot, Style};
use tammi_pdn::{GameResult, Tags};

use crate::{Player, TimeControl};

pub(crate) const BALLOT: &str = "Ballot";
pub(crate) const CASUAL_GAME: &str = "Casual game";
const STUDY: &str = "Study";
const TOURNAMENT: (&str, &str) = ("Assistance", "none");
const HUMAN: &str = "Human";
const ENGINE: &str = "Tammi level ";
/// One of the values that PGN gives for `Termination`, which PDN refers to.
const TIME_FORFEIT: &str = "time forfeit";

/// A side's name, unless it is only what a session calls that kind of player.
pub(crate) fn guest_name(tags: &Tags, side: Side) -> Option<&str> {
    tags.player(side).filter(|name| *name != HUMAN && !name.starts_with(ENGINE))
}

/// Makes a casual game that nobody has begun a study, which has no players or clock. Tells whether it was one.
pub(crate) fn write_study(tags: &mut Tags) -> bool {
    if tags.get("Event") != Some(CASUAL_GAME) {
        return false;
    }
    tags.set("Event", STUDY);
    write_time_control(tags, None);
    for side in Side::BOTH {
        if guest_name(tags, side).is_none() {
            tags.set_player(side, "?");
        }
        tags.remove(&format!("{side}Type"));
        tags.remove(&format!("{side}Level"));
    }
    true
}

/// Takes back the name that [`write_study`] gave, unless it has been changed since.
pub(crate) fn end_study(tags: &mut Tags) {
    if tags.get("Event") == Some(STUDY) {
        tags.set("Event", CASUAL_GAME);
    }
}

pub(crate) fn write_tournament(tags: &mut Tags) {
    tags.set(TOURNAMENT.0, TOURNAMENT.1);
}

pub(crate) fn is_tournament(tags: &Tags) -> bool {
    tags.get(TOURNAMENT.0) == Some(TOURNAMENT.1)
}

/// Records who plays. A name that somebody else wrote is left alone.
pub(crate) fn write_players(tags: &mut Tags, players: [Player; 2]) {
    let names = players.map(|player| match player {
        Player::Human => Some(HUMAN.to_owned()),
        Player::Engine { level } => Some(format!("{ENGINE}{level}")),
        Player::Remote => None,
    });
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        if let Some(name) = name.filter(|_| guest_name(tags, side).is_none()) {
            tags.set_player(side, name);
        }
    }
    for (side, player) in Side::BOTH.into_iter().zip(players) {
        let (kind_tag, level_tag) = (format!("{side}Type"), format!("{side}Level"));
        match player {
            Player::Human => {
                tags.set(&kind_tag, "human");
                tags.remove(&level_tag);
            }
            Player::Engine { level } => {
                tags.set(&kind_tag, "program");
                tags.set(&level_tag, level.to_string());
            }
            // There is no knowing what sits at another machine.
            Player::Remote => {}
        }
    }
}

pub(crate) fn read_players(tags: &Tags) -> Option<[Player; 2]> {
    let player = |side: Side| match tags.get(&format!("{side}Type"))? {
        "human" => Some(Player::Human),
        _ => {
            let level = tags.get(&format!("{side}Level"))?.parse().ok()?;
            (1..=10).contains(&level).then_some(Player::Engine { level })
        }
    };
    Some([player(Side::Black)?, player(Side::White)?])
}

pub(crate) fn write_time_control(tags: &mut Tags, control: Option<TimeControl>) {
    match control {
        Some(control) => tags.set("TimeControl", control.to_tag()),
        None => _ = tags.remove("TimeControl"),
    }
}

pub(crate) fn read_time_control(tags: &Tags) -> Option<TimeControl> {
    TimeControl::from_tag(tags.get("TimeControl")?)
}

pub(crate) fn write_ballot(tags: &mut Tags, ballot: &Ballot) {
    tags.set(BALLOT, format!("{} {}", ballot.style().key(), ballot.number()));
}

pub(crate) fn read_ballot(tags: &Tags) -> Option<&'static Ballot> {
    let (style, number) = tags.get(BALLOT)?.split_once(' ')?;
    Style::from_key(style)?.ballot(number.parse().ok()?)
}

pub(crate) fn write_outcome(tags: &mut Tags, outcome: Option<Outcome>) {
    tags.set_result(outcome.map(GameResult::from).unwrap_or_default());
    if outcome.is_some_and(|outcome| outcome.ending() == Ending::Time) {
        tags.set("Termination", TIME_FORFEIT);
    } else {
        tags.remove("Termination");
    }
}

pub(crate) fn read_outcome(tags: &Tags) -> Option<Outcome> {
    let on_time = tags.get("Termination").is_some_and(|how| how.eq_ignore_ascii_case(TIME_FORFEIT));
    match tags.result().winner() {
        Some(winner) => {
            Some(Outcome::win(winner, if on_time { Ending::Time } else { Ending::Unstated }))
        }
        None => (tags.result() == GameResult::Draw).then_some(Outcome::draw(Ending::Unstated)),
    }
}
