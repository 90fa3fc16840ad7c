//! Checking that a program written against the last release still builds.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    fmt::Write,
    path::{Path, PathBuf},
    process::{self, Command},
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Metadata, Package};
use public_api::{PublicItem, tokens::Token};
use serde_json::json;
use xshell::{Shell, cmd};

use crate::cargo;

const AS_RUSTDOC: &str = "XTASK_AS_RUSTDOC";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The crates to check [default: every released one, if any has changed]
    #[arg(value_name = "CRATE")]
    crates: Vec<String>,
}

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    let today = cargo::workspace(shell)?;
    let release = today.workspace_metadata["last-release"].as_str();
    let release = release.context("Cargo.toml has no `last-release` in [workspace.metadata]")?;
    let changed = cmd!(shell, "git diff --name-only {release} -- crates Cargo.toml").read();
    if changed.context("the last release is not in this clone; fetch the whole history")?.is_empty()
    {
        println!("No library has changed since the last release.");
        return Ok(());
    }
    let target = PathBuf::from(&today.target_directory);
    let (work, old) = (target.join("semver"), target.join("semver/release"));
    shell.remove_path(&old)?;
    let archive = cmd!(shell, "git archive {release}").output()?.stdout;
    cmd!(shell, "tar -x -f - -C").arg(shell.create_dir(&old)?).stdin(archive).run()?;
    // All three builds share their dependencies with the other checks.
    let _target = shell.push_env("CARGO_TARGET_DIR", &target);

    // A crate that is newer than the release has promised nothing yet, and the apps offer no Rust interface.
    let released = cargo::workspace(&inside(shell, &old))?;
    let mut libraries: Vec<_> =
        released.packages.iter().filter(|it| is_library_of(&released, it)).collect();
    for name in &args.crates {
        ensure!(libraries.iter().any(|it| it.name == name), "{name} is not a released crate");
    }
    libraries.retain(|it| args.crates.is_empty() || args.crates.contains(&it.name));

    let all: Vec<_> = today.packages.iter().filter(|it| is_library_of(&today, it)).collect();
    // Cargo would take the two revisions of a crate for one, unless their profiles differed.
    let apart = released
        .packages
        .iter()
        .map(|it| format!("[profile.dev.package.{}]\ncodegen-units = 7\n", it.name));
    shell.write_file(work.join(".cargo/config.toml"), apart.collect::<String>())?;
    let before = interfaces(&inside(shell, &old), &libraries, &target)?;
    let after = interfaces(shell, &all, &target)?;
    let mut count = 0;
    for (name, items) in &before {
        for fault in breaks(items, after.get(name).unwrap_or(&Interface::new()), &after) {
            count += 1;
            eprintln!("{name}: {fault}");
        }
    }
    ensure!(count == 0, "{count} changes would break a program written against the last release");
    println!("All {} released items stand.", before.values().map(BTreeSet::len).sum::<usize>());
    check_programs(shell, &libraries, &today, &work.join("programs"))
}

/// If Cargo has started this program in the place of rustdoc, runs that with its JSON allowed, and exits. Set on Cargo
/// itself, the variable would have every dependency built again.
pub(crate) fn stand_in_for_rustdoc() -> Result<()> {
    if env::var_os(AS_RUSTDOC).is_none() {
        return Ok(());
    }
    let mut rustdoc = Command::new("rustdoc");
    let status = rustdoc.args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1").status()?;
    process::exit(status.code().unwrap_or(1))
}

fn is_library_of(workspace: &Metadata, package: &Package) -> bool {
    package.manifest_path.starts_with(workspace.workspace_root.join("crates"))
}

fn inside(shell: &Shell, folder: &Path) -> Shell {
    let inside = shell.clone();
    inside.change_dir(folder);
    inside
}

/// Compiles the release's examples and tests against today's crates, as a program that uses them would be.
fn check_programs(
    shell: &Shell,
    libraries: &[&Package],
    today: &Metadata,
    at: &Path,
) -> Result<()> {
    let mut manifest =
        "[workspace]\n[package]\nname = \"released\"\nedition = \"2024\"\n".to_owned();
    let mut needs = BTreeMap::new();
    for library in libraries {
        for program in library.targets.iter().filter(|it| it.is_example() || it.is_test()) {
            let (name, path) =
                (format!("{}-{}", library.name, program.name), json!(program.src_path));
            writeln!(manifest, "[[test]]\nname = \"{name}\"\npath = {path}")?;
        }
        for need in library.dependencies.iter().filter(|it| it.kind != DependencyKind::Build) {
            let (version, features) = (need.req.to_string(), json!(need.features));
            let entry = format!(
                "version = \"{version}\", default-features = {}, features = {features}",
                need.uses_default_features
            );
            needs.insert(need.name.as_str(), entry);
        }
    }
    for package in today.packages.iter().filter(|it| is_library_of(today, it)) {
        let (path, features) =
            (package.manifest_path.parent(), Vec::from_iter(package.features.keys()));
        needs.insert(
            &package.name,
            format!("path = {}, features = {}", json!(path), json!(features)),
        );
    }
    // Some tests are there only with a feature of their crate.
    let features = libraries.iter().flat_map(|it| it.features.keys()).filter(|it| *it != "default");
    let features: BTreeSet<_> = features.collect();
    writeln!(manifest, "[features]\ndefault = {}", json!(features))?;
    features.iter().try_for_each(|name| writeln!(manifest, "{name} = []"))?;
    manifest += "[profile.dev.package.\"*\"]\ndebug = false\n[dependencies]\n";
    needs.iter().try_for_each(|(name, entry)| writeln!(manifest, "{name} = {{ {entry} }}"))?;
    shell.write_file(at.join("Cargo.toml"), manifest)?;
    shell.copy_file("Cargo.lock", at)?;
    Ok(cmd!(shell, "cargo check --tests --manifest-path {at}/Cargo.toml").run()?)
}

