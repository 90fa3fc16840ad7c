//! The encodings that game files come in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

macro_rules! encodings {
    ($($name:ident $standard:ident),*) => {
        /// The encoding of a file, as the [`Reader`](crate::Reader) found it.
        ///
        /// UTF-8 includes ASCII, and Windows-1252 includes Latin-1.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Encoding {
            #[default]
            $(#[doc = stringify!($standard)] $name),*
        }

        const STANDARD: &[(Encoding, &encoding_rs::Encoding)] =
            &[$((Encoding::$name, encoding_rs::$standard)),*];
    };
}

encodings! {
    Utf8 UTF_8, Utf16Le UTF_16LE, Utf16Be UTF_16BE, Windows1252 WINDOWS_1252,
    Windows1250 WINDOWS_1250, Windows1251 WINDOWS_1251, Windows1253 WINDOWS_1253, Windows1254 WINDOWS_1254,
    Windows1255 WINDOWS_1255, Windows1256 WINDOWS_1256, Windows1257 WINDOWS_1257, Windows1258 WINDOWS_1258,
    Windows874 WINDOWS_874, Iso8859_2 ISO_8859_2, Iso8859_4 ISO_8859_4, Iso8859_5 ISO_8859_5,
    Iso8859_6 ISO_8859_6, Iso8859_7 ISO_8859_7, Iso8859_8 ISO_8859_8, Iso8859_13 ISO_8859_13,
    Koi8U KOI8_U, Ibm866 IBM866, Gbk GBK, Big5 BIG5, EucJp EUC_JP, ShiftJis SHIFT_JIS, EucKr EUC_KR
}

impl Encoding {
    /// PDN text in this encoding, with no byte-order mark.
    ///
    /// A character that the encoding lacks becomes `&#1046;`, which the reader turns back.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => self.standard().encode(text).0.into_owned(),
        }
    }

    /// What a byte-order mark at the start of the stream says, or else chardetng.
    pub(crate) fn detect(bytes: &[u8], is_first: bool, is_last: bool) -> Self {
        let marked = encoding_rs::Encoding::for_bom(bytes).filter(|_| is_first);
        let found = marked.map(|(encoding, _)| encoding).unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, is_last);
            detector.guess(None, Utf8Detection::Allow)
        });
        STANDARD.iter().find(|known| known.1 == found).map_or(Self::Utf8, |known| known.0)
    }

    pub(crate) fn is_unicode(self) -> bool {
        matches!(self, Self::Utf8 | Self::Utf16Le | Self::Utf16Be)
    }

    pub(crate) fn standard(self) -> &'static encoding_rs::Encoding {
        STANDARD[self as usize].1
    }
}
