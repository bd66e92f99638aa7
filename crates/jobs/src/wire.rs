//! How the types of other crates are written in a request, for `#[serde(with = "…")]`.

use serde::{Deserialize, Serialize};
use tablas_diagram::{Stacking, Theme, View};

/// A language, by its tag.
pub(crate) mod language {
    use serde::de::{Error, Unexpected};
    use serde::{Deserialize, Deserializer, Serializer};
    use tablas_text::Language;

    pub fn serialize<S: Serializer>(language: &Language, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(language.tag())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        let tag: String = String::deserialize(deserializer)?;
        Language::from_tag(&tag).ok_or_else(|| Error::invalid_value(Unexpected::Str(&tag), &"a language's tag"))
    }
}

/// A proven value if there is one, by its code.
pub(crate) mod proof {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tablas_rules::Value;

    pub fn serialize<S: Serializer>(proof: &Option<Value>, serializer: S) -> Result<S::Ok, S::Error> {
        proof.map(Value::code).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
        let code: Option<u32> = Option::deserialize(deserializer)?;
        Ok(code.map(Value::from_code))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "View")]
pub(crate) struct WireView {
    #[serde(with = "WireTheme")]
    theme: Theme,
    flipped: bool,
    #[serde(with = "WireStacking")]
    levels: Stacking,
    aspect: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Theme", rename_all = "kebab-case")]
enum WireTheme {
    Light,
    Dark,
    Print,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stacking", rename_all = "kebab-case")]
enum WireStacking {
    Stacked(u8),
    Apart,
}
