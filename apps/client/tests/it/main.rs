//! The real client on mock sites. Its games on the real server are among `tammi-server`'s tests.

mod mock;
mod playstrategy;
mod seats;
mod strangers;

use std::process::Command;

use tempfile::TempDir;

/// The exit code, the output and the diagnostics.
fn run(home: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tammi-client"));
    command
        .args(["--lang", "en"])
        .args(arguments)
        .env("TAMMI_HOME", home.path())
        .current_dir(home.path());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
