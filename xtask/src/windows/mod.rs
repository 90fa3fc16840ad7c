//! `cargo xtask windows`: the zip file and the installer, made from Linux, and tests under Wine.

mod toolchain;

use std::{fmt::Write, path::Path};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use self::toolchain::{ICON, TARGET, Toolchain};
use crate::{
    apt, cargo,
    dist::{ENGINE_LIBRARY, PROGRAMS, Release},
};

const QUICK: &str = "windows-dev";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Build quickly, and leave the programs large and slow
    #[arg(long)]
    dev: bool,
    /// Instead, give Cargo this command, such as `test -p tammi`, with Wine to run the programs
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "dev")]
    cargo: Vec<String>,
}

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    let target = cargo::target(shell)?;
    let toolchain = Toolchain::find(shell, target.join("windows-tools"))?;
    if let [command, rest @ ..] = &args.cargo[..] {
        toolchain.set_up_wine(shell)?;
        return Ok(toolchain.cargo(shell, command, QUICK).args(rest).run()?);
    }
    if !apt::works(shell, "makensis", "-VERSION") || !apt::works(shell, "zip", "-v") {
        apt::install(shell, &["nsis", "zip"]).context("install NSIS and zip")?;
    }

    let profile = if args.dev { QUICK } else { "release" };
    let mut build = toolchain.cargo(shell, "build", profile).args(["--package", ENGINE_LIBRARY]);
    for (name, features) in PROGRAMS {
        build = build.args(["--package", name, "--features", features]);
    }
    build.run()?;
    let built = target.join(TARGET).join(profile);
    let programs = PROGRAMS.map(|(name, _)| (name, built.join(name).with_extension("exe")));
    let library = built.join(ENGINE_LIBRARY.replace('-', "_")).with_extension("dll");
    let release = Release::gather(shell, TARGET, programs.into(), library, args.dev)?;

    let (folder, name) =
        (target.join("windows"), format!("tammi-{}-x86_64-windows", release.version));
    shell.remove_path(&folder)?;
    let files = folder.join(&name);
    release.lay_out(shell, &files)?;
    let binaries = [shell.read_dir(files.join("bin"))?, shell.read_dir(files.join("lib/tammi"))?];
    cmd!(shell, "x86_64-w64-mingw32-strip").args(binaries.concat()).quiet().run()?;
    make_installer(shell, &files, &release.version, &folder.join(format!("{name}-setup.exe")))?;
    let _inside = shell.push_dir(&folder);
    cmd!(shell, "zip -qrm {name}.zip {name}").run()?;
    println!("wrote the zip file and the installer in {}", folder.display());
    Ok(())
}

fn make_installer(shell: &Shell, files: &Path, version: &str, out: &Path) -> Result<()> {
    let mut removals = String::new();
    for entry in WalkDir::new(files).min_depth(1).contents_first(true) {
        let entry = entry?;
        let verb = if entry.file_type().is_dir() { "RMDir" } else { "Delete" };
        let path = entry.path().strip_prefix(files)?.to_string_lossy().replace('/', "\\");
        writeln!(removals, "{verb} \"$INSTDIR\\{path}\"")?;
    }
    let list = out.with_extension("nsh");
    shell.write_file(&list, removals)?;
    let icon = shell.current_dir().join(ICON);
    cmd!(
        shell,
        "makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION={version} -DFILES={files} -DREMOVALS={list}"
    )
    .args([format!("-DICON={}", icon.display()), format!("-DOUT={}", out.display())])
    .arg("xtask/assets/installer.nsi")
    .run()?;
    Ok(shell.remove_path(list)?)
}
