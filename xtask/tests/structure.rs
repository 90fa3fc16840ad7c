//! Rules about the workspace's source that the compiler does not keep.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use walkdir::WalkDir;

/// A file of shipped code. Its module is its crate's folder and then its path in the crate.
#[derive(Default)]
struct Source {
    text: String,
    /// Every path, with `use` trees spelt out, and the keywords that began its statement.
    paths: Vec<(Vec<String>, String)>,
    strings: BTreeSet<String>,
}

type Sources = BTreeMap<Vec<String>, Source>;

fn files(folders: &[&str], extension: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    let entries = folders.iter().flat_map(|folder| WalkDir::new(root.join(folder))).flatten();
    let wanted = entries.filter(|it| it.path().extension().is_some_and(|it| it == extension));
    let read = |path: &Path| fs::read_to_string(path).unwrap().replace('\r', "");
    wanted.map(|it| (it.path().strip_prefix(&root).unwrap().into(), read(it.path()))).collect()
}

fn sources() -> Sources {
    let read = |(path, text): (PathBuf, String)| {
        let path = path.with_extension("");
        let parts: Vec<String> = path.iter().map(|it| it.to_string_lossy().into()).collect();
        let at = parts.iter().position(|part| part == "src")?;
        let inner =
            parts[at + 1..].iter().filter(|it| !["lib", "main", "mod"].contains(&it.as_str()));
        let module: Vec<_> = [parts[at - 1].clone()].into_iter().chain(inner.cloned()).collect();
        let text = text.split("#[cfg(test)]\nmod tests {").next()?.to_owned();
        let mut source = Source::default();
        source.read(text.parse().unwrap(), &[], String::new());
        (!parts.contains(&"tests".into())).then_some((module, Source { text, ..source }))
    };
    let mut all = files(&["apps", "crates", "xtask"], "rs");
    // Where a crate has both, its library is the root that its modules see.
    all.sort_by_key(|(path, _)| path.ends_with("lib.rs"));
    all.into_iter().filter_map(read).collect()
}

impl Source {
    fn read(&mut self, tokens: TokenStream, prefix: &[String], mut keywords: String) {
        let (mut path, mut is_joined) = (prefix.to_vec(), !prefix.is_empty());
        for token in tokens.into_iter().chain(";".parse::<TokenStream>().unwrap()) {
            match &token {
                TokenTree::Punct(it) if it.as_char() == ':' => {
                    is_joined |= it.spacing() == Spacing::Joint;
                    continue;
                }
                TokenTree::Group(it) if is_joined && it.delimiter() == Delimiter::Brace => {
                    self.read(it.stream(), &std::mem::take(&mut path), keywords.clone());
                }
                TokenTree::Ident(_) if is_joined => {}
                _ => {
                    let whole = std::mem::replace(&mut path, prefix.to_vec());
                    self.paths
                        .extend((whole.len() > prefix.len()).then(|| (whole, keywords.clone())));
                }
            }
            match token {
                TokenTree::Ident(it) if it == "pub" || it == "use" => keywords += &it.to_string(),
                TokenTree::Ident(it) => path.push(it.to_string()),
                TokenTree::Group(it) if !is_joined => {
                    let within = if keywords.ends_with("use") { &keywords } else { "" };
                    self.read(it.stream(), &[], within.to_owned());
                    keywords.retain(|_| it.delimiter() != Delimiter::Brace);
                }
                TokenTree::Literal(it) => _ = self.strings.insert(it.to_string().replace('"', "")),
                TokenTree::Punct(it) if it.as_char() == ';' => keywords.clear(),
                _ => {}
            }
            is_joined = false;
        }
    }

    fn mentions(&self, name: &str) -> bool {
        self.paths.iter().any(|(path, keywords)| path[0] == name && !keywords.ends_with("use"))
    }
}

/// The module that defines what a path names, following re-exports. `None` if it is in another crate.
fn home(sources: &Sources, module: &[String], path: &[String]) -> Option<Vec<String>> {
    let mut at = module.to_vec();
    for (index, name) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.truncate(1),
            "super" => _ = at.pop(),
            "self" => {}
            _ if sources.contains_key(&child) => at = child,
            _ if index == 0 => return None,
            _ => {
                let mut imports = sources[&at].paths.iter().filter(|it| it.1.ends_with("use"));
                let import = imports.find(|(path, _)| path.len() > 1 && path.last() == Some(name));
                return import.map_or(Some(at.clone()), |(path, _)| home(sources, &at, path));
            }
        }
    }
    Some(at)
}

#[test]
fn no_modules_form_a_circle() {
    let sources = sources();
    let needs = |module: &Vec<String>| -> BTreeSet<Vec<String>> {
        let source = &sources[module];
        let is_used = |(path, keywords): &&(Vec<String>, String)| {
            path.len() > 1 && (keywords != "pubuse" || source.mentions(&path[path.len() - 1]))
        };
        let homes = source.paths.iter().filter(is_used).map(|it| home(&sources, module, &it.0));
        homes.flatten().filter(|other| other != module).collect()
    };
    let mut left: BTreeMap<_, _> = sources.keys().map(|it| (it.clone(), needs(it))).collect();
    // What is left when no module can be taken from either end is circles.
    while let Some(end) = left.keys().find(|&it| {
        !left[it].iter().any(|need| left.contains_key(need))
            || !left.values().any(|of| of.contains(it))
    }) {
        left.remove(&end.clone());
    }
    assert_eq!(Vec::from_iter(left.keys().map(|module| module.join("::"))), [""; 0]);
}

#[test]
fn shipped_code_does_not_ask_whether_it_is_being_tested() {
    assert_eq!(sources().iter().find(|it| it.1.text.contains("cfg!(test)")).map(|it| it.0), None);
}

/// `say!` checks an id that is written in the call. This checks those that are chosen or put together elsewhere.
#[test]
fn every_message_is_named_by_code_that_has_its_values() {
    let catalogue: String =
        files(&["crates/tammi-words/locales/en"], "ftl").into_iter().map(|it| it.1).collect();
    let (sources, catalogue) = (sources(), catalogue.replace("\n ", " ").replace("\n\n", "\n"));
    let messages =
        catalogue.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.split_once(" ="));
    let strings: BTreeSet<_> =
        sources.values().flat_map(|it| &it.strings).map(|it| &**it).collect();
    let frames =
        strings.iter().map(|it| (it.split('{').next(), it.rsplit_once('}').map(|it| it.1)));
    let frames: Vec<_> = frames
        .map(|(head, tail)| (head.unwrap_or_default(), tail.unwrap_or_default()))
        .filter(|(head, tail)| head.ends_with('-') || head.is_empty() && tail.starts_with('-'))
        .collect();
    let mut faults = Vec::new();
    for (id, pattern) in messages {
        let is_framed =
            frames.iter().any(|(head, tail)| id.starts_with(head) && id.ends_with(tail));
        if !strings.contains(id) && !is_framed && !catalogue.contains(&format!("{{ {id} }}")) {
            faults.push(format!("{id} is never used"));
        }
        let values = pattern.split('$').skip(1).filter_map(|it| it.split([' ', ',', ')']).next());
        for value in values.map(|it| it.trim_end_matches("-possessive")) {
            let lacks = |it: &Source| !it.strings.contains(value) && !it.mentions(value);
            let users = sources.iter().filter(|it| it.1.strings.contains(id) && lacks(it.1));
            faults.extend(users.map(|it| format!("{id} needs {value} in {}", it.0.join("::"))));
        }
    }
    assert_eq!(faults, [""; 0]);
}
