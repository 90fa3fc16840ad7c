//! `tammi-lab selfplay`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use tammi_ai::{Engine, Limit};
use tammi_arena::Shard;
use tammi_core::{Game, Move, Position};
use tammi_endgame::Metric;
use tammi_openings::Style;

use crate::{
    files,
    games::{Kind, Ply, Writer},
};

/// The chance, at each move, of trying another move that does not look much worse.
const EXPLORATION: f32 = 0.07;
/// The chance of a move at random. The search visits many bad positions, so the network has to know them too.
const BLUNDER: f32 = 0.012;
/// How much expectation an exploring move may seem to lose.
const TOLERANCE: f32 = 0.45;
const LONGEST_GAME: usize = 220;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to add games to
    #[arg(short, long)]
    output: PathBuf,
    /// How many games all the shards play together
    #[arg(long)]
    games: u64,
    /// Play only every Nth game, starting with the Ith
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// The positions searched for each move
    #[arg(long, default_value_t = 1500)]
    nodes: u64,
    /// The network to play with [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Play at random and score by counting pieces, for the games that the first network learns from
    #[arg(long, conflicts_with_all = ["network", "nodes", "endgame"])]
    random: bool,
    /// Endgame tables to settle the endings
    #[arg(long, value_name = "DIR")]
    endgame: Option<PathBuf>,
    /// With the same seed, each game is the same however the work is sharded
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut player = None;
    // A file is resumed only with the same settings, spelt as they were when it was begun.
    let mut settings = format!("({}) {}", args.shard.to_string().replace('/', ", "), args.seed);
    if !args.random {
        let network = files::network(args.network.as_deref())?;
        let tables = args.endgame.as_deref().map(files::tables).transpose()?;
        let solved_pieces =
            tables.as_ref().map_or(0, |tables| tables.complete_pieces(Metric::Distance));
        ensure!(tables.is_none() || solved_pieces > 0, "the tables of --endgame have no distances");
        let fingerprint: Vec<_> = Style::TwoMove
            .deck()
            .map(|ballot| network.evaluate(&ballot.game().position()))
            .collect();
        settings += &format!(" {} {solved_pieces} {fingerprint:?}", args.nodes);
        let [searcher, mut oracle] = [1 + (args.nodes / 20_000) as usize, 1].map(|megabytes| {
            let mut engine = Engine::new();
            engine.set_network(network.clone());
            engine.set_hash(megabytes);
            engine
        });
        oracle.set_tables(tables);
        player = Some(Player { searcher, oracle, solved_pieces, nodes: args.nodes });
    }

    let (mut writer, done) = Writer::resume(&args.output, &settings)?;
    let mut positions = 0;
    for number in args.shard.numbers(args.games).skip(done as usize) {
        let mut luck =
            Rng::with_seed(Rng::with_seed(args.seed).u64(..) ^ Rng::with_seed(number).u64(..));
        let plies = match &mut player {
            Some(player) => player.play(&mut luck)?,
            None => play_at_random(&mut luck)?,
        };
        positions += plies.len();
        writer.add(&plies)?;
    }
    eprintln!("{}: added {positions} positions", args.output.display());
    writer.finish()
}

fn play_at_random(luck: &mut Rng) -> Result<Vec<Ply>> {
    let (mut game, mut plies) = (Game::new(), Vec::new());
    while let Some(mv) =
        luck.choice(game.position().legal_moves()).filter(|_| game.outcome().is_none())
    {
        let position = game.position();
        let worth =
            |side| position.pieces(side).len() as f32 + 0.3 * position.kings(side).len() as f32;
        plies.push(Ply::new(
            position,
            (0.5 * (worth(position.turn()) - worth(!position.turn()))).tanh(),
            Kind::Final,
        ));
        game.play_move(mv)?;
    }
    Ok(plies)
}

struct Player {
    /// Has no tables: probing them within the search would halve the number of games.
    searcher: Engine,
    /// Plays from the tables once there are `solved_pieces` or fewer.
    oracle: Engine,
    solved_pieces: usize,
    nodes: u64,
}

impl Player {
    fn play(&mut self, luck: &mut Rng) -> Result<Vec<Ply>> {
        self.searcher.clear();
        self.oracle.clear();
        let eleven_man = Style::ElevenMan.ballots();
        let start = if luck.u8(..8) == 0 {
            eleven_man[luck.usize(..eleven_man.len())].game().start()
        } else {
            Position::START
        };
        let mut game = Game::from_position(start);
        for _ in 0..3 {
            game.play_move(any_move(&game, luck))?;
        }
        let opening = luck.usize(3..12);

        let mut plies = Vec::new();
        let mut plies_in_tables = 0;
        while game.outcome().is_none() && plies.len() < LONGEST_GAME && plies_in_tables < 14 {
            let (position, quiet) = (game.position(), game.quiet_plies());
            if let [forced] = *position.legal_moves() {
                plies.push(Ply::new(position, 0.0, Kind::Forced));
                game.play_move(forced)?;
                continue;
            }
            let is_exact = position.occupied().len() <= self.solved_pieces;
            let analysis = if is_exact {
                self.oracle.search(&game, Limit::depth(1))
            } else {
                self.searcher.search(&game, Limit::nodes(self.nodes))
            };
            let (best, expectation) =
                (analysis.best_move().expect("the game goes on"), analysis.score().expectation());
            plies_in_tables += usize::from(is_exact);

            let chance = if game.moves().len() < opening || is_exact { 0.4 } else { EXPLORATION };
            let mv = self.deviation(&mut game, expectation, chance, luck)?.unwrap_or(best);
            let is_stuck = quiet >= 30 || (quiet >= 10 && expectation.abs() < 0.04);
            let kind =
                if mv == best && !is_exact && !is_stuck { Kind::Followed } else { Kind::Final };
            plies.push(Ply::new(position, expectation, kind));
            if is_stuck {
                return Ok(plies);
            }
            game.play_move(mv)?;
        }
        if let Some(outcome) = game.outcome() {
            plies.push(Ply::new(
                game.position(),
                if outcome.winner().is_some() { -1.0 } else { 0.0 },
                Kind::Final,
            ));
        }
        Ok(plies)
    }

    /// Now and then, a move to play in place of the best.
    fn deviation(
        &mut self,
        game: &mut Game,
        expectation: f32,
        chance: f32,
        luck: &mut Rng,
    ) -> Result<Option<Move>> {
        let (lot, mv) = (luck.f32(), any_move(game, luck));
        if lot < BLUNDER || lot >= chance {
            return Ok((lot < BLUNDER).then_some(mv));
        }
        game.play_move(mv)?;
        let after = -self.searcher.search(game, Limit::nodes(self.nodes / 4)).score().expectation();
        game.undo();
        Ok((after >= expectation - TOLERANCE).then_some(mv))
    }
}

fn any_move(game: &Game, luck: &mut Rng) -> Move {
    luck.choice(game.position().legal_moves()).expect("the game goes on")
}
