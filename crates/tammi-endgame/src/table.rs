//! One whole table, and the file format that holds it. Numbers are little-endian.
//!
//! | Bytes | Field |
//! | --- | --- |
//! | 8 | `TAMMIEND` |
//! | 2 | the format's version |
//! | 8 | the length of the file |
//! | 1 | the metric |
//! | 4 | the sizes of the four groups |
//! | 4 | the order of the groups in the index |
//! | 1 | 1 if threats are [left out](crate::omission), else 0 |
//! | 26 | wins, losses and draws (8 each), and the longest win (2) |
//! | | the coded scores: see [`codec`](crate::codec) |
//! | 4 | the CRC-32 of all that comes before |

use crate::{
    Counts, Damage,
    codec::{Decoder, Reader},
    id::Id,
    layout::Layout,
    omission::should_omit_threats,
    placement::Placement,
    preamble::{Format, PREAMBLE, Refusal},
    score::Score,
};

pub(crate) const FORMAT: Format = Format { magic: b"TAMMIEND", version: 1 };
const CHECKSUM: usize = 4;

/// The scores of one class in one metric, still compressed.
pub(crate) struct Table {
    layout: Layout,
    omits_threats: bool,
    counts: Counts,
    decoder: Decoder,
    file_len: u64,
}

/// The file for a table whose scores are already coded.
pub(crate) fn assemble(id: Id, layout: &Layout, counts: &Counts, coded: &[u8]) -> Vec<u8> {
    let mut bytes = FORMAT.preamble(0);
    bytes.push(id.metric as u8);
    bytes.extend(id.material.sizes());
    bytes.extend(layout.order());
    bytes.push(should_omit_threats(id).into());
    bytes.extend([counts.wins, counts.losses, counts.draws].into_iter().flat_map(u64::to_le_bytes));
    bytes.extend((counts.longest_win.unwrap_or(0) as u16).to_le_bytes());
    bytes.extend(coded);
    let len = (bytes.len() + CHECKSUM) as u64;
    bytes[PREAMBLE - 8..PREAMBLE].copy_from_slice(&len.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

impl Table {
    /// Takes a file's bytes, if they are whole and are the table that was asked for.
    pub(crate) fn parse(bytes: Vec<u8>, id: Id) -> Result<Self, Refusal> {
        FORMAT.check(&bytes, bytes.len() as u64)?;
        let (covered, checksum) = bytes.split_last_chunk::<CHECKSUM>().ok_or(Damage::CutOff)?;
        if crc32fast::hash(covered) != u32::from_le_bytes(*checksum) {
            return Err(Damage::Checksum.into());
        }
        let mut reader = Reader::new(covered.get(PREAMBLE..).ok_or(Damage::Malformed)?);
        if (reader.array(), reader.array()) != (Some([id.metric as u8]), Some(id.material.sizes()))
        {
            return Err(Damage::Misnamed.into());
        }
        Ok(Self::parse_body(reader, id, bytes.len() as u64).ok_or(Damage::Malformed)?)
    }

    fn parse_body(mut reader: Reader<'_>, id: Id, file_len: u64) -> Option<Self> {
        let layout = Layout::new(id.material, reader.array()?)?;
        let omits_threats = bool::try_from(u8::from_le_bytes(reader.array()?)).ok()?;
        let mut count = || reader.array().map(u64::from_le_bytes);
        let (wins, losses, draws) = (count()?, count()?, count()?);
        if wins.checked_add(losses)?.checked_add(draws)? != id.material.positions() {
            return None;
        }
        let longest = usize::from(u16::from_le_bytes(reader.array()?));
        let counts = Counts { wins, losses, draws, longest_win: (longest > 0).then_some(longest) };
        let decoder = Decoder::parse(reader, &layout, id.metric)?;
        Some(Self { layout, omits_threats, counts, decoder, file_len })
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    pub(crate) fn omits_threats(&self) -> bool {
        self.omits_threats
    }

    pub(crate) fn counts(&self) -> Counts {
        self.counts
    }

    pub(crate) fn file_len(&self) -> u64 {
        self.file_len
    }

    /// The score of a position that the table does not leave out.
    #[inline]
    pub(crate) fn get(&self, placement: Placement) -> Option<Score> {
        self.decoder.get(self.layout.index(placement))
    }

    /// Writes out the score at every index.
    pub(crate) fn expand_into(&self, scores: &mut [Score]) -> Option<()> {
        self.decoder.expand_into(scores)
    }
}
