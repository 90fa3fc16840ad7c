//! The Solve button.

use std::time::Duration;

use tammi_core::Game;

use crate::{
    question::{Answer, Finding, Question, Topic},
    solved::Solved,
    table::Table,
};

/// How long the first look takes, and each further one.
const LOOKS: [Duration; 3] =
    [Duration::from_secs(5), Duration::from_secs(30), Duration::from_secs(180)];

/// A position of a [`Table`] that is being solved, or has been.
#[derive(Clone, Debug)]
pub struct Solving {
    game: Game,
    look: usize,
    is_thinking: bool,
    solved: Option<Solved>,
}

impl Solving {
    /// Starts on the position shown, unless nobody can move there or it is in a tournament game.
    pub fn new(table: &Table) -> Option<Self> {
        let game = table.game_to_search();
        let may = game.outcome().is_none() && !table.session().is_tournament();
        may.then_some(Self { game, look: 0, is_thinking: true, solved: None })
    }

    /// Whether it still bears on the position shown, which is the problem or a step of its solution.
    pub fn applies_to(&self, table: &Table) -> bool {
        let moves = self.solved.iter().flat_map(Solved::moves);
        let mut later = moves.scan(self.game.position(), |position, mv| {
            *position = position.play_unchecked(mv);
            Some(*position)
        });
        !table.session().is_tournament()
            && (self.is_at_start(table) || later.any(|it| it == table.position()))
    }

    /// Whether the position shown is the problem itself, so that its line can be added there.
    pub fn is_at_start(&self, table: &Table) -> bool {
        table.position() == self.game.position()
    }

    /// What the computer should be thinking about.
    pub fn question(&self) -> Option<Question> {
        self.time().map(|time| Question::about(Topic::Problem(self.game.clone(), time)))
    }

    /// The most that it takes, while it is thinking.
    pub fn time(&self) -> Option<Duration> {
        self.is_thinking.then_some(LOOKS[self.look])
    }

    /// Takes the computer's answer.
    pub fn hear(&mut self, answer: &Answer) {
        if let Finding::Solved(solved) = &answer.finding
            && answer.is_to(self.question())
        {
            (self.is_thinking, self.solved) = (false, Some(solved.clone()));
        }
    }

    /// What the last look found.
    pub fn solved(&self) -> Option<&Solved> {
        self.solved.as_ref()
    }

    /// Whether something is left in doubt that a longer look might settle.
    pub fn may_look_longer(&self) -> bool {
        let is_open = |it: &Solved| it.outcome().is_none() || !it.not_ruled_out().is_empty();
        !self.is_thinking
            && self.look + 1 < LOOKS.len()
            && self.solved.as_ref().is_some_and(is_open)
    }

    /// Asks again, with more time.
    pub fn look_longer(&mut self) {
        if self.may_look_longer() {
            (self.look, self.is_thinking) = (self.look + 1, true);
        }
    }
}
