//! Who plays, as a user describes it.

use std::{
    ffi::OsString,
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use crate::{
    Pace, SettingError,
    checkerboard::PLAIN_TIME,
    settings::{Settings, switch},
};

/// An engine with its settings: this build, a Hub program or a CheckerBoard library.
///
/// It is written as parts with commas between them. Two commas stand for a comma within a part.
///
/// ```
/// use tammi_arena::Player;
///
/// for text in ["tammi,level=7", "tammi=old/tammi,nodes=5000", "hub=./engine,arg=hub", "library=cake.dll"] {
///     assert_eq!(text.parse::<Player>()?.to_string(), text);
/// }
/// # Ok::<(), tammi_arena::SettingError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub(crate) kind: Kind,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) name: Option<String>,
    pub(crate) pace: Option<Pace>,
    /// Names from [`Settings::NAMES`], [`PLAIN_TIME`], and an outside engine's own after [`OWN`].
    pub(crate) settings: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    ThisBuild,
    OtherBuild(PathBuf),
    Hub(PathBuf),
    Library(PathBuf),
}

/// Marks a setting that is passed to an outside engine as it stands.
pub(crate) const OWN: &str = "set.";

impl Player {
    /// A program that speaks Hub when it is run with these arguments.
    pub fn hub(
        program: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { kind: Kind::Hub(program.into()), arguments, ..Self::default() }
    }

    /// A library with the CheckerBoard interface.
    ///
    /// It is loaded in a process of its own: the running program is started again with the arguments
    /// `engine --library PATH`, and must then call [`hub::serve_library`](crate::hub::serve_library).
    pub fn library(path: impl Into<PathBuf>) -> Self {
        Self { kind: Kind::Library(path.into()), ..Self::default() }
    }

    /// Adds one part, as `name=value` would in its text.
    ///
    /// # Errors
    /// If there is no such part, or the value does not suit it.
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Result<Self, SettingError> {
        self.add(&format!("{name}={value}")).map(|()| self)
    }

    pub(crate) fn setting(&self, name: &str) -> Option<&str> {
        self.settings.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The name in records: the user's choice, or the engine's own with what sets it apart.
    pub(crate) fn label(&self, engine_name: &str) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        let skipped = usize::from(!matches!(self.kind, Kind::OtherBuild(_))) + self.arguments.len();
        let options: Vec<_> = self.parts().skip(skipped).collect();
        if options.is_empty() {
            return engine_name.to_owned();
        }
        format!("{engine_name} ({})", options.join(", "))
    }

    /// Everything but the name, which has no bearing on play.
    pub(crate) fn parts(&self) -> impl Iterator<Item = String> {
        let program = |word, path: &Path| format!("{word}={}", path.display());
        let kind = match &self.kind {
            Kind::ThisBuild => "tammi".to_owned(),
            Kind::OtherBuild(path) => program("tammi", path),
            Kind::Hub(path) => program("hub", path),
            Kind::Library(path) => program("library", path),
        };
        [kind]
            .into_iter()
            .chain(self.arguments.iter().map(|argument| format!("arg={}", argument.display())))
            .chain(self.settings.iter().map(|(name, value)| format!("{name}={value}")))
            .chain(self.pace.map(|pace| pace.to_string()))
    }

    fn add(&mut self, part: &str) -> Result<(), SettingError> {
        let Some((name, value)) = part.split_once('=') else {
            return if part.trim() == "tammi" { Ok(()) } else { Err(not_a_part(part)) };
        };
        match name.trim() {
            name @ ("tammi" | "hub" | "library") if value.is_empty() => {
                return Err(SettingError::expected(name, "a path", value));
            }
            "tammi" | "hub" | "library" if self.kind != Kind::ThisBuild => {
                return Err(SettingError("a player is only one program or library".into()));
            }
            "tammi" => self.kind = Kind::OtherBuild(value.into()),
            "hub" => self.kind = Kind::Hub(value.into()),
            "library" => self.kind = Kind::Library(value.into()),
            "arg" => self.arguments.push(value.into()),
            "name" => self.name = Some(value.to_owned()).filter(|name| !name.trim().is_empty()),
            name if Pace::NAMES.contains(&name) => self.pace = Some(Pace::parse(name, value)?),
            name if name.starts_with(OWN) => self.settings.push((name.into(), value.into())),
            PLAIN_TIME => {
                switch(PLAIN_TIME, value)?;
                self.settings.push((PLAIN_TIME.into(), value.into()));
            }
            name if Settings::NAMES.contains(&name) => {
                Settings::default().set(name, value)?;
                self.settings.push((name.into(), value.into()));
            }
            _ => return Err(not_a_part(name)),
        }
        Ok(())
    }
}

/// A setting as Hub spells it.
pub(crate) fn hub_value<'a>(name: &str, value: &'a str) -> &'a str {
    match (name, switch(name, value)) {
        ("book" | "tables", Ok(true)) => "true",
        ("book" | "tables", Ok(false)) => "false",
        _ => value,
    }
}

fn not_a_part(part: &str) -> SettingError {
    SettingError(format!(
        "'{part}' is no part of a player; use tammi, tammi=PATH, hub=PATH or library=PATH, \
         then NAME=VALUE for name, arg, {}, {}, {PLAIN_TIME} or set.NAME",
        Pace::NAMES.join(", "),
        Settings::NAMES.join(", "),
    ))
}

impl FromStr for Player {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let mut player = Self::default();
        for part in text.replace(",,", "\0").split(',') {
            player.add(&part.replace('\0', ","))?;
        }
        if !player.arguments.is_empty() && !matches!(player.kind, Kind::Hub(_)) {
            return Err(SettingError("arg is for hub=PATH only".into()));
        }
        Ok(player)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.parts().chain(self.name.iter().map(|name| format!("name={name}")));
        f.write_str(&parts.map(|part| part.replace(',', ",,")).collect::<Vec<_>>().join(","))
    }
}
