//! Who plays each side, and the computer's thinking.

use crate::board::LiveGame;
use crate::error::AppError;
use crate::services::{PacedJob, Services};
use crate::stamp::Stamp;
use std::time::Duration;
use tablas_engine::Level;
use tablas_jobs::{ChooseRequest, Report, Request};
use tablas_loader::Turn;
use tablas_record::Record;
use tablas_rules::Player;

/// For each player, the computer's level; nothing for a person.
pub(crate) type Seats = [Option<Level>; 2];

/// What the computer does when it is its turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ComputerReply {
    /// It moves.
    #[default]
    AtOnce,
    /// It waits to be told to go on, as while the user steps through the game.
    OnRequest,
}

/// The two seats at the board.
#[derive(Default)]
pub struct Opponents {
    seats: Seats,
    reply: ComputerReply,
    /// The stamp of a position, and the search for a turn in it.
    thinking: Option<(Stamp, PacedJob)>,
}

impl Opponents {
    /// The level of the computer on that side; nothing for a person.
    pub fn seat(&self, player: Player) -> Option<Level> {
        self.seats[player.index()]
    }

    /// The side of the one person who faces the computer, if it is such a game.
    pub fn lone_person(&self) -> Option<Player> {
        let faces_computer = |player: &Player| self.seat(*player).is_none() && self.seat(player.other()).is_some();
        Player::BOTH.into_iter().find(faces_computer)
    }

    pub(crate) fn seats(&self) -> Seats {
        self.seats
    }

    pub(super) fn has_a_person(&self) -> bool {
        self.seats.contains(&None)
    }

    pub(super) fn set_seat(&mut self, player: Player, seat: Option<Level>) {
        self.seats[player.index()] = seat;
        self.set_reply(ComputerReply::AtOnce);
    }

    pub(super) fn set_reply(&mut self, reply: ComputerReply) {
        self.reply = reply;
        self.thinking = None;
    }

    pub(super) fn level_to_move(&self, record: &Record) -> Option<Level> {
        match self.reply {
            ComputerReply::AtOnce => self.seat(record.mover()?),
            ComputerReply::OnRequest => None,
        }
    }

    pub(super) fn is_paused(&self, record: &Record) -> bool {
        let is_its_turn: bool = record.mover().is_some_and(|mover| self.seat(mover).is_some());
        is_its_turn && self.reply == ComputerReply::OnRequest
    }

    /// Who is meant by "resign" while `mover` is to move.
    pub(super) fn who_resigns(&self, mover: Player) -> Player {
        self.lone_person().unwrap_or(mover)
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub(super) fn alarm(&self) -> Option<Duration> {
        self.thinking.as_ref().and_then(|(_, job)| job.alarm())
    }

    pub(super) fn stop_thinking(&mut self) {
        self.thinking = None;
    }

    /// The computer's turn in the position on show, once it has one.
    pub(super) fn chosen_turn(&mut self, game: &LiveGame, services: &Services) -> Result<Option<Turn>, AppError> {
        self.thinking.take_if(|(position, _)| *position != game.stamp());
        let Some((_, job)) = &mut self.thinking else {
            return Ok(None);
        };
        let Some(Report::Choice(report)) = job.poll(services)? else {
            return Ok(None);
        };
        self.thinking = None;
        Ok(Some(report.choice.turn().clone()))
    }

    /// Starts the search, if it is the computer's turn and none is running.
    pub(super) fn think(&mut self, game: &LiveGame, services: &mut Services) {
        if let Some(level) = self.level_to_move(game.record())
            && self.thinking.is_none()
        {
            let request = Request::Choose(ChooseRequest {
                game: game.shared_record().into(),
                level,
                effort: services.effort(),
            });
            self.thinking = Some((game.stamp(), PacedJob::start(request, services)));
        }
    }
}
