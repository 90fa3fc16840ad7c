//! `tammi-lab train`

mod model;
mod optimiser;
mod quantise;
mod samples;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use tammi_ai::Network;

use self::{model::Model, optimiser::Adam, samples::Sample};
use crate::files;

const BATCH: usize = 4096;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of self-play games, such as the shards of a run
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The network file to write
    #[arg(short, long)]
    output: PathBuf,
    /// A network to go on from [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The learning rate at its height
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How much of a position's label comes from the next position's, and not from its own score
    #[arg(long, default_value_t = 0.75)]
    lambda: f32,
    /// For the first weights and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!((0.0..=1.0).contains(&args.lambda), "--lambda is from 0 to 1");
    let mut luck = Rng::with_seed(args.seed);
    let (mut training, held_out) = samples::load(&args.games, args.lambda)?;
    ensure!(!training.is_empty(), "the games have no positions to learn from");
    eprintln!("{} positions to learn from, {} held out", training.len(), held_out.len());

    let mut model = match &args.from {
        Some(path) => {
            files::network(Some(path))?;
            quantise::from_file(&files::read(path)?)
        }
        None => Model::random(&mut luck),
    };
    let mut adam = Adam::new(args.rate, args.epochs * training.len().div_ceil(BATCH));
    let mut gradient = bytemuck::zeroed_box::<Model>();
    for epoch in 1..=args.epochs {
        luck.shuffle(&mut training);
        let mut error = 0.0;
        for batch in training.chunks(BATCH) {
            error += f64::from(model::backpropagate(&model, batch, &mut gradient));
            adam.step(&mut model, &mut gradient);
        }
        eprintln!("epoch {epoch}: error {:.5}", (error / training.len() as f64).sqrt());
    }

    let file = quantise::to_file(&model);
    eprintln!(
        "held out, in integers: error {:.5}",
        error_of(&Network::from_bytes(&file)?, &held_out)
    );
    files::write(&args.output, &file)
}

/// The root mean square error in the expectation.
fn error_of(network: &Network, samples: &[Sample]) -> f64 {
    let square = |sample: &Sample| {
        f64::from(network.evaluate(&sample.position()).expectation() - sample.label).powi(2)
    };
    (samples.iter().map(square).sum::<f64>() / samples.len().max(1) as f64).sqrt()
}
