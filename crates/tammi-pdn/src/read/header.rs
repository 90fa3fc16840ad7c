//! What the tags say about a game: its rules, its start and its result.

use std::ops::Range;

use tammi_core::{FenError, Position, Setup};

use super::{
    Draft,
    lex::{Kind, level},
    shape,
    split::Extent,
    tag::{self, Form},
};
use crate::{
    Diagnostic, Problem, Record, Tags,
    characters::{excerpt, is_quote},
    escape::unescape,
    result::plain_spelling,
};

/// Words in a `Variant` or `GameType` tag that name other rules. They outrank "American", as in American Pool.
#[rustfmt::skip]
const OTHER_GAMES: [&str; 26] = [
    "anti", "armenian", "brazil", "breakthrough", "canad", "chess", "czech", "dameo", "fris", "frysk", "giveaway",
    "international", "italian", "jamaica", "losing", "polish", "pool", "portug", "russian", "shashki", "spanish",
    "spantsiretti", "suicide", "thai", "turkish", "10x10",
];

/// What is known of the rules before the moves are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// A tag says so.
    English,
    /// The tags do not say, which is usual in English files.
    Unstated,
    /// There are no tags, so the moves were probably pasted.
    Untagged,
}

#[derive(Default)]
pub(crate) struct Header {
    tags: Tags,
    /// Where each tag was written, under its name there.
    spans: Vec<(&'static str, Range<usize>)>,
    has_tags: bool,
    draft: Draft,
}

impl Header {
    pub(super) fn read(text: &str, extent: &Extent) -> Self {
        let (mut header, tokens) = (Self::default(), &extent.tokens);
        for (_, token) in level(tokens, 0..tokens.len()) {
            let written = &text[token.span()];
            match token.kind {
                Kind::Tag => header.add_written(written, token.span()),
                Kind::Fen => header.add("FEN", bare_fen(written).to_owned(), token.span()),
                Kind::Result => header.add_marker(written, token.span()),
                _ => {}
            }
        }
        if let Some((fen, span)) = &extent.gloss.fen {
            header.tags.remove("FEN");
            header.add("FEN", fen.clone(), span.clone());
        }
        if let Some((result, span)) = &extent.gloss.result {
            header.add_marker(result.as_str(), span.clone());
        }
        header.settle_turn(text, extent);
        header
    }

    /// The standard lets `?` stand for the side to move, which the first move then shows.
    fn settle_turn(&mut self, text: &str, extent: &Extent) -> Option<()> {
        let pieces = self.tags.get("FEN")?.trim_start().strip_prefix('?')?;
        let mut setup: Setup = format!("B{pieces}").parse().ok()?;
        let mut tokens = level(&extent.tokens, 0..extent.tokens.len());
        let (_, first) = tokens.find(|(_, token)| token.kind == Kind::Move)?;
        let path = shape::path(&text[first.span()], extent.gloss.turned).ok()?;
        setup.set_turn(setup.piece_at(path.start())?.side());
        self.tags.set("FEN", setup.to_string());
        self.draft.warn(Problem::GuessedTurn(setup.turn()), first.span());
        Some(())
    }

    /// Tags that have no places of their own in the text.
    pub(crate) fn from_tags(tags: Tags) -> Self {
        Self { tags, ..Self::default() }
    }

    fn add_written(&mut self, written: &str, span: Range<usize>) {
        let Some(tag) = tag::parse(written) else { return };
        if tag.form == Form::Sloppy {
            self.draft.warn(Problem::SloppyTag(excerpt(&tag.name, 40)), span.clone());
        }
        self.has_tags = true;
        self.add(&tag.name, unescape(tag.value, true), span);
    }

    fn add(&mut self, name: &str, value: String, span: Range<usize>) {
        if let Some(earlier) = self.tags.known(name).map(str::to_owned) {
            if value.trim().is_empty() || value.trim() == earlier {
                return;
            }
            self.draft.warn(Problem::RepeatedTag(excerpt(name, 40)), span.clone());
            self.set_aside(name, earlier);
        }
        if let Some(&name) =
            ["FEN", "GameType", "Variant"].iter().find(|known| known.eq_ignore_ascii_case(name))
        {
            self.spans.push((name, span));
        }
        self.tags.set(name, value);
    }

    /// Keeps a value that another has displaced, as `Event_1`.
    fn set_aside(&mut self, name: &str, value: String) {
        // A long name is cut short to leave room for the number.
        let prefix = format!("{}_", &name[..name.floor_char_boundary(40)]);
        let is_numbered = |other: &str| {
            other.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(&prefix))
        };
        let taken = self.tags.iter().filter(|(other, _)| is_numbered(other)).count();
        let mut names = (taken + 1..).map(|number| format!("{prefix}{number}"));
        if let Some(free) = names.find(|name| self.tags.get(name).is_none()) {
            self.tags.set(&free, value);
        }
    }

