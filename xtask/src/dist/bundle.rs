//! The macOS app bundle, made with the system's own tools.

use std::{
    env::consts::ARCH,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::release::Release;

/// Lays the bundle out in `work`, and zips it into `folder`.
pub(super) fn build(
    shell: &Shell,
    work: &Path,
    folder: &Path,
    release: &Release,
) -> Result<PathBuf> {
    let (app, version) = (work.join("Tammi.app"), &release.version);
    let (contents, resources) = (app.join("Contents"), app.join("Contents/Resources"));
    release.lay_out(shell, &resources)?;
    fs::rename(resources.join("bin"), contents.join("MacOS"))?;
    // The programs look for the site from the folder above their own.
    cmd!(shell, "ln -s Resources/share {contents}/share").run()?;
    let about = shell.read_file("xtask/assets/Info.plist")?.replace("{{version}}", version);
    shell.write_file(contents.join("Info.plist"), about)?;
    cmd!(shell, "sips -s format icns apps/desktop/assets/tammi.png --out {resources}/tammi.icns")
        .run()?;
    // This names no developer. Without any signature, macOS calls a downloaded bundle damaged.
    cmd!(shell, "codesign --force --deep --sign - {app}").run()?;
    let archive = folder.join(format!("tammi-{version}-{ARCH}-macos-app.zip"));
    cmd!(shell, "ditto -c -k --keepParent {app} {archive}").run()?;
    Ok(archive)
}
