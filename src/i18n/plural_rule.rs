//! A language's rule for choosing a plural form, from the `Plural-Forms` line of a `.po` file.

/// No language needs a longer formula. The limit also bounds the depth of the recursion.
const MAX_FORMULA_BYTES: usize = 400;
/// A formula is tried on the counts up to this one, within which every language's rule repeats.
const LARGEST_CHECKED_COUNT: u64 = 200;

type Operation = fn(u64, u64) -> u64;

/// C's binary operators, those that bind most loosely first.
const OPERATORS: [&[(&str, Operation)]; 5] = [
    &[("||", |a, b| (a != 0 || b != 0).into())],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[("==", |a, b| (a == b).into()), ("!=", |a, b| (a != b).into())],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("%", |a, b| a.checked_rem(b).unwrap_or(0))],
];

#[derive(Clone, Debug, PartialEq)]
pub struct PluralRule {
    pub form_count: usize,
    /// An expression of C over the count `n`, without spaces.
    formula: String,
}

impl PluralRule {
    /// Reads a value such as `nplurals=2; plural=(n != 1);`.
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.split_whitespace().collect();
        let (form_count, formula) = text.strip_prefix("nplurals=")?.split_once(";plural=")?;
        let rule = Self {
            form_count: form_count.parse().ok()?,
            formula: formula.trim_end_matches(';').into(),
        };
        let is_valid = formula.len() <= MAX_FORMULA_BYTES
            && (0..=LARGEST_CHECKED_COUNT).all(|count| rule.form_for(count).is_some());
        is_valid.then_some(rule)
    }

    /// The index of the form for this count.
    pub fn form_for(&self, count: u64) -> Option<usize> {
        let mut evaluator = Evaluator { rest: &self.formula, count };
        let index = usize::try_from(evaluator.conditional()?).ok()?;
        (evaluator.rest.is_empty() && index < self.form_count).then_some(index)
    }
}

/// Evaluates a formula by recursive descent. Each method returns `None` at a syntax error.
struct Evaluator<'a> {
    rest: &'a str,
    count: u64,
}

impl Evaluator<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.strip_prefix(token)?;
        Some(())
    }

    fn conditional(&mut self) -> Option<u64> {
        let condition = self.binary(0)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let if_true = self.conditional()?;
        self.take(":")?;
        let if_false = self.conditional()?;
        Some(if condition != 0 { if_true } else { if_false })
    }

    /// Evaluates operands that are joined by the operators of one row of `OPERATORS`.
    fn binary(&mut self, row: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(row) else { return self.operand() };
        let mut value = self.binary(row + 1)?;
        while let Some((_, apply)) = operators.iter().find(|(token, _)| self.take(token).is_some())
        {
            value = apply(value, self.binary(row + 1)?);
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n").is_some() {
            return Some(self.count);
        }
        if self.take("!").is_some() {
            return Some((self.operand()? == 0).into());
        }
        if self.take("(").is_some() {
            let value = self.conditional()?;
            return self.take(")").map(|()| value);
        }
        let digit_count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(digit_count);
        self.rest = rest;
        digits.parse().ok()
    }
}
