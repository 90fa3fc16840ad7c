//! Goes through a text line by line, deciding what each line is to the game and where the next game begins.

mod interludes;
mod opening;

use tammi_core::{Path, Position};

use super::{
    choose::Chooser,
    heading::Heading,
    layout::{self, Speller, reach},
    lines::{Line, Lines, is_picture},
    page::Page,
    phrases,
    regroup::regroup,
    remarks::{Run, Sentence},
};
use crate::{
    Assumption, Limit,
    read::{
        lex::{Gap, Kind, Token, level},
        shape,
        split::Extent,
        tag,
    },
};

/// How many moves are tried to tell a new game from more of the old one.
const SAMPLE: usize = 12;

/// Why the reading stops.
enum Stop {
    NextGame,
    /// The text is damaged in a way that the strict reader names.
    Damage,
}

pub(super) struct Passage<'a> {
    pub(super) lines: Lines<'a>,
    /// How many lines, from this game's on, are known to be a game each.
    pub(super) listed: usize,
    speller: Speller<'a>,
    page: Page,
    heading: Heading,
    sentence: Sentence,
    chooser: Chooser,
    has_begun: bool,
    in_note: bool,
    has_later_number: bool,
    /// The end of the last line that has been taken.
    end: usize,
    /// The tokens and the bytes that are surely this game's. The rest may be the title of the next.
    owned: (usize, usize),
    /// The first token of the board and caption that have just been passed.
    picture: Option<usize>,
    /// Up to where the text is known to hold no columns.
    across: usize,
}

impl<'a> Passage<'a> {
    pub(super) fn new(text: &'a str, listed: usize) -> Self {
        Self {
            lines: Lines::new(text),
            listed,
            speller: Speller { text, turned: false },
            page: Page::default(),
            heading: Heading::default(),
            sentence: Sentence::default(),
            chooser: Chooser::new(Position::START),
            has_begun: false,
            in_note: false,
            has_later_number: false,
            end: 0,
            owned: (0, 0),
            picture: None,
            across: 0,
        }
    }

    /// The first game, unless the strict reader is the one to read or to refuse it.
    pub(super) fn read(&mut self) -> Option<Extent> {
        while let Some(line) = self.lines.next() {
            let (end, passed) = (line.end, self.page.tokens.len());
            let is_picture = self.is_picture(&line);
            let taken = if self.has_begun { self.take(line) } else { self.take_heading(line) };
            match taken {
                Ok(()) if end > Limit::Game.most() => return None,
                Ok(()) => self.end = self.end.max(end),
                Err(Stop::NextGame) => {
                    self.page.tokens.truncate(self.owned.0);
                    self.end = self.owned.1;
                    break;
                }
                Err(Stop::Damage) => return None,
            }
            self.picture = is_picture.then(|| self.picture.unwrap_or(passed));
        }
        let is_unclosed = |token: &Token| {
            matches!(token.kind, Kind::UnclosedComment | Kind::Unclosed | Kind::Open(0))
        };
        if (!self.has_begun && self.heading.is_empty())
            || self.end == 0
            || self.lines.damage < self.end
            || self.page.tokens.iter().any(is_unclosed)
        {
            return None;
        }
        let mut page = std::mem::take(&mut self.page);
        page.gloss.turned = self.speller.turned;
        page.gloss.fen = self.heading.gloss(self.speller.turned);
        page.is_loose |= page.gloss.fen.is_some();
        page.finish(self.speller.text, self.end, &self.chooser)
    }

