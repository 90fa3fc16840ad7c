//! Positions, moves and reports as Hub writes them.
//!
//! In the 10x10 game White moves first, from the high squares. A position is written as if that were so here:
//! turned round, with the colours swapped. Moves keep the ordinary numbers.

use std::fmt::Write;

use tammi_core::{Game, Move, Piece, Position, Setup, Side, Square, SquareSet};

use super::Line;
use crate::{Report, brain::last_plies, budget::clamped_seconds};

const PIECES: [(char, Option<Piece>); 5] = [
    ('w', Some(Piece::man(Side::Black))),
    ('W', Some(Piece::king(Side::Black))),
    ('b', Some(Piece::man(Side::White))),
    ('B', Some(Piece::king(Side::White))),
    ('e', None),
];

fn write_position(position: Position) -> String {
    let turn = if position.turn() == Side::Black { 'W' } else { 'B' };
    let letters = Square::all().rev().flat_map(|square| {
        PIECES.iter().find(|(_, piece)| *piece == position.piece_at(square)).map(|&(c, _)| c)
    });
    [turn].into_iter().chain(letters).collect()
}

fn read_position(text: &str) -> Result<Position, String> {
    let length = text.chars().count();
    if length != 33 {
        return Err(format!("a position is the side to move and 32 squares, not {length} letters"));
    }
    let mut letters = text.chars();
    let mut setup = Setup::new(match letters.next() {
        Some('W') => Side::Black,
        Some('B') => Side::White,
        _ => return Err("a position begins with W or B".to_owned()),
    });
    for (square, letter) in Square::all().rev().zip(letters) {
        let piece = PIECES.iter().find(|(known, _)| *known == letter);
        let (_, piece) = piece.ok_or_else(|| format!("'{letter}' is not w, W, b, B or e"))?;
        setup.set(square, *piece);
    }
    Position::try_from(setup).map_err(|error| error.to_string())
}

/// `11-15`, or for a capture its start, its end and the pieces taken: `2x18x7x15`.
pub(super) fn write_move(mv: Move) -> String {
    let mut text = format!("{}{}{}", mv.from(), if mv.is_capture() { 'x' } else { '-' }, mv.to());
    mv.captured().iter().for_each(|square| _ = write!(text, "x{square}"));
    text
}

fn write_moves(moves: &[Move]) -> Option<String> {
    (!moves.is_empty())
        .then(|| moves.iter().map(|&mv| write_move(mv)).collect::<Vec<_>>().join(" "))
}

/// The pieces taken may be in any order, or left out where that still names one move.
pub(super) fn read_move(position: Position, text: &str) -> Result<Move, String> {
    let squares: Option<Vec<Square>> = text.split(['-', 'x']).map(|s| s.parse().ok()).collect();
    let Some([from, to, captured @ ..]) = squares.as_deref() else {
        return Err(format!("'{text}' is not a move"));
    };
    let captured: SquareSet = captured.iter().copied().collect();
    let mut named = position.legal_moves().into_iter().filter(|mv| {
        (mv.from(), mv.to()) == (*from, *to) && (captured.is_empty() || mv.captured() == captured)
    });
    match (named.next(), named.next()) {
        (Some(mv), None) => Ok(mv),
        (Some(_), Some(_)) => Err(format!("{text} names more than one move in {position}")),
        (None, _) => Err(format!("{text} is not legal in {position}")),
    }
}

pub(super) fn write_game(game: &Game) -> Line {
    let (start, moves) = last_plies(game, game.quiet_plies());
    Line::new("pos").with("pos", write_position(start)).with_some("moves", write_moves(moves))
}

pub(super) fn read_game(line: &Line) -> Result<Game, String> {
    let mut game = Game::from_position(read_position(line.require("pos")?)?);
    for text in line.get("moves").unwrap_or_default().split_whitespace() {
        game.push(read_move(game.position(), text)?).map_err(|error| error.to_string())?;
    }
    Ok(game)
}

pub(super) fn write_report(report: &Report) -> Line {
    let seconds = report.time.map(|time| time.as_secs_f64());
    let speed = report.nodes.zip(seconds.filter(|&seconds| seconds > 0.0));
    // pydraughts splits every argument at '=', even within quotes.
    let remark = (!report.remark.is_empty()).then(|| report.remark.replace('=', " "));
    Line::new("info")
        .with_some("depth", report.depth)
        .with_some("score", report.score.map(|score| format!("{:.2}", f64::from(score) / 100.0)))
        .with_some("nodes", report.nodes)
        .with_some("time", seconds.map(|seconds| format!("{seconds:.3}")))
        .with_some("nps", speed.map(|(nodes, time)| format!("{:.1}", nodes as f64 / time / 1e6)))
        .with_some("pv", write_moves(&report.line))
        .with_some("remark", remark)
}

/// Brings a report up to date, since an `info` line may have any of the parts. What is unreadable is left out.
pub(super) fn read_report(line: &Line, mut position: Position, report: &mut Report) {
    let real = |name| line.real(name).ok().flatten();
    let win = f64::from(Report::WIN);
    let score = real("score").map(|men| (men * 100.0).round().clamp(-win, win) as i32);
    report.depth = line.number("depth").ok().flatten().or(report.depth);
    report.nodes = line.number("nodes").ok().flatten().or(report.nodes);
    report.time = real("time").map(clamped_seconds).or(report.time);
    report.score = score.or(report.score);
    if let Some(moves) = line.get("pv") {
        let play = |text| {
            read_move(position, text).ok().inspect(|&mv| position = position.play_unchecked(mv))
        };
        report.line = moves.split_whitespace().map_while(play).collect();
    }
    if let Some(remark) = line.get("remark") {
        remark.clone_into(&mut report.remark);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_turned_round_and_its_colours_are_swapped() {
        let position = "B:W6,15,K32:B1,K5".parse().unwrap();
        assert_eq!(write_position(position), "WBeeeeeeeeeeeeeeeebeeeeeeeebWeeew");
        assert_eq!(read_position("WBeeeeeeeeeeeeeeeebeeeeeeeebWeeew"), Ok(position));
    }

    #[test]
    fn a_capture_is_told_from_its_twin_by_the_pieces_that_it_takes() {
        let position: Position = "B:W6,7,14,15:B2".parse().unwrap();
        let mv = position.parse_move("2x11x18").unwrap();
        assert_eq!(write_move(mv), "2x18x7x15");
        assert_eq!(read_move(position, "2x18x15x7"), Ok(mv));
        for text in ["2x18", "2x11x18", "2x18x7", "2", ""] {
            assert!(read_move(position, text).is_err(), "{text}");
        }
    }

    #[test]
    fn random_games_survive_being_written_and_read() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let mut game = Game::new();
            while let Some(mv) = random.choice(game.position().legal_moves()) {
                assert_eq!(read_move(game.position(), &write_move(mv)), Ok(mv));
                game.push(mv).unwrap();
                let read = read_game(&write_game(&game).to_string().parse().unwrap()).unwrap();
                assert_eq!(read.position(), game.position());
                assert_eq!(read.quiet_plies(), game.quiet_plies());
                if game.outcome().is_some() {
                    break;
                }
            }
        }
    }
}
