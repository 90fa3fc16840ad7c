//! Readers for the values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tammi_core::Side;
use tammi_openings::Style;
use tammi_text::Language;

use crate::Look;

/// `en` or `fi`.
pub fn language() -> impl TypedValueParser<Value = Language> {
    let codes = Language::ALL.iter().map(|language| language.code());
    PossibleValuesParser::new(codes).map(|code| Language::from_code(&code).unwrap_or_default())
}

/// A way to start a game.
pub fn style() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(Style::ALL.iter().map(|style| style.key()))
        .map(|key| Style::from_key(&key).unwrap_or_default())
}

/// A piece set.
pub fn look() -> impl TypedValueParser<Value = Look> {
    PossibleValuesParser::new(Look::ALL.iter().map(|look| look.key()))
        .map(|key| Look::from_key(&key).unwrap_or(Look::Plain))
}

/// One of the engine's levels.
pub fn level() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=10)
}

/// `black` or `white`.
pub fn side() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["black", "white"])
        .map(|side| if side == "black" { Side::Black } else { Side::White })
}
