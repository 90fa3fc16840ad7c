//! The licences of the libraries and fonts that are built into the programs.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
};

use anyhow::Result;
use cargo_metadata::{Metadata, Package};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// A list of what some packages link with those features, and the site, and then each distinct licence text once.
pub(super) fn gather<'a>(
    shell: &Shell,
    system: &str,
    packages: impl Iterator<Item = (&'a str, &'a str)>,
) -> Result<String> {
    let mut linked = BTreeSet::new();
    let browser = "wasm32-unknown-unknown";
    let builds = packages.map(|(package, features)| (package, features, system));
    for (package, features, target) in builds.chain([("tammi-web", "", browser)]) {
        let tree = cmd!(shell, "cargo tree --locked --prefix none --edges normal,no-proc-macro")
            .args(["--package", package, "--features", features, "--target", target]);
        linked.extend(tree.read()?.lines().map(|line| line.trim_end_matches(" (*)").to_owned()));
    }
    let all = cmd!(
        shell,
        "cargo metadata --format-version 1 --all-features --filter-platform {system} --filter-platform {browser}"
    );
    let all: Metadata = serde_json::from_str(&all.read()?)?;

    let mut notices = String::from("Tammi's programs include the following works.\n\n");
    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in all.packages.iter().filter(|package| package.source.is_some()) {
        let name = format!("{} v{}", package.name, package.version);
        if linked.contains(&name) {
            // Some packages have no licence file, so this line has to give the credit.
            let authors = (!package.authors.is_empty()).then(|| package.authors.join(", "));
            let about = [package.license.clone(), authors, package.repository.clone()];
            writeln!(
                notices,
                "{name}: {}",
                about.into_iter().flatten().collect::<Vec<_>>().join("; ")
            )?;
            for text in licence_texts(package)? {
                users.entry(text).or_default().push(name.clone());
            }
        }
    }
    for (text, users) in users {
        write!(notices, "\n{}\nFrom {}:\n\n{text}\n", "=".repeat(79), users.join(", "))?;
    }
    Ok(notices)
}

/// Fonts and bundled C libraries keep theirs in folders of their own, so the whole package is searched.
fn licence_texts(package: &Package) -> Result<BTreeSet<String>> {
    let mut texts = BTreeSet::new();
    for entry in WalkDir::new(package.manifest_path.with_file_name("")) {
        let entry = entry?;
        if entry.file_type().is_file() && is_licence(&entry.file_name().to_string_lossy()) {
            let text = String::from_utf8_lossy(&fs::read(entry.path())?).replace('\r', "");
            texts.insert(text.trim().to_owned());
        }
    }
    Ok(texts)
}

fn is_licence(file_name: &str) -> bool {
    let name = file_name.to_lowercase();
    let marks = ["license", "licence", "copying", "copyright", "notice", "ofl"];
    name.split(['-', '_', '.']).any(|word| marks.contains(&word)) && !name.ends_with(".rs")
}

#[cfg(test)]
mod tests {
    use super::is_licence;

    #[test]
    fn licences_are_told_from_source_files_by_name() {
        for name in ["LICENSE", "LICENSE-MIT", "licence.md", "COPYING", "Inter-OFL.txt", "NOTICE"] {
            assert!(is_licence(name), "{name}");
        }
        for name in ["license.rs", "overflow.c", "README.md"] {
            assert!(!is_licence(name), "{name}");
        }
    }
}
