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
pub(crate) use message::{msg, tr};
pub use phrase::Phrase;