    /// Weighs the result after the moves against the tag's.
    fn add_marker(&mut self, written: &str, span: Range<usize>) {
        let Some(marker) = plain_spelling(written).filter(|&marker| marker != "*") else { return };
        let tag = self.tags.get("Result").unwrap_or_default().to_owned();
        match plain_spelling(&tag) {
            Some("*") => self.tags.set("Result", marker),
            Some(_) if Some(self.tags.result()) == crate::GameResult::from_text(marker) => {}
            Some(_) => self.draft.warn(Problem::ResultsDiffer(marker.to_owned()), span),
            None => {
                self.set_aside("Result", tag);
                self.tags.set("Result", marker);
            }
        }
    }

    pub(super) fn rules(&self) -> Rules {
        match self.stated_rules() {
            Some((_, true)) => Rules::English,
            _ if self.has_tags => Rules::Unstated,
            _ => Rules::Untagged,
        }
    }

    /// The tag that names the rules, and whether they are English. Any other game outranks English.
    fn stated_rules(&self) -> Option<(&'static str, bool)> {
        let verdicts = ["GameType", "Variant"].into_iter().filter_map(|name| {
            let value = self.tags.known(name)?.to_lowercase();
            let number =
                value.split(',').next()?.trim().parse::<u64>().ok().filter(|_| name == "GameType");
            let mentions = |words: &[&str]| words.iter().any(|word| value.contains(word));
            match number {
                Some(number) => Some((name, number == 21)),
                None if mentions(&OTHER_GAMES) => Some((name, false)),
                None => mentions(&["english", "american", "checkers"]).then_some((name, true)),
            }
        });
        verdicts.min_by_key(|&(_, is_english)| is_english)
    }

    fn start(&self) -> Result<Position, Diagnostic> {
        let at = |name: &str, problem: Problem| {
            let span = self.spans.iter().rfind(|(known, _)| *known == name);
            Diagnostic::new(problem, span.map_or(0..0, |(_, span)| span.clone()))
        };
        if let Some((name, false)) = self.stated_rules() {
            let value = excerpt(self.tags.get(name).unwrap_or_default(), 40);
            return Err(at(name, Problem::OtherGame { tag: name.into(), value }));
        }
        match self.tags.known("FEN").map_or(Ok(Position::START), str::parse) {
            Ok(start) => Ok(start),
            Err(FenError::Square(error))
                if self.rules() != Rules::English
                    && shape::is_on_larger_board(&error)
                    && self.tags.get("FEN").is_some_and(is_large) =>
            {
                Err(at("FEN", Problem::LargerBoard))
            }
            Err(error) => Err(at("FEN", Problem::BadFen(error))),
        }
    }

    /// A record of these tags, ready for its moves unless it has an error.
    pub(crate) fn finish(mut self) -> Draft {
        let start = match self.start() {
            Ok(start) => start,
            Err(error) => return self.refuse(error),
        };
        if self.tags.get("FEN").is_some() {
            self.tags.set("FEN", start.to_string());
        }
        self.tags.drop_algebraic_notation();
        Draft { has_start: true, ..self.into_draft(start) }
    }

    /// A record of these tags alone.
    pub(super) fn refuse(self, error: Diagnostic) -> Draft {
        Draft { error: Some(error), ..self.into_draft(Position::START) }
    }

    fn into_draft(mut self, start: Position) -> Draft {
        if let Some(plain) = self.tags.get("Result").and_then(plain_spelling) {
            self.tags.set("Result", plain);
        }
        Draft { record: Record::with_tags(self.tags, start), ..self.draft }
    }
}

/// The position in `/FEN "…"/`, or in text that is nothing else.
pub(super) fn bare_fen(written: &str) -> &str {
    match written.strip_prefix('/') {
        Some(command) => command.trim_start()["FEN".len()..]
            .trim_matches(|c| is_quote(c) || c == '/' || c == ' '),
        None => written.trim_start_matches(['[', '(']),
    }
}

/// Whether a FEN has more squares past 32 than a slip would make.
fn is_large(fen: &str) -> bool {
    let is_past = |number: &str| number.parse::<u8>().is_ok_and(|number| number > 32);
    fen.split(|c: char| !c.is_ascii_digit()).filter(|number| is_past(number)).count() > 1
        || fen.contains("-50")
}
