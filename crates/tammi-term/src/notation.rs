//! Moves with their numbers.

use tammi_core::Side;
use tammi_pdn::{Node, NodeId, Record};

/// One move as a book would cite it: `12. 11-15` or `12... 22-18?`.
pub fn numbered(node: &Node) -> String {
    format!(
        "{}{} {}",
        node.move_number(),
        if node.side() == Side::Black { "." } else { "..." },
        node.notation()
    )
}

/// The moves up to a node, with one row for each move number.
pub(crate) fn rows(record: &Record, end: NodeId) -> Vec<String> {
    let line: Vec<&Node> = record.line_to(end).into_iter().map(|id| &record[id]).collect();
    let row = |pair: &[&Node]| {
        let by = |side| pair.iter().find(|node| node.side() == side).map(|node| node.notation());
        let black = by(Side::Black).unwrap_or_else(|| "...".to_owned());
        format!("{:>2}. {black:<8} {}", pair[0].move_number(), by(Side::White).unwrap_or_default())
    };
    line.chunk_by(|one, next| one.move_number() == next.move_number()).map(row).collect()
}

/// The moves up to a node, in three columns.
pub(crate) fn move_list(record: &Record, end: NodeId) -> String {
    let rows = rows(record, end);
    let height = rows.len().div_ceil(3).max(rows.len().min(10));
    let line = |first: usize| {
        let cells: String =
            rows[first..].iter().step_by(height).map(|row| format!("{row:<25} ")).collect();
        cells.trim_end().to_owned()
    };
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use tammi_core::Game;

    use super::*;

    #[test]
    fn a_game_that_white_starts_leaves_blacks_first_place_empty() {
        let mut game = Game::from_position("W:W22:B9".parse().unwrap());
        ["22-18", "9-13", "18-14"].into_iter().for_each(|text| _ = game.play(text).unwrap());
        let record = Record::from_game(&game);
        assert_eq!(move_list(&record, record.end()), " 1. ...      22-18\n 2. 9-13     18-14");
        assert_eq!(numbered(&record[record.end()]), "2... 18-14");
        assert_eq!(move_list(&record, NodeId::ROOT), "");
    }
}
