//! What a player can type.

use std::path::{Path, PathBuf};

use tammi_core::Side;
use tammi_session::MOST_ODDS;
use tammi_text::{Text, printable, say};

use crate::Look;

/// A line that a player typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// What may be a move; the position decides.
    Move(String),
    /// Take back a move.
    Undo,
    /// Play a taken-back move again.
    Redo,
    /// Look at another place in the game.
    GoTo(Place),
    /// Have the engine take the side to move, from the position shown.
    Go,
    /// Suggest a move.
    Hint,
    /// List the legal moves.
    Moves,
    /// List the moves of the game.
    List,
    /// Draw the board again.
    Board,
    /// Print the position as FEN.
    Fen,
    /// Turn the board round.
    Flip,
    /// Change the piece set.
    Set(Look),
    /// Change the engine's level, to one from 1 to 10.
    Level(u8),
    /// Offer a draw.
    Draw,
    /// Accept the opponent's offer.
    Accept,
    /// Turn the opponent's offer down.
    Decline,
    /// Give up.
    Resign,
    /// Stop the clocks, or start them again.
    Pause,
    /// Start a new game.
    New,
    /// Start a new game with colours swapped.
    Rematch,
    /// Go on with the last unfinished game.
    Resume,
    /// Save the game to a file.
    Save(PathBuf),
    /// Load a game, counted from 1, from a file.
    Load(PathBuf, usize),
    /// List the games of the loaded file that mention this text.
    Games(String),
    /// Keep the game in the library.
    Keep,
    /// Add the line shown to the repertoire of this side, or else of the player's own.
    Repertoire(Option<Side>),
    /// Go through the game for mistakes.
    Review,
    /// Make this text the comment on the move shown.
    Comment(String),
    /// Tell the rules.
    Rules,
    /// List the commands.
    Help,
    /// Leave.
    Quit,
    /// List the commands that [`Help`](Self::Help) only names.
    MoreHelp,
    /// Turn the coach's warnings and stepped hints on or off.
    Coach,
    /// Have the engine give so many men as odds in new games.
    Odds(u8),
}

/// A place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Before the first move.
    Start,
    /// After the last.
    End,
    /// After a side's move of this number.
    After(usize, Side),
    /// This many plies back.
    Back(usize),
    /// This many plies on.
    Ahead(usize),
}

/// The English words of the commands that the help explains, and of those that it leaves to a second page. A command's
/// word in the user's language works too.
const COMMON: &[&str] = &[
    "moves", "hint", "undo", "coach", "level", "odds", "new", "draw", "resign", "review", "save",
    "board", "flip", "rules", "help", "quit",
];
const OTHERS: &[&str] = &[
    "load",
    "games",
    "keep",
    "repertoire",
    "resume",
    "list",
    "goto",
    "back",
    "next",
    "redo",
    "comment",
    "fen",
    "set",
    "go",
    "pause",
    "rematch",
    "accept",
    "decline",
];

fn all_words() -> impl Iterator<Item = &'static str> {
    OTHERS.iter().chain(COMMON).copied()
}

fn local_word(word: &str, text: &Text) -> String {
    text.get(&format!("word-{word}"))
}

/// The commands' words in the user's language.
pub(crate) fn words(text: &Text) -> Vec<String> {
    all_words().map(|word| local_word(word, text)).collect()
}

fn usage(word: &str, text: &Text) -> String {
    let arguments = format!("arguments-{word}");
    local_word(word, text)
        + &if text.has(&arguments) { format!(" {}", text.get(&arguments)) } else { String::new() }
}

/// How to move, the common commands with what they do, and the names of the others. It fits 80 columns and 24 rows.
pub fn help(text: &Text) -> String {
    let words: Vec<_> = OTHERS.iter().map(|word| local_word(word, text)).collect();
    let others = say!(text, "help-others", words = words.join(", "));
    format!("{}\n{}", help_for(COMMON, text), textwrap::fill(&others, 79))
}

/// What the other commands do.
pub fn more_help(text: &Text) -> String {
    help_for(OTHERS, text)
}

