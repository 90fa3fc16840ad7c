//! Finds where a game ends, from the shape of the text alone.
//!
//! A game has a margin on each side: a title above it, and remarks after its result.

use std::{borrow::Cow, ops::Range};

use super::{
    lex::{Gap, Kind, Lexer, Token},
    shape::{self, LOOKAHEAD},
    tag,
};
use crate::{Diagnostic, GameResult, Limit, Problem};

/// The first game of some text.
#[derive(Clone, Debug)]
pub(crate) struct Extent {
    pub(super) tokens: Vec<Token>,
    pub(crate) length: usize,
    pub(crate) terminated: bool,
    /// Whether the text may have ended too soon to tell.
    pub(crate) wants_more: bool,
    /// Whether it has nothing but PDN.
    pub(super) is_plain: bool,
    /// A reason not to read the moves at all.
    pub(super) fault: Option<Diagnostic>,
    pub(super) gloss: Gloss,
}

/// What a loose reading has found out that its tokens do not say.
#[derive(Clone, Debug, Default)]
pub(super) struct Gloss {
    /// Whether algebraic squares have White at the bottom.
    pub(super) turned: bool,
    pub(super) fen: Option<(String, Range<usize>)>,
    pub(super) result: Option<(GameResult, Range<usize>)>,
    pub(super) warnings: Vec<Diagnostic>,
}

/// `is_whole` says that no more text will come.
pub(crate) fn split(text: &str, is_whole: bool) -> Extent {
    let mut splitter =
        Splitter { text, lexer: Lexer::new(text), tokens: Vec::with_capacity(128), fault: None };
    let ending = loop {
        if !splitter.margin(false) {
            splitter.fault.get_or_insert(Diagnostic::new(Problem::NoGame, 0..0));
            break Ending::Open;
        }
        match splitter.game() {
            Ending::WasTitle => {}
            ending => break ending,
        }
    };
    if ending == Ending::Terminated {
        splitter.closing_remarks(is_whole);
    }
    let length = splitter.place();
    if length > Limit::Game.most() {
        splitter.fault = Some(Diagnostic::new(Problem::OverLimit(Limit::Game), 0..0));
    }
    Extent {
        length,
        terminated: ending == Ending::Terminated,
        wants_more: splitter.lexer.reach() + LOOKAHEAD >= text.len(),
        is_plain: !splitter.tokens.iter().any(|token| {
            matches!(token.kind, Kind::Word | Kind::Sign | Kind::Prose | Kind::DoubtfulProse)
        }),
        tokens: splitter.tokens,
        fault: splitter.fault,
        gloss: Gloss::default(),
    }
}

#[derive(PartialEq)]
enum Ending {
    Terminated,
    Open,
    /// What looked like moves was a title, such as "10-12 May".
    WasTitle,
}

struct Splitter<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    tokens: Vec<Token>,
    fault: Option<Diagnostic>,
}

/// What has been met of the game so far.
#[derive(Default)]
struct Progress<'a> {
    tag_names: Vec<Cow<'a, str>>,
    has_fen: bool,
    in_body: bool,
    has_later_number: bool,
    spans_lines: bool,
    /// Whether a blank line or anything else has come since the last tag.
    interrupted: bool,
    /// The indices of the brackets that are open.
    brackets: Vec<usize>,
}

impl<'a> Splitter<'a> {
    fn place(&self) -> usize {
        self.tokens.last().map_or(0, |token| token.end())
    }

