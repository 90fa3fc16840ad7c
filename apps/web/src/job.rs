//! What the page asks of its worker, and what the worker does about it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tammi_ai::{Analysis, Engine, Limit, Search, Stop};
use tammi_coach::{Review, Reviewer};
use tammi_core::{Game, Move, Side};
use tammi_pdn::Reader;
use tammi_play::{Answer, Computer, Question};

const LINES: usize = 3;
const ANALYSIS_MEGABYTES: usize = 16;
const GLANCE: Duration = Duration::from_millis(400);
/// Analysis ends by itself, to spare a phone's battery.
const LONG_LOOK: Duration = Duration::from_secs(20);

/// Slow work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// A question from a game or an exercise.
    Answer(Question),
    /// A first look at a position.
    Glance(Game),
    /// A longer one.
    Analyse(Game),
    /// A verdict on each move of a game as PDN, and on its notes.
    Review(String),
    /// What `tammi bench` does.
    Bench,
}

/// What comes of it. A job has any number of reports, and then a last one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    /// The computer's answer.
    Answer(Answer),
    /// The best lines so far.
    Lines {
        /// In plies.
        depth: u32,
        /// The best first.
        lines: Vec<Line>,
        /// Whether the search is over.
        is_last: bool,
    },
    /// This many moves have been reviewed.
    Reviewed(usize),
    /// The whole review.
    Review(Option<Review>),
    /// The nodes, and the seconds that they took.
    Bench(u64, f64),
}

/// One of the best lines.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    /// The side that it leaves better off.
    pub leader: Side,
    /// By how many hundredths of a man; `None` if it wins by force.
    pub lead: Option<u32>,
    /// Its moves.
    pub moves: Vec<Move>,
}

impl Report {
    /// Whether its job is over.
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Reviewed(_) | Self::Lines { is_last: false, .. })
    }
}

impl Job {
    /// Whether it may take so long that a new worker is better than waiting for it. Nothing else can interrupt one.
    pub fn is_long(&self) -> bool {
        match self {
            Self::Answer(question) => question.is_slow(),
            Self::Glance(_) => false,
            Self::Analyse(_) | Self::Review(..) | Self::Bench => true,
        }
    }
}

/// Does jobs, and remembers its work from one to the next.
#[derive(Debug)]
pub struct Worker {
    computer: Computer,
    analyst: Engine,
}

impl Default for Worker {
    fn default() -> Self {
        let mut analyst = Engine::new();
        analyst.set_hash(ANALYSIS_MEGABYTES);
        Self { computer: Computer::new(), analyst }
    }
}

impl Worker {
    /// Does a job, telling `report` how it goes, and gives its last report.
    pub fn work(&mut self, job: &Job, report: impl Fn(Report)) -> Report {
        let search = |time| Search::new(Limit::time(time)).lines(LINES);
        match job {
            Job::Answer(question) => Report::Answer(self.computer.answer(question, Stop::new())),
            Job::Glance(game) => {
                lines(game, &self.analyst.search_with(game, &search(GLANCE), |_| {}), true)
            }
            Job::Analyse(game) => {
                let deepened = |analysis: &Analysis| report(lines(game, analysis, false));
                lines(game, &self.analyst.search_with(game, &search(LONG_LOOK), deepened), true)
            }
            Job::Review(pdn) => {
                let (entry, tell) =
                    (Reader::new(pdn.as_bytes()).next(), |it| report(Report::Reviewed(it)));
                Report::Review(entry.and_then(|it| Reviewer::new().review(it.ok()?.record(), tell)))
            }
            Job::Bench => {
                let (nodes, time) = tammi_ai::bench(None, 1);
                Report::Bench(nodes, time.as_secs_f64())
            }
        }
    }
}

fn lines(game: &Game, analysis: &Analysis, is_last: bool) -> Report {
    let turn = game.position().turn();
    let lines = analysis.lines().iter().map(|line| {
        let (score, centimen) = (line.score(), line.score().centimen());
        Line {
            leader: if centimen < 0 { !turn } else { turn },
            lead: (!score.is_win() && !score.is_loss()).then_some(centimen.unsigned_abs()),
            moves: line.moves().to_vec(),
        }
    });
    Report::Lines { depth: analysis.depth(), lines: lines.collect(), is_last }
}
