//! The built-in Fluent files.

use std::sync::LazyLock;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};

use crate::Language;

pub(crate) type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($($name:literal,)*) => {
        const ENGLISH: &[&str] = &[$(include_str!(concat!("../locales/en/", $name, ".ftl"))),*];
        const FINNISH: &[&str] = &[$(include_str!(concat!("../locales/fi/", $name, ".ftl"))),*];
    };
}

files! {
    "arena",
    "coach",
    "desktop",
    "endgame",
    "game",
    "lessons",
    "library",
    "online",
    "records",
    "rules",
    "terminal",
}

pub(crate) fn bundle(language: Language) -> &'static Bundle {
    static EN: LazyLock<Bundle> = LazyLock::new(|| load(Language::English, ENGLISH));
    static FI: LazyLock<Bundle> = LazyLock::new(|| load(Language::Finnish, FINNISH));
    match language {
        Language::English => &EN,
        Language::Finnish => &FI,
    }
}

fn load(language: Language, files: &[&str]) -> Bundle {
    let mut bundle =
        Bundle::new_concurrent(vec![language.code().parse().expect("a language code is valid")]);
    // Terminals print the isolation marks, and both languages are written left to right.
    bundle.set_use_isolating(false);
    for &file in files {
        let resource = FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| errors);
        bundle
            .add_resource(resource.expect("a built-in Fluent file parses"))
            .expect("message ids are unique");
    }
    bundle
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::{ast, parser, serializer};

    use super::*;

    /// Each message id, with the values that it uses.
    fn messages(file: &str) -> BTreeMap<&str, BTreeSet<String>> {
        let entries = parser::parse_runtime(file).unwrap().body.into_iter();
        entries
            .filter_map(|entry| {
                let ast::Entry::Message(message) = &entry else { return None };
                let id = message.id.name;
                let source = serializer::serialize(&ast::Resource { body: vec![entry] });
                let name = |rest: &str| {
                    let name = rest
                        .split(|c: char| !c.is_alphanumeric() && !"-_".contains(c))
                        .next()
                        .unwrap();
                    name.trim_end_matches("-possessive").to_owned()
                };
                Some((id, source.split('$').skip(1).map(name).collect()))
            })
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_with_the_same_values() {
        for (english, finnish) in ENGLISH.iter().zip(FINNISH) {
            let (english, finnish) = (messages(english), messages(finnish));
            for id in english.keys().chain(finnish.keys()) {
                assert_eq!(english.get(id), finnish.get(id), "{id}");
                assert!(Language::ALL.iter().all(|&language| bundle(language).has_message(id)));
            }
        }
    }
}
