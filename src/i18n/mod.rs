//! Text that can be translated, and the translations, which are gettext's `.po` files.
//!
//! The English text stays in the code, marked with `msg!` or `tr!`. Text that is kept, such as a
//! menu's labels or a file's problems, is kept as a `Phrase` or a `Message` and translated each
//! time it is drawn. So a change of language shows at once, and the terminal can print English.

mod catalog;
mod formats;
mod language;
mod message;
mod phrase;
mod placeholders;
mod plural_rule;
mod po;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use catalog::{Catalog, set_catalog};
pub use formats::{decimal, month_and_year, number, percent};
pub use language::{LanguageCode, OWN_NAME};
pub use message::Message;
pub use phrase::Phrase;

/// Marks English text for translation. Without arguments it gives a `Phrase`, which can stand in a
/// constant, and with arguments a `Message`.
///
/// ```text
/// msg!("Back")
/// msg!("perk" => "Anchor")                      a context, for a word with several meanings
/// msg!("{name} scored {score}.", name, score = run.score())
/// msg!("{count} wall" | "{count} walls", count) the first argument picks the plural form
/// ```
macro_rules! msg {
    ($context:literal => $english:literal $(| $plural:literal)? $(, $($arguments:tt)*)?) => {
        $crate::i18n::msg!(
            @fill $crate::i18n::Phrase::new($context, $english)$(.with_plural($plural))?
            $(, $($arguments)*)?
        )
    };
    ($english:literal $($rest:tt)*) => { $crate::i18n::msg!("" => $english $($rest)*) };
    (@fill $phrase:expr $(,)?) => { $phrase };
    (@fill $phrase:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $phrase.with([$((stringify!($name), $crate::i18n::msg!(@value $name $(= $value)?))),+])
    };
    (@value $name:ident) => { $crate::i18n::Message::from($name) };
    (@value $name:ident = $value:expr) => { $crate::i18n::Message::from($value) };
}

/// Like `msg!`, but translates at once. It is for text that is drawn now, and not kept.
macro_rules! tr {
    ($($message:tt)*) => { $crate::i18n::msg!($($message)*).translated() };
}

pub(crate) use {msg, tr};
