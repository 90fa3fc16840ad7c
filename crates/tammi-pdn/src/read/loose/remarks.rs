//! Cuts a line into runs of moves, and weighs by the words around each whether it is played or only named.

use std::ops::Range;

use super::phrases::{self, Tone};
use crate::read::{
    lex::{Gap, Kind, Token, level},
    shape,
};

/// A line of so many bytes may have been wrapped in the middle of a sentence.
const FULL_LINE: usize = 50;

/// Moves with no word or full stop between them.
pub(super) struct Run {
    /// Their indices in the line.
    pub(super) moves: Vec<usize>,
    /// Which of them may be the ones that are played, and how unlikely that is. The likeliest is first.
    pub(super) choices: Vec<(Range<usize>, usize)>,
    pub(super) number: Option<Token>,
    pub(super) has_words: bool,
    /// Whether its words are those of an annotator.
    pub(super) supposes: bool,
}

impl Run {
    pub(super) fn is_remark(&self) -> bool {
        self.choices[0].0.is_empty()
    }

    pub(super) fn may_be_remark(&self) -> bool {
        self.choices.iter().any(|(played, _)| played.is_empty())
    }

    /// Leaves one choice: that all of the moves are played, or none.
    pub(super) fn settle(&mut self, is_played: bool) {
        self.choices = vec![(0..if is_played { self.moves.len() } else { 0 }, 0)];
    }
}

/// The sentence so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Sentence {
    has_words: bool,
    has_moves: bool,
    has_remark: bool,
    /// Whether it began with a word, and is no interruption of the moves.
    is_own: bool,
    starts_line: bool,
    /// Whether it looks unfinished, were the line to end here.
    is_open: bool,
    tone: Tone,
}

/// What a line says.
#[derive(Default)]
pub(super) struct Said {
    pub(super) runs: Vec<Run>,
    /// The index of a result in words that is stated, and not supposed.
    pub(super) verdict: Option<usize>,
    /// The indices of words that look like garbled moves but stand in a remark.
    pub(super) harmless: Vec<usize>,
}

impl Sentence {
    pub(super) fn read(&mut self, text: &str, line: &[Token], gap: Gap) -> Said {
        let outer: Vec<_> = level(line, 0..line.len()).collect();
        let is_numbered = line[0].kind == Kind::Number && !self.tone.dangles;
        if gap == Gap::BlankLine || (gap == Gap::Line && (!self.is_open || is_numbered)) {
            *self = Self { starts_line: true, ..Self::default() };
        }
        let (mut said, mut at) = (Said::default(), 0);
        while let Some(&(index, token)) = outer.get(at) {
            let written = &text[token.span()];
            let after_number = at > 0 && outer[at - 1].1.kind == Kind::Number;
            let is_garbled = token.kind == Kind::Garbled
                || (token.kind == Kind::Word && shape::is_garbled_move(written, after_number));
            match token.kind {
                Kind::Move => {
                    let is_end = |&(_, token): &(usize, Token)| ends_run(text, token);
                    let end =
                        outer[at..].iter().position(is_end).map_or(outer.len(), |end| at + end);
                    let number = after_number.then(|| outer[at - 1].1);
                    said.runs.push(self.weigh(text, &outer[at..end], number, &outer[end..]));
                    at = end;
                    continue;
                }
                _ if is_garbled && self.is_own && !self.tone.narrates && !after_number => {
                    said.harmless.push(index)
                }
                _ if is_garbled => {}
                Kind::Word | Kind::Verdict => {
                    if token.kind == Kind::Verdict && !self.tone.supposes && !self.has_remark {
                        said.verdict = said.verdict.or(Some(index));
                    }
                    self.is_own |= !self.has_words
                        && (!self.has_moves || written.starts_with(char::is_uppercase));
                    self.starts_line &=
                        self.has_words || !self.has_moves || (self.has_remark && self.is_own);
                    self.has_words = true;
                    self.tone.add(written);
                    self.tone.supposes |= token.kind == Kind::Verdict;
                }
                _ => {}
            }
            if ends_sentence(text, token) {
                *self = Self::default();
            }
            at += 1;
        }
        let last = line[line.len() - 1];
        let is_full = last.end().saturating_sub(line[0].span().start) >= FULL_LINE;
        let hangs = (last.kind == Kind::Word && self.tone.dangles) || &text[last.span()] == ",";
        self.is_open = (self.is_own || self.has_remark) && (is_full || hangs);
        self.tone.dangles &= last.kind == Kind::Word;
        said
    }

    fn weigh(
        &mut self,
        text: &str,
        run: &[(usize, Token)],
        number: Option<Token>,
        after: &[(usize, Token)],
    ) -> Run {
        let moves: Vec<_> = run
            .iter()
            .filter(|(_, token)| token.kind == Kind::Move)
            .map(|&(index, _)| index)
            .collect();
        let mut trail = Trail::read(text, after);
        trail.is_direct &= run.last().is_some_and(|(_, token)| token.kind != Kind::Sign);
        let count = moves.len();
        let mut choices = if self.has_words {
            let numbers = run.iter().filter(|(_, token)| token.kind == Kind::Number);
            let cuts: Vec<_> =
                numbers.map(|&(index, _)| moves.partition_point(|&mv| mv < index)).collect();
            self.after_words(count, number.is_some(), &cuts, &trail)
        } else {
            trail.before_words(count, !self.has_moves, number.is_some())
        };
        choices.retain(|(played, _)| played.end <= count && played.start <= played.end);
        choices.sort_by_key(|&(_, cost)| cost);
        let run = Run {
            moves,
            choices,
            number,
            has_words: self.has_words || trail.has_words,
            supposes: self.tone.supposes || trail.tone.supposes,
        };
        if self.has_words && !run.is_remark() {
            // The score has been taken up again.
            *self = Self::default();
        }
        self.is_own |= !self.has_moves && run.is_remark();
        self.has_moves = true;
        self.has_remark |= run.choices[0].0.len() < count;
        run
    }

