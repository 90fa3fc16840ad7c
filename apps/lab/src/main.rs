//! `tammi-lab`: makes the engine's network and book from its own games.

mod book;
mod calibrate;
mod files;
mod games;
mod selfplay;
mod train;

use anyhow::Result;
use clap::Parser;

/// Self-play, training and book building for Tammi's engine
#[derive(Parser)]
#[command(name = "tammi-lab", version)]
enum Command {
    /// Play the engine against itself, and keep the scored positions. Run it again to go on after a stop.
    Selfplay(selfplay::Args),
    /// Fit a network to self-play games, and write it in integers
    Train(train::Args),
    /// Grow an opening book by analysis. Run it again to go on, or with a larger size to extend it.
    Book(book::Args),
    /// Fit the review's expected result to the results of people's games
    Calibrate(calibrate::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Train(args) => train::run(&args),
    }
}
