//! `tammi-lab guides`: what the tables say of the lessons' endings.

use std::{
    collections::{BTreeMap, HashMap},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use tammi_ai::{Analysis, Engine, Limit};
use tammi_coach::{
    Aim, Exercise, Lesson, Unit,
    guide::{Entry, Guide, Sequel},
};
use tammi_core::{Game, Move, Position};
use tammi_endgame::{Tables, Verdict};

use crate::files;

/// The turns for which a draw has to be held.
const TURNS_TO_HOLD: usize = 10;
const TURNS_SHOWN: usize = 50;
const PRESSING_NODES: u64 = 5_000;
/// For a position with more pieces than the tables have, and the score there that counts as a win.
const SEARCH_NODES: u64 = 60_000;
const DECISIVE: i32 = 70;
/// Searching is so much slower than looking up that such an exercise gets this share of the turns.
const SEARCHED_SHARE: usize = 40;
/// In the simple endings a search does well enough once the guide has been left.
const SIMPLE_SHARE: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder of the endgame tables for seven pieces, with up to four a side
    #[arg(long, value_name = "DIR")]
    endgame: PathBuf,
    /// About how many of the learner's turns to describe in each exercise
    #[arg(long, default_value_t = 1000)]
    turns: usize,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (tables, mut engine) = (files::tables(&args.endgame)?, Engine::new());
    engine.set_tables(tables.clone());
    let mut author = Author { tables, engine, presser: Engine::new() };
    let mut rows = String::new();
    for lesson in Lesson::all() {
        for step in lesson.steps() {
            let start = step.game().start();
            let is_played_out = matches!(step.aim(), Aim::Win | Aim::Trade | Aim::Draw);
            if is_played_out && lesson.unit() != Unit::Tactics {
                let share = match start.occupied().len() {
                    pieces if pieces > author.tables.pieces() => SEARCHED_SHARE,
                    _ if lesson.unit() == Unit::Classics => 1,
                    _ => SIMPLE_SHARE,
                };
                let guide = author.write(step, args.turns / share).context(lesson.key())?;
                eprintln!("{}: {start}, {} turns", lesson.key(), guide.0.len());
                eprintln!("  {}", main_line(&guide, start));
                rows += &(guide.row(start) + "\n");
            }
        }
    }
    files::write(&args.output, rows.as_bytes())
}

struct Author {
    tables: Tables,
    engine: Engine,
    /// With no tables, it finds the tries that a person would have to meet.
    presser: Engine,
}

impl Author {
    /// Takes first the turns that the fewest slow moves lead to. From each, good moves are followed to the end.
    fn write(&mut self, step: &Exercise, turns: usize) -> Result<Guide> {
        let goal = if step.aim() == Aim::Draw { Verdict::Draw } else { Verdict::Win };
        let (start, mut guide) = (step.game().start(), HashMap::new());
        let (mut waiting, mut count) = (BTreeMap::from([((0, 0), (start, 0))]), 0);
        while guide.len() < turns
            && let Some(((detours, _), (mut position, mut turn))) = waiting.pop_first()
        {
            while !guide.contains_key(&position) && !is_finished(step, &position, turn) {
                let entry = self.entry(&position, goal)?;
                let mut ways: Vec<_> = onward(&position, &entry).collect();
                for &(_, next) in &ways {
                    count += 1;
                    waiting
                        .insert((detours + self.cost(&position, &next), count), (next, turn + 1));
                }
                // With no distances to go by, a win is reached by going where the engine likes and has not been.
                if goal == Verdict::Win
                    && self.tables.probe(&position).is_ok_and(|it| it.plies().is_none())
                {
                    ways.retain(|(_, next)| !guide.contains_key(next));
                    ways.sort_by_cached_key(|(_, next)| -self.press(next).score().centimen());
                } else {
                    ways.retain(|&(mv, _)| mv == entry.best);
                }
                guide.insert(position, entry);
                (position, turn) = (ways.first().map_or(position, |it| it.1), turn + 1);
            }
        }
        if goal == Verdict::Win {
            guide = shortened(step, guide);
        }
        ensure!(guide.contains_key(&start), "no way to the end was found");
        Ok(Guide(guide))
    }

    fn press(&mut self, position: &Position) -> Analysis {
        self.presser.search(&Game::from_position(*position), Limit::nodes(PRESSING_NODES))
    }

