//! Compiling for Windows with MinGW, and running the result under Wine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::apt;

pub(super) const TARGET: &str = "x86_64-pc-windows-gnu";
pub(super) const ICON: &str = "xtask/assets/tammi.ico";
const GCC: &str = "x86_64-w64-mingw32-gcc";

pub(super) struct Toolchain {
    /// For what is installed or generated on the way.
    tools: PathBuf,
    /// The standard library's source, where it is not to be had compiled.
    library: Option<PathBuf>,
}

impl Toolchain {
    /// Takes the target from rustup if it can, and else the standard library's source from conda-forge.
    pub(super) fn find(shell: &Shell, tools: PathBuf) -> Result<Self> {
        if !apt::works(shell, GCC, "--version") {
            apt::install(shell, &["gcc-mingw-w64-x86-64-win32"]).context("install MinGW")?;
        }
        shell.copy_file(ICON, shell.create_dir(&tools)?)?;
        shell.write_file(tools.join("icon.rc"), "1 ICON \"tammi.ico\"\n")?;
        cmd!(shell, "x86_64-w64-mingw32-windres -I {tools} {tools}/icon.rc {tools}/icon.o")
            .run()?;

        let compiled = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
        let library = tools.join("rust/lib/rustlib/src/rust/library");
        let add = || cmd!(shell, "rustup target add {TARGET}").run().is_ok();
        if Path::new(&compiled).exists() || !library.exists() && add() {
            return Ok(Self { tools, library: None });
        }
        if !library.exists() {
            let version = cmd!(shell, "rustc --version").read()?;
            let version = version.split(' ').nth(1).context("rustc gave no version")?;
            cmd!(shell, "micromamba create -q -y -p {tools}/rust -c conda-forge --no-deps rust-src={version}")
                .run()
                .with_context(|| format!("neither rustup nor micromamba could install {TARGET}"))?;
        }
        Ok(Self { tools, library: Some(library) })
    }

    /// A Cargo command whose programs have the icon, and are run by Wine.
    pub(super) fn cargo<'a>(&self, shell: &'a Shell, command: &str, profile: &str) -> Cmd<'a> {
        let icon = format!("link-arg={}", self.tools.join("icon.o").display());
        let settings = [
            format!("target.{TARGET}.rustflags = {}", serde_json::json!(["-C", icon])),
            format!("target.{TARGET}.runner = 'wine'"),
        ];
        let cargo = cmd!(shell, "cargo {command} --locked --target {TARGET} --profile {profile}")
            .args(settings.iter().flat_map(|setting| ["--config", setting]))
            .env_remove("RUSTFLAGS");
        match &self.library {
            None => cargo,
            Some(library) => cargo
                .arg("-Zbuild-std")
                .env("RUSTC_BOOTSTRAP", "1")
                .env("__CARGO_TESTS_ONLY_SRC_ROOT", library),
        }
    }

    /// Gives the shell a Wine of the workspace's own, so that tests leave the user's alone.
    pub(super) fn set_up_wine(&self, shell: &Shell) -> Result<()> {
        if !apt::works(shell, "wine", "--version") {
            apt::install(shell, &["wine", "wine64"]).context("install Wine")?;
        }
        let prefix = self.tools.join("wine");
        shell.set_var("WINEPREFIX", &prefix);
        shell.set_var("WINEDEBUG", "-all");
        // It would offer to download .NET and a browser, and add itself to the desktop's menus.
        shell.set_var("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        // Wine takes the encoding of file names from this.
        shell.set_var("LC_ALL", "C.UTF-8");
        if !prefix.exists() {
            cmd!(shell, "wine wineboot --init").run()?;
        }
        // Rust takes random numbers from a library that Wine 8 lacks, so an older function stands in.
        let random = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !random.exists() {
            let exports = self.tools.join("random.def");
            shell.write_file(&exports, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")?;
            cmd!(shell, "{GCC} -shared -o {random} {exports}").run()?;
        }
        Ok(())
    }
}
