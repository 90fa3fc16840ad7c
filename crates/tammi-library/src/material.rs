//! What each side has on the board.

use std::str::FromStr;

use tammi_core::{Position, Side};

const MOST: u8 = Position::PIECES_A_SIDE as u8;

/// A balance of material to search for, written Black's first: `4v3` is four pieces of any rank
/// against three, and `2m1kv3k` is two men and a king against three kings.
///
/// ```
/// # use tammi_library::Material;
/// assert_eq!("2m 1k v 3K".parse::<Material>(), "1k2mv3k".parse());
/// assert!("13v1".parse::<Material>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    black: Force,
    white: Force,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Force {
    Pieces(u8),
    Exactly { men: u8, kings: u8 },
}

/// Text that is not a [`Material`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write material as 4v3 (pieces) or 2m1kv3k (men and kings), Black first, up to 12 a side")]
#[non_exhaustive]
pub struct MaterialError;

impl Material {
    /// The code of every exact balance that fits.
    pub(crate) fn codes(self) -> Vec<u16> {
        let white = self.white.codes();
        let pairs = |black| white.iter().map(move |&white| u16::from_be_bytes([black, white]));
        self.black.codes().into_iter().flat_map(pairs).collect()
    }

    pub(crate) fn code_of(position: &Position) -> u16 {
        let force = |side| code(position.men(side).len() as u8, position.kings(side).len() as u8);
        u16::from_be_bytes([Side::Black, Side::White].map(force))
    }
}

fn code(men: u8, kings: u8) -> u8 {
    men << 4 | kings
}

impl Force {
    fn codes(self) -> Vec<u8> {
        match self {
            Self::Pieces(pieces) => (0..=pieces).map(|men| code(men, pieces - men)).collect(),
            Self::Exactly { men, kings } => vec![code(men, kings)],
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let count = |digits: &str| digits.parse().ok().filter(|&count| count <= MOST);
        if let Some(pieces) = count(text) {
            return Some(Self::Pieces(pieces));
        }
        let (mut men, mut kings) = (None, None);
        for part in text.split_inclusive(['m', 'k']) {
            let (rank, digits) = match part.strip_suffix('m') {
                Some(digits) => (&mut men, digits),
                None => (&mut kings, part.strip_suffix('k')?),
            };
            if rank.replace(count(digits)?).is_some() {
                return None;
            }
        }
        let (men, kings) = (men.unwrap_or(0), kings.unwrap_or(0));
        (!text.is_empty() && men + kings <= MOST).then_some(Self::Exactly { men, kings })
    }
}

impl FromStr for Material {
    type Err = MaterialError;

    fn from_str(text: &str) -> Result<Self, MaterialError> {
        let text: String = text.to_lowercase().split_whitespace().collect();
        let sides = ["vs", "v", "-", "–"].into_iter().find_map(|against| text.split_once(against));
        let (black, white) = sides.ok_or(MaterialError)?;
        let force = |text| Force::parse(text).ok_or(MaterialError);
        Ok(Self { black: force(black)?, white: force(white)? })
    }
}
