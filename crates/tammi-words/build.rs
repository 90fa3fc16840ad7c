//! Lists the catalogue's files, and each message with its values, so that `say!` can be checked as it is compiled.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use fluent_syntax::{ast, parser, serializer};

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let [english, finnish] = ["en", "fi"].map(source);
    let (messages, translated) = (messages(&english), messages(&finnish));
    for id in messages.keys().chain(translated.keys()) {
        assert_eq!(messages.get(id), translated.get(id), "English and Finnish differ in {id}");
    }
    let messages: String = messages
        .iter()
        .map(|(id, values)| format!("({id:?}, &{:?}),", Vec::from_iter(values)))
        .collect();
    let code = format!(
        "const ENGLISH: &str = {english:?};
         const FINNISH: &str = {finnish:?};
         static MESSAGES: &[(&str, &[&str])] = &[{messages}];"
    );
    let folder = env::var_os("OUT_DIR").expect("Cargo names the folder");
    fs::write(Path::new(&folder).join("messages.rs"), code).expect("the folder can be written");
}

/// All the files of a language, joined.
fn source(language: &str) -> String {
    let files = fs::read_dir(Path::new("locales").join(language)).expect("the language is there");
    let paths: BTreeSet<_> = files.flatten().map(|file| file.path()).collect();
    let paths = paths.iter().filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    paths.map(|path| fs::read_to_string(path).expect("a Fluent file is UTF-8") + "\n").collect()
}

/// Each message id, with the values that it uses itself or through the messages that it quotes.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let resource = parser::parse_runtime(source).unwrap_or_else(|(_, errors)| {
        panic!("{} in {:?}", errors[0], errors[0].slice.clone().map(|place| &source[place]))
    });
    let mut patterns = BTreeMap::new();
    for entry in resource.body {
        if let ast::Entry::Message(ast::Message { id: ast::Identifier { name }, .. }) = entry {
            let pattern = serializer::serialize(&ast::Resource { body: vec![entry] });
            assert!(patterns.insert(name, pattern).is_none(), "{name} is defined twice");
        }
    }
    patterns.keys().map(|&id| (id, values(id, &patterns))).collect()
}

fn values(id: &str, patterns: &BTreeMap<&str, String>) -> BTreeSet<String> {
    let pattern = patterns.get(id).unwrap_or_else(|| panic!("{id} is quoted but not defined"));
    let names_after = |mark| {
        let is_end = |c: char| !c.is_alphanumeric() && !"-_".contains(c);
        pattern.split(mark).skip(1).filter_map(move |rest| rest.split(is_end).next())
    };
    let quoted = names_after("{ ").filter(|name| name.starts_with(char::is_lowercase));
    let own = names_after("$").map(|name| name.trim_end_matches("-possessive").to_owned());
    own.chain(quoted.flat_map(|id| values(id, patterns))).collect()
}
