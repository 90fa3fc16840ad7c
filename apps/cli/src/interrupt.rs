//! Ctrl-C as a request to finish early.

use tammi_ai::Stop;

/// A switch that the first interrupt stops. A second ends the program at once.
pub(crate) fn stop() -> Stop {
    let stop = Stop::new();
    let switch = stop.clone();
    // Without the handler an interrupt ends the program, which leaves every file as it was.
    _ = ctrlc::set_handler(move || {
        if switch.is_stopped() { std::process::exit(130) } else { switch.stop() }
    });
    stop
}
