//! A perk's numbers at one of its levels.

/// Each number's name and its value at each level.
pub type NumberTable = &'static [(&'static str, &'static [u32])];

/// What a perk's effect knows about its own perk.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub perk_id: &'static str,
    pub table: NumberTable,
    /// The perk's level, which counts from 1.
    pub level: u32,
}

impl Numbers {
    /// The value of the number with this name at the perk's level.
    pub fn number(&self, name: &str) -> u32 {
        let Self { perk_id, table, level } = *self;
        let number = table.iter().find(|(known, _)| *known == name);
        let value = number.and_then(|(_, values)| values.get(level.saturating_sub(1) as usize));
        debug_assert!(value.is_some(), "{perk_id} has no {name} at level {level}");
        value.copied().unwrap_or(1)
    }
}
