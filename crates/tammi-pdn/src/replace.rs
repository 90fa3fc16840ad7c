//! Changing one move in the middle of a record.

use tammi_core::{Move, MoveError, Path};

use crate::{NodeId, Record};

impl Record {
    /// Puts another move in place of this one, with its notes, and plays the moves and variations after it
    /// again from there. Returns the new move's node; the moves after it are new nodes too.
    ///
    /// Nothing is lost. If some later move is no longer legal, the new line stops before it and the old move
    /// stays, whole, as the next variation. Otherwise the old move is deleted, as [`get`](Self::get) tells.
    ///
    /// ```
    /// use tammi_core::{Game, Position};
    /// use tammi_pdn::{NodeId, Record};
    ///
    /// let mut game = Game::new();
    /// for mv in ["9-13", "22-18", "5-9"] {
    ///     game.play(mv)?;
    /// }
    /// let mut record = Record::from_game(&game);
    /// record.replace_move(record[NodeId::ROOT].children()[0], Position::START.parse_move("9-14")?)?;
    /// assert!(record.to_string().ends_with("1. 9-14 22-18 2. 5-9 *\n"));
    /// # Ok::<(), tammi_core::MoveError>(())
    /// ```
    ///
    /// # Errors
    /// Says why the move is not legal there. The root and a deleted node have no move, and stay as they are.
    pub fn replace_move(&mut self, id: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        let Some(parent) = self.get(id).and_then(|node| node.parent()) else { return Ok(id) };
        if self[id].mv() == Some(mv) {
            return Ok(id);
        }
        self[parent].position().play(mv)?;
        let new = self.push(parent, mv);
        let replies = &mut self[parent].children;
        let place = replies.iter().position(|&reply| reply == id).unwrap_or(0);
        replies[place..].rotate_right(1);

        let mut is_whole = true;
        let mut pending = vec![(id, new)];
        while let Some((old, new)) = pending.pop() {
            self[new].notes = self[old].notes.clone();
            for reply in self[old].children.clone() {
                match self[reply].mv().and_then(|mv| self.same_move(new, mv)) {
                    Some(mv) => pending.push((reply, self.push(new, mv))),
                    None => {
                        is_whole = false;
                        // A variation must not take the place of the line that was played.
                        if self[new].children.is_empty() {
                            break;
                        }
                    }
                }
            }
        }
        if is_whole {
            self.delete(id);
        }
        Ok(new)
    }

    /// The move after `parent` with this one's path, or else with its ends.
    fn same_move(&self, parent: NodeId, mv: Move) -> Option<Move> {
        let position = self[parent].position();
        let by_ends = || position.resolve(&Path::from(mv.from()).then(mv.to())?).ok();
        position.resolve(&mv.path()).ok().or_else(by_ends)
    }
}
