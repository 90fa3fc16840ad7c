//! The files of a release, laid out as under `/usr` or `~/.local`.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::release::Release;

pub(super) const MAN_PAGES: &str = "share/man/man1";
pub(super) const ZSH_COMPLETIONS: &str = "share/zsh/site-functions";

/// Each file under `apps/desktop/assets`, and its folder.
const DESKTOP_FILES: [(&str, &str); 4] = [
    ("tammi.desktop", "share/applications"),
    ("tammi.xml", "share/mime/packages"),
    ("tammi.svg", "share/icons/hicolor/scalable/apps"),
    ("tammi.png", "share/icons/hicolor/256x256/apps"),
];

pub(super) fn fill(shell: &Shell, prefix: &Path, release: &Release) -> Result<()> {
    release.lay_out(shell, prefix)?;
    for (name, program) in &release.programs {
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
    for (file, folder) in DESKTOP_FILES {
        let file = Path::new("apps/desktop/assets").join(file);
        shell.copy_file(file, shell.create_dir(prefix.join(folder))?)?;
    }
    Ok(())
}
