//! What goes into every kind of package, and where.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xshell::Shell;

use super::notices;
use crate::{cargo, web};

/// The programs, each named as its package is, and the features that they are built with.
pub(crate) const PROGRAMS: [(&str, &str); 4] =
    [("tammi", ""), ("tammi-client", ""), ("tammi-server", ""), ("tammi-desktop", "sound")];
pub(crate) const ENGINE_LIBRARY: &str = "tammi-checkerboard";

pub(super) const DOCS: &str = "share/doc/tammi";
pub(super) const LIBRARIES: &str = "lib/tammi";
/// Where `tammi-server` and the window look for it.
const SITE: &str = "share/tammi/web";

pub(crate) struct Release {
    pub(crate) version: String,
    pub(super) programs: Vec<(&'static str, PathBuf)>,
    engine_library: PathBuf,
    site: PathBuf,
    notices: String,
}

impl Release {
    /// Adds the site and the licences to what has been built for a target.
    pub(crate) fn gather(
        shell: &Shell,
        target: &str,
        programs: Vec<(&'static str, PathBuf)>,
        engine_library: PathBuf,
        is_dev: bool,
    ) -> Result<Self> {
        let tammi = cargo::workspace(shell)?.packages.into_iter().find(|it| it.name == "tammi");
        let packages = PROGRAMS.into_iter().chain([(ENGINE_LIBRARY, "")]);
        Ok(Self {
            version: tammi.context("the workspace has no tammi")?.version.to_string(),
            programs,
            engine_library,
            site: web::build(shell, is_dev)?,
            notices: notices::gather(shell, target, packages)?,
        })
    }

    /// Copies what every system has into `bin`, `lib` and `share`.
    pub(crate) fn lay_out(&self, shell: &Shell, prefix: &Path) -> Result<()> {
        let copy =
            |file: &Path, folder| shell.copy_file(file, shell.create_dir(prefix.join(folder))?);
        for (_, program) in &self.programs {
            copy(program, "bin")?;
        }
        copy(&self.engine_library, LIBRARIES)?;
        for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
            copy(file.as_ref(), DOCS)?;
        }
        copy_folder(shell, &shell.current_dir().join("docs"), &prefix.join(DOCS).join("docs"))?;
        copy_folder(shell, &self.site, &prefix.join(SITE))?;
        Ok(shell.write_file(prefix.join(DOCS).join("LICENSES-THIRD-PARTY"), &self.notices)?)
    }
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let place = to.join(entry.path().strip_prefix(from)?);
            shell.write_file(place, shell.read_binary_file(entry.path())?)?;
        }
    }
    Ok(())
}
