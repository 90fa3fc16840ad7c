//! The real binary, run as a script would run it.

mod analyse;
mod coach;
mod diagram;
mod endgame;
mod files;
mod library;
mod manual;
mod matches;
mod play;
mod preparation;
mod records;
mod rules;
mod solve;

use std::{fs, path::PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

/// A folder of its own to run in, which also holds the settings and data.
struct Sandbox(TempDir);

/// What a run printed, and how it ended.
#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    fn run_with_input(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tammi"));
        command.current_dir(self.0.path()).env("TAMMI_HOME", self.path("home"));
        command.env("LANGUAGE", "en").env("NO_COLOR", "1");
        let output = command.args(arguments).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}
