//! The dialog with the rules of a variant.

use super::rule_pictures::rule_pictures;
use crate::board::TurnPicture;
use crate::error::AppError;
use crate::services::{Lane, Services, Task};
use std::sync::Arc;
use tablas_catalog::Variant;

/// A variant, and the diagrams that go with its rules.
pub struct RulesSheet {
    variant: Arc<Variant>,
    pictures: Vec<TurnPicture>,
    finding: Option<Task<Vec<TurnPicture>>>,
}

impl RulesSheet {
    /// The variant.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// The diagrams. There are none for the first moment.
    pub fn pictures(&self) -> &[TurnPicture] {
        &self.pictures
    }

    pub(crate) fn new(variant: Arc<Variant>, services: &Services) -> RulesSheet {
        let played: Arc<Variant> = variant.clone();
        RulesSheet {
            variant,
            pictures: Vec::new(),
            finding: Some(services.start_chore(Lane::Apart, move |_| Ok(rule_pictures(&played)?))),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.finding.is_some()
    }

    pub(super) fn update(&mut self) -> Result<(), AppError> {
        if let Some(pictures) = Task::result(&mut self.finding) {
            self.pictures = pictures?;
        }
        Ok(())
    }
}
