//! A link as a picture that a phone's camera reads.

use std::fmt;

use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

/// A QR code with its border: a square of modules, to be drawn black on white in any theme.
#[derive(Clone, PartialEq, Eq)]
pub struct Qr(QrCode);

impl Qr {
    /// `None` if the text is too long, which takes over 2,900 bytes.
    pub fn new(text: &str) -> Option<Self> {
        QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }

    /// The modules on a side.
    pub fn size(&self) -> usize {
        self.0.size() as usize + 2 * QUIET_ZONE
    }

    /// Whether the module in this column and row is dark. None outside the square is.
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = |at| i32::try_from(at).map_or(-1, |at| at - QUIET_ZONE as i32);
        self.0.get_module(inside(x), inside(y))
    }

    /// The dark modules as the `d` of an SVG path, each one unit wide.
    pub fn svg_path(&self) -> String {
        let all = (0..self.size()).flat_map(|y| (0..self.size()).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.is_dark(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
    }

    /// Lines of block characters, two rows to each, to be printed white on black.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let block = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        (0..self.size()).step_by(2).map(move |y| (0..self.size()).map(|x| block(x, y)).collect())
    }
}

/// Without the modules, which may hold an invite.
impl fmt::Debug for Qr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Qr").field("size", &self.size()).finish_non_exhaustive()
    }
}
