//! `set gamehist`, which gives an engine the moves that could yet be repeated.

use tammi_core::Game;

use crate::brain::last_plies;

/// Engines copy a command into a buffer of this size, with its closing NUL.
pub(super) const COMMAND_SIZE: usize = 256;

/// The command, with as many of the latest moves as fit.
pub(super) fn write(game: &Game) -> String {
    let command = |plies| {
        let (start, moves) = last_plies(game, plies);
        moves.iter().fold(format!("set gamehist {start}"), |text, mv| format!("{text} {mv}"))
    };
    let mut commands = (1..=game.quiet_plies().min(COMMAND_SIZE / 4)).rev().map(command);
    commands.find(|command| command.len() < COMMAND_SIZE).unwrap_or_else(|| command(0))
}

/// Reads what follows the command's name.
pub(super) fn read(text: &str) -> Result<Game, String> {
    let mut words = text.split_whitespace();
    let start = words.next().unwrap_or_default().parse();
    let mut game = Game::from_position(start.map_err(|error| format!("{error}"))?);
    for word in words {
        let played = game.position().parse_move(word).and_then(|mv| game.push(mv));
        played.map_err(|error| format!("{word}: {error}"))?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_history_loses_its_oldest_moves_and_still_ends_where_the_game_stands() {
        let mut game = Game::from_position("B:WK32,21:BK10,12".parse().unwrap());
        for text in ["10-14", "32-27", "14-10", "27-32"].repeat(19) {
            game.push(game.position().parse_move(text).unwrap()).unwrap();
            let command = write(&game);
            let read = read(command.strip_prefix("set gamehist").unwrap()).unwrap();
            assert!(command.len() < COMMAND_SIZE);
            assert_eq!(read.position(), game.position());
            assert!(read.moves().len() >= game.moves().len().min(35));
        }
    }
}
