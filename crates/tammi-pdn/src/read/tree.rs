//! Grows the move tree from a game's tokens: a whole line at a time, and then its variations.

use std::ops::Range;

use tammi_core::{MoveError, Path, PathError, Position};

use super::{
    Draft,
    header::{Header, Rules},
    lex::{Kind, Token, level},
    notes::{Notes, note_text},
    replay::{Replay, replay},
    shape,
    split::Extent,
};
use crate::{Diagnostic, NodeId, Problem, characters::excerpt, escape::plain_line_ends};

/// Makes a record of the game that the splitter found in this text.
pub(super) fn interpret(text: &str, extent: &Extent) -> Draft {
    let header = Header::read(text, extent);
    if let Some(fault) = &extent.fault {
        return header.refuse(fault.clone());
    }
    let rules = header.rules();
    let mut draft = header.finish();
    if draft.error.is_none() {
        extent.gloss.warnings.iter().for_each(|warning| draft.add_warning(warning.clone()));
        grow(&mut draft, text, extent, rules);
    }
    draft
}

fn grow(draft: &mut Draft, text: &str, extent: &Extent, rules: Rules) {
    let (tokens, turned) = (&extent.tokens, extent.gloss.turned);
    let mut tree = Tree { draft, text, tokens, turned, waiting: Vec::new() };
    tree.main_line(rules);
    while let Some(variation) = tree.waiting.pop() {
        tree.variation(&variation);
    }
}

struct Tree<'a> {
    draft: &'a mut Draft,
    text: &'a str,
    tokens: &'a [Token],
    turned: bool,
    /// The variations still to be read, the next one last.
    waiting: Vec<Variation>,
}

struct Variation {
    /// The tokens between its brackets.
    inside: Range<usize>,
    /// The move before it, or where its line starts if there is none.
    after: NodeId,
    /// The node that its first move should follow.
    parent: NodeId,
}

/// A line's moves, played but not yet in the tree.
struct Line {
    /// The token of each path.
    places: Vec<usize>,
    replay: Replay,
    /// The token at which the line breaks off, and why.
    stop: Option<(usize, Problem)>,
}

