//! The coach at a player's elbow: a hint that has been asked for, and a move that is being checked.

use tammi_coach::{Help, Hint, Warning};
use tammi_core::{Move, Position};

/// Each is kept with the place that it is about, and counts only there.
#[derive(Clone, Debug)]
pub(crate) struct Minder<Place> {
    pub(crate) help: Help,
    /// Where a hint has been asked for, and the hint once it is known.
    hint: Option<(Place, Option<Hint>)>,
    /// The place that a move led to, and what is known of that move.
    check: Option<(Place, Check)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Check {
    Wanted(Position, Move),
    Failed(Warning),
}

impl<Place: Copy + PartialEq> Minder<Place> {
    pub(crate) fn new(help: Help) -> Self {
        Self { help, hint: None, check: None }
    }

    /// Forgets what does not concern the place that is `shown`, or that where the game `stands`.
    pub(crate) fn follow(&mut self, shown: Place, stands: Place) {
        self.hint.take_if(|(place, _)| *place != shown);
        self.check.take_if(|(place, _)| *place != stands);
    }

    /// Asking again tells more.
    pub(crate) fn ask_for_hint(&mut self, place: Place) {
        self.hint = Some((place, self.hint(place).map(Hint::further)));
    }

    pub(crate) fn wants_hint(&self, place: Place) -> bool {
        self.hint == Some((place, None))
    }

    pub(crate) fn give_hint(&mut self, place: Place, position: &Position, mv: Option<Move>) {
        self.hint = mv.map(|mv| (place, Some(Hint::new(position, mv, self.help.hint_steps))));
    }

    pub(crate) fn hint(&self, place: Place) -> Option<Hint> {
        self.hint.filter(|it| it.0 == place)?.1
    }

    /// Only a move that seems to lose a piece is worth the engine's time.
    pub(crate) fn watch(&mut self, place: Place, before: Position, mv: Move) {
        let is_suspect = self.help.warnings && Warning::by_count(&before, mv).is_some();
        self.check = is_suspect.then_some((place, Check::Wanted(before, mv)));
    }

    pub(crate) fn check(&self) -> Option<&Check> {
        self.check.as_ref().map(|(_, check)| check)
    }

    /// With no warning, the game goes on.
    pub(crate) fn settle(&mut self, warning: Option<Warning>) {
        self.check =
            self.check.take().zip(warning).map(|(it, warning)| (it.0, Check::Failed(warning)));
    }
}
