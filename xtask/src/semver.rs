//! Checking that a program written against the last release still builds.

use std::{
    collections::BTreeMap,
    fmt::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Metadata, Package};
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use crate::cargo;

const CHECKER: &str = "cargo-semver-checks@0.51.0";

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
    let is_library = |it: &&Package| it.manifest_path.starts_with(old.join("crates"));
    let mut libraries: Vec<_> = released.packages.iter().filter(is_library).collect();
    for name in &args.crates {
        ensure!(libraries.iter().any(|it| it.name == name), "{name} is not a released crate");
    }
    libraries.retain(|it| args.crates.is_empty() || args.crates.contains(&it.name));
    check_programs(shell, &libraries, &today, &work.join("programs"))?;

    if cmd!(shell, "cargo semver-checks --version").quiet().ignore_stderr().run().is_err() {
        // Unoptimised, it builds in a third of the time, and is still quick on crates of this size.
        let install = cmd!(shell, "cargo install --locked --debug {CHECKER}");
        install.env("CARGO_PROFILE_DEV_DEBUG", "false").env_remove("CARGO_TARGET_DIR").run()?;
    }
    let before = interfaces(&inside(shell, &old), &libraries, &target)?;
    let after = interfaces(shell, &libraries, &target)?;
    let (baseline, current) = (work.join("baseline.json"), work.join("current.json"));
    for (before, after) in before.into_iter().zip(after) {
        shell.write_file(&baseline, without_moved_items(before, &after).to_string())?;
        shell.write_file(&current, after.to_string())?;
        // Nothing may ever break, so a new version number is no excuse.
        cmd!(shell, "cargo semver-checks --release-type minor --baseline-rustdoc {baseline} --current-rustdoc {current}").run()?;
    }
    Ok(())
}

fn inside(shell: &Shell, folder: &Path) -> Shell {
    let inside = shell.clone();
    inside.change_dir(folder);
    inside
}

/// Compiles the release's examples and tests against today's crates, since the checker does not see a changed type.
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
    for package in today.packages.iter().filter(|it| cargo::is_published(it)) {
        if package.manifest_path.starts_with(today.workspace_root.join("crates")) {
            let (path, features) = (package.manifest_path.parent(), package.features.keys());
            let entry =
                format!("path = {}, features = {}", json!(path), json!(Vec::from_iter(features)));
            needs.insert(&package.name, entry);
        }
    }
    manifest += "[dependencies]\n";
    needs.iter().try_for_each(|(name, entry)| writeln!(manifest, "{name} = {{ {entry} }}"))?;
    shell.write_file(at.join("Cargo.toml"), manifest)?;
    shell.copy_file("Cargo.lock", at)?;
    let check = cmd!(shell, "cargo check --tests --manifest-path {at}/Cargo.toml");
    Ok(check.env("CARGO_PROFILE_DEV_DEBUG", "false").run()?)
}

/// Rustdoc's description of each crate. The checker could make these itself, but would build every crate's dependencies anew.
fn interfaces(shell: &Shell, libraries: &[&Package], target: &Path) -> Result<Vec<Value>> {
    let packages = libraries.iter().flat_map(|it| ["--package", it.name.as_str()]);
    let flags = "-Z unstable-options --output-format json --document-private-items --document-hidden-items --cap-lints allow";
    let names: Vec<_> = libraries.iter().map(|it| it.name.replace('-', "_")).collect();
    cmd!(shell, "cargo doc --quiet --lib --no-deps --all-features {packages...}")
        .envs([("RUSTC_BOOTSTRAP", names.join(",").as_str()), ("RUSTDOCFLAGS", flags)])
        .run()?;
    let read = |name: &String| {
        Ok(serde_json::from_str(&shell.read_file(target.join(format!("doc/{name}.json")))?)?)
    };
    names.iter().map(read).collect()
}

/// Leaves out what is now re-exported from another crate, which the checker would take to be gone.
fn without_moved_items(mut before: Value, after: &Value) -> Value {
    let uses = |docs: &Value| -> Vec<Value> {
        let items = docs["index"][docs["root"].to_string()]["inner"]["module"]["items"].as_array();
        items.into_iter().flatten().map(|id| docs["index"][id.to_string()].clone()).collect()
    };
    let is_foreign = |it: &Value| after["index"][it["inner"]["use"]["id"].to_string()].is_null();
    let moved =
        uses(after).into_iter().filter(is_foreign).map(|it| it["inner"]["use"]["name"].clone());
    let moved: Vec<_> = moved.filter(Value::is_string).collect();
    let kept = uses(&before).into_iter().filter(|it| !moved.contains(&it["inner"]["use"]["name"]));
    let root = before["root"].to_string();
    before["index"][root]["inner"]["module"]["items"] = kept.map(|it| it["id"].clone()).collect();
    before
}
