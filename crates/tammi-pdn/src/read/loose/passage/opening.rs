//! The lines up to a game's first move, where moves may still be part of a title.

use tammi_core::Position;

use super::{Passage, Stop};
use crate::{
    Assumption, Limit,
    read::{
        lex::{Gap, Kind, Token, level, link_brackets},
        loose::{
            choose::Chooser,
            heading::Fit,
            layout::{self, Speller, reach},
            lines::Line,
            remarks::Sentence,
        },
        shape,
    },
};

impl Passage<'_> {
    pub(super) fn take_heading(&mut self, mut line: Line) -> Result<(), Stop> {
        let text = self.speller.text;
        self.heading.hear(&text[line.start..line.end]);
        let mut is_own = false;
        let first_move = line.moves().next().map_or(usize::MAX, Token::end);
        for (index, token) in level(&line.tokens, 0..line.tokens.len()).collect::<Vec<_>>() {
            let is_tag =
                token.kind == Kind::Tag || (token.kind == Kind::BareTag && (index == 0 || is_own));
            if token.end() > first_move
                || !(is_tag || matches!(token.kind, Kind::Fen | Kind::Setup | Kind::Setting))
            {
                self.heading.is_interrupted = true;
                continue;
            }
            is_own = true;
            line.tokens[index].kind = match (self.heading.take(text, token), token.kind) {
                (Fit::NextGame, _) => return Err(Stop::NextGame),
                _ if self.heading.tag_count() > Limit::Tags.most() => return Err(Stop::Damage),
                (Fit::Repeated, _) => {
                    self.drop_picture();
                    Kind::Quoted
                }
                (_, Kind::Setting) => {
                    self.page.assume(Assumption::Setting, token.span());
                    Kind::Setting
                }
                _ if is_tag => Kind::Tag,
                _ => Kind::Fen,
            };
        }
        let opening = self.opening(&line)?;
        let (title, score) = line.tokens.split_at(opening.unwrap_or(line.tokens.len()));
        let has_words = line.find(Kind::Word).is_some();
        let mut outer = level(title, 0..title.len()).peekable();
        for (index, &token) in title.iter().enumerate() {
            let is_outer = outer.next_if(|&(outer, _)| outer == index).is_some();
            match token.kind {
                Kind::Tag | Kind::Fen | Kind::Quoted if is_outer => self.page.tokens.push(token),
                Kind::Result if !self.heading.is_empty() && is_outer && !has_words => {
                    self.has_begun = true;
                    self.page.result = Some(self.page.tokens.len());
                    self.page.tokens.push(token);
                }
                Kind::Open(0) | Kind::Unclosed if !self.heading.is_empty() => {
                    return Err(Stop::Damage);
                }
                Kind::UnclosedComment => return Err(Stop::Damage),
                _ => self.page.add_prose(&[token]),
            }
        }
        // The terms of a problem follow its position.
        if is_own
            || self.has_begun
            || (line.gap < Gap::BlankLine && self.owned.1 == self.end && self.end > 0)
        {
            self.own(&line);
        }
        if score.is_empty() {
            return Ok(());
        }
        let mut score = Line { tokens: score.to_vec(), gap: Gap::Line, ..line };
        link_brackets(&mut score.tokens);
        (self.has_begun, self.sentence) = (true, Sentence::default());
        self.take_score(score, true);
        Ok(())
    }

    /// The token at which the score begins, unless the line's moves are part of a title.
    fn opening(&mut self, line: &Line) -> Result<Option<usize>, Stop> {
        let text = self.speller.text;
        let is_garbled = |pair: &[Token]| {
            pair[0].kind == Kind::Number
                && pair[1].kind == Kind::Word
                && shape::is_garbled_move(&text[pair[1].span()], true)
        };
        let first = line.tokens[0];
        if (line.tokens.windows(2).next().is_some_and(is_garbled)
            && shape::is_first_number(self.written(first)))
            || (first.kind == Kind::Word
                && line.moves().next().is_some()
                && shape::is_garbled_move(self.written(first), false))
        {
            self.page.is_loose = true;
            return Ok(Some(0));
        }
        let count = line.moves().count();
        for run in self.sentence.read(text, &line.tokens, line.gap).runs {
            let sample = self.sample(line, &run);
            let (speller, start, legal) = self.heading.open(text, &sample);
            if start.is_none() && self.heading.gloss(false).is_none() {
                return Err(Stop::Damage);
            }
            let start = start.unwrap_or(Position::START);
            if self.listed == 0 && legal > 0 {
                self.listed = layout::listed(speller, start, line, &mut self.lines).unwrap_or(0);
            }
            let is_numbered =
                run.number.is_some_and(|number| shape::is_first_number(self.written(number)));
            let is_score = !run.has_words
                || self.listed > 0
                || count > 8
                || ((legal == sample.len() || sample.len() > 2 || is_numbered)
                    && !self.begins_below(speller, start, line));
            if is_score {
                self.page.is_loose |= run.has_words && run.moves.len() == 1 && count > 1;
                (self.speller, self.chooser) = (speller, Chooser::new(start));
                if speller.turned {
                    self.page.assume(Assumption::WhiteAtBottom, sample[0].span());
                }
                if self.listed > 0 {
                    self.page.assume(Assumption::GameToALine, sample[0].span());
                }
                return Ok(Some(run.moves[0] - usize::from(run.number.is_some())));
            }
        }
        Ok(None)
    }

    /// Whether a game begins in the next few lines, so that the moves among this line's words are its title.
    fn begins_below(&mut self, speller: Speller, start: Position, line: &Line) -> bool {
        let own = speller.paths(line.outer());
        let has_ended =
            |line: &Line| line.find(Kind::Result).or(line.find(Kind::Verdict)).is_some();
        for ahead in 0..8 {
            let Some(next) = self.lines.peek(ahead).filter(|_| !has_ended(line)) else {
                break;
            };
            let paths = speller.paths(next.outer());
            if next.outer().any(|token| matches!(token.kind, Kind::Tag | Kind::Fen | Kind::Setting))
            {
                let leads = matches!(line.tokens[0].kind, Kind::Move | Kind::Number);
                return self.heading.is_empty() && !(leads && own.len() > 1);
            } else if !paths.is_empty() {
                let together = [&own[..], &paths[..paths.len().min(2)]].concat();
                let first = next.tokens[0];
                return (first.kind == Kind::Number
                    && shape::is_first_number(&speller.text[first.span()]))
                    || (!next.has_words()
                        && reach(start, &paths) > 0
                        && reach(start, &together) < together.len());
            }
        }
        false
    }
}