    /// The choices for a run that words lead up to. `cuts` are the moves in it that have numbers.
    fn after_words(
        &self,
        count: usize,
        is_numbered: bool,
        cuts: &[usize],
        trail: &Trail,
    ) -> Vec<(Range<usize>, usize)> {
        let (all, none) = (0..count, 0..0);
        let from = |skipped: usize, cost: usize| (skipped..count, cost);
        let supposes = self.tone.supposes
            || (trail.is_direct && (trail.tone.supposes || (trail.is_auxiliary && self.is_own)))
            || (trail.tone.supposes && self.is_own && !self.tone.narrates);
        let is_over = self.has_remark && (is_numbered || (!self.is_own && count > 1));
        if !self.tone.dangles && (is_over || (is_numbered && !supposes)) {
            return [(all, 0)].into_iter().chain(supposes.then_some((none, 1))).collect();
        }
        let is_mention = match self.starts_line && !self.tone.labels {
            true => trail.is_closed || count <= 4,
            false => count == 1 || (trail.is_closed && count == 2),
        };
        if !supposes && (self.tone.narrates || !self.is_own || !is_mention) {
            let may_be_named =
                self.is_own && trail.is_closed && (count <= 2 || !self.tone.narrates);
            let mut choices = vec![(all, 0)];
            choices.extend(may_be_named.then_some((none, 3)));
            choices.extend((!self.tone.narrates && count > 1).then(|| from(1, 4)));
            return choices;
        }
        // A remark that merely breaks into the score may end anywhere, and is likelier to be short.
        let is_apart = self.is_own && (self.starts_line || trail.is_closed);
        let is_whole = is_apart || count == 1 || (trail.has_words && count <= 4);
        let mut choices = vec![(all, 5)];
        choices.extend((is_whole || count <= 6).then_some((none, if is_whole { 1 } else { 4 })));
        choices.extend((1..count.min(12)).map(|skipped| match cuts.contains(&skipped) {
            true if !(is_numbered || (is_apart && trail.is_closed)) => from(skipped, 0),
            true => from(skipped, 2),
            false => from(skipped, 2 + skipped),
        }));
        choices
    }
}

/// What follows a run in its sentence, up to the next move.
#[derive(Default)]
struct Trail {
    has_words: bool,
    /// Whether a word or a full stop follows at all.
    is_closed: bool,
    /// Whether a verb follows at once, so that the moves are what is spoken of.
    is_direct: bool,
    is_auxiliary: bool,
    compares: bool,
    /// Whether more moves follow on the line, which can bear out a guess.
    has_sequel: bool,
    tone: Tone,
}

impl Trail {
    fn read(text: &str, after: &[(usize, Token)]) -> Self {
        let mut trail = Self {
            is_closed: !after.is_empty(),
            has_sequel: after.iter().take(40).any(|(_, token)| token.kind == Kind::Move),
            ..Self::default()
        };
        for &(_, token) in
            after.iter().take_while(|(_, token)| !matches!(token.kind, Kind::Move | Kind::Verdict))
        {
            let written = &text[token.span()];
            if token.kind == Kind::Word {
                if !std::mem::replace(&mut trail.has_words, true) {
                    trail.is_direct = token.gap == Gap::Space && phrases::is_verb(written);
                    trail.is_auxiliary = phrases::is_auxiliary(written);
                }
                trail.compares |= written == "than";
                trail.tone.add(written);
            }
            if ends_sentence(text, token) {
                break;
            }
        }
        trail
    }

    /// The choices for a run that no word leads up to. `is_first` says that it begins a sentence.
    fn before_words(
        &self,
        count: usize,
        is_first: bool,
        is_numbered: bool,
    ) -> Vec<(Range<usize>, usize)> {
        let is_apart = is_first && !is_numbered;
        let (all, but_last, none) = (0..count, 0..count - 1, 0..0);
        let last_is_named = self.is_auxiliary && self.tone.is_contrary && !self.compares;
        if is_apart && self.is_direct && (count <= 2 || self.tone.supposes) {
            let mut choices =
                vec![(none, if count <= 4 || !last_is_named { 0 } else { 3 }), (all, 2)];
            choices.extend((last_is_named && count > 1).then_some((but_last, 1)));
            choices
        } else if is_apart && self.tone.is_contrary && count == 1 {
            vec![(none, 0), (all, 2)]
        } else if is_apart && self.tone.is_contrary && count <= 4
            || is_first && self.is_direct && self.is_auxiliary && !last_is_named
        {
            vec![(all, 0), (none, 3)]
        } else if last_is_named {
            let mut choices = vec![(but_last, 0), (all, 1), (0..count.saturating_sub(2), 2)];
            choices.extend((is_first && count <= 6).then_some((none, 3)));
            choices
        } else if self.is_direct && self.has_sequel {
            vec![(all, 0), (but_last, 3)]
        } else {
            vec![(all, 0)]
        }
    }
}

pub(super) fn ends_sentence(text: &str, token: Token) -> bool {
    let written = &text[token.span()];
    match token.kind {
        Kind::Sign => written == "." || written == ";",
        Kind::Word | Kind::Verdict => {
            written.ends_with(['.', '!', '?', ';']) && !written.ends_with("..")
        }
        Kind::Result | Kind::Tag | Kind::Fen | Kind::Setting => true,
        _ => false,
    }
}

fn ends_run(text: &str, token: Token) -> bool {
    ends_sentence(text, token) || matches!(token.kind, Kind::Word | Kind::Verdict | Kind::Garbled)
}
