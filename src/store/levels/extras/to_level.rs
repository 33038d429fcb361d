//! Adds a line of extras to a level, or says what is wrong with its values.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::form::{self, ExtraLine, WORLD_NAMES};
use crate::i18n::{Message, Phrase, msg};
use crate::rules::brickout::level::{
    Area, Bonus, Boss, FIELD, Fixture, GRID, Group, Level, MAX_FIXTURES, MAX_GROUPS,
    MAX_LEVEL_SPEED, Route, RouteShape,
};
use crate::rules::brickout::{Grid, Slot, Vec2};
use crate::store::loose;
use crate::words::quoted;

/// Advice on how to correct a line.
type Advice = Message;

/// Adds what the line says to the level. On an error the level stays as it was.
pub fn apply_line(line: &ExtraLine, level: &mut Level) -> Result<(), Advice> {
    let mut values = Values(line.values.iter());
    let is_given_twice = match line.keyword.as_str() {
        "world" => level.chosen_world.is_some(),
        "speed" => level.extra_speed > 0,
        "boss" => level.boss.is_some(),
        _ => false,
    };
    match line.keyword.as_str() {
        keyword if is_given_twice => {
            return Err(msg!("the {keyword} is given twice. Delete one.", keyword));
        }
        "world" => {
            let indices = 0..WORLD_NAMES.len();
            level.chosen_world = Some(values.name(
                msg!("after: is no" => "world"),
                indices,
                |it| WORLD_NAMES[it].into(),
            )?);
        }
        "speed" => {
            level.extra_speed =
                values.number(msg!("before: cannot be" => "the speed"), 0..=MAX_LEVEL_SPEED)?
        }
        "boss" => add_boss(&mut values, level)?,
        "move" if level.groups.len() - usize::from(level.boss.is_some()) >= MAX_GROUPS => {
            return Err(msg!(
                "a level can move only {count} groups. Delete one.",
                count = MAX_GROUPS
            ));
        }
        "move" => {
            let area = values.area(FIELD)?;
            level.groups.push(values.group(area)?);
        }
        _ if level.fixtures.len() >= MAX_FIXTURES => {
            return Err(msg!(
                "a level can have only {count} such things. Delete one.",
                count = MAX_FIXTURES
            ));
        }
        keyword => level.fixtures.push(values.fixture(keyword)?),
    }
    Ok(())
}

fn add_boss(values: &mut Values, level: &mut Level) -> Result<(), Advice> {
    let boss = values.name(msg!("after: is no" => "boss"), Boss::ALL, form::boss_name)?;
    let Slot { row, column } = Boss::BODY.last;
    let corner =
        values.slot(Grid { rows: GRID.rows - row, columns: GRID.columns - column, ..GRID })?;
    let health = values.number(msg!("before: cannot be" => "the hits"), 1..=Boss::MAX_HEALTH)?;
    let wind_up_seconds =
        values.number(msg!("before: cannot be" => "the wind-up"), 0..=Boss::MAX_WIND_UP_SECONDS)?;
    let body = values.group(Boss::BODY.moved_to(corner))?;
    level.set_boss(boss, body, health, wind_up_seconds);
    Ok(())
}

/// The values of a line that have not been read yet.
struct Values<'a>(std::slice::Iter<'a, String>);

impl Values<'_> {
    fn next(&mut self) -> &str {
        self.0.next().map_or("", String::as_str)
    }

    fn number<T>(&mut self, subject: Phrase, range: RangeInclusive<T>) -> Result<T, Advice>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let text = self.next();
        match loose::parse_integer(text).and_then(|number| T::try_from(number).ok()) {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(msg!(
                "{subject} cannot be {value}. Use a whole number from {min} to {max}.",
                subject,
                value = quoted(text),
                min = range.start().to_string(),
                max = range.end().to_string()
            )),
        }
    }

    /// Reads the name of one of `choices`.
    fn name<T: Copy>(
        &mut self,
        subject: Phrase,
        choices: impl IntoIterator<Item = T> + Clone,
        name_of: impl Fn(T) -> String,
    ) -> Result<T, Advice> {
        let text = self.next();
        choices.clone().into_iter().find(|&choice| name_of(choice) == text).ok_or_else(|| {
            let names: Vec<_> = choices.into_iter().map(name_of).collect();
            msg!(
                "{value} is no {subject}. Use one of {names}.",
                value = quoted(text),
                subject,
                names = Message::list(names)
            )
        })
    }

    fn position(&mut self) -> Result<Vec2, Advice> {
        let x = self.number(Phrase::untranslated("X"), Fixture::X_RANGE)?;
        let y = self.number(Phrase::untranslated("Y"), Fixture::Y_RANGE)?;
        Ok(Vec2::new(x.into(), y.into()))
    }

    fn slot(&mut self, grid: Grid) -> Result<Slot, Advice> {
        let row = self.number(msg!("before: cannot be" => "the row"), 1..=grid.rows)?;
        let column = self.number(msg!("before: cannot be" => "the column"), 1..=grid.columns)?;
        Ok(Slot { row: row - 1, column: column - 1 })
    }

    fn area(&mut self, grid: Grid) -> Result<Area, Advice> {
        let top = self.number(msg!("before: cannot be" => "the top row"), 1..=grid.rows)?;
        let bottom = self.number(msg!("before: cannot be" => "the bottom row"), top..=grid.rows)?;
        let left = self.number(msg!("before: cannot be" => "the left column"), 1..=grid.columns)?;
        let right =
            self.number(msg!("before: cannot be" => "the right column"), left..=grid.columns)?;
        Ok(Area {
            first: Slot { row: top - 1, column: left - 1 },
            last: Slot { row: bottom - 1, column: right - 1 },
        })
    }

    /// Reads a route, and returns the group that takes `area` along it.
    fn group(&mut self, area: Area) -> Result<Group, Advice> {
        let route = Route {
            shape: self.name(msg!("after: is no" => "shape"), RouteShape::ALL, form::shape_name)?,
            x: self.number(Phrase::untranslated("X"), -Route::MAX_X..=Route::MAX_X)?,
            y: self.number(Phrase::untranslated("Y"), -Route::max_y(area)..=Route::max_y(area))?,
            seconds: self.number(msg!("before: cannot be" => "the time"), Route::SECONDS)?,
            start_percent: self.number(msg!("before: cannot be" => "the start"), 0..=99)?,
        };
        Ok(route.group(area))
    }

    fn fixture(&mut self, keyword: &str) -> Result<Fixture, Advice> {
        let bonuses = Bonus::ALL.iter().copied();
        Ok(match keyword {
            "bumper" => Fixture::Bumper(self.position()?),
            "nest" => Fixture::Nest(
                self.position()?,
                self.name(msg!("after: is no" => "bonus"), bonuses, form::bonus_name)?,
            ),
            "anchor" => Fixture::Anchor(self.slot(GRID)?),
            "portals" => Fixture::Portals([self.position()?, self.position()?]),
            "gate" => Fixture::Gate { bars: self.area(GRID)?, switch: self.position()? },
            "cannon" => Fixture::Cannon(self.position()?),
            _ => return Err(form::unknown_keyword_advice(keyword)),
        })
    }
}
