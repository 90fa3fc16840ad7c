//! What words say about a game: its result, whose turn it is, and whether a move was played or only named.

use std::{collections::BTreeMap, iter, sync::LazyLock};

use tammi_core::Side;

use crate::{
    GameResult,
    characters::{is_apostrophe, is_line_end},
};

/// Words that set a move against the one that was played.
const CONTRARY: &str = "better stronger weaker safer worse superior inferior preferable instead rather would \
    could should might alternative alternatively also too parempi vahvempi olisi";
/// Other words with which annotators speak of a move that was not played.
const SUPPOSING: &str = "if unless than not never or else otherwise best good strong weak bad poor correct \
    right wrong sound playable possible usual usually popular prefer prefers preferred try tried worth \
    suggest suggests suggested recommend recommends recommended avoid avoids avoiding missed missing \
    overlooked overlooking threat threatens threatening threatened intending preparing planning prevent prevents \
    preventing stops stopping loses lose losing wins winning draws drawing fails can cannot compare \
    see necessary needed quieter simpler jos tai kuin";
/// Words that lead up to moves that were played.
const NARRATING: &str = "played plays continued continues continuing continue continuation followed follows \
    replied replies answered answers responded went goes ended finished resumed then now and moves solution \
    black white red musta valkea pelasi jatkui";
/// Words after which a sentence cannot end.
const DANGLING: &str = "is was be been than by after with to of for on and then or if but play try prefer \
    prefers when not";
const AUXILIARY: &str = "is was would could should might may seems looks had has olisi oli on";

/// What may stand before the words of a result.
const FILLERS: &str =
    "and etc so then the game was is a as in to it ended agreed result eventually finally ja";
/// What may follow them without making them mean something else, as "a man" does after "White wins".
const SEQUELS: &str = "by after with on in at as because here easily soon";

fn is_among(list: &str, word: &str) -> bool {
    list.as_bytes()
        .split(|&byte| byte == b' ')
        .any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// Which of the four lists each word is in. Every word of a remark is looked up here.
static TONES: LazyLock<BTreeMap<&str, [bool; 4]>> = LazyLock::new(|| {
    let lists = [CONTRARY, SUPPOSING, NARRATING, DANGLING];
    let words = lists.into_iter().flat_map(|list| list.split(' '));
    words.map(|word| (word, lists.map(|list| is_among(list, word)))).collect()
});

/// The sense of the words around a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Tone {
    pub(super) is_contrary: bool,
    pub(super) supposes: bool,
    /// Of the last word alone, as are the rest.
    pub(super) narrates: bool,
    pub(super) dangles: bool,
    pub(super) labels: bool,
}

impl Tone {
    pub(super) fn add(&mut self, written: &str) {
        let word = written.trim_matches(|c: char| !c.is_alphanumeric());
        let lists = TONES.get(&*word.to_lowercase()).copied().unwrap_or_default();
        let [is_contrary, supposes, narrates, dangles] = lists;
        self.labels = written.ends_with(':');
        self.is_contrary |= is_contrary;
        self.supposes |= is_contrary || supposes;
        (self.narrates, self.dangles) = (narrates, dangles || written.ends_with([',', ':']));
    }
}

pub(super) fn is_auxiliary(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && is_among(AUXILIARY, word)
}

/// Whether a word after a move makes that move the subject of a sentence.
pub(super) fn is_verb(written: &str) -> bool {
    let word = written.trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_present =
        word.ends_with('s') && !is_among("forms follows as this thus perhaps resigns", word);
    word.starts_with(char::is_lowercase)
        && (is_present || is_auxiliary(word) || is_among("also or instead here now first", word))
}

pub(super) fn side(word: &str) -> Option<Side> {
    let black = is_among("black blacks red reds b r musta mustat", word).then_some(Side::Black);
    black.or(is_among("white whites w valkea valkeat", word).then_some(Side::White))
}

/// The words at the start of a line of text, each with its end. A digit, a bracket or a longer stop ends them.
fn words(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    let mut end = 0;
    iter::from_fn(move || {
        let rest = &text[end..];
        let is_initial = end == 1 || text[..end].ends_with("etc") || text[..end].ends_with(" W");
        let is_gap = |c: char| {
            (c.is_whitespace() && !is_line_end(c)) || c == ':' || (is_initial && ".,".contains(c))
        };
        let word = rest.trim_start_matches(is_gap);
        let after = word.trim_start_matches(|c: char| c.is_alphabetic() || is_apostrophe(c));
        end = text.len() - after.len();
        (after.len() < word.len()).then(|| (&word[..word.len() - after.len()], end))
    })
}

/// How words say that a game ended.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Result(GameResult),
    /// "Resigns", of the side to move.
    Resigns,
}

pub(super) fn win(side: Side) -> GameResult {
    if side == Side::Black { GameResult::BlackWins } else { GameResult::WhiteWins }
}

/// The result that the text begins with, such as "Drawn", "WW" or "and Black resigned", and its length.
pub(super) fn verdict(text: &str) -> Option<(Verdict, usize)> {
    let inside = text.strip_prefix(['(', '[']).unwrap_or(text);
    let mut words =
        words(inside).take(12).skip_while(|(word, _)| is_among(FILLERS, word)).peekable();
    let (first, mut end) = words.next()?;
    let verdict = if is_among("drawn draw drew dr tasapeli", first) {
        Verdict::Result(GameResult::Draw)
    } else if is_among("resigns resigned", first) {
        Verdict::Resigns
    } else if is_among("ww bw rw", first) {
        Verdict::Result(win(side(&first[..1])?))
    } else {
        let (side, verb);
        (side, (verb, end)) =
            (self::side(first)?, words.find(|(word, _)| !is_among("then soon has", word))?);
        let wins = is_among("wins won win w voittaa voitti", verb);
        let loses = is_among("resigns resigned loses lost luovuttaa luovutti", verb);
        Verdict::Result(win((wins || loses).then_some(if wins { side } else { !side })?))
    };
    while let Some((_, further)) = words.next_if(|(word, _)| is_among("the game agreed", word)) {
        end = further;
    }
    let rest = &inside[end..];
    let is_whole = match words.next() {
        Some((next, _)) => is_among(SEQUELS, next),
        None => !rest.starts_with(|c: char| c.is_alphanumeric() || c == '?'),
    };
    // A doctor's name begins as a draw does.
    let is_title = first.eq_ignore_ascii_case("dr")
        && rest.trim_start_matches(['.', ' ']).starts_with(char::is_alphabetic);
    let mut rest = rest.trim_start_matches(['.', '!']);
    if inside.len() < text.len() {
        rest = rest.strip_prefix([')', ']'])?;
    }
    (is_whole && !is_title).then_some((verdict, text.len() - rest.len()))
}

/// The side that the text says is to move, as in "White to play and win" or "Black's turn".
pub(super) fn turn(text: &str) -> Option<Side> {
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let said = |at: usize| {
        let word = |offset: usize| words.get(at + offset).copied().unwrap_or_default();
        let moves = match word(1).to_lowercase().as_str() {
            "to" => is_among("play move", word(2)),
            "s" => is_among("move turn", word(2)),
            "is" => word(2) == "to",
            verb => is_among("plays moves starts siirtää pelaa aloittaa", verb),
        };
        side(words[at]).filter(|_| moves)
    };
    (0..words.len()).rev().find_map(said)
}
