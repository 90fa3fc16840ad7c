//! The text of a game that does not replay, kept as tokens so that it can be read again with other moves.

use std::{fmt::Write, ops::Range};

use tammi_core::{Move, Path};

use super::{
    draft::Draft,
    input::Place,
    lex::{Gap, Kind, Token, level, link_brackets},
    shape,
    split::Extent,
    tree,
};
use crate::{Problem, escape::push_comment};

/// A game at the start of the window.
pub(crate) struct Found {
    pub(crate) draft: Draft,
    pub(crate) score: Option<Box<Score>>,
    pub(crate) length: usize,
    pub(crate) terminated: bool,
    /// Whether the text may have ended too soon to tell.
    pub(crate) wants_more: bool,
    /// How many lines after this game are known to be a game each.
    pub(crate) listed: usize,
    /// Whether the game goes on past `length`.
    pub(crate) cut_short: bool,
}

impl Found {
    pub(crate) fn whole(draft: Draft, length: usize) -> Self {
        Self {
            draft,
            score: None,
            length,
            terminated: true,
            wants_more: false,
            listed: 0,
            cut_short: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Score {
    /// The game's own text, and after it what the edits have brought.
    text: String,
    extent: Extent,
    /// Where the text begins in its file, unless it is a string in JSON.
    place: Option<Place>,
}

/// A move of the main line as the text has it, or something garbled that stands for one.
pub(crate) struct Written<'a> {
    pub(crate) text: &'a str,
    pub(crate) path: Option<Path>,
    token: usize,
}

impl Score {
    /// Reads a game, and keeps its score if a move is what is wrong.
    pub(crate) fn read(text: &str, extent: Extent, place: Option<Place>) -> Found {
        let mut found = Found::whole(tree::interpret(text, &extent), extent.length);
        (found.terminated, found.wants_more) = (extent.terminated, extent.wants_more);
        if found
            .draft
            .error
            .as_ref()
            .is_some_and(|error| error.ply().is_some() && error.problem != Problem::UnclearMove)
        {
            let text = &text
                [..extent.tokens.iter().map(|token| token.end()).fold(extent.length, usize::max)];
            found.score = Some(Box::new(Self { text: text.to_owned(), extent, place }));
        }
        found
    }

    pub(crate) fn main_line(&self) -> Vec<Written<'_>> {
        let mut previous = Kind::Prose;
        let written = |(index, token): (usize, Token)| {
            let after_number = std::mem::replace(&mut previous, token.kind) == Kind::Number;
            let text = &self.text[token.span()];
            let path = match token.kind {
                Kind::Move => shape::path(text, self.extent.gloss.turned).ok(),
                Kind::Word if shape::is_garbled_move(text, after_number) => None,
                Kind::Garbled => None,
                _ => return None,
            };
            Some(Written { text, path, token: index })
        };
        level(&self.extent.tokens, 0..self.extent.tokens.len()).filter_map(written).collect()
    }

    /// The game with these moves in place of some of its [`main_line`](Self::main_line), and a comment on that.
    pub(crate) fn edited(&self, replaced: Range<usize>, moves: &[Move], note: &str) -> Found {
        let line = self.main_line();
        let (mut text, mut extent) = (self.text.clone(), self.extent.clone());
        let mut add = |kind: Kind, word: &str| {
            let _ = write!(text, " {word}");
            Token::new(kind, Gap::Space, text.len() - word.len()..text.len())
        };
        let mut comment = "{".to_owned();
        push_comment(&mut comment, note);
        let comment = add(Kind::Comment, &(comment + "}"));
        let new: Vec<_> = moves.iter().map(|mv| add(Kind::Move, &mv.to_string())).collect();

        if let Some(first) = line.get(replaced.start).map(|written| written.token) {
            // From the back, so that the indices hold. Notes and variations stay at their plies.
            let old = line.iter().take(replaced.end).skip(replaced.start);
            for (offset, written) in old.enumerate().rev() {
                extent.tokens.splice(written.token..=written.token, new.get(offset).copied());
            }
            extent.tokens.splice(first..first, new.iter().skip(replaced.len()).copied());
            extent.tokens.insert(first + usize::from(!new.is_empty()), comment);
            link_brackets(&mut extent.tokens);
        }
        let own = extent.length;
        let mut found = Self::read(&text, extent, self.place);
        let draft = &mut found.draft;
        for diagnostic in draft.error.iter_mut().chain(&mut draft.warnings) {
            if diagnostic.span.end > own || self.place.is_none() {
                diagnostic.span = 0..0;
            }
        }
        draft.locate(&text, self.place.unwrap_or(Place::START));
        found
    }
}
