//! Going over the game, to find its mistakes.

use crate::board::LiveGame;
use crate::error::AppError;
use crate::services::{JobNews, Services, Task};
use tablas_engine::Reviewed;
use tablas_jobs::{Event, Request, ReviewRequest};
use tablas_record::NodeId;

/// The review of a game, as far as it has come.
#[derive(Default)]
pub struct GameReview {
    positions: Vec<Reviewed>,
    reviewing: Option<Task<JobNews>>,
}

impl GameReview {
    /// In the order of the game.
    pub fn positions(&self) -> &[Reviewed] {
        &self.positions
    }

    /// What it says of one position.
    pub fn of(&self, node: NodeId) -> Option<&Reviewed> {
        self.positions.iter().find(|reviewed| reviewed.node == node)
    }

    /// How many mistakes it has found.
    pub fn mistakes(&self) -> usize {
        self.positions
            .iter()
            .filter(|reviewed| reviewed.mistake.is_some())
            .count()
    }

    /// Whether it is running.
    pub fn is_running(&self) -> bool {
        self.reviewing.is_some()
    }

    pub(super) fn toggle(&mut self, game: &LiveGame, services: &mut Services) {
        if self.is_running() {
            self.reviewing = None;
            return;
        }
        let request = Request::Review(ReviewRequest {
            game: game.shared_record().into(),
            extent: tablas_jobs::ReviewExtent::WholeGame,
            effort: services.effort(),
        });
        self.positions.clear();
        self.reviewing = Some(services.start_job(request));
    }

    pub(super) fn update(&mut self) -> Result<(), AppError> {
        for news in Task::drain(&mut self.reviewing) {
            if let JobNews::Event(Event::Reviewed(reviewed)) = news? {
                self.positions = reviewed;
            }
        }
        Ok(())
    }
}
