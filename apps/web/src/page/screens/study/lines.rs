//! The engine's best lines in the position shown.

use tammi_ai::Book;
use tammi_core::Move;
use tammi_play::{Edit, Place, Table};
use tammi_text::{Text, say};
use yew::prelude::*;

use crate::{
    job::{Job, Line, Report},
    page::{cx::Cx, parts::*},
};

/// Deeper in a line than this, the engine's moves are not to be relied on.
const PLIES_ADDED: usize = 8;

#[derive(Default)]
pub(super) struct Lines {
    place: Option<Place>,
    /// How many of the two looks, a quick one and a long one, are over.
    looks: u8,
    depth: u32,
    lines: Vec<Line>,
}

impl Lines {
    /// What the engine should be doing about this position, if there is more to do.
    pub(super) fn job(&mut self, table: &Table) -> Option<Job> {
        if self.place != Some(table.place()) {
            *self = Self { place: Some(table.place()), ..Self::default() };
        }
        let look = [Job::Glance, Job::Analyse].get(usize::from(self.looks)).copied()?;
        Some(look(table.game_to_search()))
    }

    pub(super) fn hear(&mut self, report: &Report) {
        if let Report::Lines { depth, lines, is_last } = report {
            self.looks += u8::from(*is_last);
            if *depth >= self.depth {
                (self.depth, self.lines) = (*depth, lines.clone());
            }
        }
    }

    fn at(&self, table: &Table) -> &[Line] {
        if self.place == Some(table.place()) { &self.lines } else { &[] }
    }

    pub(super) fn best(&self, table: &Table) -> Option<Move> {
        self.at(table).first()?.moves.first().copied()
    }

    pub(super) fn show(&self, cx: &Cx, table: &Table, on: &Callback<Edit>) -> Html {
        let (text, is_on, lines) = (cx.text, cx.settings.analysis, self.at(table));
        let state = match () {
            () if !is_on => String::new(),
            () if table.position().outcome().is_some() => say!(text, "lines-none"),
            () if lines.is_empty() => say!(text, "lines-starting"),
            () => say!(text, "lines-depth", depth = self.depth),
        };
        html! {
            <div class="card tight lines">
                <div class="heading">
                    <span class="muted">{state}</span>
                    {switch(say!(text, "web-engine"), is_on, &cx.setter(|it, is_on| it.analysis = is_on))}
                </div>
                if is_on { <div class="best-lines">{for lines.iter().map(|it| line(text, it, on))}</div> }
                if is_on { {book(text, table, on)} }
            </div>
        }
    }
}

/// The book's moves, each with its score for the side to move and its depth.
fn book(text: Text, table: &Table, on: &Callback<Edit>) -> Html {
    let known = Book::built_in().look_up(&table.position());
    let moves = known.iter().map(|&it| {
        html! {
            <button onclick={on.reform(move |_| Edit::Line(vec![it.mv()]))}>
                <span class={classes!(it.is_sound().then_some("sound"))}>{it.mv().to_string()}</span>
                {" "}<span class="muted">{text.book_worth(it)}</span>
            </button>
        }
    });
    html! {
        if !known.is_empty() {
            <div class="book"><span class="muted">{say!(text, "book-heading")}</span>{for moves}</div>
        }
    }
}

fn line(text: Text, line: &Line, on: &Callback<Edit>) -> Html {
    let (lead, meaning) = match line.lead {
        Some(0) => ("0.00".to_owned(), say!(text, "lines-even")),
        Some(lead) => (
            format!("+{}.{:02}", lead / 100, lead % 100),
            say!(text, "lines-ahead", side = line.leader),
        ),
        None => (say!(text, "lines-win-short"), say!(text, "lines-wins", side = line.leader)),
    };
    let added: Vec<_> = line.moves.iter().take(PLIES_ADDED).copied().collect();
    let moves: Vec<_> = added.iter().map(Move::to_string).collect();
    html! {
        <button class="line" title={say!(text, "lines-add")} onclick={on.reform(move |_| Edit::Line(added.clone()))}>
            <span class="unseen">{&meaning}</span>
            <span class={classes!("score", side_class(line.leader))} title={meaning}>{lead}</span>
            <span>{moves.join("\u{2002}")}</span>
        </button>
    }
}
