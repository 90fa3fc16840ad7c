//! Finnish for text that is made in English: what clap says, and what it takes from doc comments and from the errors of
//! values. The English is the key, so a line that is reworded is noticed as lacking its Finnish.

use tammi_words::Language;

/// Pairs of English and Finnish.
fn phrases() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../data/fi.tsv").lines().filter_map(|line| line.split_once('\t'))
}

/// The Finnish of exactly these words.
pub(crate) fn exact(english: &str) -> Option<&'static str> {
    phrases().find(|it| it.0 == english).map(|it| it.1)
}

/// The Finnish of one line, with the same indent.
pub(crate) fn line(english: &str) -> Option<String> {
    let (indent, words) = english.split_at(english.len() - english.trim_start().len());
    let by_pattern = || phrases().find_map(|(from, to)| fill(to, gaps(from, words)?));
    let finnish = exact(words).map(str::to_owned).or_else(by_pattern);
    finnish.or(words.is_empty().then(String::new)).map(|it| format!("{indent}{it}"))
}

/// What stands in the gaps of a pattern, if the text fits it.
fn gaps<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let pattern = pattern.replace("{*}", "{}");
    let (head, pattern) = pattern.split_once("{}")?;
    let (between, tail) =
        pattern.rsplit_once("{}").map_or((None, pattern), |it| (Some(it.0), it.1));
    let (mut rest, mut gaps) = (text.strip_prefix(head)?.strip_suffix(tail)?, Vec::new());
    for words in between.into_iter().flat_map(|it| it.split("{}")) {
        let gap;
        (gap, rest) = rest.split_once(words)?;
        gaps.push(gap);
    }
    gaps.push(rest);
    Some(gaps)
}

fn fill(pattern: &str, gaps: Vec<&str>) -> Option<String> {
    let mut parts = pattern.split('{');
    let mut filled = parts.next()?.to_owned();
    for (part, gap) in parts.zip(gaps) {
        let (mark, words) = part.split_once('}')?;
        filled += line(gap).filter(|_| mark == "*").as_deref().unwrap_or(gap);
        filled += words;
    }
    Some(filled)
}

/// The text in this language, as far as its lines are known.
pub fn translate(english: &str, language: Language) -> String {
    let known = |words| line(words).filter(|_| language == Language::Finnish);
    let lines = english.split('\n').map(|words| known(words).unwrap_or_else(|| words.into()));
    lines.collect::<Vec<_>>().join("\n")
}

/// The same, in the system's language.
pub fn translate_for_user(english: &str) -> String {
    translate(english, Language::of_user())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_phrase_is_there_once_and_keeps_its_gaps() {
        let (mut seen, marks) = (HashSet::new(), |it: &str| it.replace(|c| !"{*}".contains(c), ""));
        for (english, finnish) in phrases() {
            assert!(seen.insert(english) && marks(english) == marks(finnish), "{english}");
        }
    }

    #[test]
    fn a_reason_is_translated_and_the_users_own_words_are_not() {
        let english = "error: invalid value 'FILE' for '--max <N>': invalid digit found in string";
        assert_eq!(
            translate(english, Language::Finnish),
            "virhe: arvo ”FILE” ei kelpaa kohtaan --max <N>: tarvitaan kokonaisluku"
        );
        assert_eq!(translate(english, Language::English), english);
    }
}
