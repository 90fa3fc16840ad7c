//! `lobby`, `games` and `export`.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use serde_json::json;
use tammi_online::{Seat, wire::GameState};
use tammi_term::app::{
    output::{self, Stdout, note},
    report,
};
use tammi_text::{Text, printable, say};

use crate::user::User;

fn row(state: &GameState, last: &str, text: &Text) -> String {
    printable(&format!("{}  {:<30}  {last}", state.id, text.pairing(state))).into_owned()
}

pub(crate) fn lobby(user: &User, json: bool) -> Result<ExitCode> {
    let lobby = user.server.lobby().map_err(|error| user.blame_server(error))?;
    let (text, mut out) = (&user.text, io::stdout().lock());
    if json {
        writeln!(out, "{}", json!(lobby))?;
        return Ok(ExitCode::SUCCESS);
    }
    for (heading, games) in
        [("online-lobby-open", &lobby.open), ("online-lobby-playing", &lobby.playing)]
    {
        if !games.is_empty() {
            writeln!(out, "{}", text.get(heading))?;
        }
        for state in games {
            writeln!(out, "  {}", row(state, &text.terms(state), text))?;
        }
    }
    note(&text.get(if lobby.open.is_empty() { "online-lobby-empty" } else { "client-lobby-how" }));
    Ok(ExitCode::SUCCESS)
}

/// The user's games, newest first, and whether that is all of them. Any that cannot be had is named.
fn survey(user: &User) -> (Vec<(Seat, GameState)>, bool) {
    let (text, mut games, mut is_whole) = (&user.text, Vec::new(), !user.lacks_seats);
    for (seat, state) in user.seats.survey() {
        match state {
            Ok(state) => games.push((seat, state)),
            Err(error) => {
                report::warning(text, &format!("{}: {}", seat.link(), text.online_error(&error)));
                is_whole = false;
            }
        }
    }
    (games, is_whole)
}

pub(crate) fn games(user: &User, json: bool) -> Result<ExitCode> {
    let (text, mut out, (games, is_whole)) = (&user.text, Stdout::default(), survey(user));
    if games.is_empty() && is_whole {
        note(&say!(text, "online-no-games"));
    }
    for (seat, state) in games {
        let (link, side) = (seat.link().to_string(), seat.side());
        match json {
            true => writeln!(out, "{}", json!({ "link": link, "side": side, "game": state }))?,
            false => writeln!(out, "{}", row(&state, &text.standing(&state, Some(side)), text))?,
        }
    }
    Ok(ExitCode::from(u8::from(!is_whole)))
}

pub(crate) fn export(user: &User, games: &[String], out: Option<&Path>) -> Result<ExitCode> {
    let mut links = games.iter().map(|game| user.link(game)).collect::<Result<Vec<_>, _>>()?;
    let (own, is_whole) = if games.is_empty() { survey(user) } else { (Vec::new(), true) };
    for (seat, state) in own.iter().rev() {
        if !state.moves.is_empty() && !links.contains(&seat.link()) {
            links.push(seat.link());
        }
    }
    if links.is_empty() {
        ensure!(!is_whole, say!(user.text, "online-no-games"));
        return Ok(ExitCode::FAILURE);
    }
    output::games(out, &user.text, |writer| {
        links.iter().try_for_each(|link| anyhow::Ok(writer.write(&link.record()?)?))?;
        Ok(is_whole)
    })?;
    Ok(ExitCode::from(u8::from(!is_whole)))
}
