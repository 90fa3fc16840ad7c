//! Going through a repertoire, with the other side played for the player.

use std::{
    collections::{HashMap, HashSet},
    ops::ControlFlow,
};

use tammi_core::{Game, Move, Position};
use tammi_pdn::Record;
use tammi_session::{Player, Session};

use super::{Attempt, Drills, Repertoire, Workload};

/// A position that is missed is asked again once so many other lines have been played, or when there are no others.
const LINES_BETWEEN: usize = 2;

/// Why a position is to be asked. The more pressing is the less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Missed,
    Due,
    New,
    /// Nothing was due, and the player is going through it all the same.
    Early,
}

/// What came of a move in a drill.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// It is in the repertoire, and has been played.
    #[non_exhaustive]
    Right {
        /// The move.
        mv: Move,
        /// The opponent's reply, unless the line is over.
        reply: Option<Move>,
        /// The repertoire's comments on the two.
        notes: Vec<String>,
    },
    /// It is not, and the player is to play one of these.
    #[non_exhaustive]
    Wrong {
        /// The move that was tried. `None` if the player asked to be shown.
        mv: Option<Move>,
        /// The repertoire's.
        answers: Vec<Move>,
    },
}

impl Response {
    /// The move to point out on the board, after a miss.
    pub fn answer(&self) -> Option<Move> {
        if let Self::Wrong { answers, .. } = self { answers.first().copied() } else { None }
    }
}

/// One sitting with a repertoire. It asks what was missed, what is due and what is new, a line at a time, and needs no engine.
///
/// A line begins where it parts from those that have just been played, and ends when there is nothing more to ask along it.
#[derive(Clone, Debug)]
pub struct Drill {
    repertoire: Repertoire,
    workload: Workload,
    wanted: HashMap<Position, Need>,
    /// Positions that were missed, each with the number of the line that it was missed in.
    missed: Vec<(usize, Position)>,
    /// Those that have been played right in this sitting, at once or after a miss.
    played: HashSet<Position>,
    line: Game,
    lines: usize,
    is_line_over: bool,
    /// Whether the position on the board has been missed.
    has_slipped: bool,
    attempt: Option<Attempt>,
    /// The first tries that were right, and those that were not.
    score: [usize; 2],
}

impl Drill {
    /// Sets out the first line. If nothing is due or new, it goes through everything. `now` is in seconds from the start of 1970.
    pub fn new(repertoire: Repertoire, drills: &Drills, now: u64) -> Self {
        let workload = drills.workload(&repertoire, now);
        let need = |(position, recall): (_, Option<crate::Recall>)| match recall {
            None => Some((position, Need::New)),
            Some(it) if !it.is_known() => Some((position, Need::Missed)),
            Some(it) if it.is_due(now) => Some((position, Need::Due)),
            _ => (workload.due + workload.new == 0).then_some((position, Need::Early)),
        };
        let wanted = drills.recalls(&repertoire).into_iter().filter_map(need).collect();
        let (missed, played, lines, has_slipped, attempt, score) = Default::default();
        let line = repertoire.roots().first().cloned().unwrap_or_default();
        let mut drill = Self {
            repertoire,
            workload,
            wanted,
            missed,
            played,
            line,
            lines,
            is_line_over: true,
            has_slipped,
            attempt,
            score,
        };
        drill.next_line();
        drill
    }

    /// The repertoire.
    pub fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    /// What there was to drill when it began.
    pub fn workload(&self) -> Workload {
        self.workload
    }

    /// The line on the board.
    pub fn line(&self) -> &Game {
        &self.line
    }

    /// The same as a session to show, in which the player is the one human.
    pub fn session(&self) -> Session {
        self.picture(&self.line)
    }

    /// The same with a move that is about to be [tried](Self::play), to be shown for a moment before what comes of it.
    pub fn session_with(&self, mv: Move) -> Session {
        let mut line = self.line.clone();
        _ = line.push(mv);
        self.picture(&line)
    }

    fn picture(&self, line: &Game) -> Session {
        let (mut record, side) = (Record::from_game(line), self.repertoire.side());
        record.tags_mut().set_player(!side, "Tammi");
        let mut players = [Player::Remote; 2];
        players[side.index()] = Player::Human;
        Session::from_record(record, players)
    }

    /// The number of that line in this sitting, from 1.
    pub fn line_number(&self) -> usize {
        self.lines
    }

    /// Whether it has been played to its end.
    pub fn is_line_over(&self) -> bool {
        self.is_line_over
    }

    /// The positions that are still to be asked.
    pub fn left(&self) -> usize {
        self.wanted.len() + self.missed.len()
    }

