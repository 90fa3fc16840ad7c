//! A game as an animated GIF.

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tammi_core::{Game, Position, Side, SquareSet};

use crate::raster::Raster;
use crate::{Diagram, Style};

/// The palette's last entry, which leaves the frame before showing.
const UNCHANGED: u8 = u8::MAX;
/// How many times longer than the others the last frame stays, before the game starts again.
const FINAL_PAUSE: u16 = 4;

/// A game as a looping picture: one frame for the start, then one a ply with its squares tinted.
#[derive(Clone, Debug)]
#[must_use]
pub struct Animation<'a> {
    game: &'a Game,
    style: Style,
    hundredths: u16,
}

impl<'a> Animation<'a> {
    /// The game at one ply a second.
    pub fn new(game: &'a Game, style: Style) -> Self {
        Self { game, style, hundredths: 100 }
    }

    /// Sets how long each ply stays. Browsers slow down anything under a fiftieth of a second, so
    /// that is the least; the most is a minute.
    pub fn pace(self, ply: Duration) -> Self {
        Self { hundredths: (ply.as_millis() / 10).clamp(2, 6000) as u16, ..self }
    }

    /// Writes the GIF a frame at a time, so memory does not grow with the game.
    ///
    /// # Errors
    /// Fails only if `out` does.
    pub fn write_gif(&self, out: impl Write) -> io::Result<()> {
        self.encode(out).map_err(|error| match error {
            EncodingError::Io(error) => error,
            other => io::Error::other(other),
        })
    }

    fn encode(&self, out: impl Write) -> Result<(), EncodingError> {
        let size = self.style.size;
        let mut palette = Palette::of(self.style);
        let mut encoder = Encoder::new(out, size, size, palette.table().as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut shown: Option<Raster> = None;
        for (ply, diagram) in self.diagrams().enumerate() {
            let raster = Raster::of(&diagram);
            let index = |(at, &pixel): (usize, &[u8; 4])| match &shown {
                Some(shown) if shown.pixels()[at] == pixel => UNCHANGED,
                _ => palette.index(pixel),
            };
            let last = ply == self.game.moves().len();
            encoder.write_frame(&Frame {
                width: size,
                height: size,
                delay: self.hundredths * if last { FINAL_PAUSE } else { 1 },
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                buffer: raster.pixels().iter().enumerate().map(index).collect(),
                ..Frame::default()
            })?;
            shown = Some(raster);
        }
        Ok(encoder.into_inner()?.flush()?)
    }

    fn diagrams(&self) -> impl Iterator<Item = Diagram> {
        let mut position = self.game.start();
        let start = Diagram::new(position, self.style);
        let plies = self.game.moves().iter().map(move |&mv| {
            position = position.play_unchecked(mv);
            Diagram::new(position, self.style).highlight(mv.path().iter().copied())
        });
        [start].into_iter().chain(plies)
    }
}

/// One palette for every frame. It holds the commonest colours exactly, so that flat areas neither
/// flicker nor need dithering.
struct Palette {
    colours: Vec<[u8; 4]>,
    nearest: HashMap<[u8; 4], u8>,
}

impl Palette {
    /// Blends along edges that are this close to a chosen colour are not worth an entry.
    const TOO_ALIKE: u32 = 30;

    fn of(style: Style) -> Self {
        let mut counts = HashMap::<[u8; 4], u32>::new();
        for &pixel in Raster::of(&sampler(style)).pixels() {
            *counts.entry(pixel).or_default() += 1;
        }
        let mut commonest: Vec<_> = counts.into_iter().map(|(colour, n)| (n, colour)).collect();
        commonest.sort_unstable();
        let mut colours = Vec::new();
        for (_, colour) in commonest.into_iter().rev() {
            let is_new = |&chosen| distance(chosen, colour) > Self::TOO_ALIKE;
            if colours.len() < usize::from(UNCHANGED) && colours.iter().all(is_new) {
                colours.push(colour);
            }
        }
        Self { colours, nearest: HashMap::new() }
    }

    fn table(&self) -> [[u8; 3]; 256] {
        let mut table = [[0; 3]; 256];
        for (entry, &[red, green, blue, _]) in table.iter_mut().zip(&self.colours) {
            *entry = [red, green, blue];
        }
        table
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        *self.nearest.entry(pixel).or_insert_with(|| {
            let entries = self.colours.iter().zip(0..UNCHANGED);
            entries
                .min_by_key(|&(&colour, _)| distance(colour, pixel))
                .map_or(0, |(_, index)| index)
        })
    }
}

fn distance(a: [u8; 4], b: [u8; 4]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// A picture with everything that a frame can show: men and kings of both sides and empty squares,
/// tinted and not.
fn sampler(style: Style) -> Diagram {
    let [black, white] = [Side::Black, Side::White].map(|side| Position::START.pieces(side));
    let kings = SquareSet::row(0) | SquareSet::row(7);
    let position = Position::from_sets(Side::Black, black, white, kings).unwrap_or_default();
    let left_half = (!SquareSet::EMPTY).iter().filter(|square| square.column() < 4);
    Diagram::new(position, style.size(Style::default().size)).highlight(left_half)
}
