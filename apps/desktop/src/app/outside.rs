//! Playing an outside engine's move.

use tammi_session::Command;
use tammi_text::say;

use super::App;
use crate::model::Edit;
use crate::views::dialogs::Dialog;

impl App {
    /// If the engine has failed, says so and gives its side to Tammi, so that the game can go on.
    pub(super) fn hear_outside_engine(&mut self) {
        let Some(reply) = self.engines.outside.reply() else { return };
        let (session, choice) = (self.model.session(), &self.model.settings.outside);
        match reply {
            Ok(mv) => {
                let side = session.game().position().turn();
                if session.guest_name(side).is_none() {
                    self.model.edit(Edit::Tag(side.to_string(), Some(choice.name())));
                }
                self.apply(Command::Play(mv));
            }
            Err(fault) => {
                let text = self.model.text;
                let words =
                    format!("{}\n\n{}", choice.fault(text, &fault), say!(text, "outside-relieved"));
                self.dialogs.push_back(Dialog::Failure("outside-failed", words));
                self.model.settings.outside.plays = false;
            }
        }
    }
}
