//! Measures the mends: puts one legal but wrong move into each game of a file, and looks for the true one.
//!
//! `cargo run --release -p tammi-pdn --example mend_trial -- games.pdn [EVERY]`

use std::{error::Error, fs::File, time::Instant};

use tammi_pdn::{Reader, Status, tammi_core::Move};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let file = File::open(args.next().ok_or("name a file of games")?)?;
    let every = args.next().map_or(Ok(1), |every| every.parse::<usize>())?.max(1);
    let mut random = fastrand::Rng::with_seed(1);
    let (mut ranks, mut unseen, mut slowest) = (Vec::new(), 0, 0.0_f64);
    for entry in Reader::new(file).step_by(every) {
        let record = entry?.into_record();
        let (mut moves, mut position) = (record.game().moves().to_vec(), record.start());
        let mut choices = Vec::new();
        for (ply, &mv) in moves.iter().enumerate() {
            let others: Vec<_> =
                position.legal_moves().into_iter().filter(|&other| other != mv).collect();
            choices.extend(random.choice(others).map(|other| (ply, other)));
            position = position.play_unchecked(mv);
        }
        let Some((ply, wrong)) = random.choice(choices) else { continue };
        let truth = std::mem::replace(&mut moves[ply], wrong);
        let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
        let text = format!("[FEN \"{}\"]\n{} *", record.start(), moves.join(" "));
        let spoilt = Reader::new(text.as_bytes()).next().ok_or("no game")??;
        if spoilt.status() == Status::Ok {
            unseen += 1;
            continue;
        }
        let clock = Instant::now();
        let mends = spoilt.mends();
        slowest = slowest.max(clock.elapsed().as_secs_f64());
        ranks.push(mends.iter().position(|mend| (mend.ply(), mend.mv()) == (ply + 1, Some(truth))));
    }
    println!("{} games made illegal, and {unseen} left legal", ranks.len());
    for first in [1, 3, 5] {
        let hits = ranks.iter().flatten().filter(|&&rank| rank < first).count();
        println!(
            "true move in the first {first}: {:.1}%",
            100.0 * hits as f64 / ranks.len() as f64
        );
    }
    println!("slowest game: {:.0} ms", 1000.0 * slowest);
    Ok(())
}
