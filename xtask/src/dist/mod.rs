//! What a release offers for this system: an archive, and on Linux a Debian package.

mod debian;
mod notices;
mod prefix;

use std::{
    env::consts::{ARCH, OS},
    path::PathBuf,
};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use self::prefix::Release;
use crate::{cargo, web};

/// The programs, each named as its package is, and the features that they are built with.
const PROGRAMS: [(&str, &str); 4] =
    [("tammi", ""), ("tammi-client", ""), ("tammi-server", ""), ("tammi-desktop", "sound")];
const ENGINE_LIBRARY: &str = "tammi-checkerboard";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let workspace = cargo::workspace(shell)?;
    let tammi = workspace.packages.iter().find(|package| package.name == "tammi");
    let release = build(shell, tammi.context("the workspace has no tammi")?.version.to_string())?;

    let folder = PathBuf::from(workspace.target_directory).join("dist");
    shell.remove_path(&folder)?;
    let work = shell.create_dir(folder.join("work"))?;
    let name = format!("tammi-{}-{ARCH}-{OS}", release.version);
    prefix::fill(shell, &work.join(&name), &release)?;
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    {
        let _inside = shell.push_dir(&folder);
        cmd!(shell, "tar -a -c -f {archive} -C work {name}").run()?;
    }
    println!("wrote {}", folder.join(archive).display());

    if debian::can_build(shell) {
        println!("wrote {}", debian::build(shell, &work, &folder, &release)?.display());
    } else if cfg!(target_os = "linux") {
        eprintln!("There is no Debian package, because dpkg-dev is not installed.");
    }
    Ok(shell.remove_path(work)?)
}

fn build(shell: &Shell, version: String) -> Result<Release> {
    // Built together, each would get the features that only the others need.
    let program = |(name, features)| {
        let path = cargo::build_release(shell, &["--package", name, "--features", features], name)?;
        anyhow::Ok((name, path))
    };
    let library_name = ENGINE_LIBRARY.replace('-', "_");
    Ok(Release {
        version,
        programs: PROGRAMS.into_iter().map(program).collect::<Result<_>>()?,
        engine_library: cargo::build_release(shell, &["--package", ENGINE_LIBRARY], &library_name)?,
        site: web::build(shell)?,
        notices: notices::gather(shell, PROGRAMS.into_iter().chain([(ENGINE_LIBRARY, "")]))?,
    })
}
