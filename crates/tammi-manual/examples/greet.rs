//! A program that can write its own completions and man page.
//!
//! `cargo run -p tammi-manual --example greet -- --completions fish`

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Greets a player
#[derive(Parser)]
#[command(name = "greet", args = tammi_manual::flags())]
struct Args {
    /// Who to greet
    #[arg(long, default_value = "Black")]
    player: String,
}

fn main() -> ExitCode {
    if let Some(code) = tammi_manual::answer(Args::command) {
        return code;
    }
    println!("Your move, {}.", Args::parse().player);
    ExitCode::SUCCESS
}
