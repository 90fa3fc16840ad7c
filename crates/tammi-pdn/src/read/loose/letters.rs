//! Puts each lettered note at its move, as a comment and as variations.

use std::{collections::BTreeMap, collections::VecDeque, ops::Range};

use super::{labels, remarks::ends_sentence};
use crate::read::lex::{Gap, Kind, Token, level, link_brackets};

/// The notes of a game, each beginning with its [`Kind::Label`].
pub(super) type Notes = Vec<Vec<Token>>;

/// The score with every note in place of the letter that points to it, and the heads of those that none does.
/// They follow the last move.
pub(super) fn weave(
    text: &str,
    mut score: Vec<Token>,
    mut notes: Notes,
) -> (Vec<Token>, Vec<Token>) {
    // A letter may be used again, page after page.
    let mut unused = BTreeMap::<_, VecDeque<_>>::new();
    for (index, note) in notes.iter_mut().enumerate() {
        unused.entry(labels::of_head(&text[note[0].span()])).or_default().push_back(index);
        link_brackets(note);
    }
    let mut woven = Vec::with_capacity(score.len());
    score.reverse();
    while let Some(mut token) = score.pop() {
        if token.kind == Kind::Reference {
            let (labels, _) = labels::reference(&text[token.span()]).unwrap_or_default();
            let found: Vec<_> =
                labels.iter().filter_map(|label| unused.get_mut(label)?.pop_front()).collect();
            score.extend(
                found.iter().rev().flat_map(|&index| unfold(text, &notes[index]).into_iter().rev()),
            );
            token.kind = match text.as_bytes()[token.span().start] {
                _ if !found.is_empty() => continue,
                b'{' => Kind::Comment,
                b'(' => Kind::Prose,
                _ => Kind::DoubtfulProse,
            };
        }
        woven.push(token);
    }
    let mut left: Vec<_> = unused.into_values().flatten().map(|index| &notes[index]).collect();
    left.sort_by_key(|note| note[0].end());
    woven.extend(left.iter().map(|note| Token::new(Kind::Note, Gap::Line, span(note))));
    (woven, left.iter().map(|note| note[0]).collect())
}

fn span(tokens: &[Token]) -> Range<usize> {
    let start = tokens.iter().map(|token| token.span().start).min().unwrap_or(0);
    start..tokens.iter().map(|token| token.end()).max().unwrap_or(0)
}

fn is_in_run(kind: Kind) -> bool {
    use Kind::{Comment, Glyph, Move, Number, Open, Reference, Sign, Star, Strength};
    matches!(kind, Move | Number | Sign | Strength | Star | Glyph | Reference | Comment | Open(_))
}

/// A note as the tokens of its comment, and of its variations in brackets.
///
/// A sentence of nothing but moves is a variation. Any other is comment, and the moves that it names are tried as
/// variations too, unless the note sets out its own with "Or".
fn unfold(text: &str, note: &[Token]) -> Vec<Token> {
    let (mut comment, mut lines, mut quoted) = (Vec::<Token>::new(), Vec::new(), Vec::new());
    let mut is_set_out = false;
    for sentence in sentences(text, note) {
        let has_or = is_or(text, note, sentence.start);
        let moves = sentence.start + usize::from(has_or)..sentence.end;
        let outer = || level(note, moves.clone()).map(|(_, token)| token.kind);
        if outer().all(is_in_run) && outer().any(|kind| kind == Kind::Move) {
            is_set_out |= has_or;
            bracket(&mut lines, &note[moves], false);
            continue;
        }
        for (index, token) in level(note, sentence.clone()) {
            let end = if let Kind::Open(close @ 1..) = token.kind { close as usize } else { index };
            let whole = token.span().start..note[end].end();
            match comment.last_mut() {
                _ if token.kind == Kind::Comment => {
                    comment.push(Token::new(Kind::Note, token.gap, whole.start + 1..whole.end - 1));
                }
                // A star that led its move now follows it.
                Some(last) if whole.end <= last.end() => {}
                Some(last) if text[last.end()..whole.start].trim().trim_matches('*').is_empty() => {
                    *last = Token::new(Kind::Note, last.gap, last.span().start..whole.end);
                }
                _ => comment.push(Token::new(Kind::Note, token.gap, whole)),
            }
        }
        for run in runs(text, note, sentence) {
            bracket(&mut quoted, &run, true);
        }
    }
    comment.extend(lines.into_iter().chain(quoted.into_iter().filter(|_| !is_set_out)));
    comment
}

fn is_or(text: &str, note: &[Token], index: usize) -> bool {
    let word = text[note[index].span()].trim_end_matches([':', ',']);
    ["Or", "Instead"].contains(&word)
        && note
            .get(index + 1)
            .is_some_and(|next| matches!(next.kind, Kind::Move | Kind::Number | Kind::Comment))
}

fn sentences(text: &str, note: &[Token]) -> Vec<Range<usize>> {
    let mut starts = vec![1];
    for (index, token) in level(note, 1..note.len()) {
        if token.starts_line() && is_or(text, note, index) {
            starts.push(index);
        } else if ends_sentence(text, token) {
            starts.push(index + 1);
        }
    }
    starts.push(note.len());
    starts.windows(2).map(|ends| ends[0]..ends[1]).filter(|sentence| !sentence.is_empty()).collect()
}

/// The runs of moves in a sentence. "If 7-11, then 22-17" is one.
fn runs(text: &str, note: &[Token], sentence: Range<usize>) -> Vec<Vec<Token>> {
    let mut runs: Vec<Vec<Token>> = Vec::new();
    let mut is_open = false;
    for (_, token) in level(note, sentence) {
        match (token.kind, runs.last_mut()) {
            (Kind::Move | Kind::Strength | Kind::Star | Kind::Reference, Some(run)) if is_open => {
                run.push(token)
            }
            (Kind::Move, _) => {
                runs.push(vec![token]);
                is_open = true;
            }
            (Kind::Word, last) => {
                let word = text[token.span()].trim_end_matches(',');
                is_open =
                    last.is_some() && ["then", "when", "by", "follows", "replies"].contains(&word);
            }
            _ => {}
        }
    }
    runs
}

fn bracket(out: &mut Vec<Token>, line: &[Token], is_quoted: bool) {
    let Range { start, end } = span(line);
    out.push(Token::new(Kind::Open(0), Gap::Space, start..start));
    out.extend(is_quoted.then(|| Token::new(Kind::Quoted, Gap::None, start..start)));
    out.extend(line);
    out.push(Token::new(Kind::Close, Gap::None, end..end));
}
