//! What is wrong with a game record or a file, in words.

use tammi_pdn::{Assumption, Diagnostic, Entry, Limit, Mend, MendKind, Problem};
use tammi_words::say;

use crate::{Text, Value};

impl Text {
    /// As much of a date as is known: `1946.07.21` as records spell it, and in Finnish `21.7.1946`.
    pub fn date(&self, date: tammi_pdn::Date) -> String {
        match (self.language(), date.day(), date.month(), date.year()) {
            (crate::Language::Finnish, Some(day), Some(month), year) => {
                format!("{day}.{month}.{year}")
            }
            (crate::Language::Finnish, None, Some(month), year) => format!("{month}/{year}"),
            _ => date.to_string().replace(".??", ""),
        }
    }

    /// Where a game is and why it could not be read, unless it could.
    pub fn game_error(&self, file: &str, entry: &Entry) -> Option<String> {
        Some(self.in_game(file, entry, self.diagnostic(entry.error()?)))
    }

    /// A line for each warning about a game.
    pub fn game_warnings(&self, file: &str, entry: &Entry) -> Vec<String> {
        let line = |warning| self.in_game(file, entry, self.diagnostic(warning));
        entry.warnings().iter().map(line).collect()
    }

    pub(crate) fn in_game(&self, file: &str, entry: &Entry, reason: String) -> String {
        let (file, game) = (("file", file.into()), ("game", entry.number().into()));
        self.with("library-in-game", &[file, game, ("reason", reason.into())])
    }

    /// What is wrong with a game, or doubtful about it, as a sentence.
    pub fn problem(&self, problem: &Problem) -> String {
        let with = |id: &str, name: &str, value: Value| self.with(id, &[(name, value)]);
        match problem {
            Problem::IllegalMove(error) => self.move_error(error),
            Problem::WhiteOpens => say!(self, "problem-white-opens"),
            Problem::NotAMove => say!(self, "problem-not-a-move"),
            Problem::BadFen(error) => {
                with("problem-bad-fen", "reason", self.fen_error(error).into())
            }
            Problem::OtherGame { tag, value, .. } => {
                with("problem-other-game", "tag", format!("{tag} \"{value}\"").into())
            }
            Problem::LargerBoard => say!(self, "problem-larger-board"),
            Problem::UnknownRules => say!(self, "problem-unknown-rules"),
            Problem::SetupInGame => say!(self, "problem-setup-in-game"),
            Problem::UnclosedComment => say!(self, "problem-unclosed-comment"),
            Problem::UnclosedBracket => say!(self, "problem-unclosed-bracket"),
            Problem::NoGame => say!(self, "problem-no-game"),
            Problem::NotText => say!(self, "problem-not-text"),
            Problem::OverLimit(limit) => self.limit(*limit),
            Problem::BadJson(reason) => with("problem-bad-json", "reason", reason.into()),
            Problem::NewerVersion(version) => {
                with("problem-newer-version", "version", (*version).into())
            }
            Problem::Ambiguous(moves) => {
                with("problem-ambiguous", "moves", self.choice(moves).into())
            }
            Problem::GuessedRules => say!(self, "problem-guessed-rules"),
            Problem::GuessedEncoding => say!(self, "problem-guessed-encoding"),
            Problem::StrayText(text) => with("problem-stray-text", "text", text.into()),
            Problem::BadVariation(error) => {
                with("problem-bad-variation", "reason", self.move_error(error).into())
            }
            Problem::LateVariation => say!(self, "problem-late-variation"),
            Problem::DoubtfulComment => say!(self, "problem-doubtful-comment"),
            Problem::SloppyTag(name) => with("problem-sloppy-tag", "name", name.into()),
            Problem::RepeatedTag(name) => with("problem-repeated-tag", "name", name.into()),
            Problem::ResultsDiffer(result) => {
                with("problem-results-differ", "result", result.into())
            }
            Problem::WrongResult(side) => with("problem-wrong-result", "side", (*side).into()),
            Problem::GuessedTurn(side) => say!(self, "problem-guessed-turn", side = *side),
            Problem::LostCharacters => say!(self, "problem-lost-characters"),
            Problem::Italian => say!(self, "problem-italian"),
            Problem::MixedEncodings => say!(self, "problem-mixed-encodings"),
            Problem::UnclearMove => say!(self, "problem-unclear-move"),
            Problem::Assumed(assumption) => self.assumption(assumption),
            Problem::MoreWarnings => say!(self, "problem-more-warnings"),
            _ => problem.to_string(),
        }
    }

