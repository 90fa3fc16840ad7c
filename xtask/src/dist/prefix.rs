//! The files of a release, laid out as under `/usr` or `~/.local`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// What goes into every kind of package.
pub(super) struct Release {
    pub(super) version: String,
    pub(super) programs: Vec<(&'static str, PathBuf)>,
    pub(super) engine_library: PathBuf,
    pub(super) site: PathBuf,
    pub(super) notices: String,
}

pub(super) const MAN_PAGES: &str = "share/man/man1";
pub(super) const ZSH_COMPLETIONS: &str = "share/zsh/site-functions";
pub(super) const DOCS: &str = "share/doc/tammi";
pub(super) const LIBRARIES: &str = "lib/tammi";
/// Where `tammi-server` looks for it.
const SITE: &str = "share/tammi/web";

/// Each file under `apps/desktop/assets`, and its folder.
const DESKTOP_FILES: [(&str, &str); 4] = [
    ("tammi.desktop", "share/applications"),
    ("tammi.xml", "share/mime/packages"),
    ("tammi.svg", "share/icons/hicolor/scalable/apps"),
    ("tammi.png", "share/icons/hicolor/256x256/apps"),
];

pub(super) fn fill(shell: &Shell, prefix: &Path, release: &Release) -> Result<()> {
    let copy =
        |file: &Path, folder: &str| shell.copy_file(file, shell.create_dir(prefix.join(folder))?);
    for (name, program) in &release.programs {
        copy(program, "bin")?;
        shell.cmd(program).arg("--man-pages").arg(prefix.join(MAN_PAGES)).quiet().run()?;
        for (kind, file) in [
            ("bash", format!("share/bash-completion/completions/{name}")),
            ("fish", format!("share/fish/vendor_completions.d/{name}.fish")),
            ("powershell", format!("share/powershell/{name}.ps1")),
            ("zsh", format!("{ZSH_COMPLETIONS}/_{name}")),
        ] {
            let script = cmd!(shell, "{program} --completions {kind}").read()?;
            shell.write_file(prefix.join(file), script + "\n")?;
        }
    }
    copy(&release.engine_library, LIBRARIES)?;
    for (file, folder) in DESKTOP_FILES {
        copy(&Path::new("apps/desktop/assets").join(file), folder)?;
    }

    for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        copy(file.as_ref(), DOCS)?;
    }
    copy_folder(shell, &shell.current_dir().join("docs"), &prefix.join(DOCS).join("docs"))?;
    copy_folder(shell, &release.site, &prefix.join(SITE))?;
    Ok(shell.write_file(prefix.join(DOCS).join("LICENSES-THIRD-PARTY"), &release.notices)?)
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
