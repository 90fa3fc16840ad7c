//! A game's tags and its tree of moves.

use std::{
    iter,
    ops::{Index, IndexMut},
};

use tammi_core::{Game, Move, MoveError, Position};

use crate::{GameResult, Node, NodeId, Tags};

/// One game: tags, a start position and a tree of legal moves. It prints as PDN.
///
/// `record[id]` is a [`Node`]; indexing panics only for an id from another, larger record.
///
/// ```
/// use tammi_core::Position;
/// use tammi_pdn::{Mark, NodeId, Record};
///
/// let mut record = Record::new();
/// let first = record.add_move(NodeId::ROOT, Position::START.parse_move("11-15")?)?;
/// let other = record.add_move(NodeId::ROOT, Position::START.parse_move("9-13")?)?;
/// record[other].add_mark(Mark::DUBIOUS);
/// assert_eq!(record.end(), first);
///
/// record.make_main_line(other);
/// assert_eq!(record[NodeId::ROOT].children(), [other, first]);
/// # Ok::<(), tammi_core::MoveError>(())
/// ```
#[derive(Debug)]
pub struct Record {
    tags: Tags,
    /// Deleted nodes keep their places, so that an id never comes to mean another move.
    nodes: Vec<Node>,
}

impl Record {
    /// A record of no moves from the usual start.
    pub fn new() -> Self {
        Self::from_position(Position::START)
    }

    /// A record of no moves from any position.
    pub fn from_position(start: Position) -> Self {
        Self::with_tags(Tags::new(), start)
    }

    /// A record whose main line is this game. Its result is left unknown.
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self::from_position(game.start());
        game.moves().iter().fold(NodeId::ROOT, |parent, &mv| record.push(parent, mv));
        record
    }

    pub(crate) fn with_tags(tags: Tags, start: Position) -> Self {
        let mut record = Self { tags, nodes: vec![Node::new(None, start, 0)] };
        if record.tags.get("Result").is_none() {
            record.tags.set_result(GameResult::Unknown);
        }
        if start != Position::START && record.tags.get("FEN").is_none() {
            record.tags.set("FEN", start.to_string());
        }
        record
    }

    /// The tags.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, for editing. The `FEN` that is written is always [`start`](Self::start), whatever is set here.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self[NodeId::ROOT].position
    }

    /// The node, unless it has been deleted.
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.0 as usize).filter(|node| !node.deleted)
    }

    /// The moves of the main line, from the first.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_after(NodeId::ROOT)
    }

    /// The moves that follow a node, taking the first reply each time.
    pub fn line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self[id].children.first().copied()).skip(1)
    }

    /// The moves from the first up to this one.
    pub fn line_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = self.steps_back(id).map(|(id, _)| id).collect();
        line.reverse();
        line
    }

    /// The last node of the main line, which is the root if there are no moves.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// Whether the node is on the main line.
    pub fn is_main_line(&self, id: NodeId) -> bool {
        self.steps_back(id).all(|(id, parent)| self[parent].children.first() == Some(&id))
    }

    /// The game up to a node.
    pub fn game_at(&self, id: NodeId) -> Game {
        let mut game = Game::from_position(self.start());
        for mv in self.line_to(id).into_iter().filter_map(|id| self[id].mv()) {
            game.push(mv).expect("a record holds only legal moves");
        }
        game
    }

    /// The game along the main line.
    pub fn game(&self) -> Game {
        self.game_at(self.end())
    }

    /// The node for this move after `parent`: the one that is there, or else a new last reply.
    ///
    /// # Errors
    /// Says why the move is not legal there.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        if let Some(id) = self.find_move(parent, mv) {
            return Ok(id);
        }
        self[parent].position.play(mv)?;
        Ok(self.push(parent, mv))
    }

    /// The node for this move after `parent`, if the record has one.
    pub fn find_move(&self, parent: NodeId, mv: Move) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].mv() == Some(mv))
    }

    /// Adds a move known to be legal, even beside the same move: annotators repeat one to branch off later.
    pub(crate) fn push(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let id = NodeId(u32::try_from(self.nodes.len()).expect("fewer than 2^32 moves"));
        let before = &mut self[parent];
        before.children.push(id);
        let mut node =
            Node::new(Some((parent, mv)), before.position.play_unchecked(mv), before.ply + 1);
        node.deleted = before.deleted;
        self.nodes.push(node);
        id
    }

    /// Moves the innermost variation that holds this node up one place. Returns whether there was one.
    pub fn promote(&mut self, id: NodeId) -> bool {
        let branch = self.steps_back(id).find_map(|(id, parent)| {
            self.place(id, parent).filter(|&place| place > 0).map(|place| (parent, place))
        });
        if let Some((parent, place)) = branch {
            self[parent].children.swap(place - 1, place);
        }
        branch.is_some()
    }

    /// Makes the line through this node the main line.
    pub fn make_main_line(&mut self, id: NodeId) {
        if self.get(id).is_none() {
            return;
        }
        for (id, parent) in self.steps_back(id).collect::<Vec<_>>() {
            if let Some(place) = self.place(id, parent) {
                self[parent].children[..=place].rotate_right(1);
            }
        }
    }

    /// Deletes a move and all that follows it, or for the root every move. The next variation takes its place.
    pub fn delete(&mut self, id: NodeId) {
        let mut doomed = match self[id].parent() {
            Some(parent) => {
                self[parent].children.retain(|child| *child != id);
                vec![id]
            }
            None => self[id].children.drain(..).collect(),
        };
        while let Some(id) = doomed.pop() {
            self[id].deleted = true;
            doomed.extend(self[id].children.drain(..));
        }
    }

    /// Each node from this one back to the first move, with its parent.
    fn steps_back(&self, id: NodeId) -> impl Iterator<Item = (NodeId, NodeId)> {
        let with_parent = |id: NodeId| self[id].parent().map(|parent| (id, parent));
        iter::successors(with_parent(id), move |&(_, parent)| with_parent(parent))
    }

    fn place(&self, id: NodeId, parent: NodeId) -> Option<usize> {
        self[parent].children.iter().position(|&child| child == id)
    }
}

impl Clone for Record {
    fn clone(&self) -> Self {
        Self { tags: self.tags.clone(), nodes: self.nodes.iter().map(Node::duplicate).collect() }
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new()
    }
}

impl Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

/// For changing a node's notes. Swapping it with another would break the tree.
impl IndexMut<NodeId> for Record {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
