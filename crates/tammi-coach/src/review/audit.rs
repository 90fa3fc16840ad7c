//! Checking a record's result and its annotator's variations.

use tammi_core::{Position, Side};
use tammi_pdn::{NodeId, Record, Step};

use super::{
    Claim, Finding, FindingKind,
    hindsight::Hindsight,
    outlook::{Outlook, as_for},
    searcher::Searcher,
};

// It takes more to contradict a record than to blame a move.
const CLEARLY_LOST: f32 = 0.12;
const NO_WIN: f32 = 0.56;

/// `end` is the outlook after the main line.
pub(super) fn findings(searcher: &mut Searcher, record: &Record, end: &Outlook) -> Vec<Finding> {
    let mut steps = record.walk();
    let firsts = std::iter::from_fn(|| steps.find(|it| *it == Step::Open).and(steps.next()));
    let variations = firsts.filter_map(|step| match step {
        Step::Move(first) => of_variation(searcher, record, first),
        _ => None,
    });
    variations.chain(of_result(record, end)).collect()
}

/// If a claim is untrue of an outlook for `turn`, the side that wins, or `Some(None)` if neither does.
fn belies(claim: Claim, turn: Side, outlook: &Outlook) -> Option<Option<Side>> {
    let expected = |side| as_for(side, as_for(turn, outlook.expected));
    let winner = Side::BOTH.into_iter().find(|&side| expected(!side) < CLEARLY_LOST);
    let is_untrue = match claim {
        Claim::Draw => winner.is_some(),
        Claim::Win(side) => expected(side) < NO_WIN,
        Claim::Sound(side) => winner == Some(!side),
    };
    is_untrue.then_some(winner)
}

fn of_result(record: &Record, end: &Outlook) -> Option<Finding> {
    let last = &record[record.end()];
    // A game that was lost on time, or not played, says nothing of its position.
    let is_off_the_board =
        record.tags().known("Termination").is_some_and(|it| !it.eq_ignore_ascii_case("normal"));
    if is_off_the_board || last.position() == Position::START {
        return None;
    }
    let claim =
        Claim::of_result(record.tags().result()).or_else(|| last.mv().and(Claim::at(last)))?;
    Some(Finding {
        kind: FindingKind::Result,
        ply: last.ply(),
        number: (last.move_number(), last.side()),
        line: Vec::new(),
        claim,
        winner: belies(claim, last.position().turn(), end)?,
        is_proved: end.proof.is_some(),
        correction: None,
    })
}

fn of_variation(searcher: &mut Searcher, record: &Record, id: NodeId) -> Option<Finding> {
    let (first, last) = (&record[id], record.line_after(id).last().unwrap_or(id));
    let claim = Claim::of_line(first, &record[last])?;
    let game = record.game_at(last);
    // The first move is the annotator's premise. A line that is given as won may well hold the losing move further on.
    let skipped = if matches!(claim, Claim::Win(_)) { game.moves().len() } else { first.ply() };
    let mut hindsight = Hindsight::of(searcher, &game, (skipped, 0), |_| {})?;
    let turn = |index: usize| game.positions()[skipped + index].turn();
    let at_end = belies(claim, game.position().turn(), &hindsight.end);

    let (winner, is_proved, correction) = match at_end.filter(|_| !matches!(claim, Claim::Sound(_)))
    {
        Some(winner) => (winner, hindsight.end.proof.is_some(), None),
        None => {
            let verdict = |it: &Hindsight, index: usize| {
                belies(claim, turn(index), it.moves.get(index).map_or(&it.end, |it| &it.best))
            };
            let is_slip = |&index: &usize| {
                !hindsight.moves[index].is_best()
                    && verdict(&hindsight, index) == Some(Some(turn(index)))
            };
            let slip = (0..hindsight.moves.len()).rfind(is_slip);
            if let Some(index) = slip {
                hindsight.look_again(searcher, index);
            }
            let index = slip.filter(|_| claim == Claim::Draw).unwrap_or(0);
            let weighing = hindsight.moves.get(index);
            let correction = slip.map(|index| &hindsight.moves[index]).filter(|it| !it.is_best());
            (
                verdict(&hindsight, index)?,
                weighing.map_or(&hindsight.end, |it| &it.best).proof.is_some(),
                correction.map(|it| (it.played.line[0], it.best.line[0])),
            )
        }
    };
    Some(Finding {
        kind: FindingKind::Variation,
        ply: first.ply(),
        number: (first.move_number(), first.side()),
        line: game.moves()[first.ply() - 1..].to_vec(),
        claim,
        winner,
        is_proved,
        correction,
    })
}
