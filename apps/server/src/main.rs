//! `tammi-server`: the referee for games over HTTP.

#![forbid(unsafe_code)]

mod engine;
mod game;
mod hall;
mod limits;
mod listen;
mod minder;
mod room;
mod routes;
mod secret;
mod store;
mod uptime;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::{
    CommandFactory, Parser,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tammi_online::wire::DEFAULT_PORT;
use tammi_store::Home;
use tokio::net::TcpListener;

use crate::{hall::Hall, limits::Limits, store::Store};

/// A server for playing American checkers (English draughts) over HTTP
#[derive(Parser)]
#[command(version, args = tammi_manual::flags())]
struct Args {
    /// The address and port; 0.0.0.0:7421 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value_t = format!("127.0.0.1:{DEFAULT_PORT}"))]
    listen: String,

    /// The file that keeps the games [default: server.db in Tammi's data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,

    /// Copy the games to this new file and exit; a server may be running on them
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,

    /// The least level to log
    #[arg(long, value_name = "LEVEL", default_value = "info", value_parser = log_level())]
    log: tracing::Level,

    #[command(flatten)]
    limits: Limits,
}

fn log_level() -> impl TypedValueParser<Value = tracing::Level> {
    PossibleValuesParser::new(["error", "warn", "info"])
        .try_map(|level| level.parse::<tracing::Level>())
}

fn main() -> ExitCode {
    if let Some(code) = tammi_manual::answer(Args::command) {
        return code;
    }
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<()> {
    let db = args.db.map_or_else(|| Home::find()?.data_file("server.db"), Ok)?;
    if let Some(copy) = &args.backup {
        return store::back_up(&db, copy);
    }
    // If nobody reads the log, its lines are dropped and the games go on.
    let (log, _flush) = tracing_appender::non_blocking::NonBlockingBuilder::default()
        .buffered_lines_limit(10_000)
        .finish(io::stderr());
    let logger = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    logger.with_max_level(args.log).with_writer(log).init();
    // Each stream is an open file, and the usual allowance is 1,024.
    _ = rlimit::increase_nofile_limit(u64::MAX);

    let (store, writer) = Store::open(&db)?;
    let served = tokio::runtime::Runtime::new()?.block_on(serve(&args.listen, store, args.limits));
    writer.finish();
    served
}

async fn serve(address: &str, store: Store, limits: Limits) -> Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
    let (arrive, arrivals) = tokio::sync::mpsc::unbounded_channel();
    let hall = Hall::open(store, limits, arrive)?;
    tokio::spawn(minder::run(hall.clone(), arrivals));
    let stop = stop_signal()?;
    _ = writeln!(io::stdout(), "listening on http://{}", listener.local_addr()?);
    listen::run(listener, hall, stop).await;
    tracing::info!("stopped");
    Ok(())
}

/// Ends when the system or the user asks the server to stop.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