/// A crate's public items, each as its signature.
type Interface = BTreeSet<String>;

fn interfaces(
    shell: &Shell,
    libraries: &[&Package],
    target: &Path,
) -> Result<BTreeMap<String, Interface>> {
    let packages = libraries.iter().flat_map(|it| ["--package", it.name.as_str()]);
    let names: Vec<_> = libraries.iter().map(|it| it.name.replace('-', "_")).collect();
    // Cargo tells by the HTML whether rustdoc need run, and the JSON that is there may be the other revision's.
    names.iter().try_for_each(|name| shell.remove_path(target.join("doc").join(name)))?;
    cmd!(shell, "cargo doc --quiet --lib --no-deps --all-features {packages...}")
        .env("RUSTDOC", env::current_exe()?)
        .env(AS_RUSTDOC, "1")
        .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json --cap-lints allow")
        .run()?;
    let read = |name: String| {
        let api = public_api::Builder::from_rustdoc_json(target.join(format!("doc/{name}.json")));
        let api = api.omit_blanket_impls(true).build();
        let api = api.context("rustdoc's JSON is read as the oldest supported Rust writes it")?;
        Ok((name, api.items().map(signature).collect()))
    };
    names.into_iter().map(read).collect()
}

/// An item without the modules in its paths, which are mostly private, and may change.
fn signature(item: &PublicItem) -> String {
    let tokens: Vec<_> = item.tokens().collect();
    let is_module = |at: usize| {
        let is_name = matches!(tokens[at], Token::Identifier(it) | Token::Type(it) if it.starts_with(char::is_lowercase));
        is_name && tokens.get(at + 1).is_some_and(|next| next.text() == "::")
    };
    let kept = (0..tokens.len()).filter(|&at| !is_module(at) && (at == 0 || !is_module(at - 1)));
    let text: String = kept.map(|at| tokens[at].text()).collect();
    // A variant whose number is spelt out is the same variant.
    text.rsplit_once(" = ")
        .filter(|it| it.1.parse::<i64>().is_ok())
        .map_or(&*text, |it| it.0)
        .into()
}

/// What has gone or changed, and what has been added to a type that a program may match or build in full.
fn breaks(before: &Interface, after: &Interface, all: &BTreeMap<String, Interface>) -> Vec<String> {
    let is_moved = |item: &String| {
        let mut words = item.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.any(|word| after.contains(&format!("pub use {word}")))
            && all.values().any(|other| other.contains(item))
    };
    let is_closed = |item: &&String| {
        let Some((name, member)) = item.strip_prefix("pub ").and_then(|it| it.split_once("::"))
        else {
            return false;
        };
        let is_field = |it: &String| it.starts_with(&format!("pub {name}::"));
        let is_field_of_open_variant = member.split_once("::").is_some_and(|(variant, _)| {
            before.contains(&format!("#[non_exhaustive] pub {name}::{variant}"))
        });
        before.contains(&format!("pub enum {name}")) && !is_field_of_open_variant
            || before.contains(&format!("pub struct {name}")) && before.iter().any(is_field)
    };
    let gone = before.difference(after).filter(|item| !is_moved(item));
    let added = after.difference(before).filter(is_closed);
    let gone = gone.map(|item| format!("gone or changed: {item}"));
    gone.chain(added.map(|item| format!("added to an exhaustive type: {item}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_type_and_a_new_variant_break_and_a_new_function_or_a_move_does_not() {
        let set = |items: &[&str]| Interface::from_iter(items.iter().map(|&it| it.to_owned()));
        let before = set(&["pub fn f() -> u8", "pub enum E", "pub struct S"]);
        let after =
            set(&["pub fn f() -> u16", "pub enum E", "pub E::A", "pub fn E::g()", "pub use S"]);
        let all = BTreeMap::from([("other".to_owned(), set(&["pub struct S"]))]);
        assert_eq!(
            breaks(&before, &after, &all),
            ["gone or changed: pub fn f() -> u8", "added to an exhaustive type: pub E::A"]
        );
    }
}
