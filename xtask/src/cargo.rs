//! Asking Cargo about the workspace, and having it build.

use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_metadata::{Message, Metadata, Package};
use xshell::{Shell, cmd};

/// The workspace's own packages and settings.
pub(crate) fn workspace(shell: &Shell) -> Result<Metadata> {
    let json = cmd!(shell, "cargo metadata --format-version 1 --no-deps").read()?;
    Ok(serde_json::from_str(&json)?)
}

pub(crate) fn target(shell: &Shell) -> Result<PathBuf> {
    Ok(workspace(shell)?.target_directory.into())
}

pub(crate) fn is_published(package: &Package) -> bool {
    package.publish.as_ref().is_none_or(|registries| !registries.is_empty())
}

pub(crate) fn build_tammi(shell: &Shell) -> Result<PathBuf> {
    build_release(shell, &["--package", "tammi"], "tammi")
}

pub(crate) fn build_release(shell: &Shell, targets: &[&str], name: &str) -> Result<PathBuf> {
    build(shell, "release", targets, name)
}

/// Builds some targets and gives the path of the program or C library of this name, wherever Cargo is set to put it.
pub(crate) fn build(shell: &Shell, profile: &str, targets: &[&str], name: &str) -> Result<PathBuf> {
    let format = "json-render-diagnostics";
    let build = cmd!(
        shell,
        "cargo build --profile {profile} --locked {targets...} --message-format {format}"
    );
    let built = Message::parse_stream(build.read()?.as_bytes()).find_map(|message| match message {
        Ok(Message::CompilerArtifact(built)) if built.target.name == name => {
            let mut files = built.filenames.into_iter();
            let is_library = |it: Option<&str>| it == Some(std::env::consts::DLL_EXTENSION);
            built.executable.or_else(|| files.find(|file| is_library(file.extension())))
        }
        _ => None,
    });
    built.map(PathBuf::from).with_context(|| format!("Cargo did not build {name}"))
}
