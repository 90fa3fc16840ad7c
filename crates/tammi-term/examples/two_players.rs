//! The smallest game for two people at one keyboard.
//!
//! `cargo run -p tammi-term --example two_players`

use std::time::Duration;

use tammi_session::{Command, Options, Session};
use tammi_term::{Look, Prompt, Screen};
use tammi_text::Language;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut session = Session::new(&Options::default());
    let (mut screen, mut prompt) =
        (Screen::new(Look::Tournament, Language::of_user()), Prompt::new()?);
    let (text, now) = (screen.text(), Duration::ZERO);
    screen.show(&session, now)?;
    while session.outcome().is_none() {
        let position = session.game().position();
        prompt.complete_for(&position, text);
        let Some(line) = prompt.read("> ")? else { break };
        match position.parse_move(&line) {
            Ok(mv) => {
                session
                    .apply(Command::Play(mv), now)?
                    .iter()
                    .for_each(|it| screen.say(text.event(it)));
                screen.redraw();
                screen.show(&session, now)?;
            }
            Err(refusal) => screen.refuse(&text.move_error(&refusal)),
        }
    }
    Ok(())
}
