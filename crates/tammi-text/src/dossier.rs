//! A report on a player, in words.

use tammi_core::Side;
use tammi_diagram::{Block, Handout};
use tammi_library::{Defeat, Dossier, Habit};
use tammi_pdn::Results;
use tammi_words::say;

use crate::{
    Text,
    lines::{numbered_line, spaced},
};

impl Text {
    /// A whole report, with no more than `most` entries under each heading.
    pub fn dossier(&self, dossier: &Dossier, most: usize) -> Handout {
        let mut handout = Handout::default();
        handout.language = self.language().code().to_owned();
        handout.title = dossier.spellings.first().map(|it| it.name.clone()).unwrap_or_default();
        let blocks = &mut handout.blocks;
        blocks.extend(self.dossier_summary(dossier).into_iter().map(Block::Paragraph));
        let more = |all: usize| {
            (all > most).then(|| Block::Paragraph(say!(self, "report-more", count = all - most)))
        };

        blocks.push(Block::Heading(say!(self, "report-ballots")));
        blocks.push(self.ballot_table(&dossier.ballots[..most.min(dossier.ballots.len())]));
        blocks.extend(more(dossier.ballots.len()));

        let usual: Vec<_> = dossier.ballots.iter().filter(|it| it.has_a_line()).collect();
        blocks.extend((!usual.is_empty()).then(|| Block::Heading(say!(self, "report-lines"))));
        for habit in usual.iter().take(most) {
            blocks.push(Block::Line(
                habit.line.position(),
                self.habit(habit),
                numbered_line(&habit.line),
            ));
        }
        blocks.extend(more(usual.len()));

        if !dossier.defeats.is_empty() {
            blocks.push(Block::Heading(say!(self, "report-defeats")));
            blocks.push(Block::Paragraph(say!(self, "report-defeats-about")));
        }
        for defeat in dossier.defeats.iter().take(most) {
            blocks.push(Block::Line(
                defeat.line.position(),
                self.defeat(defeat),
                numbered_line(&defeat.line),
            ));
        }
        blocks.extend(more(dossier.defeats.len()));
        handout
    }

    /// The names that a report takes for one player's, if there are several, and their results, a sentence each.
    pub fn dossier_summary(&self, dossier: &Dossier) -> Vec<String> {
        const NAMED: usize = 8;
        let names = dossier.spellings.iter().map(|it| format!("{} ({})", it.name, it.games));
        let mut names: Vec<_> = names.take(NAMED).collect();
        names.extend((dossier.spellings.len() > NAMED).then(|| "…".to_owned()));
        let names =
            (names.len() > 1).then(|| say!(self, "report-spellings", names = names.join("; ")));
        let total = dossier.total();
        let sides = Side::BOTH.map(|side| {
            say!(self, "report-with", side, results = self.results(dossier.sides[side.index()]))
        });
        let total = say!(self, "report-total", count = total.games, results = self.results(total));
        names.into_iter().chain([total]).chain(sides).collect()
    }

    /// The caption of a player's usual line.
    pub fn habit(&self, habit: &Habit) -> String {
        let (ballot, side, results) =
            (self.short_ballot(habit.ballot), habit.side, habit.line_results);
        say!(
            self,
            "report-line",
            ballot,
            side,
            count = results.games,
            results = self.results(results)
        )
    }

    /// The caption of a line that a player has lost with.
    pub fn defeat(&self, defeat: &Defeat) -> String {
        let ids: Vec<_> = defeat.games.iter().take(6).map(|id| format!("#{id}")).collect();
        let (ballot, side) = (self.short_ballot(Some(defeat.ballot)), defeat.side);
        say!(self, "report-defeat", ballot, side, count = defeat.games.len(), ids = ids.join(", "))
    }

    fn ballot_table(&self, habits: &[Habit]) -> Block {
        let headings = [
            "library-ballot",
            "ballot-column-moves",
            "report-column-side",
            "library-column-games",
            "report-column-won",
            "library-column-draws",
            "report-column-lost",
        ];
        let row = |habit: &Habit| {
            let Results { games, wins, draws, losses, .. } = habit.results;
            let moves = habit.ballot.map(|it| spaced(it.game().moves())).unwrap_or_default();
            let words = [self.short_ballot(habit.ballot), moves, self.side(habit.side)];
            words.into_iter().chain([games, wins, draws, losses].map(|it| it.to_string())).collect()
        };
        let headings = headings.map(|id| self.get(id)).to_vec();
        Block::Table([headings].into_iter().chain(habits.iter().map(row)).collect())
    }
}
