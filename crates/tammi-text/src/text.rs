//! Filling in a message.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};
use tammi_core::{Move, Side, Square};

use crate::{Language, catalogue::bundle};

/// A colour that a side's pieces can have, and so the name that it goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// The first mover in records and in a home set.
    Black,
    /// The second mover in records and in a tournament set.
    White,
    /// The first mover in a tournament set, and the second in a home set.
    Red,
}

/// The messages of one language. It is cheap to make and to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    language: Language,
    colours: [Colour; 2],
}

impl Text {
    /// Messages that call the sides Black and White.
    pub const fn new(language: Language) -> Self {
        Self { language, colours: [Colour::Black, Colour::White] }
    }

    /// Calls the first and second mover by these colours instead.
    #[must_use]
    pub const fn with_colours(self, black: Colour, white: Colour) -> Self {
        Self { colours: [black, white], ..self }
    }

    /// The language spoken.
    pub const fn language(&self) -> Language {
        self.language
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        bundle(self.language).has_message(id)
    }

    /// A message that takes no values.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with its values filled in.
    ///
    /// # Panics
    /// In a debug build, if the message or one of its values is missing. A release build shows the id instead.
    pub fn with(&self, id: &str, values: &[(&str, Value<'_>)]) -> String {
        let mut arguments = FluentArgs::new();
        for (name, Value(value)) in values {
            match value {
                Kind::Text(text) => arguments.set(*name, text.as_ref()),
                Kind::Number(number) => arguments.set(*name, FluentValue::from(number)),
                Kind::Side(side) => {
                    arguments.set(*name, self.side(*side));
                    arguments.set(
                        format!("{name}-possessive"),
                        self.get(&format!("{}-possessive", self.colour_id(*side))),
                    );
                }
            }
        }
        let bundle = bundle(self.language);
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| {
            bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned()
        });
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// What a side is called.
    pub fn side(&self, side: Side) -> String {
        self.get(self.colour_id(side))
    }

    fn colour_id(&self, side: Side) -> &'static str {
        match self.colours[side.index()] {
            Colour::Black => "colour-black",
            Colour::White => "colour-white",
            Colour::Red => "colour-red",
        }
    }
}

/// Something to put into a message: text, a number, a side, a square or a move. Make one with `into()`.
#[derive(Clone, Debug)]
pub struct Value<'a>(Kind<'a>);

#[derive(Clone, Debug)]
enum Kind<'a> {
    Text(Cow<'a, str>),
    /// Kept apart from text because it chooses the plural.
    Number(f64),
    Side(Side),
}

macro_rules! values_from {
    ($($($source:ty),+ => |$value:ident| $kind:expr;)*) => {$($(
        impl<'a> From<$source> for Value<'a> {
            fn from($value: $source) -> Self {
                Self($kind)
            }
        }
    )+)*};
}

values_from! {
    &'a str, &'a String, String => |text| Kind::Text(text.into());
    Cow<'a, str> => |text| Kind::Text(text);
    u8, u16, u32, i32 => |number| Kind::Number(number.into());
    f64 => |number| Kind::Number(number);
    u64, i64, usize => |number| Kind::Number(number as f64);
    Square, Move => |notation| Kind::Text(notation.to_string().into());
    Side => |side| Kind::Side(side);
}
