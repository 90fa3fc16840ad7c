//! Finds the games of a JSON file one at a time: the items of an array, or objects one after another.

use std::io::{self, Read};

use serde::{Deserialize, de::IgnoredAny};

use super::{
    form::{GameForm, VERSION},
    load,
};
use crate::{
    Limit, Problem,
    characters::{excerpt, is_blank},
    read::{Draft, Found, Input},
};

/// Whether text begins as JSON, and not as a PDN tag or comment.
pub(crate) fn begins(text: &str) -> bool {
    let after = |bracket: char| text.strip_prefix(bracket).map(str::trim_start);
    let key = after('{').and_then(|rest| rest.strip_prefix('"')?.split_once('"'));
    after('[').is_some_and(|rest| rest.is_empty() || rest.starts_with(['{', ']']))
        || key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

#[derive(Default)]
pub(crate) struct Frame {
    in_array: bool,
    /// After damage, games are taken line by line, or each could be scanned to the end of the file.
    damaged: bool,
}

impl Frame {
    /// The frame around the games of a text that begins so.
    pub(crate) fn inside(text: &str) -> Self {
        Self { in_array: text.starts_with('['), damaged: false }
    }

    pub(crate) fn find<R: Read>(&mut self, input: &mut Input<R>) -> io::Result<Option<Found>> {
        while input.skip(|c| is_blank(c) || c == ',')? {
            if !input.window().starts_with(if self.in_array { ']' } else { '[' }) {
                return find_game(input, self.damaged).map(Some);
            }
            self.in_array = !self.in_array;
            input.consume(1);
        }
        let cut_off = std::mem::take(&mut self.in_array);
        let problem = Problem::BadJson("the file ends before its closing ]".to_owned());
        Ok(cut_off.then(|| Found::whole(Draft::refusal(problem, 0..0), 0)))
    }

    /// Goes on from the next line that begins an object, since games are written one to a line.
    pub(crate) fn recover<R: Read>(&mut self, input: &mut Input<R>) -> io::Result<()> {
        self.damaged = true;
        input.skip_to(|text| text.find("\n{"))?;
        self.in_array &= !input.window().is_empty();
        Ok(())
    }
}

/// `by_line` says that the game ends, at the latest, before the next line that begins an object.
fn find_game<R: Read>(input: &mut Input<R>, by_line: bool) -> io::Result<Found> {
    let most = Limit::JsonGame.most();
    loop {
        let window = input.window();
        let next_game = || window.find("\n{");
        let bound = by_line.then(next_game).flatten();
        let text = &window[..bound.unwrap_or(window.len())];
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let Some(Err(error)) = values.next() else {
            return Ok(game(&text[..values.byte_offset()]));
        };
        // The damage may show only in the next game, which must not be lost with this one.
        let length = next_game().unwrap_or(window.len());
        if !(error.is_eof() && bound.is_none() && input.widen(most)?) {
            let draft =
                if length > most { too_long() } else { refusal(&input.window()[..length], &error) };
            return Ok(Found { cut_short: true, ..Found::whole(draft, length) });
        }
    }
}

fn too_long() -> Draft {
    Draft::refusal(Problem::OverLimit(Limit::JsonGame), 0..0)
}

fn game(text: &str) -> Found {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    if text.len() > Limit::JsonGame.most() {
        return Found::whole(too_long(), text.len());
    }
    let draft = match serde_json::from_str::<GameForm>(text) {
        Ok(form) => return load::game(form, text),
        Err(error) => match serde_json::from_str(text) {
            Ok(Versioned { version }) if version > VERSION => {
                Draft::refusal(Problem::NewerVersion(version), 0..0)
            }
            _ => refusal(text, &error),
        },
    };
    Found::whole(draft, text.len())
}

/// The error counts lines from the start of the game, so its place is taken out of its words.
fn refusal(text: &str, error: &serde_json::Error) -> Draft {
    let line_start: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = text.floor_char_boundary(line_start + error.column().saturating_sub(1));
    let message = error.to_string();
    let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
    Draft::refusal(Problem::BadJson(excerpt(reason, 200)), at..at)
}