/// How to move, and only the commands with these English words.
///
/// # Panics
/// In a debug build, if one of them is no command.
pub fn help_for(words: &[&str], text: &Text) -> String {
    let entries = words
        .iter()
        .map(|word| format!("  {:<20} {}\n", usage(word, text), text.get(&format!("help-{word}"))));
    entries.collect::<String>() + "\n" + &say!(text, "help-intro")
}

impl Input {
    /// Reads a line; `None` if it is blank.
    ///
    /// # Errors
    /// A sentence for the user, if it is an unknown word or a command with the wrong arguments.
    pub fn parse(line: &str, text: &Text) -> Result<Option<Self>, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let first = first.to_lowercase();
        let english = match first.as_str() {
            "" => return Ok(None),
            "?" | "h" => "help",
            "q" | "exit" => "quit",
            "u" => "undo",
            other => other,
        };
        if let Some(answer) = text.huffing(&first) {
            return Err(answer);
        }
        match all_words().find(|&word| word == english || local_word(word, text) == first) {
            Some(word) => (Self::command(word, rest.trim(), text).map(Some))
                .ok_or_else(|| say!(text, "input-usage", usage = usage(word, text))),
            None if line.contains(|c: char| c.is_ascii_digit()) => {
                Ok(Some(Self::Move(without_move_number(line).to_owned())))
            }
            None => {
                let start: String = printable(&first).chars().take(24).collect();
                Err(say!(text, "input-unknown", word = start))
            }
        }
    }

    fn command(word: &str, rest: &str, text: &Text) -> Option<Self> {
        let count = || if rest.is_empty() { Some(1) } else { rest.parse().ok() };
        match word {
            "goto" => return place(rest, text).map(Self::GoTo),
            "back" => return count().map(Place::Back).map(Self::GoTo),
            "next" => return count().map(Place::Ahead).map(Self::GoTo),
            "level" => {
                return rest.parse().ok().filter(|level| (1..=10).contains(level)).map(Self::Level);
            }
            "set" => return Look::from_key(rest).map(Self::Set),
            "save" => return file_name(rest).map(Self::Save),
            "load" => return game_in_file(rest),
            "games" => return Some(Self::Games(rest.to_owned())),
            "comment" => return Some(Self::Comment(rest.to_owned())),
            "repertoire" if rest.is_empty() => return Some(Self::Repertoire(None)),
            "repertoire" => return side(rest, text).map(Some).map(Self::Repertoire),
            "help" => return Some(if rest.is_empty() { Self::Help } else { Self::MoreHelp }),
            "odds" => return rest.parse().ok().filter(|&men| men <= MOST_ODDS).map(Self::Odds),
            _ if !rest.is_empty() => return None,
            _ => {}
        }
        Some(match word {
            "moves" => Self::Moves,
            "hint" => Self::Hint,
            "coach" => Self::Coach,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "draw" => Self::Draw,
            "accept" => Self::Accept,
            "decline" => Self::Decline,
            "resign" => Self::Resign,
            "pause" => Self::Pause,
            "go" => Self::Go,
            "new" => Self::New,
            "rematch" => Self::Rematch,
            "review" => Self::Review,
            "list" => Self::List,
            "keep" => Self::Keep,
            "resume" => Self::Resume,
            "board" => Self::Board,
            "flip" => Self::Flip,
            "rules" => Self::Rules,
            "fen" => Self::Fen,
            "quit" => Self::Quit,
            _ => return None,
        })
    }
}

/// `11-15` of `1. 11-15!`, as it may be copied from a book.
fn without_move_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered =
        after_digits.starts_with('.').then(|| after_digits.trim_start_matches(['.', ' ']));
    numbered.unwrap_or(line).trim_end_matches(['!', '?', '.', ','])
}

/// A side by the colour that its pieces have here, or else by its name in records.
fn side(word: &str, text: &Text) -> Option<Side> {
    let called = |name: &dyn Fn(Side) -> String| {
        Side::BOTH.into_iter().find(|&side| name(side).to_lowercase() == word.to_lowercase())
    };
    called(&|side| text.side(side)).or_else(|| called(&|side| side.to_string()))
}

