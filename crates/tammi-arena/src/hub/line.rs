//! One line of the protocol: `command name=value name="two words" flag`.

use std::{
    fmt,
    io::{self, BufRead, Read},
    ops::RangeInclusive,
    str::FromStr,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    command: String,
    /// A flag has no value.
    arguments: Vec<(String, Option<String>)>,
}

/// A line that could not be read.
pub(crate) struct Malformed {
    pub(crate) command: String,
    pub(crate) reason: String,
}

impl Line {
    /// Room for a game of ten thousand plies.
    const LONGEST: u64 = 1 << 16;

    pub(crate) fn new(command: &str) -> Self {
        Self { command: command.to_owned(), arguments: Vec::new() }
    }

    pub(crate) fn error(message: &str) -> Self {
        Self::new("error").with("message", message.chars().take(400).collect::<String>())
    }

    pub(crate) fn parameter(name: &str, value: impl fmt::Display, kind: &str) -> Self {
        Self::new("param").with("name", name).with("value", value).with("type", kind)
    }

    pub(crate) fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.arguments.push((name.to_owned(), Some(value.to_string())));
        self
    }

    pub(crate) fn with_some(self, name: &str, value: Option<impl fmt::Display>) -> Self {
        value.into_iter().fold(self, |line, value| line.with(name, value))
    }

    pub(crate) fn with_range(self, range: RangeInclusive<impl fmt::Display>) -> Self {
        self.with("min", range.start()).with("max", range.end())
    }

    pub(crate) fn with_flag(mut self, name: &str) -> Self {
        self.arguments.push((name.to_owned(), None));
        self
    }

    pub(crate) fn command(&self) -> &str {
        &self.command
    }

    /// An argument's value, which for a flag is empty.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.arguments.iter().rfind(|(known, _)| known == name)?;
        Some(value.as_deref().unwrap_or_default())
    }

    pub(crate) fn require(&self, name: &str) -> Result<&str, String> {
        self.get(name).ok_or_else(|| format!("{} needs the argument '{name}'", self.command))
    }

    pub(crate) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        let parse = |value: &str| value.parse().map_err(|_| format!("{name} cannot be '{value}'"));
        self.get(name).map(parse).transpose()
    }

    /// A real number that is neither infinite nor NaN.
    pub(crate) fn real(&self, name: &str) -> Result<Option<f64>, String> {
        match self.number::<f64>(name)? {
            Some(real) if !real.is_finite() => Err(format!("{name} cannot be '{real}'")),
            real => Ok(real),
        }
    }

    /// The next line that is not blank, or what is wrong with it; `None` at the end of the input.
    pub(crate) fn read(input: &mut impl BufRead) -> io::Result<Option<Result<Self, Malformed>>> {
        loop {
            let mut bytes = Vec::new();
            if input.by_ref().take(Self::LONGEST).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}').trim();
            let malformed =
                |reason| Malformed { command: word(text, |_| false).0.to_owned(), reason };
            if bytes.len() as u64 == Self::LONGEST && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                let reason = format!("a line may have at most {} bytes", Self::LONGEST);
                return Ok(Some(Err(malformed(reason))));
            }
            if !text.is_empty() {
                return Ok(Some(text.parse().map_err(malformed)));
            }
        }
    }
}

/// Splits off a word, and the space after it.
fn word(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    let end = text.find(|c: char| c.is_whitespace() || is_end(c)).unwrap_or(text.len());
    (&text[..end], text[end..].trim_start())
}

impl FromStr for Line {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (command, mut rest) = word(text.trim(), |_| false);
        let mut line = Self::new(command);
        while !rest.is_empty() {
            let (name, after) = word(rest, |c| c == '=' || c == '"');
            if name.is_empty() {
                return Err(format!("an argument of {command} has no name"));
            }
            let Some(after) = after.strip_prefix('=').map(str::trim_start) else {
                (line, rest) = (line.with_flag(name), after);
                continue;
            };
            let (value, after) = match after.strip_prefix('"') {
                Some(quoted) => quoted
                    .split_once('"')
                    .ok_or_else(|| format!("the value of {name} has no closing quote"))?,
                None => word(after, |_| false),
            };
            (line, rest) = (line.with(name, value), after.trim_start());
        }
        Ok(line)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        for (name, value) in &self.arguments {
            write!(f, " {name}")?;
            let Some(value) = value else { continue };
            // The protocol has no escapes, so what would end the value or the line is replaced.
            let value = value.replace('"', "'").replace(char::is_control, " ");
            if value.is_empty() || value.contains(|c: char| c.is_whitespace() || c == '=') {
                write!(f, "=\"{value}\"")?;
            } else {
                write!(f, "={value}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_may_be_quoted_spaced_or_absent() {
        let line: Line = "  id  name = Tammi author=\"A B\"flag empty=\"\" \r".parse().unwrap();
        assert_eq!(line.to_string(), "id name=Tammi author=\"A B\" flag empty=\"\"");
        assert_eq!((line.get("flag"), line.get("other")), (Some(""), None));
    }

    #[test]
    fn a_value_cannot_end_its_quotes_or_its_line() {
        let line = Line::new("set-param").with("value", "a\" b\nquit");
        assert_eq!(line.to_string(), "set-param value=\"a' b quit\"");
    }
}
