//! The sounds of wood on wood. They are synthesised, and heard only with the `sound` feature.

use tammi_core::{Move, Position};

/// What there is to hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Step,
    Capture,
    Crown,
    Refusal,
    Ending,
}

impl Cue {
    pub(crate) fn of_move(before: &Position, mv: Move) -> Self {
        match before.crowns(mv) {
            true => Self::Crown,
            false if mv.is_capture() => Self::Capture,
            false => Self::Step,
        }
    }
}

#[cfg(not(feature = "sound"))]
#[derive(Default)]
pub(crate) struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub(crate) fn play(&mut self, _: Cue) {}
}

#[cfg(feature = "sound")]
pub(crate) use audible::Speaker;

#[cfg(feature = "sound")]
mod audible {
    use std::f32::consts::TAU;
    use std::num::NonZero;
    use std::sync::mpsc::{self, Receiver, Sender};
    use std::thread;
    use std::time::Duration;

    use rodio::DeviceSinkBuilder;
    use rodio::buffer::SamplesBuffer;

    use super::Cue;

    const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
    /// An open device keeps a thread mixing silence, so it is closed after this much quiet.
    const LINGER: Duration = Duration::from_secs(5);

    #[derive(Default)]
    pub(crate) struct Speaker {
        cues: Option<Sender<Cue>>,
    }

    impl Speaker {
        pub(crate) fn play(&mut self, cue: Cue) {
            let cues = self.cues.get_or_insert_with(|| {
                let (sender, receiver) = mpsc::channel();
                thread::spawn(move || serve(&receiver));
                sender
            });
            // Without a sound device the thread has ended, and the game goes on in silence.
            let _ = cues.send(cue);
        }
    }

    fn serve(cues: &Receiver<Cue>) {
        while let Ok(first) = cues.recv() {
            let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { return };
            device.log_on_drop(false);
            for cue in std::iter::successors(Some(first), |_| cues.recv_timeout(LINGER).ok()) {
                device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples(cue)));
            }
        }
    }

    /// Each cue is a few struck notes: when, at what pitch, and how fast it dies away.
    fn samples(cue: Cue) -> Vec<f32> {
        let notes: &[(f32, f32, f32)] = match cue {
            Cue::Step => &[(0.17, 620.0, 70.0)],
            Cue::Capture => &[(0.24, 540.0, 70.0), (0.66, 880.0, 90.0)],
            Cue::Crown => &[(0.2, 620.0, 70.0), (0.85, 784.0, 10.0), (0.97, 1175.0, 8.0)],
            Cue::Refusal => &[(0.0, 196.0, 22.0)],
            Cue::Ending => &[(0.5, 523.0, 7.0), (0.65, 659.0, 7.0), (0.8, 784.0, 6.0)],
        };
        let level = |time: f32| {
            let sounding = notes.iter().filter(|note| time >= note.0);
            let strike = |&(start, pitch, decay): &(f32, f32, f32)| {
                let (age, turn) = (time - start, TAU * pitch * (time - start));
                0.2 * (turn.sin() + 0.35 * (2.76 * turn).sin()) * (-decay * age).exp()
            };
            sounding.map(strike).sum()
        };
        (0..2 * RATE.get()).map(|sample| level(sample as f32 / RATE.get() as f32)).collect()
    }

    #[test]
    fn every_cue_is_audible_never_clips_and_dies_away() {
        for cue in [Cue::Step, Cue::Capture, Cue::Crown, Cue::Refusal, Cue::Ending] {
            let samples = samples(cue);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.last().unwrap().abs() < 0.001, "{cue:?} is cut short");
        }
    }
}
