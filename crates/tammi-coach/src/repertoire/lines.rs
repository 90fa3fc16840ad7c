//! A repertoire as positions and moves, so that lines which transpose are one.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    ops::ControlFlow,
};

use tammi_core::{Game, Move, Position, Side};
use tammi_openings::Ballot;
use tammi_pdn::{Mark, NodeId, Record};
use tammi_session::Session;

/// The moves that a player means to play with one side, and the replies that they are ready for.
///
/// It is read from any records, with all their variations. A move of the player's that is marked `?` or `??` is a warning, and
/// no part of it. In a record with a `Ballot` tag the ballot's moves are given, not chosen.
///
/// ```
/// use tammi_coach::Repertoire;
/// use tammi_core::{Position, Side};
///
/// let pdn = "1. 11-15 23-19 (22-18 15x22) 2. 8-11 (9-13?) *";
/// let record = tammi_pdn::Reader::new(pdn.as_bytes()).next().unwrap()?.into_record();
/// let repertoire = Repertoire::new(Side::Black, [&record]);
/// assert_eq!(repertoire.moves(&Position::START)[0].to_string(), "11-15");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repertoire {
    side: Side,
    /// Where lines begin: a record's start, or the end of its ballot.
    roots: Vec<Game>,
    /// Every position in it. One at the end of a line has no moves.
    moves: HashMap<Position, Vec<Move>>,
    notes: HashMap<(Position, Move), String>,
}

