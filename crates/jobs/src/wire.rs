//! How the types of other crates are written in a request, for `#[serde(with = "…")]`.

use serde::{Deserialize, Serialize};
use tablas_diagram::{Camera, Stacking, Theme, View};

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

/// A camera if there is one, by its turn and its tilt.
mod camera {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tablas_diagram::Camera;

    pub fn serialize<S: Serializer>(camera: &Option<Camera>, serializer: S) -> Result<S::Ok, S::Error> {
        let angles: Option<[f32; 2]> = camera.map(|camera| [camera.turn(), camera.tilt()]);
        angles.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Camera>, D::Error> {
        let angles: Option<[f32; 2]> = Option::deserialize(deserializer)?;
        Ok(angles.map(|[turn, tilt]| Camera::new(turn, tilt)))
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
    #[serde(default, with = "camera")]
    camera: Option<Camera>,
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
