//! `lobby`, `games` and `export`.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Result, bail, ensure};
use serde_json::json;
use tammi_online::{Error, Link, wire::GameState};
use tammi_pdn::Writer;
use tammi_term::app::{
    output::{self, note},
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

pub(crate) fn games(user: &User, json: bool) -> Result<ExitCode> {
    let (text, mut out, mut code) = (&user.text, io::stdout().lock(), ExitCode::SUCCESS);
    if user.seats.all().is_empty() {
        note(&say!(text, "online-no-games"));
    }
    for (seat, state) in user.seats.survey() {
        match state {
            Ok(state) if json => {
                writeln!(
                    out,
                    "{}",
                    json!({ "link": seat.link().to_string(), "side": seat.side(), "game": state })
                )?;
            }
            Ok(state) => {
                writeln!(out, "{}", row(&state, &text.standing(&state, Some(seat.side())), text))?
            }
            Err(error) => code = pass_over(&seat.link(), &error, text),
        }
    }
    Ok(code)
}

pub(crate) fn export(user: &User, games: &[String], out: Option<&Path>) -> Result<ExitCode> {
    let (text, mut code) = (&user.text, ExitCode::SUCCESS);
    let mut links = games.iter().map(|game| user.link(game)).collect::<Result<Vec<_>, _>>()?;
    if games.is_empty() {
        for (seat, state) in user.seats.survey() {
            match state {
                Ok(state) if state.moves.is_empty() || links.contains(&seat.link()) => {}
                Ok(_) => links.push(seat.link()),
                Err(error) => code = pass_over(&seat.link(), &error, text),
            }
        }
        if code != ExitCode::SUCCESS {
            if let Some(file) = out.filter(|file| file.is_file()) {
                bail!(say!(text, "client-partial", file = file.display().to_string()));
            } else if links.is_empty() {
                return Ok(code);
            }
        }
        ensure!(!links.is_empty(), say!(text, "online-no-games"));
        links.reverse();
    }
    output::to(out, text, |file| {
        let mut writer = Writer::new(file, output::format(out, text)?);
        for link in &links {
            writer.write(&link.record()?)?;
        }
        writer.finish()?;
        Ok(code)
    })
}

fn pass_over(link: &Link, error: &Error, text: &Text) -> ExitCode {
    report::warning(text, &format!("{link}: {}", text.online_error(error)));
    ExitCode::FAILURE
}
