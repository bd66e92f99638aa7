//! A name that sentences must agree with.

use crate::message::{Content, Message, Say};

/// The name of a piece or a side in one language.
///
/// As the argument `$piece` it also gives `$piece-plural`, `$piece-gender` and `$piece-number`. A form that is not
/// stated comes from the entry `noun` of the language's grammar. An entry with such attributes serves the same way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Noun {
    name: String,
    plural: Option<String>,
    gender: Option<String>,
}

impl Noun {
    /// A noun with the forms that are known. `gender` is `masculine`, `feminine` or `neuter`.
    pub fn new(name: &str, plural: Option<&str>, gender: Option<&str>) -> Noun {
        Noun {
            name: name.to_owned(),
            plural: plural.map(str::to_owned),
            gender: gender.map(str::to_owned),
        }
    }

    /// The name of one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of several, if it was stated.
    pub fn plural(&self) -> Option<&str> {
        self.plural.as_deref()
    }

    /// Its gender, if it was stated.
    pub fn gender(&self) -> Option<&str> {
        self.gender.as_deref()
    }
}

impl Say for Noun {
    fn message(&self) -> Message {
        let stated = [("plural", &self.plural), ("gender", &self.gender)];
        let forms = stated
            .into_iter()
            .filter_map(|(form, text)| Some((form, text.clone()?)));
        Message::of(Content::Noun {
            name: self.name.clone(),
            forms: forms.collect(),
        })
    }
}
