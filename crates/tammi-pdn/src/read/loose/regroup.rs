//! Numbers with only spaces between them, where just the position shows that `26 17 10 1` is one move and not two.

use tammi_core::Position;

use super::lines::Line;
use crate::read::lex::{Gap, Kind, Token};

/// The tokens of a line of bare squares, cut into legal moves, if it can be cut so.
pub(super) fn regroup(text: &str, line: &Line, mut position: Position) -> Option<Vec<Token>> {
    let is_bare = |token: &Token| {
        text[token.span()].bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    let mut tokens = Vec::new();
    for chunk in line.tokens.chunk_by(|one, next| is_bare(one) && is_bare(next)) {
        let (first, last) = (chunk[0], chunk[chunk.len() - 1]);
        if !is_bare(&first) {
            match first.kind {
                Kind::Move => {
                    position =
                        position.play_unchecked(position.parse_move(&text[first.span()]).ok()?)
                }
                Kind::Open(_) => return None,
                _ => {}
            }
            tokens.push(first);
            continue;
        }
        let squares: Vec<_> = text[first.span().start..last.end()].split_whitespace().collect();
        let start = |at: usize| squares[at].as_ptr().addr() - text.as_ptr().addr();
        let mut at = 0;
        while at < squares.len() {
            // The longest first, since a jump cannot stop half way.
            let (end, span, mv) = (at + 2..=squares.len().min(at + 10)).rev().find_map(|end| {
                let span = start(at)..start(end - 1) + squares[end - 1].len();
                Some((end, span.clone(), position.parse_move(&text[span]).ok()?))
            })?;
            tokens.push(Token::new(Kind::Move, if at == 0 { first.gap } else { Gap::Space }, span));
            (at, position) = (end, position.play_unchecked(mv));
        }
    }
    Some(tokens)
}
