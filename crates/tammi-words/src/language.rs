//! The languages on offer.

/// A language that Tammi speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `fi`
    Finnish,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Finnish];

    /// The first of the user's preferred languages that is on offer, or else English.
    pub fn of_user() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::from_code(&locale)).unwrap_or_default()
    }

    /// The language of a code or locale, such as `fi`, `fi-FI` or `fi_FI.UTF-8`.
    pub fn from_code(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its two-letter code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Finnish => "fi",
        }
    }

    /// What its own speakers call it.
    pub const fn native_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Finnish => "Suomi",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_names_its_language() {
        assert_eq!(
            ["fi", "FI-fi", "fi_FI.UTF-8"].map(Language::from_code),
            [Some(Language::Finnish); 3]
        );
        assert_eq!(["fil-PH", "C", ""].map(Language::from_code), [None; 3]);
    }
}
