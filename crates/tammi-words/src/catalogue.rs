//! The built-in messages, and filling one in.

use std::{borrow::Cow, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::language::Language;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

type Bundle = FluentBundle<FluentResource>;

/// Something to put into a message: text, or a number, which chooses the plural. Make one with `into()`.
#[derive(Clone, Debug)]
pub struct Value<'a>(Kind<'a>);

/// Fluent's own value cannot be shared between threads.
#[derive(Clone, Debug)]
enum Kind<'a> {
    Text(Cow<'a, str>),
    Number(f64),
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
    u8, u16, u32, u64, usize, i32, i64 => |number| Kind::Number(number as f64);
    f64 => |number| Kind::Number(number);
}

impl Language {
    /// Whether there is a message with this id.
    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// A message with its values filled in. [`say!`](crate::say) is the shorter and safer way to call this.
    ///
    /// # Panics
    /// In a debug build, if the message or one of its values is missing. A release build shows the id instead.
    pub fn with(self, id: &str, values: &[(&str, Value<'_>)]) -> String {
        let values = values.iter().map(|(name, Value(kind))| match kind {
            Kind::Text(text) => (*name, FluentValue::from(text.as_ref())),
            Kind::Number(number) => (*name, FluentValue::from(number)),
        });
        let values: FluentArgs = values.collect();
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    }

    fn bundle(self) -> &'static Bundle {
        static EN: LazyLock<Bundle> = LazyLock::new(|| Language::English.load(ENGLISH));
        static FI: LazyLock<Bundle> = LazyLock::new(|| Language::Finnish.load(FINNISH));
        match self {
            Self::English => &EN,
            Self::Finnish => &FI,
        }
    }

    fn load(self, source: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.code().parse().expect("a valid code")]);
        // Terminals print the isolation marks, and both languages are written left to right.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.expect("the build script has parsed it"));
        bundle
    }
}

/// Whether there is a message with this id and exactly these values.
pub const fn takes(id: &str, names: &[&str]) -> bool {
    // Constants are evaluated slowly, so the search halves the sorted list.
    let mut rest = MESSAGES;
    while let (before, [(known, values), after @ ..]) = rest.split_at(rest.len() / 2) {
        match compare(id.as_bytes(), known.as_bytes()) {
            ..0 => rest = before,
            0 => return are_among(values, names) && are_among(names, values),
            1.. => rest = after,
        }
    }
    false
}

const fn are_among(names: &[&str], known: &[&str]) -> bool {
    match (names, known) {
        ([], _) => true,
        (_, []) => false,
        ([name], [first, rest @ ..]) => {
            compare(name.as_bytes(), first.as_bytes()) == 0 || are_among(names, rest)
        }
        ([name, rest @ ..], _) => are_among(&[name], known) && are_among(rest, known),
    }
}

/// `cmp` as a sign, since constants cannot call traits.
const fn compare(one: &[u8], other: &[u8]) -> isize {
    match (one, other) {
        ([a, one @ ..], [b, other @ ..]) if *a == *b => compare(one, other),
        ([a, ..], [b, ..]) => *a as isize - *b as isize,
        _ => one.len() as isize - other.len() as isize,
    }
}
