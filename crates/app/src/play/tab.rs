//! The state of the Play tab.

mod offers;
mod showing;
mod travel;

pub use showing::PointedTurn;

use super::action::{Navigation, PlayAction};
use super::adviser::Adviser;
use super::game_file::{GameFile, SaveOrder};
use super::opponents::{ComputerReply, Opponents, Seats};
use super::review::GameReview;
use super::saving::SaveState;
use crate::board::{BoardAction, LiveGame};
use crate::dialog::{Dialog, Question};
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::inbox::Incoming;
use crate::kept::KeptWork;
use crate::mode::Visibility;
use crate::services::Services;
use crate::stamp::Stamp;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::Variant;
use tablas_loader::{Failure, Turn};
use tablas_record::{NodeId, Record};
use tablas_rules::{Motion, Player};

/// The game in the player.
pub struct PlayTab {
    game: LiveGame,
    opponents: Opponents,
    adviser: Adviser,
    review: GameReview,
    saving: SaveState,
    /// Arrows and rings that the user has drawn on this position.
    drawn: Vec<Motion>,
    /// The variant as its file now has it, where that has come to play differently.
    newer_variant: Option<Arc<Variant>>,
    /// The turn being typed.
    typed: String,
    has_own_work: bool,
    /// Whether the turn on show has just been played, so that an ending is news.
    is_turn_fresh: bool,
}

/// What a view reads.
impl PlayTab {
    /// The record on its board.
    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// The record.
    pub fn record(&self) -> &Record {
        self.game.record()
    }

    /// Who plays each side.
    pub fn opponents(&self) -> &Opponents {
        &self.opponents
    }

    /// The hint and the analysis.
    pub fn adviser(&self) -> &Adviser {
        &self.adviser
    }

    /// The review of the game.
    pub fn review(&self) -> &GameReview {
        &self.review
    }

    /// The text of the field for typing turns.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Where the game was opened from or last saved.
    pub fn file(&self) -> Option<&Path> {
        self.saving.path()
    }

    /// Is the same for as long as the turns and their comments are.
    pub fn edits(&self) -> Stamp {
        self.saving.edits()
    }

    /// The variant as its file now has it, if that has come to play differently from this game.
    pub fn newer_variant(&self) -> Option<&Arc<Variant>> {
        self.newer_variant.as_ref()
    }

    /// Whether a person has moved in this game, written in it or brought it in. Only such a game is kept when it is left.
    pub fn has_own_work(&self) -> bool {
        self.has_own_work
    }

    /// Whether the computer is about to move.
    pub fn is_computers_turn(&self) -> bool {
        self.opponents.level_to_move(self.record()).is_some()
    }

    /// Whether the computer would move here if it were told to go on.
    pub fn is_paused(&self) -> bool {
        self.opponents.is_paused(self.record())
    }
}

/// What the app does with it.
impl PlayTab {
    pub(crate) fn new(record: Record) -> Result<PlayTab, Failure> {
        Ok(PlayTab {
            game: LiveGame::new(record)?,
            opponents: Opponents::default(),
            adviser: Adviser::default(),
            review: GameReview::default(),
            saving: SaveState::new(),
            drawn: Vec::new(),
            newer_variant: None,
            typed: String::new(),
            has_own_work: false,
            is_turn_fresh: false,
        })
    }

    pub(crate) fn drawn(&self) -> &[Motion] {
        &self.drawn
    }

    /// Whether it holds something that is in no file.
    pub(crate) fn is_unsaved(&self) -> bool {
        !self.saving.is_saved() && !self.record().is_blank()
    }

    /// Notes that the game can be had again from where it came, and so need not be kept unless it is added to.
    pub(crate) fn disown(&mut self) {
        self.has_own_work = false;
    }

    pub(crate) fn set_seats(&mut self, seats: Seats) {
        for (player, seat) in Player::BOTH.into_iter().zip(seats) {
            self.opponents.set_seat(player, seat);
        }
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.saving.is_busy()
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.opponents.is_thinking() || self.adviser.is_busy() || self.review.is_running()
    }

    pub(crate) fn alarm(&self) -> Option<Duration> {
        self.opponents.alarm()
    }

    /// Puts another game on the board. The one that was there is kept, if it is somebody's work and in no file.
    pub(crate) fn begin(&mut self, record: Record, file: Option<GameFile>, reply: ComputerReply) -> Followup {
        let game = LiveGame::new(record)?;
        let kept: Option<Handoff> = (self.has_own_work && self.is_unsaved()).then(|| self.keep());
        self.has_own_work = !game.record().is_unplayed();
        self.game = game;
        self.review = GameReview::default();
        self.newer_variant = None;
        self.saving.begin_game(file);
        self.opponents.set_reply(reply);
        self.leave_position();
        Ok(kept)
    }

