//! What may stand between two parts of a score: lettered notes and diagrams.

use tammi_core::{Path, Position};

use super::{Passage, Stop};
use crate::{
    Assumption,
    read::{
        header::bare_fen,
        lex::{Gap, Kind, Token, level},
        loose::{
            heading,
            layout::reach,
            lines::Line,
            remarks::{Run, Sentence, ends_sentence},
            setting::setting,
        },
        shape,
    },
};

impl Passage<'_> {
    /// Whether a tag is a `FEN` by itself that shows where an unfinished game stands.
    pub(super) fn is_diagram_tag(&mut self, token: Token) -> bool {
        let position = bare_fen(self.written(token)).parse().ok();
        self.page.result.or(self.page.verdict).is_none()
            && position.is_some_and(|position| Some(position) == self.chooser.position())
            && self.lines.peek(0).is_none_or(|next| next.tokens[0].kind != Kind::Tag)
    }

    /// Takes a line that begins a lettered note or goes on with one.
    pub(super) fn take_note(&mut self, line: &Line, run: Option<&Run>, paths: &[Path]) -> bool {
        let first = line.tokens[0];
        if first.kind == Kind::Label && self.listed == 0 {
            self.page.notes.push(Vec::new());
        } else {
            let Some(&last) =
                self.page.notes.last().and_then(|note| note.last()).filter(|_| self.in_note)
            else {
                return false;
            };
            let has_ended = self.page.result.or(self.page.verdict).is_some();
            let is_score = run.is_some() && !line.has_words();
            let is_apart = line.gap == Gap::BlankLine && last.kind != Kind::Label;
            let after_stop = line.gap == Gap::Line && ends_sentence(self.speller.text, last);
            let opens = is_score && paths.len() > 2 && reach(Position::START, paths) == paths.len();
            let resumes = is_score && !has_ended && self.chooser.can_play(paths);
            let is_numbered = is_score
                && first.kind == Kind::Number
                && shape::is_first_number(self.written(first));
            self.in_note = match is_apart {
                true => is_score && has_ended && !opens && !is_numbered,
                false => {
                    !(after_stop && (opens || resumes))
                        && !(first.kind == Kind::Result && line.gap == Gap::Line)
                }
            };
            if !self.in_note {
                return false;
            }
        }
        let as_mark = |&(mut token): &Token| {
            if token.kind == Kind::Result && &self.speller.text[token.span()] == "*" {
                token.kind = Kind::Star;
            }
            token
        };
        let tokens: Vec<_> = line.tokens.iter().map(as_mark).collect();
        if let Some(note) = self.page.notes.last_mut() {
            note.extend(tokens);
        }
        (self.in_note, self.sentence) = (true, Sentence::default());
        self.own(line);
        true
    }

    /// Finds whether a position in a line is a diagram of this game, or else the start of another.
    pub(super) fn take_position(&mut self, line: &mut Line) -> Result<bool, Stop> {
        let is_position = |(_, token): &(usize, Token)| {
            matches!(token.kind, Kind::Fen | Kind::Setting | Kind::Setup)
        };
        let Some((index, token)) = level(&line.tokens, 0..line.tokens.len()).find(is_position)
        else {
            return Ok(false);
        };
        let fen = match token.kind {
            Kind::Setting => setting(&self.speller.text[token.span().start..])
                .map_or(String::new(), |(pieces, _)| format!("?{pieces}")),
            _ => bare_fen(self.written(token)).to_owned(),
        };
        let has_result = self.page.result.is_some();
        if token.kind == Kind::Setup && !has_result {
            let position = fen.parse::<Position>().map_err(|_| Stop::Damage)?;
            if self.chooser.position() != Some(position) {
                self.page.assume(Assumption::NewPosition, self.end..self.end);
                self.owned = (self.page.tokens.len(), self.end);
                return Err(Stop::NextGame);
            }
        }
        let mut next = line.tokens[index..]
            .iter()
            .copied()
            .find(|token| matches!(token.kind, Kind::Move | Kind::Number));
        for ahead in 0..4 {
            next = next.or_else(|| {
                self.lines.peek(ahead).map(|line| line.tokens[0]).filter(|token| {
                    matches!(
                        token.kind,
                        Kind::Move | Kind::Number | Kind::Tag | Kind::Fen | Kind::Setting
                    )
                })
            });
        }
        let number = next
            .filter(|token| token.kind == Kind::Number)
            .map(|token| shape::is_first_number(self.written(token)));
        let has_moves = next.is_some_and(|token| matches!(token.kind, Kind::Move | Kind::Number));
        let is_known = token.kind == Kind::Setup
            || heading::pieces(&fen).is_some_and(|position| self.chooser.has_reached(position));
        let is_after_end =
            has_moves && (has_result || (number == Some(true) && self.has_later_number));
        if is_known && !is_after_end && !(has_result && token.kind == Kind::Setup) {
            self.drop_picture();
            self.page.assume(Assumption::Diagram, token.span());
            line.tokens[index].kind = Kind::Quoted;
        } else if !has_result
            && (number == Some(false) || line.moves().any(|mv| mv.end() < token.end()))
        {
            self.page.assume(Assumption::OtherDiagram, token.span());
            line.tokens[index].kind = Kind::Prose;
        } else {
            return Err(Stop::NextGame);
        }
        Ok(true)
    }
}