    fn written(&self, token: Token) -> &'a str {
        &self.speller.text[token.span()]
    }

    fn own(&mut self, line: &Line) {
        self.owned = (self.page.tokens.len(), line.end);
        self.end = line.end;
    }

    fn is_picture(&self, line: &Line) -> bool {
        let text = &self.speller.text[line.start..line.end];
        is_picture(text) || (line.tokens.len() == 3 && phrases::turn(text).is_some())
    }

    /// Leaves out a diagram that only repeats what the game says.
    fn drop_picture(&mut self) {
        self.page.tokens.truncate(self.picture.take().unwrap_or(usize::MAX));
        self.page.is_loose = true;
    }

    /// The first moves from a run on, also from the lines that go on with it.
    fn sample(&mut self, line: &Line, run: &Run) -> Vec<Token> {
        let mut moves: Vec<_> =
            run.moves.iter().take(SAMPLE).map(|&index| line.tokens[index]).collect();
        for ahead in 0..SAMPLE {
            let is_more = |next: &&Line| {
                next.gap == Gap::Line && !next.has_words() && next.moves().next().is_some()
            };
            match self.lines.peek(ahead).filter(is_more) {
                Some(next)
                    if moves.len() < 3
                        && line.find(Kind::Result).or(line.find(Kind::Verdict)).is_none()
                        && !run.has_words =>
                {
                    moves.extend(next.moves().take(2))
                }
                _ => break,
            }
        }
        moves
    }

    /// The moves down the left edge from this line on, if they open a game and those across do not.
    fn first_column(&mut self, line: &Line) -> Option<Vec<Path>> {
        let opens = |paths: &Vec<Path>| reach(Position::START, paths) == paths.len();
        let mut edge: Vec<_> = line.moves().take(1).collect();
        for ahead in 0..2 {
            edge.extend(self.lines.peek(ahead).filter(|row| !row.has_words())?.moves().next());
        }
        let across = self.speller.paths(line.outer());
        Some(self.speller.paths(edge.into_iter()))
            .filter(|edge| edge.len() > 2 && opens(edge) && !opens(&across))
    }

    fn take(&mut self, mut line: Line) -> Result<(), Stop> {
        let (text, first) = (self.speller.text, line.tokens[0]);
        let is_event = first.kind == Kind::BareTag && tag::name(self.written(first)) == "Event";
        if first.kind == Kind::Tag && self.is_diagram_tag(first) {
            line.tokens[0].kind = Kind::Fen;
        } else if first.kind == Kind::Tag || is_event {
            return Err(Stop::NextGame);
        }
        let mut sentence = self.sentence;
        let runs = sentence.read(text, &line.tokens, line.gap).runs;
        let run = runs.iter().find(|run| !run.is_remark());
        let sample = run.map(|run| self.sample(&line, run)).unwrap_or_default();
        let mut paths = self.speller.paths(sample.into_iter());
        if run.is_some()
            && !line.has_words()
            && line.gap >= Gap::Line
            && !self.chooser.can_play(&paths)
        {
            paths = self.first_column(&line).unwrap_or(paths);
        }
        if self.take_note(&line, run, &paths) {
            return Ok(());
        }
        let is_diagram = self.take_position(&mut line)?;
        if let Some(run) = run
            && self.starts_next_game(&line, run, &paths)
        {
            return Err(Stop::NextGame);
        }
        if self.page.result.is_none() {
            self.take_score(line.clone(), false);
        } else if first.kind == Kind::Result && self.written(first) != "*" && line.gap >= Gap::Line
        {
            return Err(Stop::NextGame);
        } else {
            self.sentence = sentence;
            self.page.add_prose(
                &line
                    .tokens
                    .iter()
                    .copied()
                    .filter(|token| token.kind != Kind::Quoted)
                    .collect::<Vec<_>>(),
            );
            if line.gap < Gap::Line || runs.iter().any(|run| run.supposes) {
                self.own(&line);
            }
        }
        if is_diagram {
            self.own(&line);
        }
        Ok(())
    }

    /// `run` is the first of the line that seems to be played, and `paths` are its sample.
    fn starts_next_game(&mut self, line: &Line, run: &Run, paths: &[Path]) -> bool {
        let opens = reach(Position::START, paths) >= paths.len().min(SAMPLE / 2);
        let goes_on = self.chooser.can_play(paths);
        let number = run.number.map(|number| shape::is_first_number(self.written(number)));
        if let Some(index) = self.page.result {
            // A star was a mark after all, if the game goes on from it and no other could begin so.
            let star = self.page.tokens[index];
            let is_near = (star.gap == Gap::None || line.gap < Gap::Line)
                && index + 1 == self.page.tokens.len();
            if self.written(star) == "*" && is_near && goes_on && !opens && number != Some(true) {
                self.page.tokens[index].kind = Kind::Star;
                (self.page.result, self.page.is_loose) = (None, true);
                return false;
            }
            let leads = line.gap >= Gap::Line || run.moves[0] == usize::from(number.is_some());
            return !run.has_words
                || (leads && (opens || number == Some(true) || run.moves.len() > 8));
        }
        let has_ended = self.page.verdict.is_some();
        let is_apart = line.gap == Gap::BlankLine || self.owned.1 < self.end || run.has_words;
        if self.listed > 0
            || (number == Some(true)
                && !run.may_be_remark()
                && line.gap >= Gap::Line
                && (self.has_later_number || is_apart || has_ended)
                && (opens || !goes_on))
        {
            return true;
        }
        let is_new = opens
            && number != Some(false)
            && !run.supposes
            && (has_ended || !goes_on)
            && (has_ended || line.gap >= Gap::Line)
            && paths.len()
                > if has_ended {
                    usize::from(run.has_words)
                } else if is_apart {
                    1
                } else {
                    3
                };
        if is_new && !has_ended {
            self.page.assume(Assumption::NewGame, self.owned.1..self.owned.1);
        }
        is_new
    }

    fn take_score(&mut self, mut line: Line, is_first: bool) {
        let text = self.speller.text;
        if line.start >= self.across
            && self.listed == 0
            && !line.has_words()
            && line.moves().nth(1).is_some()
        {
            let rows = layout::rows(self.speller, &line, &mut self.lines);
            self.across = rows[rows.len() - 1].end;
            if let Some(columns) = self
                .chooser
                .position()
                .and_then(|position| layout::downwards(self.speller, position, &rows))
            {
                self.page.assume(Assumption::Columns, line.tokens[0].span());
                rows[1..].iter().for_each(|_| _ = self.lines.next());
                line = columns;
            }
        }
        if let Some(position) = self.chooser.position().filter(|_| !line.has_words())
            && let paths = self.speller.paths(line.outer())
            && (reach(position, &paths) < paths.len() || line.find(Kind::Garbled).is_some())
            && let Some(tokens) = regroup(text, &line, position)
        {
            line.tokens = tokens;
        }
        if let Some(star) = line.early_star {
            self.page.assume(Assumption::StarBefore, star.span());
        }
        let said = self.sentence.read(text, &line.tokens, line.gap);
        for &index in &said.harmless {
            (line.tokens[index].kind, self.page.is_loose) = (Kind::DoubtfulProse, true);
        }
        let base = self.page.tokens.len();
        let mut is_own = line.gap < Gap::Line
            || (line.gap == Gap::Line
                && self.owned.1 == self.end
                && self.page.verdict.is_none()
                && self.listed == 0);
        for (order, mut run) in said.runs.into_iter().enumerate() {
            let paths = self.speller.paths(run.moves.iter().map(|&index| line.tokens[index]));
            let is_past_end = self.page.verdict.is_some()
                || said.verdict.is_some_and(|verdict| verdict < run.moves[0]);
            if is_first && order == 0 && run.is_remark() {
                run.settle(true);
            } else if is_past_end
                && run.has_words
                && (run.supposes || !self.chooser.can_play(&paths))
            {
                run.settle(false);
            }
            self.chooser.take(run.moves.iter().map(|index| base + index), &paths, &run.choices);
            is_own |= !run.is_remark() || run.supposes;
            if !run.is_remark() {
                self.page.verdict = None;
            }
        }
        if let Some(index) = said.verdict.filter(|_| self.page.verdict.is_none()) {
            (self.page.verdict, is_own) = (Some(base + index), true);
        }
        for (index, token) in level(&line.tokens, 0..line.tokens.len()).collect::<Vec<_>>() {
            match token.kind {
                Kind::Result => (self.page.result, is_own) = (Some(base + index), true),
                Kind::Number => {
                    self.has_later_number |= !shape::is_first_number(self.written(token))
                }
                Kind::Fen | Kind::BareTag | Kind::Label => {
                    line.tokens[index].kind = Kind::DoubtfulProse
                }
                Kind::Garbled => is_own = true,
                _ => {}
            }
        }
        self.page.tokens.extend(&line.tokens);
        if is_own {
            self.own(&line);
        }
    }
}
