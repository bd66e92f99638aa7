//! A position as a picture.

use crate::error::JobError;
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_diagram::{Arrow, Caption, Format, Marks, View, figure};
use tablas_record::{Outcome, Record};
use tablas_rules::{Motion, Setup};
use tablas_text::Language;

/// A position, and how it is drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DiagramExport {
    /// The position.
    pub position: Pictured,
    /// How it is looked at.
    #[serde(with = "crate::wire::WireView")]
    pub view: View,
    /// Arrows, and rings for motions that come from nowhere.
    pub arrows: Vec<Motion>,
    /// The words above it; they may be empty.
    pub title: String,
    /// The language of the words below it.
    #[serde(with = "crate::wire::language")]
    pub language: Language,
}

/// What a diagram shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pictured {
    /// A game at its cursor, with how it has ended there.
    Game(Portable<Record>),
    /// Pieces on sites, such as a half-played turn or the editor's. They may break the rules.
    Setup {
        /// The rules and the look.
        variant: Portable<Variant>,
        /// The pieces.
        setup: Setup,
    },
}

impl DiagramExport {
    pub(crate) fn draw(&self, scope: &Scope<'_>, path: &Path) -> Result<Vec<u8>, JobError> {
        let format = Format::of(path)?;
        match &self.position {
            Pictured::Game(game) => {
                let record: Arc<Record> = scope.open(game)?;
                let setup: Setup = record.variant().game().setup(record.state())?;
                self.encode(format, record.variant(), &setup, record.situation().outcome())
            }
            Pictured::Setup { variant, setup } => {
                let variant: Arc<Variant> = scope.open(variant)?;
                let outcome: Option<Outcome> = match variant.game().validate(setup) {
                    Ok(state) => Record::new(variant.clone(), state)?.situation().outcome(),
                    Err(_) => None,
                };
                self.encode(format, &variant, setup, outcome)
            }
        }
    }

    fn encode(
        &self,
        format: Format,
        variant: &Variant,
        setup: &Setup,
        outcome: Option<Outcome>,
    ) -> Result<Vec<u8>, JobError> {
        let sites: usize = variant.game().board().sites.len();
        let mut ends = self
            .arrows
            .iter()
            .flat_map(|arrow| arrow.from.into_iter().chain([arrow.to]));
        if ends.any(|site| site.index() >= sites) {
            return Err(JobError::ArrowOffTheBoard);
        }

        let marks = Marks {
            overlay: variant.game().overlay(setup, None)?,
            arrows: Arrow::along(&self.arrows, 1.0).collect(),
            ..Marks::default()
        };
        let caption = Caption::of(variant, setup, outcome.as_ref(), &self.title, self.language);
        Ok(format.encode(&[figure(variant, setup, &self.view, &marks, &caption)])?)
    }
}