    fn spelling(&self, token: Token) -> &'a str {
        &self.text[token.span()]
    }

    fn tag_name(&self, token: Token) -> Cow<'a, str> {
        tag::name(self.spelling(token))
    }

    fn refuse(&mut self, limit: Limit, token: Token) {
        self.fault.get_or_insert(Diagnostic::new(Problem::OverLimit(limit), token.span()));
    }

    fn push(&mut self, token: Token) {
        if token.span().len() > Limit::Token.most()
            && !matches!(
                token.kind,
                Kind::Comment | Kind::DoubtfulComment | Kind::UnclosedComment | Kind::LineComment
            )
        {
            self.refuse(Limit::Token, token);
        }
        self.tokens.push(token);
    }

    /// Takes text as prose up to the start of a game, and returns whether there is one.
    fn margin(&mut self, mut on_result_line: bool) -> bool {
        let (mut depth, mut after_word) = (0_usize, false);
        while let Some(token) = self.lexer.token(self.place(), depth > 0) {
            if token.starts_line() {
                (depth, after_word, on_result_line) = (0, false, false);
            }
            let starts_game = match token.kind {
                Kind::Tag | Kind::Setup => true,
                _ if depth > 0 => false,
                Kind::Fen => true,
                Kind::BareTag => !after_word,
                Kind::Move => !after_word || (!on_result_line && self.move_follows(token)),
                Kind::Number => {
                    (!after_word || self.is_first_number(token)) && self.move_follows(token)
                }
                _ => false,
            };
            if starts_game {
                return true;
            }
            match token.kind {
                Kind::Open(_) => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                Kind::Word => after_word |= depth == 0,
                _ => {}
            }
            self.push(as_prose(token));
        }
        false
    }

    fn move_follows(&self, token: Token) -> bool {
        let following =
            std::iter::successors(Some(token), |token| self.lexer.token(token.end(), false));
        let mut kinds = following.skip(1).take(4).map(|token| token.kind);
        kinds.find(|kind| {
            !matches!(kind, Kind::Number | Kind::Sign | Kind::Strength | Kind::Comment)
        }) == Some(Kind::Move)
    }

    fn is_first_number(&self, token: Token) -> bool {
        token.kind == Kind::Number && shape::is_first_number(self.spelling(token))
    }

    fn game(&mut self) -> Ending {
        let first = self.tokens.len();
        let mut progress = Progress::default();
        while let Some(mut token) = self.lexer.token(self.place(), !progress.brackets.is_empty()) {
            if self.tokens.len() > first && self.could_start_game(token, &progress) {
                if !progress.spans_lines && self.is_title(first) {
                    self.tokens[first..].iter_mut().for_each(|token| *token = as_prose(*token));
                    return Ending::WasTitle;
                } else if self.starts_next_game(token, &progress) {
                    break;
                }
            }
            progress.spans_lines |= self.tokens.len() > first && token.starts_line();
            token.kind = self.note(token, &mut progress);
            self.push(token);
            match token.kind {
                Kind::Result if progress.brackets.is_empty() => return Ending::Terminated,
                Kind::UnclosedComment => break,
                _ => {}
            }
        }
        Ending::Open
    }

    fn could_start_game(&self, token: Token, progress: &Progress) -> bool {
        let outside_brackets = progress.brackets.is_empty();
        match token.kind {
            Kind::Tag => outside_brackets || token.starts_line(),
            // "[White resigns]" is prose.
            Kind::BareTag => token.starts_line() && self.tag_name(token) == "Event",
            Kind::Fen => outside_brackets && (token.starts_line() || !progress.in_body),
            Kind::Number => {
                outside_brackets
                    && token.starts_line()
                    && progress.in_body
                    && self.is_first_number(token)
            }
            _ => false,
        }
    }

    fn starts_next_game(&self, token: Token, progress: &Progress) -> bool {
        match token.kind {
            Kind::Number => progress.has_later_number || token.gap == Gap::BlankLine,
            _ if progress.in_body || !progress.brackets.is_empty() => true,
            Kind::Fen => progress.has_fen,
            // A game of tags alone ends where they begin again.
            _ => {
                let name = self.tag_name(token);
                let is_name = |other: &Cow<str>| other.eq_ignore_ascii_case(&name);
                let second_fen =
                    is_name(&"FEN".into()) && progress.tag_names.last().is_some_and(is_name);
                let apart = progress.interrupted || token.gap == Gap::BlankLine;
                second_fen || (apart && progress.tag_names.iter().any(is_name))
            }
        }
    }

    /// Whether the one line that has been taken for a game is rather words with a few numbers among them.
    fn is_title(&self, first: usize) -> bool {
        const MOST_MOVES: usize = 8;
        let (before, line) = self.tokens.split_at(first);
        let after_words =
            !line[0].starts_line() && before.last().is_some_and(|token| token.kind == Kind::Prose);
        let before_words =
            line.get(1).is_some_and(|token| (token.kind, token.gap) == (Kind::Word, Gap::Space));
        matches!(line[0].kind, Kind::Move | Kind::Number)
            && (after_words || before_words)
            && line.iter().filter(|token| token.kind == Kind::Move).count() <= MOST_MOVES
    }

    /// Keeps count of a token that belongs to the game, and returns what it is there.
    fn note(&mut self, token: Token, progress: &mut Progress<'a>) -> Kind {
        let in_header = !progress.in_body && progress.brackets.is_empty();
        progress.interrupted = true;
        match token.kind {
            Kind::Tag | Kind::BareTag if in_header => {
                let name = self.tag_name(token);
                if token.kind == Kind::BareTag && progress.tag_names.contains(&name) {
                    return Kind::DoubtfulProse;
                } else if progress.tag_names.len() == Limit::Tags.most() {
                    self.refuse(Limit::Tags, token);
                    return Kind::Prose;
                }
                progress.has_fen |= name.eq_ignore_ascii_case("FEN");
                progress.tag_names.push(name);
                progress.interrupted = false;
                return Kind::Tag;
            }
            Kind::Fen | Kind::Setup if in_header => {
                progress.has_fen = true;
                return Kind::Fen;
            }
            Kind::Tag | Kind::BareTag | Kind::Fen => return Kind::DoubtfulProse,
            Kind::Open(_) if progress.brackets.len() == Limit::Nesting.most() => {
                self.refuse(Limit::Nesting, token)
            }
            Kind::Open(_) => progress.brackets.push(self.tokens.len()),
            Kind::Close => match progress.brackets.pop() {
                Some(open) => self.tokens[open].kind = Kind::Open(self.tokens.len() as u32),
                None => return Kind::DoubtfulProse,
            },
            _ if !progress.brackets.is_empty() => {}
            Kind::Star if self.star_ends_game(token) => return Kind::Result,
            Kind::Move => progress.in_body = true,
            Kind::Number => {
                progress.has_later_number =
                    progress.has_later_number || (progress.in_body && !self.is_first_number(token));
                progress.in_body = true;
            }
            _ => {}
        }
        token.kind
    }

    /// `*` both ends a game and marks a forced move, so what comes next has to decide.
    fn star_ends_game(&self, star: Token) -> bool {
        let follows_move =
            self.tokens.last().is_some_and(|last| matches!(last.kind, Kind::Move | Kind::Strength));
        let Some(next) = self.lexer.token(star.end(), false).filter(|_| follows_move) else {
            return true;
        };
        let attached = star.gap == Gap::None;
        match next.kind {
            Kind::Tag | Kind::BareTag | Kind::Fen => true,
            _ if next.gap == Gap::BlankLine => true,
            Kind::Number if self.is_first_number(next) || !self.move_follows(next) => true,
            Kind::Number => {
                !attached && (next.starts_line() || self.spelling(next).starts_with("1."))
            }
            _ => !attached,
        }
    }

    /// Takes what follows the result, as far as it is not the title of another game.
    fn closing_remarks(&mut self, is_whole: bool) {
        let (first, fault) = (self.tokens.len(), self.fault.clone());
        if self.margin(true) || !is_whole {
            let next = self.lexer.token(self.place(), false).map(|token| token.gap);
            let gaps = || self.tokens[first..].iter().map(|token| token.gap).chain(next);
            let own = gaps()
                .position(|gap| gap == Gap::BlankLine)
                .or_else(|| gaps().position(|gap| gap == Gap::Line));
            self.tokens.truncate(own.map_or(usize::MAX, |own| first + own));
        }
        // Remarks are never parsed, so no word in them is too long, and they cannot spoil a finished game.
        self.fault = fault;
        let within =
            self.tokens[first..].partition_point(|token| token.end() <= Limit::Game.most());
        self.tokens.truncate(first + within);
    }
}

fn as_prose(mut token: Token) -> Token {
    token.kind = match token.kind {
        Kind::Comment | Kind::DoubtfulComment | Kind::LineComment => token.kind,
        Kind::Star => Kind::Sign,
        Kind::Move | Kind::UnclosedComment => Kind::DoubtfulProse,
        _ => Kind::Prose,
    };
    token
}
