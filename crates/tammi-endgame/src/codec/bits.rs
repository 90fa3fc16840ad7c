//! Reading and writing bytes and bits. Bits fill each byte from its low end.

/// Takes fields off the front of some bytes.
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (array, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*array)
    }

    /// A number in LEB128: seven bits a byte, the top bit set on all but the last.
    pub(super) fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    pub(super) fn rest(self) -> &'a [u8] {
        self.0
    }
}

pub(super) fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// At least 57 bits from this bit on, if eight bytes are there.
#[inline(always)]
pub(crate) fn peek(bytes: &[u8], bit: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(bit / 8..)?.first_chunk()?) >> (bit % 8))
}

/// Writes up to 57 bits into bytes that are zero from this bit on.
#[inline(always)]
pub(super) fn poke(bytes: &mut [u8], bit: usize, bits: u64) {
    let word = &mut bytes[bit / 8..][..8];
    let merged = u64::from(word[0]) | bits << (bit % 8);
    word.copy_from_slice(&merged.to_le_bytes());
}
