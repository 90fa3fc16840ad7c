//! Moves that are not to be read straight across the page: columns, and lists with a game to a line.

use tammi_core::{Path, Position};

use super::{
    lines::{Line, Lines},
    phrases::Tone,
};
use crate::read::{
    lex::{Gap, Kind, Token, level, link_brackets},
    replay::replay,
    shape,
};

const MOST_ROWS: usize = 400;
const MOST_COLUMNS: usize = 16;
const MOST_LISTED: usize = 4096;

/// Turns the tokens of a text into squares.
#[derive(Clone, Copy)]
pub(super) struct Speller<'a> {
    pub(super) text: &'a str,
    pub(super) turned: bool,
}

impl Speller<'_> {
    pub(super) fn paths(self, tokens: impl Iterator<Item = Token>) -> Vec<Path> {
        let moves = tokens.filter(|token| token.kind == Kind::Move);
        moves
            .map(|token| {
                shape::path(&self.text[token.span()], self.turned).unwrap_or(shape::NOWHERE.into())
            })
            .collect()
    }

    fn number(self, token: Token) -> Option<usize> {
        let digits = self.text[token.span()].trim_end_matches(|c: char| !c.is_ascii_digit());
        digits.parse().ok().filter(|_| token.kind == Kind::Number)
    }
}

/// How many of the paths are legal.
pub(super) fn reach(position: Position, paths: &[Path]) -> usize {
    replay(position, paths).refusal.map_or(paths.len(), |(at, _)| at)
}

/// How many lines of moves, from this one on, are each a game: they are legal apart, and not together.
pub(super) fn listed(
    speller: Speller,
    start: Position,
    first: &Line,
    lines: &mut Lines,
) -> Option<usize> {
    let mut games = vec![speller.paths(first.outer())];
    let mut has_ended = first.find(Kind::Result).is_some();
    let is_sound = |paths: &[Path]| usize::from(reach(start, paths) == paths.len());
    let (mut after_moves, mut sound) = (true, is_sound(&games[0]));
    for ahead in 0..MOST_LISTED {
        let Some(line) = lines.peek(ahead).filter(|_| !has_ended) else { break };
        let paths = speller.paths(line.outer());
        let mut tone = Tone::default();
        line.outer()
            .filter(|token| token.kind == Kind::Word)
            .for_each(|word| tone.add(&speller.text[word.span()]));
        if line
            .outer()
            .any(|token| matches!(token.kind, Kind::Tag | Kind::Fen | Kind::Setting | Kind::Label))
        {
            break;
        } else if paths.is_empty() {
            after_moves = false;
            continue;
        }
        // With two moves, the line "2. 9-13 24-19" is the second move of a game and not the second of a list.
        let number = speller.number(line.tokens[0]);
        let is_next_move = paths.len() < 3 && number.is_some_and(|number| number > 1);
        if number == Some(1) && first.has_words() && speller.number(first.tokens[0]).is_none() {
            break;
        }
        if is_next_move
            || tone.is_contrary
            || (tone.supposes && tone.dangles)
            || (line.has_words() && paths.len() < games[0].len().min(2))
            || reach(start, &paths[..1]) == 0
        {
            if after_moves && games.len() < 8 && line.gap == Gap::Line && !line.has_words() {
                return None;
            }
            break;
        }
        (has_ended, after_moves) = (line.find(Kind::Result).is_some(), true);
        sound += is_sound(&paths);
        games.push(paths);
        if games.len() > 2 * sound + 2 {
            return None;
        }
    }
    let together = games.concat();

    (sound > 1 && 3 * sound >= 2 * games.len() && reach(start, &together) < together.len())
        .then_some(games.len())
}

/// The rows of moves that follow this one at even spacing.
pub(super) fn rows(speller: Speller, first: &Line, lines: &mut Lines) -> Vec<Line> {
    let mut rows = vec![first.clone()];
    let is_last = |line: &Line| line.find(Kind::Result).or(line.find(Kind::Verdict)).is_some();
    // Rows may be double-spaced.
    let spacing = lines.peek(0).map_or(Gap::Line, |row| row.gap.max(Gap::Line));
    let mut results = 2 * usize::from(is_last(first));
    while let Some(row) =
        lines.peek(rows.len() - 1).filter(|_| results < 2 && rows.len() < MOST_ROWS)
    {
        if row.gap != spacing
            || row.has_words()
            || !(1..=MOST_COLUMNS).contains(&row.moves().count())
            || speller.number(row.tokens[0]) == Some(1)
        {
            break;
        }
        results += usize::from(is_last(row));
        rows.push(row.clone());
    }
    rows
}

/// A move with its number, marks and brackets.
struct Cell<'a> {
    tokens: &'a [Token],
    /// Which move of its row it is.
    place: usize,
    /// The last number in its row so far.
    number: Option<usize>,
}

/// The rows as one line, column after column, if that makes more sense than reading across.
pub(super) fn downwards(speller: Speller, position: Position, rows: &[Line]) -> Option<Line> {
    let (mut cells, mut results) = (Vec::new(), Vec::new());
    for row in rows {
        let (mut from, mut number, mut place, mut has_move) = (0, None, 0, false);
        let mut end = row.tokens.len();
        if matches!(row.tokens[end - 1].kind, Kind::Result | Kind::Verdict) {
            end -= 1;
            results.push(row.tokens[end]);
        }
        for (index, token) in level(&row.tokens, 0..end) {
            if has_move && matches!(token.kind, Kind::Move | Kind::Number) {
                cells.push(Cell { tokens: &row.tokens[from..index], place, number });
                (from, place, has_move) = (index, place + 1, false);
            }
            number = speller.number(token).or(number);
            has_move |= token.kind == Kind::Move;
        }
        cells.push(Cell { tokens: &row.tokens[from..end], place, number });
    }
    let in_order = |key: fn(&Cell) -> usize| {
        let mut sorted: Vec<_> = cells.iter().collect();
        sorted.sort_by_key(|cell| key(cell));
        let mut tokens: Vec<_> =
            sorted.iter().flat_map(|cell| cell.tokens).chain(&results).copied().collect();
        link_brackets(&mut tokens);
        let paths = speller.paths(level(&tokens, 0..tokens.len()).map(|(_, token)| token));
        (reach(position, &paths), paths.len(), tokens)
    };
    let (across, count, _) = in_order(|_| 0);
    if across == count {
        return None;
    }
    // A column holds single moves, or a move and its reply, perhaps with their number.
    let keys: [fn(&Cell) -> usize; 3] =
        [|cell| cell.number.unwrap_or(0), |cell| cell.place / 2, |cell| cell.place];
    let (down, _, tokens) = keys.into_iter().map(in_order).max_by_key(|&(reach, ..)| reach)?;
    let early_star = rows.iter().find_map(|row| row.early_star);
    (down == count || down >= across + 3).then(|| Line {
        tokens,
        end: rows[rows.len() - 1].end,
        early_star,
        ..rows[0].clone()
    })
}
