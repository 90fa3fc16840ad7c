//! `tammi library edit` and `delete`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use tammi_library::{GameId, Library};
use tammi_pdn::{GameResult, Record};
use tammi_text::{Text, say};

use crate::{input, output::note};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("change").required(true).multiple(true))]
pub(super) struct EditArgs {
    /// The game's id, as search lists it
    id: GameId,

    /// Set a tag, as in --tag "Event=Club night"; may be repeated
    #[arg(long, value_name = "NAME=VALUE", group = "change", value_parser = tag)]
    tag: Vec<(String, String)>,

    /// Remove a tag; may be repeated
    #[arg(long, value_name = "NAME", group = "change")]
    remove_tag: Vec<String>,

    /// Replace the game with the one in this file, such as an edited copy from show
    #[arg(long, value_name = "FILE", group = "change")]
    from: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct DeleteArgs {
    /// The games' ids, as search lists them; if any is missing, none is deleted
    #[arg(required = true, value_name = "ID")]
    ids: Vec<GameId>,
}

pub(super) fn edit(args: &EditArgs, library: &mut Library, text: &Text) -> Result<()> {
    let mut names = args.tag.iter().map(|(name, _)| name).chain(&args.remove_tag);
    if names.any(|name| name.eq_ignore_ascii_case("FEN")) {
        bail!(say!(text, "library-fen-tag"));
    }
    let mut record = match &args.from {
        Some(path) => only_game(path, text)?,
        None => library.get(args.id)?,
    };
    args.remove_tag.iter().for_each(|name| _ = record.tags_mut().remove(name));
    args.tag.iter().for_each(|(name, value)| record.tags_mut().set(name, value));
    library.replace(args.id, &record)?;
    let id = args.id.to_string();
    Ok(writeln!(io::stdout(), "{}", say!(text, "library-changed", id))?)
}

pub(super) fn delete(args: &DeleteArgs, library: &mut Library, text: &Text) -> Result<()> {
    let count = library.delete(&args.ids)?;
    Ok(writeln!(io::stdout(), "{}", say!(text, "library-deleted", count))?)
}

fn only_game(path: &Path, text: &Text) -> Result<Record> {
    let name = path.to_string_lossy();
    let mut games = input::games(path, text);
    let first = games.next().transpose()?;
    let Some(entry) = first.filter(|_| games.next().is_none()) else {
        bail!(say!(text, "library-not-one-game", file = name));
    };
    if let Some(error) = text.game_error(&name, &entry) {
        bail!(error);
    }
    text.game_warnings(&name, &entry).iter().for_each(|warning| note(warning));
    Ok(entry.into_record())
}

fn tag(text: &str) -> Result<(String, String), &'static str> {
    let tag = text.split_once('=').filter(|(name, _)| !name.trim().is_empty());
    let (name, mut value) = tag.ok_or("write NAME=VALUE")?;
    if name.trim().eq_ignore_ascii_case("Result") {
        value = GameResult::from_text(value).ok_or("a result is 1-0, 0-1, 1/2-1/2 or *")?.as_str();
    }
    Ok((name.trim().to_owned(), value.to_owned()))
}
