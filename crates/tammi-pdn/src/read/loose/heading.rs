//! What stands above a game's first move: tags, a title, and a position as FEN or in words.

use std::ops::Range;

use tammi_core::{Path, Position, Setup, Side};

use super::{
    layout::{Speller, reach},
    phrases,
    setting::setting,
};
use crate::read::{
    header::bare_fen,
    lex::{Gap, Kind, Token},
    shape, tag,
};

#[derive(Default)]
pub(super) struct Heading {
    tag_names: Vec<String>,
    /// Whether a blank line or anything else has come since the last tag.
    pub(super) is_interrupted: bool,
    /// The position as FEN, the kind of token that gave it, and where.
    position: Option<(String, Kind, Range<usize>)>,
    /// The side that the words so far say is to move.
    turn: Option<Side>,
}

/// What a tag or a position is to the heading so far.
pub(super) enum Fit {
    Own,
    /// A diagram of the position that a tag has given.
    Repeated,
    NextGame,
}

impl Heading {
    pub(super) fn is_empty(&self) -> bool {
        self.tag_names.is_empty() && self.position.is_none()
    }

    pub(super) fn tag_count(&self) -> usize {
        self.tag_names.len()
    }

    pub(super) fn hear(&mut self, line: &str) {
        self.turn =
            phrases::turn(&line[..line.floor_char_boundary(shape::LOOKAHEAD)]).or(self.turn);
    }

    pub(super) fn take(&mut self, text: &str, token: Token) -> Fit {
        let written = &text[token.span()];
        let fen = match token.kind {
            Kind::Setting => {
                setting(&text[token.span().start..]).map(|(pieces, _)| format!("?{pieces}"))
            }
            Kind::Fen | Kind::Setup => Some(bare_fen(written).to_owned()),
            _ => {
                let Some(tag) = tag::parse(written) else { return Fit::Own };
                let name = tag.name.to_ascii_uppercase();
                let is_apart = self.is_interrupted || token.gap == Gap::BlankLine || name == "FEN";
                if is_apart && self.tag_names.contains(&name) {
                    return Fit::NextGame;
                }
                let fen =
                    (name == "FEN" && !tag.value.trim().is_empty()).then(|| tag.value.to_owned());
                self.tag_names.push(name);
                self.is_interrupted = false;
                fen
            }
        };
        match (&self.position, fen) {
            (Some((known, kind, _)), Some(fen))
                if matches!(token.kind, Kind::Fen | Kind::Setting) =>
            {
                let is_same = pieces(known).is_some() && pieces(known) == pieces(&fen);
                return if is_same && *kind != token.kind { Fit::Repeated } else { Fit::NextGame };
            }
            (_, Some(fen)) => self.position = Some((fen, token.kind, token.span())),
            _ => {}
        }
        Fit::Own
    }

    /// The position as FEN, if a plain reading of the tags and tokens would not give it.
    pub(super) fn gloss(&self, turned: bool) -> Option<(String, Range<usize>)> {
        let ((written, kind, span), fen) = (self.position.as_ref()?, self.fen(turned)?);
        (*kind == Kind::Setting || fen != *written).then(|| (fen, span.clone()))
    }

    fn fen(&self, turned: bool) -> Option<String> {
        let (fen, ..) = self.position.as_ref()?;
        let fen = match fen.strip_prefix('?').zip(self.turn) {
            Some((pieces, side)) => format!("{}{pieces}", &side.to_string()[..1]),
            None => fen.clone(),
        };
        Some(if turned { turn_squares(&fen) } else { fen })
    }

    /// The start of a game that has this first move, unless it cannot be read.
    fn start(&self, first: Path, turned: bool) -> Option<Position> {
        let Some(fen) = self.fen(turned) else { return Some(Position::START) };
        let mut setup: Setup = fen.replacen('?', "B", 1).parse().ok()?;
        if let Some(piece) = setup.piece_at(first.start()).filter(|_| fen.starts_with('?')) {
            setup.set_turn(piece.side());
        }
        setup.try_into().ok()
    }

    /// How to spell these first moves, the position before them, and how many of them are legal.
    pub(super) fn open<'a>(
        &self,
        text: &'a str,
        moves: &[Token],
    ) -> (Speller<'a>, Option<Position>, usize) {
        let read = |turned: bool| {
            let speller = Speller { text, turned };
            let paths = speller.paths(moves.iter().copied());
            let start = self.start(paths[0], turned);
            (speller, start, start.map_or(0, |start| reach(start, &paths)))
        };
        let plain = read(false);
        let turned = shape::is_algebraic(&text[moves[0].span()]).then(|| read(true));
        turned.filter(|turned| turned.2 > plain.2).unwrap_or(plain)
    }
}

/// The board of a FEN, whoever is to move.
pub(super) fn pieces(fen: &str) -> Option<Position> {
    let mut setup: Setup = fen.replacen('?', "B", 1).parse().ok()?;
    setup.set_turn(Side::Black);
    setup.try_into().ok()
}

/// FEN with each algebraic square as the other player sees it.
fn turn_squares(fen: &str) -> String {
    let mut bytes = fen.as_bytes().to_vec();
    for at in 1..bytes.len().saturating_sub(1) {
        if let [b',' | b'W' | b'B' | b'K', file @ b'a'..=b'h', rank @ b'1'..=b'8'] =
            bytes[at - 1..at + 2]
        {
            (bytes[at], bytes[at + 1]) = (b'a' + (b'h' - file), b'1' + (b'8' - rank));
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
