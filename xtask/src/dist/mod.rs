//! What a release offers for this system: an archive, and a Debian package or a macOS app bundle.

mod bundle;
mod debian;
mod loaded;
mod notices;
mod prefix;
mod release;

use std::env::consts::{ARCH, OS};

use anyhow::Result;
use xshell::{Shell, cmd};

pub(crate) use self::release::{ENGINE_LIBRARY, PROGRAMS, Release};
use crate::cargo;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Build quickly, and leave the programs large and slow
    #[arg(long)]
    dev: bool,
}

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    let release = build(shell, args.dev)?;
    let folder = cargo::target(shell)?.join("dist");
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
    } else if cfg!(target_os = "macos") {
        println!("wrote {}", bundle::build(shell, &work, &folder, &release)?.display());
    }
    Ok(shell.remove_path(work)?)
}

fn build(shell: &Shell, is_dev: bool) -> Result<Release> {
    let profile = if is_dev { "dev" } else { "release" };
    // Built together, each would get the features that only the others need.
    let program = |(name, features)| {
        let path =
            cargo::build(shell, profile, &["--package", name, "--features", features], name)?;
        anyhow::Ok((name, path))
    };
    let programs = PROGRAMS.into_iter().map(program).collect::<Result<_>>()?;
    let library_name = ENGINE_LIBRARY.replace('-', "_");
    let library = cargo::build(shell, profile, &["--package", ENGINE_LIBRARY], &library_name)?;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    Release::gather(shell, &host, programs, library, is_dev)
}
