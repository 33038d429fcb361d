//! Keeps `serde` from compiling the saved game's types several times over.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// Deserializes a field by way of a JSON value, which is what a saved game is read from anyway.
///
/// Use it on each field that is `flatten` or in an `untagged` enum. `serde` reads those from
/// buffers of its own, and compiles the field's type and all the types in it again for each kind of
/// buffer. For `Round`, that slows the build by seconds and enlarges the executable.
pub fn via_json<'de, D: Deserializer<'de>, T: DeserializeOwned>(field: D) -> Result<T, D::Error> {
    serde_json::from_value(Value::deserialize(field)?).map_err(D::Error::custom)
}
