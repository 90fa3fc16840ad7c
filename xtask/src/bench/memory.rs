//! How much memory a program takes.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Result, ensure};

/// Runs a command, discarding its output, and gives the most kibibytes that it was seen to have resident.
/// That is `None` where the system does not tell as Linux does.
pub(super) fn peak_of(command: impl Into<Command>) -> Result<Option<u64>> {
    let mut command = command.into();
    let (mut child, mut peak) = (command.stdout(Stdio::null()).spawn()?, None);
    while child.try_wait()?.is_none() {
        peak = peak.max(high_water_mark(child.id()));
        thread::sleep(Duration::from_millis(2));
    }
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok(peak)
}

fn high_water_mark(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
