//! Finds what decoding has left unreadable, so that it is reported and not taken for a remark.

use std::ops::Range;

use crate::{Encoding, Limit, characters::is_blank};

/// How many bytes of other text may lie within one stretch.
const GAP: usize = 128;

/// Whether text begins with more control characters than any text has.
pub(crate) fn looks_binary(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(1024)].trim_end_matches(is_blank);
    let controls =
        start.bytes().filter(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)).count();
    controls >= 16 && controls * 20 > start.len()
}

/// The first stretch, beginning within `near` bytes, that comes from a file in another encoding.
pub(crate) fn foreign_stretch(text: &str, near: usize, encoding: Encoding) -> Option<Range<usize>> {
    let start = match encoding {
        Encoding::Utf16Le | Encoding::Utf16Be => narrow_in_wide(&text[..near], encoding)?,
        _ => wide_in_narrow(&text[..near])?,
    };
    let mut end = start;
    for (at, c) in text[start..].char_indices().take_while(|&(at, _)| at < Limit::Game.most()) {
        let is_foreign = match encoding {
            Encoding::Utf16Le | Encoding::Utf16Be => !c.is_ascii(),
            _ => c == '\0',
        };
        if is_foreign {
            end = start + at + c.len_utf8();
        } else if start + at > end + GAP {
            break;
        }
    }
    // The byte-order mark of such a file has become letters.
    let before = text[..start].trim_end_matches(|c: char| !c.is_ascii() && c != '½');
    Some(before.len()..end)
}

/// UTF-16 among single bytes shows as a zero after every character.
fn wide_in_narrow(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let is_wide = |&at: &usize| matches!(bytes[at..], [0, 1..=255, 0, 1..=255, 0, 1..=255, 0, ..]);
    let zero = memchr::memchr_iter(0, bytes).find(is_wide)?;
    Some(text.floor_char_boundary(zero.saturating_sub(1)))
}

/// Single bytes among UTF-16 pair off into ideographs, in which a move or a tag can still be made out.
fn narrow_in_wide(text: &str, encoding: Encoding) -> Option<usize> {
    let mut runs = text.split(|c: char| c < '\u{900}');
    let run = runs.find(|run| {
        let bytes = encoding.encode(run);
        let is_pdn = |four: &[u8]| {
            matches!(
                four,
                [b' ' | b'.' | b'0'..=b'9', b'0'..=b'9', b'-', b'1'..=b'9']
                    | [_, b'"', b']', b'\r' | b'\n']
            )
        };
        bytes.len() >= 6 && bytes.windows(4).any(is_pdn)
    })?;
    Some(run.as_ptr().addr() - text.as_ptr().addr())
}
