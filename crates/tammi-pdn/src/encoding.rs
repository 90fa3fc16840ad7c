//! The encodings that game files come in.

/// The encoding of a file, as the [`Reader`](crate::Reader) found it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, and so also ASCII.
    #[default]
    Utf8,
    /// UTF-16, little-endian.
    Utf16Le,
    /// UTF-16, big-endian.
    Utf16Be,
    /// Windows-1252, and so also Latin-1.
    Windows1252,
}

impl Encoding {
    /// PDN text in this encoding, with no byte-order mark.
    ///
    /// A character that the encoding lacks becomes `&#1046;`, which the reader turns back.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        }
    }

    /// Tells UTF-16 by its mark, or else by the zero in every other byte of mostly Latin text.
    pub(crate) fn sniff(start: &[u8]) -> Self {
        let mostly = |pattern: [bool; 2]| {
            let pairs = start.as_chunks::<2>().0.iter().filter(|pair| **pair != [0, 0]).take(512);
            2 * pairs.clone().filter(|pair| pair.map(|byte| byte == 0) == pattern).count()
                > pairs.count()
        };
        match start {
            [0xFF, 0xFE, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] => Self::Utf16Be,
            _ if mostly([false, true]) => Self::Utf16Le,
            _ if mostly([true, false]) => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }
}