    fn assumption(&self, assumption: &Assumption) -> String {
        match assumption {
            Assumption::Remark(moves) => say!(self, "assumed-remark", moves = moves),
            Assumption::Result(result) => say!(self, "assumed-result", result = result.as_str()),
            Assumption::LetteredNotes => say!(self, "assumed-lettered-notes"),
            Assumption::UnmarkedNote => say!(self, "assumed-unmarked-note"),
            Assumption::Setting => say!(self, "assumed-setting"),
            Assumption::JoinedSquares => say!(self, "assumed-joined-squares"),
            Assumption::StarBefore => say!(self, "assumed-star-before"),
            Assumption::Columns => say!(self, "assumed-columns"),
            Assumption::GameToALine => say!(self, "assumed-game-to-a-line"),
            Assumption::NewGame => say!(self, "assumed-new-game"),
            Assumption::NewPosition => say!(self, "assumed-new-position"),
            Assumption::Diagram => say!(self, "assumed-diagram"),
            Assumption::OtherDiagram => say!(self, "assumed-other-diagram"),
            Assumption::WhiteAtBottom => say!(self, "assumed-white-at-bottom"),
            _ => assumption.to_string(),
        }
    }

    /// A mend as it is offered, such as "ply 9: 9-14 in place of 9-13".
    pub fn mend(&self, mend: &Mend) -> String {
        let moves: Vec<_> = mend.moves().iter().map(ToString::to_string).collect();
        let (ply, moves, written) = (mend.ply(), moves.join(" "), mend.written());
        let change = match mend.kind() {
            MendKind::Insert => say!(self, "mend-insert", ply = ply, moves = moves),
            MendKind::Remove => say!(self, "mend-remove", ply = ply, written = written),
            _ => say!(self, "mend-replace", ply = ply, moves = moves, written = written),
        };
        if mend.is_complete() { change } else { say!(self, "mend-partial", mend = change) }
    }

    /// A problem with its line and column, and its ply and move if it has them.
    pub fn diagnostic(&self, diagnostic: &Diagnostic) -> String {
        let line = say!(self, "place-line", line = diagnostic.line(), column = diagnostic.column());
        self.diagnostic_at(&line, diagnostic)
    }

    /// A problem with the number of its game, and its ply and move if it has them.
    pub fn diagnostic_in_game(&self, number: usize, diagnostic: &Diagnostic) -> String {
        self.diagnostic_at(&say!(self, "place-game", game = number), diagnostic)
    }

    fn diagnostic_at(&self, place: &str, diagnostic: &Diagnostic) -> String {
        let ply = diagnostic
            .ply()
            .zip(diagnostic.move_text())
            .map(|(ply, written)| format!(", {}", say!(self, "place-ply", ply, "move" = written)));
        format!("{place}{}: {}", ply.unwrap_or_default(), self.problem(diagnostic.problem()))
    }

    fn limit(&self, limit: Limit) -> String {
        let (id, most) = match limit {
            Limit::Game | Limit::JsonGame => ("limit-game", limit.most() >> 20),
            Limit::Token => ("limit-token", limit.most() >> 10),
            Limit::Nesting => ("limit-nesting", limit.most()),
            Limit::Tags => ("limit-tags", limit.most()),
            _ => return limit.to_string(),
        };
        say!(self, id, most)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tammi_pdn::Reader;

    use super::*;
    use crate::Language;

    #[test]
    fn every_problem_that_the_reader_finds_is_translated() {
        let file = "9-13 9-14 * 22-18 * 11-15 22- * B:W33,34:B1 * B:W3:B1 * [Variant \"Pool\"] * [Site \"A\"] c3-d4 * \
            9-14 /FEN \"B::\"/ * B:W6,7,14,15:B2 2x18 * c3-d4 * 9-14 word (9-1) (22-18) 22-17 {{} * \
            [Site \"A\"\n[Site \"B\"] [Result \"1-0\"] W:W22:B18 22x15 0-1 9-14 (\n[Site \"A\"] {";
        let mut kinds = HashSet::new();
        for entry in Reader::new(file.as_bytes()).map(Result::unwrap) {
            for diagnostic in entry.error().into_iter().chain(entry.warnings()) {
                let [english, finnish] = [Language::English, Language::Finnish]
                    .map(|language| Text::new(language).problem(diagnostic.problem()));
                assert_ne!(english, finnish);
                kinds.insert(std::mem::discriminant(diagnostic.problem()));
            }
        }
        assert_eq!(kinds.len(), 20);
    }
}
