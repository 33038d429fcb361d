//! Tests of messages, of reading translations, and of the template.

mod catalogs;
mod messages;
mod template;
