//! Another engine in Tammi's place, as the opponent or the analyst.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tammi_arena::{Fault, Player, Seat};
use tammi_core::Side;
use tammi_session::Session;
use tammi_text::{Text, printable, say};

/// Some engines read gigabytes of endgame tables as they start.
const PATIENCE: Duration = Duration::from_secs(45);
const LIBRARY_EXTENSIONS: [&str; 3] = ["dll", "so", "dylib"];

/// Part of the settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choice {
    pub(crate) program: Program,
    /// What the engine called itself when it was chosen.
    pub(crate) name: String,
    pub(crate) plays: bool,
    pub(crate) analyses: bool,
    /// For a move, in a game with no clock.
    pub(crate) seconds: u16,
}

/// A Hub program or, going by its extension, a CheckerBoard library.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Program {
    pub(crate) path: String,
    /// With spaces between them.
    pub(crate) arguments: String,
}

impl Default for Choice {
    fn default() -> Self {
        let (program, name) = Default::default();
        Self { program, name, plays: false, analyses: false, seconds: 1 }
    }
}

impl Choice {
    pub(crate) fn name(&self) -> String {
        printable(&self.name).into_owned()
    }

    /// The side that it plays. When the computer has both, Tammi keeps Black, so the two can be watched.
    pub(crate) fn side(&self, session: &Session) -> Option<Side> {
        let is_engine = |&side: &Side| self.plays && session.player(side).is_engine();
        [Side::White, Side::Black].into_iter().find(is_engine)
    }

    pub(crate) fn fault(&self, text: Text, fault: &Fault) -> String {
        let name = if self.name.is_empty() { say!(text, "outside-unnamed") } else { self.name() };
        say!(
            text,
            "engine-fault",
            name,
            kind = fault.kind().key(),
            detail = printable(fault.detail())
        )
    }
}

impl Program {
    /// Without the quotes that Windows puts round a copied path.
    pub(crate) fn path(&self) -> &Path {
        Path::new(self.path.trim().trim_matches('"'))
    }

    pub(crate) fn is_library(&self) -> bool {
        let extension = self.path().extension().unwrap_or_default();
        LIBRARY_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub(crate) fn start(&self) -> Result<Seat, Fault> {
        let player = if self.is_library() {
            Player::library(self.path())
        } else {
            Player::hub(self.path(), self.arguments.split_whitespace())
        };
        Seat::start(&player, PATIENCE)
    }
}