    /// Whether the last line is over.
    pub fn is_over(&self) -> bool {
        self.is_line_over && self.left() == 0
    }

    /// How many tries have been right, and how many missed.
    pub fn score(&self) -> [usize; 2] {
        self.score
    }

    /// The last try that counts, once. It is for [`Drills`] to note.
    pub fn take_attempt(&mut self) -> Option<Attempt> {
        self.attempt.take()
    }

    /// Tries a move. `None` if the line is over or the move is not legal, which is no miss.
    pub fn play(&mut self, mv: Move) -> Option<Response> {
        let position = self.line.position();
        if self.is_line_over || !position.is_legal(mv) {
            return None;
        }
        if !self.repertoire.moves(&position).contains(&mv) {
            return Some(self.slip(Some(mv)));
        }
        self.count(Some(mv));
        self.played.insert(position);
        self.has_slipped = false;
        self.line.push(mv).ok()?;

        let way = self
            .way_from(std::slice::from_ref(&self.line))
            .filter(|_| self.line.outcome().is_none());
        let (before_reply, plies) = (self.line.position(), self.line.moves().len());
        let reply = way.and_then(|way| way.moves().get(plies).copied());
        self.is_line_over = reply.is_none_or(|reply| self.line.push(reply).is_err());
        let notes = [(position, Some(mv)), (before_reply, reply)].into_iter();
        let notes = notes.filter_map(|(at, mv)| self.repertoire.note(&at, mv?).map(str::to_owned));
        Some(Response::Right { mv, reply, notes: notes.collect() })
    }

    /// Tells the move, which counts as missing it. `None` if the line is over.
    pub fn show(&mut self) -> Option<Response> {
        (!self.is_line_over).then(|| self.slip(None))
    }

    fn slip(&mut self, mv: Option<Move>) -> Response {
        self.count(None);
        self.has_slipped = true;
        Response::Wrong { mv, answers: self.repertoire.moves(&self.line.position()).to_vec() }
    }

    /// Counts the first try at the position on the board, with its move if that was right.
    fn count(&mut self, right: Option<Move>) {
        let position = self.line.position();
        if self.has_slipped || !self.repertoire.asks(&position) {
            return;
        }
        self.wanted.remove(&position);
        self.missed.retain(|&(_, missed)| missed != position);
        if right.is_none() {
            self.missed.push((self.lines, position));
        }
        self.score[usize::from(right.is_none())] += 1;
        let answers = right.into_iter().chain(self.repertoire.moves(&position).iter().copied());
        self.attempt =
            Some(Attempt { position, answers: answers.collect(), is_right: right.is_some() });
    }

    /// Sets out the next line, if there is one. What was left of an unfinished line is not asked in this sitting.
    pub fn next_line(&mut self) {
        if !self.is_line_over {
            let mut skipped = Vec::new();
            self.repertoire.search(std::slice::from_ref(&self.line), |line| {
                skipped.push(line.position());
                ControlFlow::Continue(())
            });
            for position in skipped {
                self.wanted.remove(&position);
            }
        }
        let (lines, is_last) = (self.lines, self.wanted.is_empty());
        let again =
            self.missed.extract_if(.., |(line, _)| is_last || *line + LINES_BETWEEN <= lines);
        self.wanted.extend(again.map(|(_, position)| (position, Need::Missed)));
        (self.is_line_over, self.has_slipped) = (true, false);

        let roots = self.repertoire.roots();
        let Some(mut way) = self.way_from(roots) else { return };
        let is_its_root = |root: &&Game| way.positions().starts_with(root.positions());
        let given =
            roots.iter().filter(is_its_root).map(|root| root.moves().len()).max().unwrap_or(0);
        let is_unplayed =
            |it: &Position| it.turn() == self.repertoire.side() && !self.played.contains(it);
        let start = way.positions().iter().skip(given).position(is_unplayed);
        while start.is_some_and(|start| way.moves().len() > given + start) {
            way.undo();
        }
        (self.line, self.lines, self.is_line_over) = (way, lines + 1, false);
    }

    /// A line that goes on from one of these to the most pressing position.
    fn way_from(&self, roots: &[Game]) -> Option<Game> {
        let most_pressing = self.wanted.values().min()?;
        let mut found: Option<(&Need, Game)> = None;
        self.repertoire.search(roots, |line| {
            let need = self.wanted.get(&line.position());
            if let Some(need) = need.filter(|&need| found.as_ref().is_none_or(|it| need < it.0)) {
                found = Some((need, line.clone()));
            }
            if need == Some(most_pressing) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        found.map(|(_, line)| line)
    }
}
