//! The manual's picture, taken from the real window.

use std::env;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const PICTURE: &str = "docs/images/desktop.png";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    shell.create_dir("docs/images")?;
    let take = ["run", "--package", "tammi-desktop", "--example", "screenshot", "--", PICTURE];
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    if has_display || !cfg!(target_os = "linux") {
        cmd!(shell, "cargo {take...}").run()?;
    } else {
        let screen = "-screen 0 1600x1200x24";
        cmd!(shell, "xvfb-run --auto-servernum --server-args={screen} cargo {take...}")
            .run()
            .context("with no display, the picture needs Xvfb")?;
    }
    println!("wrote {PICTURE}");
    Ok(())
}
