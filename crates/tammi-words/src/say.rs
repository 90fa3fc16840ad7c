//! Naming a message so that the compiler checks it.

/// A message with its values filled in, from a [`Language`](crate::Language) or anything with the same `with` method.
///
/// A value is `name = value`, or `"name" = value` where the name is not an identifier, or just a variable's name. An id that
/// is written out is checked against the catalogue, with its values, as the call is compiled.
#[macro_export]
macro_rules! say {
    (@name $name:ident) => { stringify!($name) };
    (@name $name:literal) => { $name };
    (@value $name:ident) => { $name };
    (@value $name:tt $value:expr) => { $value };
    (@fill $text:expr, $id:expr $(, $name:tt $(= $value:expr)?)*) => {
        $text.with($id, &[$(($crate::say!(@name $name), $crate::say!(@value $name $($value)?).into())),*])
    };
    ($text:expr, $id:literal $(, $name:tt $(= $value:expr)?)* $(,)?) => {{
        const _: () = assert!(
            $crate::takes($id, &[$($crate::say!(@name $name)),*]),
            concat!("the catalogue has no message ", $id, " that takes just these values"),
        );
        $crate::say!(@fill $text, $id $(, $name $(= $value)?)*)
    }};
    ($text:expr, $id:expr $(, $name:tt $(= $value:expr)?)* $(,)?) => {
        $crate::say!(@fill $text, $id $(, $name $(= $value)?)*)
    };
}
