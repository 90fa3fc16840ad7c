//! What every page begins with.

use std::fmt;

use super::escape::Escaped;

/// A page up to the start of its body, with a policy that lets it load nothing.
pub(super) struct Head<'a> {
    pub(super) language: &'a str,
    pub(super) title: &'a str,
    pub(super) css: &'a str,
    /// The hash of the one script that may run.
    pub(super) script: Option<&'a str>,
}

impl fmt::Display for Head<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (language, title, css) = (Escaped(self.language), Escaped(self.title), self.css);
        let script = self.script.map(|hash| format!("; script-src '{hash}'")).unwrap_or_default();
        write!(
            f,
            r#"<!DOCTYPE html>
<html lang="{language}" xmlns:xlink="http://www.w3.org/1999/xlink">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{script}"/>
<title>{title}</title>
<style>
{css}</style>
</head>
<body>"#
        )
    }
}
