//! Games as rows.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OptionalExtension, params};
use tammi_online::wire::{Event, Happening};

use crate::game::Game;

fn milliseconds(time: Duration) -> i64 {
    time.as_millis() as i64
}

fn time(milliseconds: i64) -> Duration {
    Duration::from_millis(milliseconds.unsigned_abs())
}

pub(super) fn read_uptime(db: &Connection) -> Result<Duration> {
    Ok(db.query_row("SELECT milliseconds FROM uptime", [], |row| row.get(0)).map(time)?)
}

pub(super) fn write_uptime(db: &Connection, now: Duration) -> Result<()> {
    db.prepare_cached("UPDATE uptime SET milliseconds = ?1")?.execute([milliseconds(now)])?;
    Ok(())
}

/// Writes far more than a move takes, and frees it. The uptime alone may fit on a disk where no move does.
pub(super) fn prove_room(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "INSERT OR REPLACE INTO events VALUES ('', 0, 0, hex(randomblob(65536)));
        DELETE FROM events WHERE game = ''; PRAGMA wal_checkpoint",
    )?)
}

/// Writes a game, of whose events the first `stored` are there already.
pub(super) fn write(db: &Connection, game: &Game, stored: usize) -> Result<()> {
    let id = game.opening.id.as_str();
    let upsert = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE
        SET (black_token, white_token, invite, closes) = (?5, ?6, ?7, ?8)
        WHERE (black_token, white_token, invite, closes) IS NOT (?5, ?6, ?7, ?8)";
    db.prepare_cached(upsert)?.execute(params![
        id,
        serde_json::to_string(&game.opening)?,
        milliseconds(game.opened),
        game.is_second_of_pair,
        game.tokens[0],
        game.tokens[1],
        game.invite,
        game.closes().map(milliseconds),
    ])?;
    let mut insert = db.prepare_cached("INSERT INTO events VALUES (?1, ?2, ?3, ?4)")?;
    for (time, event) in &game.events()[stored..] {
        let json = serde_json::to_string(event)?;
        insert.execute(params![id, event.number as i64, milliseconds(*time), json])?;
    }
    Ok(())
}

/// The ids of the games in which something can still happen.
pub(super) fn open_ids(db: &Connection, now: Duration) -> Result<Vec<String>> {
    let mut select = db.prepare("SELECT id FROM games WHERE closes IS NULL OR closes > ?1")?;
    Ok(select.query_map([milliseconds(now)], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

pub(super) fn read(db: &Connection, id: &str) -> Result<Option<Game>> {
    read_checked(db, id).with_context(|| format!("game {id} is damaged"))
}

fn read_checked(db: &Connection, id: &str) -> Result<Option<Game>> {
    let select = "SELECT opening, opened, is_second_of_pair, black_token, white_token, invite FROM games WHERE id = ?1";
    let row =
        db.prepare_cached(select)?.query_row([id], |row| <(String, _, _, _, _, _)>::try_from(row));
    let Some((opening, opened, is_second_of_pair, black, white, invite)) = row.optional()? else {
        return Ok(None);
    };
    let mut game = Game::new(serde_json::from_str(&opening)?, time(opened));
    (game.is_second_of_pair, game.tokens, game.invite) =
        (is_second_of_pair, [black, white], invite);

    let mut select =
        db.prepare_cached("SELECT time, event FROM events WHERE game = ?1 ORDER BY number")?;
    for row in select.query_map([id], |row| <(i64, String)>::try_from(row))? {
        let (when, json) = row?;
        let (event, state): (Event, _) = (serde_json::from_str(&json)?, game.state());
        let skips_a_move =
            matches!(event.happening, Happening::Move { ply, .. } if ply != state.moves.len() + 1);
        let next = state.event + 1;
        ensure!(event.number == next && !skips_a_move, "event {next} is missing");
        game.record_event(time(when), event);
    }
    ensure!(
        game.state().game()?.position() == game.state().fen,
        "its moves do not lead to its position"
    );
    Ok(Some(game))
}
