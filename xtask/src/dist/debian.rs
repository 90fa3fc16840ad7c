//! The Debian package, made with Debian's own tools.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{
    loaded, prefix,
    release::{DOCS, LIBRARIES, Release},
};

/// No program names these: HTTPS reads the certificates, and the window the list of fonts.
const DATA: &str = "ca-certificates, fontconfig";
/// The window's file dialogs are another program's.
const DIALOGS: &str = "xdg-desktop-portal | zenity";

pub(super) fn can_build(shell: &Shell) -> bool {
    cfg!(target_os = "linux") && cmd!(shell, "dpkg-shlibdeps --version").read().is_ok()
}

/// Lays the package out in `work`, and writes it into `folder`.
pub(super) fn build(
    shell: &Shell,
    work: &Path,
    folder: &Path,
    release: &Release,
) -> Result<PathBuf> {
    let root = work.join("debian/tammi");
    let usr = root.join("usr");
    prefix::fill(shell, &usr, release)?;
    follow_policy(shell, &usr)?;

    let architecture = cmd!(shell, "dpkg --print-architecture").read()?;
    // Only a tilde sorts before the release that it leads up to.
    let version = release.version.replace('-', "~");
    let needs = shared_libraries(shell, work, &usr)?;
    let for_the_window = loaded::packages(&fs::read(usr.join("bin/tammi-desktop"))?)?.join(", ");
    let size = cmd!(shell, "du -sk --apparent-size {usr}").read()?;
    let kibibytes = size.split_whitespace().next().context("du printed nothing")?;
    let control = format!(
        "Package: tammi
Version: {version}
Architecture: {architecture}
Maintainer: The Tammi authors
Installed-Size: {kibibytes}
Depends: {needs}, {DATA}
Recommends: {for_the_window}, {DIALOGS}
Section: games
Priority: optional
Description: American checkers (English draughts) for the terminal and the desktop
 Learn the game, play the computer or a friend, have your games reviewed,
 solve puzzles, and study PDN records with a strong engine and endgame tables.
 It includes a client and a server for online play, and a site for the browser.
"
    );
    shell.write_file(root.join("DEBIAN/control"), control)?;
    cmd!(shell, "chmod -R u=rwX,go=rX {root}").quiet().run()?;
    let package = folder.join(format!("tammi_{version}_{architecture}.deb"));
    cmd!(shell, "dpkg-deb --root-owner-group -Zxz --build {root} {package}")
        .ignore_stdout()
        .run()?;
    Ok(package)
}

/// Makes the changes in which Debian differs from a plain prefix.
fn follow_policy(shell: &Shell, usr: &Path) -> Result<()> {
    fs::rename(usr.join(prefix::ZSH_COMPLETIONS), usr.join("share/zsh/vendor-completions"))?;
    shell.remove_path(usr.join("share/powershell"))?;
    let pages = usr.join(prefix::MAN_PAGES);
    cmd!(shell, "gzip -9 --no-name --recursive {pages}").quiet().run()?;
    let (programs, libraries) =
        (shell.read_dir(usr.join("bin"))?, shell.read_dir(usr.join(LIBRARIES))?);
    cmd!(shell, "chmod a-x").args(&libraries).quiet().run()?;
    cmd!(shell, "strip --strip-unneeded {programs...} {libraries...}").quiet().run()?;
    let copyright = shell.read_file("LICENSE-MIT")?
        + "\nYou may instead use Tammi under the Apache License, version 2.0, which is in\n\
           /usr/share/common-licenses/Apache-2.0. The programs include other people's\n\
           libraries and fonts, whose terms are in LICENSES-THIRD-PARTY.\n";
    Ok(shell.write_file(usr.join(DOCS).join("copyright"), copyright)?)
}

/// The packages that the programs are linked to, each with the oldest version that will do.
fn shared_libraries(shell: &Shell, work: &Path, usr: &Path) -> Result<String> {
    // The tool expects to be run in a source package.
    shell.write_file(
        work.join("debian/control"),
        "Source: tammi\n\nPackage: tammi\nArchitecture: any\n",
    )?;
    shell.create_dir(usr.with_file_name("DEBIAN"))?;
    let (_inside, programs) = (shell.push_dir(work), shell.read_dir(usr.join("bin"))?);
    let found = cmd!(shell, "dpkg-shlibdeps -O {programs...}").read()?;
    let needs = found.strip_prefix("shlibs:Depends=");
    needs.map(str::to_owned).with_context(|| format!("dpkg-shlibdeps printed {found:?}"))
}