fn place(rest: &str, text: &Text) -> Option<Place> {
    let is = |word: &str| {
        rest.eq_ignore_ascii_case(word) || rest.to_lowercase() == local_word(word, text)
    };
    match rest.strip_suffix("...").or(rest.strip_suffix(['w', 'W'])) {
        _ if is("start") || rest == "0" => Some(Place::Start),
        _ if is("end") => Some(Place::End),
        Some(number) => Some(Place::After(number.trim().parse().ok()?, Side::White)),
        None => Some(Place::After(
            rest.trim_end_matches(['.', 'b', 'B']).trim().parse().ok()?,
            Side::Black,
        )),
    }
}

/// A path as a shell would take it: perhaps in quotes, with its spaces escaped, or starting from `~`.
fn file_name(typed: &str) -> Option<PathBuf> {
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let name = quoted.map_or_else(
        || if cfg!(windows) { typed.to_owned() } else { typed.replace("\\ ", " ") },
        str::to_owned,
    );
    match name
        .strip_prefix('~')
        .and_then(|it| it.strip_prefix(std::path::is_separator))
        .zip(std::env::home_dir())
    {
        Some((rest, home)) => Some(home.join(rest)),
        None => (!name.is_empty()).then(|| name.into()),
    }
}

fn game_in_file(rest: &str) -> Option<Input> {
    let whole = file_name(rest)?;
    match rest
        .rsplit_once(' ')
        .and_then(|(name, number)| Some((name, number.parse::<usize>().ok()?)))
    {
        Some((name, number)) if !Path::is_file(&whole) => {
            Some(Input::Load(file_name(name.trim())?, number)).filter(|_| number > 0)
        }
        _ => Some(Input::Load(whole, 1)),
    }
}

#[cfg(test)]
mod tests {
    use tammi_text::Language;

    use super::*;

    const ENGLISH: Text = Text::new(Language::English);
    const FINNISH: Text = Text::new(Language::Finnish);

    #[test]
    fn lines_are_read_as_people_type_them() {
        let cases = [
            ("\u{feff}11-15\r", Input::Move("11-15".to_owned())),
            ("12... 22x15!", Input::Move("22x15".to_owned())),
            (" UNDO ", Input::Undo),
            ("goto 12", Input::GoTo(Place::After(12, Side::Black))),
            ("goto 12w", Input::GoTo(Place::After(12, Side::White))),
            ("mene loppu", Input::GoTo(Place::End)),
            ("back 3", Input::GoTo(Place::Back(3))),
            ("save my game.pdn", Input::Save("my game.pdn".into())),
            ("load \"old games.pdn\" 7", Input::Load("old games.pdn".into(), 7)),
            ("lataa a.pdn", Input::Load("a.pdn".into(), 1)),
        ];
        for (line, input) in cases {
            assert_eq!(Input::parse(line, &FINNISH), Ok(Some(input)), "{line}");
        }
        assert_eq!(Input::parse("  ", &FINNISH), Ok(None));
    }

    #[test]
    fn a_wrong_command_says_how_to_use_it() {
        assert_eq!(
            Input::parse("level 11", &ENGLISH).unwrap_err(),
            "Type it like this: level 1-10"
        );
        assert!(
            ["save", "load a.pdn 0", "goto far", "undo all"]
                .iter()
                .all(|line| Input::parse(line, &ENGLISH).is_err())
        );
        assert!(Input::parse("castle", &ENGLISH).unwrap_err().contains("\"castle\""));
    }

    #[test]
    fn every_command_has_its_own_word_and_a_line_of_help_that_fits() {
        for text in [ENGLISH, FINNISH] {
            for (word, local) in all_words().zip(words(&text)) {
                assert_eq!(Input::parse(&local, &text), Input::parse(word, &text));
                assert!(
                    Input::parse(word, &text).is_ok() || text.has(&format!("arguments-{word}")),
                    "{word}"
                );
            }
            for page in [help(&text), more_help(&text)] {
                // The line that asked for it and the next prompt take two rows.
                assert!(page.lines().count() <= 22, "{page}");
                assert!(page.lines().all(|line| line.chars().count() < 80), "{page}");
            }
        }
    }
}
