//! Filling in a message.

use std::borrow::Cow;

use tammi_core::{Move, Side, Square};
use tammi_words::Language;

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
        self.language.has(id)
    }

    /// A message that takes no values.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with its values filled in. [`say!`](tammi_words::say) is the shorter and safer way to call this.
    ///
    /// # Panics
    /// In a debug build, if the message or one of its values is missing. A release build shows the id instead.
    pub fn with(&self, id: &str, values: &[(&str, Value<'_>)]) -> String {
        let (mut filled, mut possessives) = (Vec::new(), Vec::new());
        for &(name, Value(ref value)) in values {
            match value {
                Kind::Plain(value) => filled.push((name, value.clone())),
                Kind::Side(side) => {
                    filled.push((name, self.side(*side).into()));
                    let word = self.get(&format!("{}-possessive", self.colour_id(*side)));
                    possessives.push((format!("{name}-possessive"), word));
                }
            }
        }
        filled.extend(possessives.iter().map(|(name, word)| (name.as_str(), word.into())));
        self.language.with(id, &filled)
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
    Plain(tammi_words::Value<'a>),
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
    &'a str, &'a String, String, Cow<'a, str> => |text| Kind::Plain(text.into());
    u8, u16, u32, u64, usize, i32, i64, f64 => |number| Kind::Plain(number.into());
    Square, Move => |notation| Kind::Plain(notation.to_string().into());
    Side => |side| Kind::Side(side);
}