    /// Takes the same game with more in it.
    pub(crate) fn continue_with(&mut self, longer: Record, reply: ComputerReply) -> Result<(), Failure> {
        let before: NodeId = self.record().cursor();
        self.has_own_work = true;
        self.edit(|record| *record = longer)?;
        if self.record().here().parent() == Some(before) {
            self.game.animate_last_turn();
        }
        if self.record().cursor() != before {
            self.opponents.set_reply(reply);
            self.is_turn_fresh = true;
        }
        Ok(())
    }

    /// Gives both sides to people, and switches analysis on.
    pub(crate) fn study(&mut self) {
        self.opponents = Opponents::default();
        if !self.adviser.is_analysis_on() {
            self.adviser.toggle_analysis();
        }
    }

    /// Starts the work on this position again, as when a table has been built.
    pub(crate) fn think_again(&mut self) {
        self.opponents.stop_thinking();
        self.adviser.forget_position();
    }

    /// Puts back typed text that came to nothing, so that it can be mended.
    pub(crate) fn restore_typed(&mut self, text: &str) {
        if self.typed.is_empty() {
            text.clone_into(&mut self.typed);
        }
    }

    pub(crate) fn save(&mut self, order: SaveOrder) {
        self.saving.save(order, self.game.shared_record());
    }

    /// Takes in a reloaded variant. A game in progress keeps its rules, and is offered the new ones.
    ///
    /// `before` is what the variant's file had until now. Rules that came with a game do not follow a file.
    pub(crate) fn meet(&mut self, fresh: &Arc<Variant>, before: Option<&Variant>) -> Result<(), AppError> {
        let own: &Arc<Variant> = self.game.variant();
        let follows_file: bool = before.is_none_or(|before| before.plays_like(own));
        let was_offered: bool = self.newer_variant.take().is_some();
        if own.plays_like(fresh) {
            if own != fresh {
                self.edit(|record| record.restyle(fresh))??;
            }
        } else if follows_file && self.record().is_blank() {
            let blank: Record = Record::at_start(fresh)?;
            self.review = GameReview::default();
            self.edit(|record| *record = blank)?;
        } else if follows_file || was_offered {
            self.newer_variant = Some(fresh.clone());
        }
        Ok(())
    }

    pub(crate) fn handle(&mut self, action: PlayAction, services: &mut Services) -> Followup {
        match action {
            PlayAction::Board(action) => self.on_board(action)?,
            PlayAction::PlayOffered(turns) => self.play_offered(turns)?,
            PlayAction::Type(text) => self.typed = text,
            PlayAction::Submit => {
                let text: String = std::mem::take(&mut self.typed);
                return Ok(Some(Handoff::Read(Incoming::Typed(text.into()))));
            }
            PlayAction::Go(way) => {
                if self.destination(way).is_some() {
                    self.review.stop_retrying();
                }
                self.go(way)?;
            }
            PlayAction::Seat(player, seat) => self.opponents.set_seat(player, seat),
            PlayAction::Pause => self.opponents.set_reply(ComputerReply::OnRequest),
            PlayAction::Resume => self.opponents.set_reply(ComputerReply::AtOnce),
            PlayAction::Hint if !self.can_hint() => {}
            PlayAction::Hint => self.adviser.ask_for_hint(&self.game, services),
            PlayAction::ToggleAnalysis => self.adviser.toggle_analysis(),
            PlayAction::ToggleReview if self.review.is_open() => self.review.close(),
            PlayAction::ToggleReview if !self.can_review() => {}
            PlayAction::ToggleReview => {
                self.is_turn_fresh = false;
                self.review.open(&self.game, services);
            }
            PlayAction::StopReview => self.review.stop(),
            PlayAction::Retry => self.retry()?,
            PlayAction::DismissEnding => self.is_turn_fresh = false,
            PlayAction::Rematch => return Ok(Some(self.rematch()?.into())),
            PlayAction::Resign => self.resign()?,
            PlayAction::Comment(comment) => self.set_comment(comment),
            PlayAction::DeleteComment => {
                let kept: Handoff = self.keep();
                self.set_comment(String::new());
                return Ok(Some(kept));
            }
            PlayAction::Promote => {
                self.edit(Record::promote)??;
                self.has_own_work = true;
            }
            PlayAction::Cut => return self.cut(),
            PlayAction::SetField(field, text) => {
                self.game.details_mut().set(field, text);
                self.note_own_work();
            }
            PlayAction::SetScore(score) => {
                self.game.details_mut().set_score(score);
                self.note_own_work();
            }
        }
        Ok(None)
    }

