//! The interface's strings. On Windows they are in the system's code page, which matters for a path such as `C:\Väinö`.

use encoding_rs::{Encoding, UTF_8};

#[cfg(windows)]
#[allow(unsafe_code)]
fn encoding() -> &'static Encoding {
    // SAFETY: it takes nothing, and cannot fail.
    unsafe extern "system" {
        safe fn GetACP() -> u32;
    }
    u16::try_from(GetACP()).ok().and_then(codepage::to_encoding).unwrap_or(UTF_8)
}

#[cfg(not(windows))]
fn encoding() -> &'static Encoding {
    UTF_8
}

/// The text of a C string, without its NUL.
pub fn decode(bytes: &[u8]) -> String {
    encoding().decode_without_bom_handling(bytes).0.into_owned()
}

/// The bytes of a C string, without its NUL.
pub fn encode(text: &str) -> Vec<u8> {
    encoding().encode(text).0.into_owned()
}
