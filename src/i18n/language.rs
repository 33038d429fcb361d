//! The codes that name languages, and the choice of the nearest one.

use std::fmt;

use super::phrase::Phrase;

/// A language's name for itself. Each catalogue translates this into its own name.
pub const OWN_NAME: Phrase = super::msg!("the name of your language" => "English");

/// A code such as `de`, `pt_BR` or `zh_Hant`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LanguageCode(String);

impl LanguageCode {
    pub fn english() -> Self {
        Self("en".into())
    }

    /// Reads a code in any letter case, and in the forms `pt-BR` and `pt_BR.UTF-8` too.
    pub fn parse(text: &str) -> Option<Self> {
        let without_encoding = text.split(['.', '@']).next()?;
        let mut parts = without_encoding.split(['_', '-']);
        let mut code = parts.next()?.to_ascii_lowercase();
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|it| it.is_ascii_lowercase()) {
            return None;
        }
        for part in parts {
            if !part.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                return None;
            }
            let (upper_case, lower_case) = match part.len() {
                2 | 3 => (part, ""),
                4 => part.split_at(1),
                _ => return None,
            };
            code += &format!("_{}{}", upper_case.to_uppercase(), lower_case.to_lowercase());
        }
        Some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn without_region(&self) -> &str {
        self.0.split('_').next().unwrap_or_default()
    }

    /// This code if it is `available`, or else the first that has the same language.
    pub fn nearest_in<'a>(&self, available: &'a [Self]) -> Option<&'a Self> {
        let same_language =
            || available.iter().find(|it| it.without_region() == self.without_region());
        available.iter().find(|it| *it == self).or_else(same_language)
    }
}

impl fmt::Display for LanguageCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