impl Repertoire {
    /// The lines of these records, for the player of a side.
    pub fn new<'a>(side: Side, records: impl IntoIterator<Item = &'a Record>) -> Self {
        let (roots, moves, notes) = Default::default();
        let (mut all, mut shunned) = (Self { side, roots, moves, notes }, HashSet::new());
        let mut begun = HashSet::new();
        for record in records {
            let root = root_of(record);
            if begun.insert(record[root].position()) {
                all.roots.push(record.game_at(root));
            }
            all.take_in(record, root, &mut shunned);
        }
        // A move that no line plays here is as good as one that does, if it comes to the same position.
        let known: HashSet<_> = all.moves.keys().copied().collect();
        for (&position, moves) in &mut all.moves {
            let is_other_way = |mv: &Move| {
                !moves.contains(mv)
                    && !shunned.contains(&(position, *mv))
                    && known.contains(&position.play_unchecked(*mv))
            };
            let other_ways: Vec<_> =
                position.sorted_moves().into_iter().filter(is_other_way).collect();
            moves.extend(other_ways);
        }
        all
    }

    fn take_in(&mut self, record: &Record, root: NodeId, shunned: &mut HashSet<(Position, Move)>) {
        let mut waiting = vec![root];
        while let Some(id) = waiting.pop() {
            let position = record[id].position();
            let moves = self.moves.entry(position).or_default();
            for &child in record[id].children() {
                let node = &record[child];
                let Some(mv) = node.mv() else { continue };
                let is_bad =
                    node.marks().iter().any(|it| [Mark::MISTAKE, Mark::BLUNDER].contains(it));
                if is_bad && node.side() == self.side {
                    shunned.insert((position, mv));
                    continue;
                }
                if !moves.contains(&mv) {
                    moves.push(mv);
                }
                if !node.comment().is_empty() {
                    self.notes.entry((position, mv)).or_insert_with(|| node.comment().to_owned());
                }
                waiting.push(child);
            }
        }
    }

    /// Takes in the last few plies of a line.
    pub(super) fn extend(&mut self, line: &Game, plies: usize) {
        for (&position, &mv) in line.positions().iter().zip(line.moves()).rev().take(plies) {
            let moves = self.moves.entry(position).or_default();
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        self.moves.entry(line.position()).or_default();
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The player's moves in a position, or the opponent's that it is ready for. The main one is the first.
    pub fn moves(&self, position: &Position) -> &[Move] {
        self.moves.get(position).map_or(&[], Vec::as_slice)
    }

    /// Whether it has no lines.
    pub fn is_empty(&self) -> bool {
        self.roots.is_empty()
    }

    /// Whether one of its lines reaches a position.
    pub fn has(&self, position: &Position) -> bool {
        self.moves.contains_key(position)
    }

    /// The comment on a move.
    pub fn note(&self, position: &Position, mv: Move) -> Option<&str> {
        self.notes.get(&(*position, mv)).map(String::as_str)
    }

    /// Only the lines that go on from this one, such as a ballot.
    #[must_use]
    pub fn after(self, line: &Game) -> Self {
        let later = self.roots.iter().filter(|root| root.positions().contains(&line.position()));
        let mut roots: Vec<_> =
            later.filter(|it| it.position() != line.position()).cloned().collect();
        if self.has(&line.position()) {
            roots.insert(0, line.clone());
        }
        Self { roots, ..self }
    }

    /// Only the replies that one opponent has played, the commonest first, wherever they have played any that it has.
    /// `played` gives their moves at the end of a line, each with its number of games.
    #[must_use]
    pub fn against(mut self, mut played: impl FnMut(&Game) -> Vec<(Move, u64)>) -> Self {
        let mut narrowed = Vec::new();
        self.for_each(|line| {
            let moves = self.moves(&line.position());
            if line.position().turn() != self.side && moves.len() > 1 {
                let mut theirs = played(line);
                theirs.retain(|(mv, _)| moves.contains(mv));
                theirs.sort_by_key(|&(_, games)| Reverse(games));
                narrowed.push((line.position(), Vec::from_iter(theirs.into_iter().map(|it| it.0))));
            }
        });
        self.moves.extend(narrowed.into_iter().filter(|(_, moves)| !moves.is_empty()));
        self
    }

    /// Whether the player has something to remember in a position.
    pub(super) fn asks(&self, position: &Position) -> bool {
        position.turn() == self.side
            && !self.moves(position).is_empty()
            && position.count_moves() > 1
    }

    pub(super) fn roots(&self) -> &[Game] {
        &self.roots
    }

    /// Visits a line to each position, main lines first.
    pub(super) fn for_each(&self, mut visit: impl FnMut(&Game)) {
        self.search(&self.roots, |line| {
            visit(line);
            ControlFlow::Continue(())
        });
    }

    /// The same from these lines on, until the visitor has found what it is looking for.
    pub(super) fn search(&self, roots: &[Game], mut visit: impl FnMut(&Game) -> ControlFlow<()>) {
        let mut seen = HashSet::new();
        for root in roots {
            let (mut line, mut waiting) = (root.clone(), vec![(root.moves().len(), None)]);
            while let Some((plies, mv)) = waiting.pop() {
                while line.moves().len() > plies {
                    line.undo();
                }
                if mv.is_some_and(|mv| line.push(mv).is_err()) || !seen.insert(line.position()) {
                    continue;
                }
                if visit(&line).is_break() {
                    return;
                }
                let moves = self.moves(&line.position()).iter().rev();
                waiting.extend(moves.map(|&mv| (line.moves().len(), Some(mv))));
            }
        }
    }
}

/// The ballot that a record says was drawn.
pub(super) fn ballot_of(record: &Record) -> Option<&'static Ballot> {
    record.tags().get("Ballot")?;
    Session::from_record(record.clone(), Default::default()).ballot()
}

/// The end of the record's ballot, unless it has other moves in place of the ballot's.
fn root_of(record: &Record) -> NodeId {
    let drawn = ballot_of(record).map_or(0, |ballot| ballot.game().moves().len());
    let only_reply = |at: NodeId, _| <[_; 1]>::try_from(record[at].children()).ok().map(|[it]| it);
    (0..drawn).try_fold(NodeId::ROOT, only_reply).unwrap_or(NodeId::ROOT)
}
