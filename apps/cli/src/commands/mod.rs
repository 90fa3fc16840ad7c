//! One module for each command. Each has its `Args` and a `run` that gives the exit code.

mod analyse;
mod ballots;
mod bench;
mod check;
mod convert;
mod diagram;
mod drill;
mod endgame;
mod engine;
mod games;
mod learn;
mod learner;
mod library;
mod matches;
mod moves;
mod perft;
mod play;
mod puzzle;
mod repertoire;
mod review;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use tammi_text::Text;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play the computer or a friend
    Play(play::Args),
    /// List the games that you have played, in the terminal or the window
    Games(games::Args),
    /// Take the course, from the rules to the classic endings
    Learn(learn::Args),
    /// List, add or change the players who share this machine
    Learner(learner::Args),
    /// Solve puzzles, print them as a worksheet, or mine them from games
    Puzzle(puzzle::Args),
    /// Find the mistakes in games, and why they are mistakes
    Review(review::Args),
    /// List the ballots, with how hard each is and its results
    Ballots(ballots::Args),
    /// Add lines to your repertoire, and check it
    Repertoire(repertoire::Args),
    /// Practise your repertoire against the other side's replies
    Drill(drill::Args),
    /// Search a position for its best moves
    Analyse(analyse::Args),
    /// Solve a problem, and prove the result if it can
    Solve(solve::Args),
    /// List the legal moves
    Moves(moves::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Search six fixed positions, and print the node count and the speed
    Bench(bench::Args),
    /// Replay every game of some files, and point at what is wrong
    Check(check::Args),
    /// Write games in another format
    Convert(convert::Args),
    /// Draw a position as SVG or PNG, or a game as an animated GIF
    Diagram(diagram::Args),
    /// Collect games, search them and explore openings
    Library(Box<library::Args>),
    /// Build, check and consult the endgame tables
    Endgame(endgame::Args),
    /// Be an engine for another program, over the Hub protocol
    Engine(engine::Args),
    /// Play two engines against each other, and measure the difference
    Match(Box<matches::Args>),
}

impl Command {
    pub(crate) fn run(self, text: &Text) -> Result<ExitCode> {
        match self {
            Self::Play(args) => play::run(&args, text),
            Self::Games(args) => games::run(&args, text),
            Self::Learn(args) => learn::run(&args, text),
            Self::Learner(args) => learner::run(&args, text),
            Self::Puzzle(args) => puzzle::run(&args, text),
            Self::Review(args) => review::run(&args, text),
            Self::Ballots(args) => ballots::run(&args, text),
            Self::Repertoire(args) => repertoire::run(&args, text),
            Self::Drill(args) => drill::run(&args, text),
            Self::Analyse(args) => analyse::run(&args, text),
            Self::Solve(args) => solve::run(&args, text),
            Self::Moves(args) => moves::run(&args, text),
            Self::Perft(args) => perft::run(&args, text),
            Self::Bench(args) => bench::run(&args),
            Self::Check(args) => check::run(&args, text),
            Self::Convert(args) => convert::run(&args, text),
            Self::Diagram(args) => diagram::run(&args, text),
            Self::Library(args) => library::run(&args, text),
            Self::Endgame(args) => endgame::run(&args, text),
            Self::Engine(args) => engine::run(&args),
            Self::Match(args) => matches::run(*args, text),
        }
    }
}
