//! The conditions that `search`, `export`, `explore` and `report` share.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use tammi_core::Side;
use tammi_library::{Material, Order, Query, Years};
use tammi_pdn::GameResult;
use tammi_text::Text;

use crate::arguments::Fen;

// The conditions, and which of the games that meet them are listed.
#[derive(clap::Args)]
pub(super) struct Filter {
    #[command(flatten)]
    conditions: Conditions,

    /// The order of the games
    #[arg(long, default_value = "added")]
    sort: Sort,

    /// No more than this many games
    #[arg(long, value_name = "N")]
    limit: Option<u64>,

    /// Leave out this many games first
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u64,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Conditions", mut_arg("fen", |fen| fen.help(FEN_HELP)))]
pub(super) struct Conditions {
    /// Part of either player's name, in any case; give two for the games between them
    #[arg(long, value_name = "NAME")]
    pub(super) player: Vec<String>,

    /// Part of the name of Black, who moves first
    #[arg(long, value_name = "NAME")]
    black: Option<String>,

    /// Part of White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,

    /// Part of the winner's name
    #[arg(long, value_name = "NAME")]
    winner: Option<String>,

    /// Part of the loser's name
    #[arg(long, value_name = "NAME")]
    loser: Option<String>,

    /// Part of the event's name
    #[arg(long, value_name = "NAME")]
    event: Option<String>,

    /// A year or a span: 1954, 1950-1959, 1950- or -1900
    #[arg(long, value_name = "YEARS", allow_hyphen_values = true)]
    year: Option<Years>,

    /// black (1-0), white (0-1), draw (1/2-1/2) or unknown (*)
    #[arg(long, value_parser = result)]
    result: Option<GameResult>,

    /// A name ("Single Corner"), a ballot (101, "two-move 7") or moves ("11-15 22-18")
    #[arg(long)]
    opening: Option<String>,

    /// Black's pieces against White's: 4v3, or by men and kings, 2m1kv3k
    #[arg(long)]
    material: Option<Material>,

    #[command(flatten)]
    pub(super) fen: Fen,
}

const FEN_HELP: &str = "A position that the game passes through, as in B:W21,22,K30:B1,2,K5";

#[derive(Clone, Copy, ValueEnum)]
enum Sort {
    Added,
    Recent,
    Date,
}

impl Filter {
    pub(super) fn query(&self, text: &Text) -> Result<Query> {
        let order = match self.sort {
            Sort::Added => Order::Added,
            Sort::Recent => Order::Recent,
            Sort::Date => Order::Date,
        };
        let query = self.conditions.query(text)?.order(order).skip(self.skip);
        Ok(self.limit.into_iter().fold(query, Query::limit))
    }
}

impl Conditions {
    pub(super) fn query(&self, text: &Text) -> Result<Query> {
        let opening = self.opening.as_deref().map(str::parse).transpose();
        let opening =
            opening.map_err(|error| anyhow!("--opening: {}", text.opening_error(&error)))?;

        let mut query = Query::new()
            .player_of(Side::Black, self.black.as_deref().unwrap_or_default())
            .player_of(Side::White, self.white.as_deref().unwrap_or_default())
            .winner(self.winner.as_deref().unwrap_or_default())
            .loser(self.loser.as_deref().unwrap_or_default())
            .event(self.event.as_deref().unwrap_or_default());
        query = self.player.iter().map(String::as_str).fold(query, Query::player);
        query = self.year.into_iter().fold(query, Query::years);
        query = self.result.into_iter().fold(query, Query::result);
        query = opening.into_iter().fold(query, Query::opening);
        query = self.material.into_iter().fold(query, Query::material);
        Ok(self.fen.given(text)?.into_iter().fold(query, Query::position))
    }
}

fn result(text: &str) -> Result<GameResult, &'static str> {
    match text.to_lowercase().as_str() {
        "black" => Ok(GameResult::BlackWins),
        "white" => Ok(GameResult::WhiteWins),
        "unknown" => Ok(GameResult::Unknown),
        score => GameResult::from_text(score).ok_or("choose black, white, draw or unknown"),
    }
}
