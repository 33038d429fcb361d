//! Reads the entries of a `.po` file. The crates for this format panic on some damaged files, give
//! no line numbers, or use `HashMap`, which the Windows build must not.

/// A line number, and what is wrong there. The text is English, as the window then is.
pub type PoError = (usize, String);

/// One message of a `.po` file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The number of the line on which the translation starts.
    pub line: usize,
    pub context: String,
    pub english: String,
    pub english_plural: Option<String>,
    /// The translation, or each of its plural forms.
    pub forms: Vec<String>,
    /// Whether a tool has guessed the translation, and no person has confirmed it.
    pub is_fuzzy: bool,
}

/// A keyword and its text, which may be continued on the lines below.
struct Field<'a> {
    line: usize,
    keyword: &'a str,
    text: String,
    follows_fuzzy_mark: bool,
}

/// Reads the lines of a file, the first of which is line 1.
pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<Entry>, PoError> {
    let mut fields = read_fields(lines)?.into_iter().peekable();
    let mut entries = Vec::new();
    while let Some(&Field { line, follows_fuzzy_mark, .. }) = fields.peek() {
        let mut take = |keyword: &str| fields.next_if(|field| field.keyword == keyword);
        let context = take("msgctxt").map(|field| field.text).unwrap_or_default();
        let Some(english) = take("msgid") else {
            return Err((line, "an entry must start with msgid. Add it, or delete this.".into()));
        };
        let english_plural = take("msgid_plural").map(|field| field.text);
        let (first_keyword, forms) = match english_plural {
            None => ("msgstr", Vec::from_iter(take("msgstr"))),
            Some(_) => {
                ("msgstr[0]", (0..).map_while(|index| take(&format!("msgstr[{index}]"))).collect())
            }
        };
        let Some(first_form) = forms.first() else {
            return Err((english.line, format!("this msgid has no {first_keyword}. Add one.")));
        };
        entries.push(Entry {
            line: first_form.line,
            context,
            english: english.text,
            english_plural,
            forms: forms.into_iter().map(|field| field.text).collect(),
            is_fuzzy: follows_fuzzy_mark,
        });
    }
    Ok(entries)
}

fn read_fields<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<Field<'a>>, PoError> {
    let mut fields: Vec<Field> = Vec::new();
    let mut has_fuzzy_mark = false;
    for (line, text) in (1..).zip(lines.map(str::trim)) {
        if text.starts_with("#,") {
            has_fuzzy_mark |= text.contains("fuzzy");
        } else if text.starts_with("#~") {
            // A mark above an obsolete entry belongs to that entry.
            has_fuzzy_mark = false;
        }
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let (keyword, quoted) = text.split_at(text.find('"').unwrap_or(text.len()));
        let text = unquote(quoted).map_err(|cause| (line, cause.into()))?;
        match (keyword.trim_end(), fields.last_mut()) {
            ("", Some(field)) => field.text += &text,
            (keyword, _) => {
                let follows_fuzzy_mark = std::mem::take(&mut has_fuzzy_mark);
                fields.push(Field { line, keyword, text, follows_fuzzy_mark });
            }
        }
    }
    Ok(fields)
}

fn unquote(quoted: &str) -> Result<String, &'static str> {
    const MISSING_QUOTE: &str = "the text must stand between two straight quotes (\"). Add them.";
    let mut characters = quoted.strip_prefix('"').ok_or(MISSING_QUOTE)?.chars();
    let mut text = String::new();
    loop {
        text.push(match characters.next().ok_or(MISSING_QUOTE)? {
            '"' if characters.as_str().is_empty() => return Ok(text),
            '"' => return Err("there is more after the closing quote. Write a quote as \\\"."),
            '\\' => match characters.next() {
                Some('n') => '\n',
                Some('t') => '\t',
                Some(escaped @ ('"' | '\\')) => escaped,
                _ => return Err("a backslash stands alone. Write it twice."),
            },
            character => character,
        });
    }
}
