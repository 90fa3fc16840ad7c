//! Points at what is wrong in a file of games, as a compiler does.

use std::{io::Write, ops::Range, path::Path};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use tammi_core::Move;
use tammi_pdn::{Diagnostic, Entry};
use tammi_text::{Text, printable, say};

/// How many bytes of a long line are shown on each side of the place.
const CONTEXT: usize = 60;
const MENDS: usize = 3;

/// Prints a game's warnings and its error on standard error.
pub(crate) fn show(path: &Path, entry: &Entry, text: &Text) {
    let warnings =
        entry.warnings().iter().map(|warning| (warning, Level::WARNING, "check-warning"));
    for (diagnostic, level, name) in
        warnings.chain(entry.error().map(|error| (error, Level::ERROR, "cli-error")))
    {
        let report = render(entry, diagnostic, level.with_name(text.get(name)), text);
        // The place is written here because the renderer would count its column from the start of the excerpt.
        let place = format!(
            "{}:{}:{}:",
            printable(&path.to_string_lossy()),
            diagnostic.line(),
            diagnostic.column()
        );
        // The results still count if nobody is listening to the diagnostics.
        _ = anstream::stderr().write_all(format!("{place} {report}\n\n").as_bytes());
    }
}

fn render(entry: &Entry, diagnostic: &Diagnostic, level: Level, text: &Text) -> String {
    let title = printable(&text.diagnostic_in_game(entry.number(), diagnostic)).into_owned();
    let mut group = Group::with_title(level.primary_title(title));
    let (excerpt, span) = excerpt(entry.source(), diagnostic.span());
    if !excerpt.is_empty() {
        group = group.element(
            Snippet::source(excerpt)
                .line_start(diagnostic.line() as usize)
                .annotation(AnnotationKind::Primary.span(span)),
        );
    }
    if let Some(position) = diagnostic.position() {
        let note = |id, name, value: String| {
            Level::NOTE.no_name().message(text.with(id, &[(name, value.into())]))
        };
        group = group.element(note("check-position", "fen", position.to_string()));
        let moves = legal_moves(diagnostic);
        if !moves.is_empty() {
            let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
            group = group.element(note("check-legal-moves", "moves", moves.join(" ")));
        }
    }
    if entry.error() == Some(diagnostic) {
        for mend in entry.mends().iter().take(MENDS) {
            let offer = say!(text, "check-mend", mend = text.mend(mend));
            group = group.element(Level::NOTE.no_name().message(printable(&offer).into_owned()));
        }
    }
    Renderer::styled().render(&[group])
}

/// The moves that could have been played at the place, in the order of their squares.
pub(crate) fn legal_moves(diagnostic: &Diagnostic) -> Vec<Move> {
    diagnostic.position().map(|position| position.sorted_moves().to_vec()).unwrap_or_default()
}

/// The line around the start of a span, cut short and safe to print, and the span's place in that.
fn excerpt(source: &str, span: Range<usize>) -> (String, Range<usize>) {
    let (from, to) = (
        source.ceil_char_boundary(span.start.saturating_sub(CONTEXT)),
        source.floor_char_boundary(span.start + CONTEXT),
    );
    let (before, opening) = match source[from..span.start].rsplit_once(['\r', '\n']) {
        Some((_, before)) => (before, ""),
        None => (&source[from..span.start], if from > 0 { "…" } else { "" }),
    };
    let (rest, closing) = match source[span.start..to].split_once(['\r', '\n']) {
        Some((rest, _)) => (rest, ""),
        None => (&source[span.start..to], if to < source.len() { "…" } else { "" }),
    };
    let (marked, after) = rest.split_at(span.len().min(rest.len()));
    let [before, marked, after] = [before, marked, after].map(printable);
    let start = opening.len() + before.len();
    (format!("{opening}{before}{marked}{after}{closing}"), start..start + marked.len())
}
