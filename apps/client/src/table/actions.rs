//! What each typed line does. An error here is a sentence for the player, and the game goes on.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use tammi_online::{Act, wire::DrawAction};
use tammi_store::GameFile;
use tammi_term::{Input, help_for};
use tammi_text::say;

use super::Table;

const COMMANDS: [&str; 15] = [
    "moves", "draw", "accept", "decline", "resign", "rematch", "list", "save", "board", "flip",
    "set", "fen", "rules", "help", "quit",
];

impl Table {
    pub(super) fn act(&mut self, input: Input) -> Result<()> {
        let text = self.screen.text();
        match input {
            Input::Move(typed) => self.play(&typed)?,
            Input::Draw => self.live.act(Act::Draw(DrawAction::Offer)),
            Input::Accept => self.live.act(Act::Draw(DrawAction::Accept)),
            Input::Decline => self.live.act(Act::Draw(DrawAction::Decline)),
            Input::Resign => self.live.act(Act::Resign),
            Input::Rematch => self.live.act(Act::Rematch),
            Input::Moves => self.screen.list_legal_moves(&self.live.state().fen),
            Input::List => self.screen.list_game(&self.session()),
            Input::Board => self.screen.redraw(),
            Input::Fen => self.screen.say(self.live.state().fen.to_string()),
            Input::Rules => self.screen.say(text.rules().join("\n")),
            Input::Flip => self.screen.flip(),
            Input::Set(look) => self.screen.set_look(look),
            Input::Save(path) => self.save(&path)?,
            Input::Help | Input::MoreHelp => self.screen.say(help_for(&COMMANDS, &text)),
            _ => bail!(say!(text, "online-not-here")),
        }
        Ok(())
    }

    fn play(&mut self, typed: &str) -> Result<()> {
        let (text, state) = (self.screen.text(), self.live.state());
        ensure!(state.awaited().is_some(), text.standing(state, None));
        ensure!(self.live.is_own_move(), say!(text, "online-not-your-move"));
        let mv = self.screen.read_move(&state.fen, typed).map_err(|reason| anyhow!(reason))?;
        self.live.play(mv);
        Ok(())
    }

    /// Saving to the same file again replaces this game there.
    fn save(&mut self, path: &Path) -> Result<()> {
        let (text, record) = (self.screen.text(), self.session().record_so_far());
        if path == Path::new("-") {
            self.screen.say(record.to_string());
            return Ok(());
        }
        self.file.take_if(|file| !file.is_at(path));
        let file = self.file.get_or_insert_with(|| GameFile::new(path));
        let index = file.save(&record).map_err(|error| anyhow!(text.store_error(&error)))?;
        self.screen.say(say!(
            text,
            "play-saved",
            number = index + 1,
            file = path.display().to_string()
        ));
        Ok(())
    }
}