    /// How far out of the way a turn leads: one for any choice, and one more for each move that it wastes.
    fn cost(&self, from: &Position, to: &Position) -> usize {
        let moves = |it| self.tables.probe(it).ok().and_then(|it| it.moves());
        1 + moves(from).zip(moves(to)).map_or(0, |(from, to)| (to + 1).saturating_sub(from))
    }

    fn entry(&mut self, position: &Position, goal: Verdict) -> Result<Entry> {
        let mut sequels = Vec::new();
        for mv in position.sorted_moves() {
            let (verdict, reply) = self.judge(&position.play_unchecked(mv));
            sequels.push((
                mv,
                match !verdict {
                    verdict if verdict >= goal => Sequel::Works(reply),
                    Verdict::Draw => Sequel::Draws,
                    _ => Sequel::Loses,
                },
            ));
        }
        let works = sequels.iter().filter(|it| matches!(it.1, Sequel::Works(_))).map(|it| it.0);
        let favourite = self.judge(position).1;
        let best = works.min_by_key(|&mv| Some(mv) != favourite);
        Ok(Entry { best: best.with_context(|| format!("{position} is no {goal:?}"))?, sequels })
    }

    /// How a position stands, and its best move.
    fn judge(&mut self, position: &Position) -> (Verdict, Option<Move>) {
        let game = Game::from_position(*position);
        let Ok(values) = self.tables.moves(position, 0) else {
            let analysis = self.engine.search(&game, Limit::nodes(SEARCH_NODES));
            let verdict = match analysis.score().centimen() {
                DECISIVE.. => Verdict::Win,
                score if -score >= DECISIVE => Verdict::Loss,
                _ => Verdict::Draw,
            };
            return (verdict, analysis.best_move());
        };
        let Some(&(first, value)) = values.first() else { return (Verdict::Loss, None) };
        let is_measured = values.iter().all(|it| it.1.plies().is_some());
        // The tables know no best among draws, and without distances they would have the loser give up a man.
        if value.verdict() == Verdict::Win || value.verdict() == Verdict::Loss && is_measured {
            return (value.verdict(), Some(first));
        }
        let natural = self.press(position).best_move();
        let is_as_good =
            |&mv: &Move| values.iter().any(|it| (it.0, it.1.verdict()) == (mv, value.verdict()));
        (value.verdict(), natural.filter(is_as_good).or(Some(first)))
    }
}

/// Each move that works, with the turn that it and the reply lead to, or the end of the game.
fn onward(position: &Position, entry: &Entry) -> impl Iterator<Item = (Move, Position)> {
    entry.sequels.iter().filter_map(|&(mv, sequel)| {
        let (Sequel::Works(reply), after) = (sequel, position.play_unchecked(mv)) else {
            return None;
        };
        Some((mv, reply.map_or(after, |reply| after.play_unchecked(reply))))
    })
}

/// The turns from which the end can be reached, each with the quickest way there as its best move, so that hints never
/// go round in a circle.
fn shortened(step: &Exercise, mut open: HashMap<Position, Entry>) -> HashMap<Position, Entry> {
    let mut settled = HashMap::new();
    loop {
        let nearest = open.extract_if(|position, entry| {
            let ways = onward(position, entry)
                .filter(|(_, next)| settled.contains_key(next) || is_finished(step, next, 0));
            let best = ways.map(|it| it.0).min_by_key(|&mv| mv != entry.best);
            best.map(|best| entry.best = best).is_some()
        });
        let nearest: Vec<_> = nearest.collect();
        if nearest.is_empty() {
            return settled;
        }
        settled.extend(nearest);
    }
}

fn is_finished(step: &Exercise, position: &Position, turn: usize) -> bool {
    let has_held = step.aim() == Aim::Draw && turn >= TURNS_TO_HOLD;
    position.outcome().is_some() || has_held || step.has_gained(position)
}

/// What the hints would have the learner play, with the replies, for the author to look over.
fn main_line(guide: &Guide, start: Position) -> String {
    let turn = |at: &Position| {
        let entry = guide.entry(at)?;
        let Sequel::Works(reply) = entry.sequel(entry.best) else { return None };
        Some((
            at.play_unchecked(entry.best).play_unchecked(reply?),
            format!("{} {}", entry.best, reply?),
        ))
    };
    let turns = std::iter::successors(turn(&start), |(at, _)| turn(at));
    turns.take(TURNS_SHOWN).map(|it| it.1).collect::<Vec<_>>().join(" ")
}
