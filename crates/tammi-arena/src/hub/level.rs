//! The `level` command, which limits a search.

use super::Line;
use crate::budget::{Budget, Clock, clamped_seconds};

pub(super) fn write(budget: Budget) -> Line {
    let line = Line::new("level");
    if budget == Budget::default() {
        return line.with_flag("infinite");
    }
    let seconds = |time: std::time::Duration| format!("{:.4}", time.as_secs_f64());
    let clock = budget.clock;
    line.with_some("depth", budget.depth)
        .with_some("nodes", budget.nodes)
        .with_some("move-time", budget.time.map(seconds))
        .with_some("moves", clock.and_then(|clock| clock.moves_to_go))
        // The engine adds the increment before the move.
        .with_some("time", clock.map(|clock| seconds(clock.left.saturating_sub(clock.increment))))
        .with_some("inc", clock.map(|clock| seconds(clock.increment)))
}

/// Adds a line's limits to those given earlier for the same search.
pub(super) fn read(line: &Line, earlier: Budget) -> Result<Budget, String> {
    if line.get("infinite").is_some() {
        return Ok(Budget::default());
    }
    let not_negative = |name| match line.real(name)? {
        Some(seconds) if seconds < 0.0 => Err(format!("{name} cannot be '{seconds}'")),
        seconds => Ok(seconds),
    };
    let increment = not_negative("inc")?.unwrap_or_default();
    let moves_to_go = line.number("moves")?.filter(|&moves| moves > 0);
    let given = Budget {
        time: not_negative("move-time")?.map(clamped_seconds),
        nodes: line.number("nodes")?,
        depth: line.number("depth")?,
        // pydraughts takes the increment off the time, which can leave less than nothing.
        clock: line.real("time")?.map(|time| Clock {
            left: clamped_seconds(time + increment),
            increment: clamped_seconds(increment),
            moves_to_go,
        }),
    };
    if given == Budget::default() {
        return Err("level needs depth, nodes, move-time, time or infinite".to_owned());
    }
    Ok(Budget {
        time: given.time.or(earlier.time),
        nodes: given.nodes.or(earlier.nodes),
        depth: given.depth.or(earlier.depth),
        clock: given.clock.or(earlier.clock),
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn budget(text: &str) -> Budget {
        read(&text.parse().unwrap(), Budget::default()).unwrap()
    }

    #[test]
    fn the_increment_is_added_before_the_move() {
        let left = |text| budget(text).clock.unwrap().left;
        assert_eq!(left("level time=10 inc=2"), Duration::from_secs(12));
        assert_eq!(left("level time=-1.5 inc=2"), Duration::from_millis(500));
        assert_eq!(left("level time=-1"), Duration::ZERO);
    }

    #[test]
    fn every_kind_of_limit_is_written_as_it_was_read() {
        for text in [
            "level infinite",
            "level depth=9",
            "level nodes=5000 move-time=0.0500",
            "level moves=9 time=291.5000 inc=1.0000",
        ] {
            assert_eq!(write(budget(text)).to_string(), text);
        }
    }
}