    /// The computer waits while the tab is hidden.
    pub(crate) fn update(&mut self, visibility: Visibility, services: &mut Services) -> Followup {
        if visibility == Visibility::Hidden {
            self.opponents.stop_thinking();
            self.adviser.forget_analysis();
        } else {
            self.let_computer_play(services)?;
            if !self.opponents.is_thinking() {
                self.adviser.analyse(&self.game, services);
                self.review.follow(&self.game, services);
            }
        }
        self.adviser.update()?;
        for mistake in self.review.update(self.game.record())? {
            self.game.mark_mistake(mistake);
            self.note_own_work();
        }
        let changed_file: Option<PathBuf> = self.saving.update(services)?;
        Ok(changed_file.map(|path| Dialog::Question(Question::OverwriteGame(path)).into()))
    }
}

impl PlayTab {
    fn mover(&self) -> Player {
        self.game.hand().setup().mover
    }

    fn keep(&self) -> Handoff {
        Handoff::Keep(KeptWork::Game(self.game.shared_record()))
    }

    /// Drops all that is about the position on show.
    fn leave_position(&mut self) {
        self.adviser.forget_position();
        self.drawn.clear();
        self.is_turn_fresh = false;
    }

    fn note_own_work(&mut self) {
        self.has_own_work = true;
        self.saving.note_edit();
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> Result<T, Failure> {
        self.saving.note_edit();
        self.leave_position();
        self.game.change(change)
    }

    fn set_comment(&mut self, comment: String) {
        self.game.set_comment(comment);
        self.note_own_work();
    }

    fn note_turn(&mut self) {
        self.saving.note_edit();
        self.leave_position();
        self.is_turn_fresh = true;
        self.opponents.set_reply(ComputerReply::AtOnce);
    }

    fn play(&mut self, turn: Turn) -> Result<(), AppError> {
        self.note_turn();
        self.game.play(turn)
    }

    /// A line is there to be looked at, so the computer answers only a single turn.
    fn play_offered(&mut self, turns: Vec<Turn>) -> Result<(), AppError> {
        if !turns.first().is_some_and(|first| self.adviser.offers(first)) {
            return Err(AppError::StepNotOffered);
        }
        self.has_own_work = true;
        let is_line: bool = turns.len() > 1;
        for turn in turns {
            self.play(turn)?;
        }
        if is_line {
            self.opponents.set_reply(ComputerReply::OnRequest);
            self.is_turn_fresh = false;
        }
        Ok(())
    }

    /// The analysis would give the answer away.
    fn retry(&mut self) -> Result<(), Failure> {
        let Some(fork) = self.review.retry(self.game.record()) else {
            return Ok(());
        };
        if self.adviser.is_analysis_on() {
            self.adviser.toggle_analysis();
        }
        self.go(Navigation::To(fork))
    }

    fn rematch(&self) -> Result<Goto, Failure> {
        let record = Record::new(self.game.variant().clone(), self.record().start().state().clone())?;
        let mut seats: Seats = self.opponents.seats();
        seats.reverse();
        Ok(Goto::Match(record, seats))
    }

    fn let_computer_play(&mut self, services: &mut Services) -> Result<(), AppError> {
        let played: Result<(), AppError> = match self.opponents.chosen_turn(&self.game, services) {
            Ok(Some(turn)) => self.play(turn),
            other => other.map(|_| ()),
        };
        if played.is_err() {
            // It would only fail again.
            self.opponents.set_reply(ComputerReply::OnRequest);
        }
        self.opponents.think(&self.game, services);
        played
    }

    fn on_board(&mut self, action: BoardAction) -> Result<(), AppError> {
        if let BoardAction::Input(input) = action
            && input.fits(self.game.hand().setup().pieces.len())
            && let Some(motion) = input.drawing()
        {
            self.draw_or_rub_out(motion);
            return Ok(());
        }
        if self.is_computers_turn() && self.game.is_a_try(action) {
            return Err(AppError::ComputersTurn);
        }
        if action == BoardAction::TakeBack {
            self.is_turn_fresh = false;
        }
        let before: Stamp = self.game.stamp();
        let result = self.game.handle(action);
        if self.game.stamp() != before {
            self.has_own_work = true;
            self.note_turn();
        }
        result?;
        Ok(())
    }

    fn draw_or_rub_out(&mut self, motion: Motion) {
        if self.drawn.contains(&motion) {
            self.drawn.retain(|&drawn| drawn != motion);
        } else {
            self.drawn.push(motion);
        }
    }

    fn resign(&mut self) -> Result<(), AppError> {
        self.record().check_goes_on()?;
        let loser: Player = self.opponents.who_resigns(self.mover());
        self.edit(|record| record.resign(loser))??;
        self.is_turn_fresh = true;
        Ok(())
    }

    fn cut(&mut self) -> Followup {
        let kept: Handoff = self.keep();
        self.opponents.set_reply(ComputerReply::OnRequest);
        self.review = GameReview::default();
        self.has_own_work = true;
        self.edit(Record::cut)?;
        Ok(Some(kept))
    }
}
