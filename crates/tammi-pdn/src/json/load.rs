//! From the JSON form to a record, replaying every move.

use std::{ops::Range, time::Duration};

use super::form::{GameForm, MoveForm, VERSION, VariationForm};
use crate::{
    Diagnostic, Limit, Mark, Node, NodeId, Problem,
    read::{self, Draft, Found, Header},
};

/// `text` is what the form was parsed from, for the places of errors.
pub(super) fn game(form: GameForm, text: &str) -> Found {
    let found = |draft: Draft| Found::whole(draft, text.len());
    let bad = |reason: &str| found(Draft::refusal(Problem::BadJson(reason.to_owned()), 0..0));
    let moves = match (form.version, form.moves, form.unreadable) {
        (0, ..) => return bad("versions begin at 1"),
        (VERSION, Some(moves), None) => moves,
        (VERSION, None, Some(pdn)) => {
            return Found { length: text.len(), terminated: true, ..carried(&pdn) };
        }
        (VERSION, ..) => return bad("a game has either `moves` or `unreadable`"),
        (newer, ..) => return found(Draft::refusal(Problem::NewerVersion(newer), 0..0)),
    };
    let mut draft = Header::from_tags(form.tags.0).finish();
    if draft.error.is_none() {
        annotate(&mut draft.record[NodeId::ROOT], &form.comment, &form.marks, form.clock_ms);
        draft.error = grow(&mut draft, &moves, &form.variations, text).err();
    }
    found(draft)
}

/// Reads the PDN of a game that was bad when it was written. It may have been mended since.
fn carried(pdn: &str) -> Found {
    let mut found = read::game(pdn, true, 0, None);
    if !pdn[found.length..].trim().is_empty() {
        let problem = Problem::BadJson("`unreadable` holds more than one game".to_owned());
        return Found::whole(Draft::refusal(problem, 0..0), 0);
    }
    let Draft { error, warnings, .. } = &mut found.draft;
    error.iter_mut().chain(warnings).for_each(|diagnostic| diagnostic.span = 0..0);
    found
}

fn grow(
    draft: &mut Draft,
    main: &[MoveForm],
    variations: &[VariationForm],
    text: &str,
) -> Result<(), Diagnostic> {
    let refuse = |problem: Problem| Diagnostic::new(problem, 0..0);
    // Each line's nodes, and how deep it is.
    let mut lines = vec![(add_line(draft, NodeId::ROOT, main, text)?, 0)];
    draft.check_result(draft.record.end(), 0..0);
    for &VariationForm { line, ply, ref moves } in variations {
        let branch = lines.get(line).and_then(|(nodes, depth)| {
            let replaced = *nodes.get(ply.checked_sub(draft.record[*nodes.first()?].ply())?)?;
            Some((draft.record[replaced].parent()?, depth + 1))
        });
        let (parent, depth) = branch.ok_or_else(|| {
            let number = lines.len();
            refuse(Problem::BadJson(format!(
                "variation {number} replaces ply {ply} of line {line}, which is not there"
            )))
        })?;
        if depth > Limit::Nesting.most() {
            return Err(refuse(Problem::OverLimit(Limit::Nesting)));
        }
        lines.push((add_line(draft, parent, moves, text)?, depth));
    }
    Ok(())
}

fn add_line(
    draft: &mut Draft,
    mut parent: NodeId,
    moves: &[MoveForm],
    text: &str,
) -> Result<Vec<NodeId>, Diagnostic> {
    let add = |form: &MoveForm| {
        let mv = draft.record[parent].position().parse_move(&form.written).map_err(|error| {
            draft.about_move(
                Problem::IllegalMove(error),
                span_in(text, &form.written),
                parent,
                &form.written,
            )
        })?;
        parent = draft.record.push(parent, mv);
        let node = &mut draft.record[parent];
        if !form.lead_in.is_empty() {
            node.set_lead_in(&form.lead_in);
        }
        annotate(node, &form.comment, &form.marks, form.clock_ms);
        Ok(parent)
    };
    moves.iter().map(add).collect()
}

fn annotate(node: &mut Node, comment: &str, marks: &[u8], clock_ms: Option<u64>) {
    if !comment.is_empty() || !marks.is_empty() || clock_ms.is_some() {
        node.set_comment(comment);
        node.set_marks(marks.iter().copied().map(Mark::new));
        node.set_clock(clock_ms.map(Duration::from_millis));
    }
}

/// Where a borrowed part lies in the text; its start, for a part that is not borrowed from it.
fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    if start < text.len() { start..start + part.len() } else { 0..0 }
}
