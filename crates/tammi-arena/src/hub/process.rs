//! An outside engine's process, which is never waited for without a time limit.

use std::{
    io::{BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::Line;
use crate::{Fault, FaultKind};

pub(super) struct Process {
    child: Child,
    lines: Receiver<Line>,
}

impl Process {
    /// How long it has to end by itself, before it is killed.
    const LAST_MOMENTS: Duration = Duration::from_millis(200);

    pub(super) fn start(mut command: Command) -> Result<Self, Fault> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn().map_err(|error| {
            Fault::new(FaultKind::Start, format!("{}: {error}", command.get_program().display()))
        })?;
        let mut output = BufReader::new(child.stdout.take().expect("the output is piped"));
        // Bounded, so that an engine that prints without end is held up instead of filling the memory.
        let (sender, lines) = mpsc::sync_channel(256);
        thread::spawn(move || {
            while let Ok(Some(line)) = Line::read(&mut output) {
                if line.is_ok_and(|line| sender.send(line).is_err()) {
                    break;
                }
            }
        });
        Ok(Self { child, lines })
    }

    /// A failure is not reported here. It shows in [`receive`](Self::receive), after the engine's last words.
    pub(super) fn send(&mut self, lines: &[Line]) {
        let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
        if let Some(input) = &mut self.child.stdin {
            _ = input.write_all(text.as_bytes());
        }
    }

    /// The next line, if it comes in time. The error says how the process ended.
    pub(super) fn receive(&mut self, wait: Duration) -> Result<Option<Line>, String> {
        match self.lines.recv_timeout(wait) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(self.end()),
        }
    }

    fn end(&mut self) -> String {
        self.child.stdin = None;
        let began = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && began.elapsed() < Self::LAST_MOMENTS {
            thread::sleep(Duration::from_millis(1));
        }
        _ = self.child.kill();
        self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(&[Line::new("quit")]);
        self.end();
    }
}
