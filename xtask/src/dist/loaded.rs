//! The libraries that the window opens as it runs, which `dpkg-shlibdeps` cannot see.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

/// The Debian package of each. Those that are linked in the usual way have none here.
const PACKAGES: [(&str, Option<&str>); 18] = [
    ("libEGL.so.1", Some("libegl1")),
    ("libGL.so.1", Some("libgl1")),
    ("libX11-xcb.so.1", Some("libx11-xcb1")),
    ("libX11.so.6", Some("libx11-6")),
    ("libXcursor.so.1", Some("libxcursor1")),
    ("libXi.so.6", Some("libxi6")),
    ("libXrender.so.1", Some("libxrender1")),
    ("libasound.so.2", None),
    ("libc.so.6", None),
    ("libdbus-1.so.3", Some("libdbus-1-3")),
    ("libfontconfig.so.1", Some("libfontconfig1")),
    ("libgcc_s.so.1", None),
    ("libm.so.6", None),
    ("libwayland-client.so.0", Some("libwayland-client0")),
    ("libwayland-egl.so.1", Some("libwayland-egl1")),
    ("libxcb.so.1", Some("libxcb1")),
    ("libxkbcommon-x11.so.0", Some("libxkbcommon-x11-0")),
    ("libxkbcommon.so.0", Some("libxkbcommon0")),
];

/// The package of every library that a program names. One that is not listed is an error, so that none goes missing.
pub(super) fn packages(program: &[u8]) -> Result<Vec<&'static str>> {
    let text = String::from_utf8_lossy(program);
    let mut packages = BTreeSet::new();
    for (at, mark) in text.match_indices(".so.") {
        // Rust's strings run into one another, so a name is cut at its `lib` and after its number.
        let word =
            text[..at].rsplit(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next();
        let stem = word.and_then(|word| Some(&word[word.rfind("lib")?..]));
        let number = text[at + mark.len()..].split(|c: char| !c.is_ascii_digit()).next();
        if let Some((stem, number)) = stem.zip(number.filter(|number| !number.is_empty())) {
            let name = format!("{stem}{mark}{number}");
            let known = PACKAGES.iter().find(|(known, _)| name.starts_with(known));
            packages
                .extend(known.with_context(|| format!("add {name}'s package to {}", file!()))?.1);
        }
    }
    Ok(packages.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::packages;

    #[test]
    fn libraries_are_found_among_other_strings_and_a_new_one_is_named() {
        let program =
            b"\xff\0libc.so.6\0failedlibXi.solibXi.so.6XIAlibfontconfig.so.1uns libX11.so.co";
        assert_eq!(packages(program).unwrap(), ["libfontconfig1", "libxi6"]);
        assert!(packages(b"libvulkan.so.1").unwrap_err().to_string().contains("libvulkan.so.1"));
    }
}
