//! `tammi-server`: the referee for games over HTTP.

#![forbid(unsafe_code)]

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use clap::{
    CommandFactory, Parser,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tammi_host::{Host, Options};

/// A server for playing American checkers (English draughts) over HTTP
#[derive(Parser)]
#[command(version, args = tammi_manual::flags())]
struct Args {
    /// Copy the games to this new file and exit; a server may be running on them
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,

    /// The least level to log
    #[arg(long, value_name = "LEVEL", default_value = "info", value_parser = log_level())]
    log: tracing::Level,

    #[command(flatten)]
    options: Options,
}

fn log_level() -> impl TypedValueParser<Value = tracing::Level> {
    PossibleValuesParser::new(["error", "warn", "info"])
        .try_map(|level| level.parse::<tracing::Level>())
}

fn main() -> ExitCode {
    if let Some(code) = tammi_manual::answer(Args::command) {
        return code;
    }
    match run(tammi_manual::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let causes =
                error.chain().map(|cause| tammi_manual::translate_for_user(&cause.to_string()));
            let line = format!("error: {}", Vec::from_iter(causes).join(": "));
            _ = writeln!(io::stderr(), "{}", tammi_manual::translate_for_user(&line));
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<()> {
    if let Some(copy) = &args.backup {
        return Ok(args.options.back_up(copy)?);
    }
    // If nobody reads the log, its lines are dropped and the games go on.
    let (log, _flush) = tracing_appender::non_blocking::NonBlockingBuilder::default()
        .buffered_lines_limit(10_000)
        .finish(io::stderr());
    let logger = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    logger.with_max_level(args.log).with_writer(log).init();
    // Each stream is an open file, and the usual allowance is 1,024.
    _ = rlimit::increase_nofile_limit(u64::MAX);

    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let (stop, host) = (stop_signal()?, Host::start(args.options)?);
        _ = writeln!(io::stdout(), "listening on {}", host.url());
        stop.await;
        Ok(())
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_help_has_its_finnish() {
        assert_eq!(tammi_manual::untranslated(Args::command()), [""; 0]);
    }
}
