//! Where a match's games start.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use tammi_core::{Game, Position};
use tammi_openings::Style;
use tammi_pdn::Reader;

use super::MatchError;

/// At least one unfinished game to play on from. The default is the three-move deck.
#[derive(Clone, Debug)]
pub struct Openings {
    /// The same wherever the same openings are used, whatever their file is called.
    name: String,
    games: Arc<[Game]>,
}

impl Openings {
    /// The size of the largest file that is read, in bytes.
    const LARGEST_FILE: u64 = 64 << 20;

    /// A style's deck, without its barred ballots. Go as you please has the starting position alone.
    pub fn of_style(style: Style) -> Self {
        let mut games: Vec<_> = style.deck().map(|ballot| ballot.game().clone()).collect();
        if games.is_empty() {
            games.push(Game::new());
        }
        Self { name: style.key().to_owned(), games: games.into() }
    }

    /// Reads positions, one FEN a line with `#` before a comment, or game records, whose main lines are the
    /// openings.
    ///
    /// # Errors
    /// If the file cannot be read, is empty or too large, or has an opening that is illegal or already over.
    pub fn from_file(path: &Path) -> Result<Self, MatchError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Self::LARGEST_FILE + 1).read_to_end(&mut bytes))
            .map_err(MatchError::io(path))?;
        if bytes.len() as u64 > Self::LARGEST_FILE {
            return Err(MatchError::io(path)(io::ErrorKind::FileTooLarge.into()));
        }
        let bad = |(line, reason)| MatchError::BadOpening { path: path.to_owned(), line, reason };
        let games = positions(&decode(&bytes)).unwrap_or_else(|| records(&bytes)).map_err(bad)?;
        if games.is_empty() {
            return Err(MatchError::NoOpenings { path: path.to_owned() });
        }
        let mut checksum = crc32fast::Hasher::new();
        for position in games.iter().flat_map(Game::positions) {
            checksum.update(position.to_string().as_bytes());
        }
        let name = format!("{} openings, checksum {:08x}", games.len(), checksum.finalize());
        Ok(Self { name, games: games.into() })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn games(&self) -> &[Game] {
        &self.games
    }
}

impl Default for Openings {
    fn default() -> Self {
        Self::of_style(Style::ThreeMove)
    }
}

/// The games, or the line where one is wrong and why.
type Found = Result<Vec<Game>, (usize, String)>;

/// FEN is ASCII, so dropping the other bytes reads it from UTF-8 or UTF-16, with or without a byte order mark.
fn decode(bytes: &[u8]) -> String {
    bytes.iter().filter(|byte| (1..128).contains(*byte)).map(|&byte| char::from(byte)).collect()
}

/// `None` if the text does not begin as a list of positions does.
fn positions(text: &str) -> Option<Found> {
    let text = text.replace("\r\n", "\n");
    let lines =
        text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or_default().trim());
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).peekable();
    let start = |line: &str| line.trim_start_matches('"').get(..2).map(str::to_ascii_uppercase);
    if lines.peek().is_some_and(|(_, line)| !matches!(start(line).as_deref(), Some("B:" | "W:"))) {
        return None;
    }
    let read = |(number, line): (usize, &str)| {
        let position = line.parse::<Position>().map_err(|error| (number, error.to_string()))?;
        unfinished(Game::from_position(position), number)
    };
    Some(lines.map(read).collect())
}

fn records(bytes: &[u8]) -> Found {
    let (mut line, mut counted) = (1, 0);
    let read = |entry: io::Result<tammi_pdn::Entry>| {
        let entry = entry.map_err(|error| (line, error.to_string()))?;
        if let Some(error) = entry.error() {
            return Err((error.line() as usize, error.problem().to_string()));
        }
        let start = (entry.span().start as usize).clamp(counted, bytes.len());
        line += bytes[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        unfinished(entry.record().game(), line)
    };
    Reader::new(bytes).map(read).collect()
}

fn unfinished(game: Game, line: usize) -> Result<Game, (usize, String)> {
    match game.outcome() {
        Some(outcome) => Err((line, format!("the game is already over: {outcome}"))),
        None => Ok(game),
    }
}