impl Tree<'_> {
    fn written(&self, index: usize) -> &str {
        &self.text[self.tokens[index].span()]
    }

    fn main_line(&mut self, rules: Rules) {
        let all = 0..self.tokens.len();
        let mut line = self.play(NodeId::ROOT, all.clone());
        if let Some((index, problem)) = self.foreign(&line, rules) {
            self.draft.has_start = false;
            self.draft.warnings.retain(|warning| !matches!(warning.problem, Problem::Assumed(_)));
            self.draft.error = Some(Diagnostic::new(problem, self.tokens[index].span()));
            return;
        }
        let stop = line.stop.take();
        let end =
            self.attach(NodeId::ROOT, 0..stop.as_ref().map_or(all.end, |stop| stop.0), &line, true);
        match stop {
            Some((index, problem)) => self.draft.error = Some(self.error(index, problem, end)),
            None => self.draft.check_result(
                end,
                line.places.last().map_or(0..0, |&index| self.tokens[index].span()),
            ),
        }
    }

    fn error(&self, index: usize, problem: Problem, parent: NodeId) -> Diagnostic {
        let span = self.tokens[index].span();
        let opens = parent == NodeId::ROOT && self.draft.record.start() == Position::START;
        let problem = match problem {
            Problem::IllegalMove(MoveError::NotYourPiece { .. }) if opens => {
                let is_italian = ["Bianco", "Nero"]
                    .iter()
                    .all(|name| self.draft.record.tags().get(name).is_some());
                if is_italian { Problem::Italian } else { Problem::WhiteOpens }
            }
            Problem::UnclosedComment => {
                return Diagnostic::new(problem, span.start..span.start + 1);
            }
            Problem::UnclosedBracket | Problem::SetupInGame => {
                return Diagnostic::new(problem, span);
            }
            problem => problem,
        };
        self.draft.about_move(problem, span, parent, self.written(index))
    }

    /// Why the game is taken for another kind of draughts, if it is, and the token that shows it.
    fn foreign(&mut self, line: &Line, rules: Rules) -> Option<(usize, Problem)> {
        let first = line.places.first().or(line.stop.as_ref().map(|stop| &stop.0)).copied()?;
        if rules == Rules::English {
            return None;
        }
        let is_short = self.written(first).len() <= "cd4".len();
        if shape::is_algebraic(self.written(first))
            && (self.tokens[first].kind == Kind::Move || is_short)
        {
            // Russian and Czech games can be legal as English to their last move, so legality proves nothing.
            // In those, though, the side at the bottom opens.
            let top_opens = self.turned && self.draft.record.start() == Position::START;
            if (rules == Rules::Unstated && !top_opens) || line.stop.is_some() {
                return Some((first, Problem::UnknownRules));
            }
            self.draft.warn(Problem::GuessedRules, self.tokens[first].span());
        }
        // In a game that begins as English, such a square is a slip of the pen.
        let is_off_board = |&(index, token): &(usize, Token)| {
            token.kind == Kind::Move
                && matches!(self.written(index).parse::<Path>(), Err(PathError::Square(error)) if shape::is_on_larger_board(&error))
        };
        let suspect = line.stop.is_some() && line.replay.moves.is_empty();
        let mut off_board =
            suspect.then(|| level(self.tokens, 0..self.tokens.len()).filter(is_off_board))?;
        let (index, _) = off_board.next()?;
        // One such square is a slip too, unless a move from White's front row on 10x10 opens the game.
        let opens_there =
            ["31", "32", "33", "34", "35"].iter().any(|from| self.written(first).starts_with(from));
        (opens_there || off_board.next().is_some()).then_some((index, Problem::LargerBoard))
    }

    fn variation(&mut self, variation: &Variation) {
        let Variation { inside, after, parent } = variation;
        let span = self.tokens[inside.start - 1].span().start..self.tokens[inside.end].end();
        // A variation never becomes the line that it hangs from, so there must be a move for it to replace.
        let has_reply = |id: NodeId| !self.draft.record[id].children().is_empty();
        let is_quoted = self.tokens[inside.start].kind == Kind::Quoted;
        let mut reason = None;
        for start in [*parent, *after].into_iter().filter(|&id| has_reply(id)) {
            let line = self.play(start, inside.clone());
            if let Some((_, Problem::IllegalMove(error))) = line.stop {
                reason.get_or_insert(error);
                continue;
            }
            if start != *parent && !is_quoted {
                self.draft.warn(Problem::LateVariation, span);
            }
            self.attach(start, inside.clone(), &line, false);
            return;
        }
        if !is_quoted {
            let prose = plain_line_ends(&self.text[span.clone()]);
            let problem = reason
                .map_or_else(|| Problem::StrayText(excerpt(&prose, 40)), Problem::BadVariation);
            self.draft.record[*after].add_comment(&prose);
            self.draft.warn(problem, span);
        }
        // The lettered notes on its moves stand elsewhere in the text, and so do their variations.
        for (index, token) in inside.clone().zip(&self.tokens[inside.clone()]) {
            let end = match token.kind {
                Kind::Note => token.end(),
                Kind::Open(close)
                    if token.span().is_empty() && self.tokens[index + 1].kind != Kind::Quoted =>
                {
                    self.tokens[close as usize].end()
                }
                _ => continue,
            };
            self.draft.record[*after].add_comment(&note_text(&self.text[token.span().start..end]));
        }
    }

    fn play(&self, start: NodeId, tokens: Range<usize>) -> Line {
        let (mut paths, mut places) = (Vec::with_capacity(64), Vec::with_capacity(64));
        let mut previous = Kind::Prose;
        let stop = level(self.tokens, tokens).find_map(|(index, token)| {
            let after_number = std::mem::replace(&mut previous, token.kind) == Kind::Number;
            let problem = match token.kind {
                Kind::Move => match shape::path(self.written(index), self.turned) {
                    Ok(path) => {
                        paths.push(path);
                        places.push(index);
                        return None;
                    }
                    Err(error) => Problem::IllegalMove(error.into()),
                },
                Kind::Word if shape::is_garbled_move(self.written(index), after_number) => {
                    Problem::NotAMove
                }
                Kind::Garbled => Problem::NotAMove,
                Kind::Unclear => Problem::UnclearMove,
                Kind::Setup => Problem::SetupInGame,
                Kind::UnclosedComment => Problem::UnclosedComment,
                Kind::Open(0) => Problem::UnclosedBracket,
                _ => return None,
            };
            Some((index, problem))
        });
        let mut replay = replay(self.draft.record[start].position(), &paths);
        let refusal =
            replay.refusal.take().map(|(at, error)| (places[at], Problem::IllegalMove(error)));
        Line { places, replay, stop: refusal.or(stop) }
    }

    /// Puts a line's moves and notes in the tree, and returns its last node.
    fn attach(
        &mut self,
        start: NodeId,
        tokens: Range<usize>,
        line: &Line,
        is_main: bool,
    ) -> NodeId {
        let mut notes = Notes::new(self.text, is_main.then_some(start));
        let mut moves = line.replay.moves.iter().peekable();
        let (mut parent, mut last) = (start, start);
        let waiting = self.waiting.len();
        for (index, mut token) in level(self.tokens, tokens) {
            match token.kind {
                Kind::Move => {
                    notes.end_words(self.draft);
                    // The later hops of a jump have no move of their own.
                    let Some(&(mv, at)) = moves.next_if(|&&(_, at)| line.places[at] == index)
                    else {
                        continue;
                    };
                    if let Some((_, fitting)) =
                        line.replay.doubts.iter().find(|doubt| doubt.0 == at)
                    {
                        let problem = Problem::Ambiguous(fitting.clone());
                        let warning =
                            self.draft.about_move(problem, token.span(), last, self.written(index));
                        self.draft.add_warning(warning);
                    }
                    (parent, last) = (last, self.draft.record.push(last, mv));
                    notes.reach_move(self.draft, last);
                }
                Kind::Open(close) => {
                    notes.end_words(self.draft);
                    let inside = index + 1..close as usize;
                    if self.is_variation(inside.clone()) {
                        self.waiting.push(Variation { inside, after: last, parent });
                        notes.pass_variation();
                    } else {
                        notes.add_prose(
                            self.draft,
                            &self.text[token.span().start..self.tokens[inside.end].end()],
                        );
                    }
                }
                _ => {
                    if token.kind == Kind::Result && !is_main {
                        token.kind = Kind::Prose;
                    }
                    let before_move =
                        self.tokens.get(index + 1).is_some_and(|next| next.kind == Kind::Move);
                    notes.take(self.draft, token, before_move);
                }
            }
        }
        notes.finish(self.draft);
        self.waiting[waiting..].reverse();
        last
    }

    /// Brackets hold a variation if they hold moves and no words. Otherwise they hold prose.
    fn is_variation(&self, inside: Range<usize>) -> bool {
        let has = |wanted: fn(Kind) -> bool| {
            level(self.tokens, inside.clone()).any(|(_, token)| wanted(token.kind))
        };
        has(|kind| kind == Kind::Move)
            && !has(|kind| {
                matches!(kind, Kind::Word | Kind::DoubtfulProse | Kind::Setup | Kind::Garbled)
            })
    }
}
