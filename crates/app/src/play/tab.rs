//! The state of the Play tab.

use super::action::{Navigation, PlayAction};
use super::advice::FULL_WEIGHT;
use super::adviser::Adviser;
use super::game_file::{GameFile, SaveOrder};
use super::opponents::{ComputerReply, Opponents};
use super::review::GameReview;
use super::saving::SaveState;
use crate::board::{BoardAction, LiveGame};
use crate::dialog::{Dialog, Question};
use crate::error::AppError;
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
use tablas_diagram::{Arrow, Marks};
use tablas_loader::{Failure, Turn};
use tablas_record::{NodeId, Record};
use tablas_rules::{Motion, Player};
use tablas_text::{Language, Message, message};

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

    /// Whether the computer is about to move.
    pub fn is_computers_turn(&self) -> bool {
        self.opponents.level_to_move(self.record()).is_some()
    }

    /// Whether the computer would move here if it were told to go on.
    pub fn is_paused(&self) -> bool {
        self.opponents.is_paused(self.record())
    }

    /// Whether the computer is playing itself, and would not stop otherwise.
    pub fn can_pause(&self) -> bool {
        self.is_computers_turn() && !self.opponents.has_a_person()
    }

    /// Whether there is a turn or a step to go back over.
    pub fn can_go_back(&self) -> bool {
        self.record().here().parent().is_some() || self.game.hand().is_midway()
    }

    /// Whether the line goes on.
    pub fn can_go_forward(&self) -> bool {
        self.record().here().main_child().is_some()
    }

    /// Whether the game goes on, and no hint is on its way already.
    pub fn can_hint(&self) -> bool {
        self.record().mover().is_some() && !self.adviser.is_hinting()
    }

    /// Whether any turn has been played.
    pub fn can_review(&self) -> bool {
        self.record().start().main_child().is_some()
    }

    /// Whether the game goes on.
    pub fn can_resign(&self) -> bool {
        self.record().mover().is_some()
    }

    /// Whether the position on show is in a side line.
    pub fn can_promote(&self) -> bool {
        self.record().in_side_line()
    }

    /// Whether a turn has led to the position on show.
    pub fn can_cut(&self) -> bool {
        self.record().here().parent().is_some()
    }

    /// The line above the board.
    pub fn status(&self) -> Message {
        if self.is_computers_turn() {
            return message!("app-thinking", player = self.game.variant().side(self.mover()));
        }
        self.game.standing()
    }

    /// White's prospects from -1 to 1, by the result or else by the analysis.
    pub fn white_prospects(&self) -> f32 {
        let for_white = |player: Player| if player == Player::White { 1.0 } else { -1.0 };
        match (self.game.outcome(), self.adviser.verdict()) {
            (Some(outcome), _) => outcome.winner().map_or(0.0, for_white),
            (None, Some(verdict)) => verdict.expectation() * for_white(self.mover()),
            (None, None) => 0.0,
        }
    }

    /// All that is drawn on the board.
    pub fn marks(&self, language: Language) -> Marks {
        let mut marks: Marks = if self.is_computers_turn() {
            self.game.hand().idle_marks()
        } else {
            self.game.hand().marks()
        };
        marks.arrows.extend(Arrow::along(&self.drawn, FULL_WEIGHT));
        self.adviser.mark(&self.game, language, &mut marks);
        marks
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
        })
    }

    pub(crate) fn drawn(&self) -> &[Motion] {
        &self.drawn
    }

    /// Whether it holds something that is in no file.
    pub(crate) fn is_unsaved(&self) -> bool {
        !self.saving.is_saved() && !self.record().is_blank()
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

    /// Puts another game on the board. The one that was there is kept, unless it is blank or in a file already.
    pub(crate) fn begin(&mut self, record: Record, file: Option<GameFile>, reply: ComputerReply) -> Followup {
        let game = LiveGame::new(record)?;
        let kept: Option<Handoff> = self.is_unsaved().then(|| self.keep());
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
        self.edit(|record| *record = longer)?;
        if self.record().here().parent() == Some(before) {
            self.game.animate_last_turn();
        }
        if self.record().cursor() != before {
            self.opponents.set_reply(reply);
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
            PlayAction::PlayOffered(turn) if self.adviser.offers(&turn) => self.play(turn)?,
            PlayAction::PlayOffered(_) => return Err(AppError::StepNotOffered),
            PlayAction::Type(text) => self.typed = text,
            PlayAction::Submit => {
                let text: String = std::mem::take(&mut self.typed);
                return Ok(Some(Handoff::Read(Incoming::Typed(text.into()))));
            }
            PlayAction::Go(way) => self.go(way)?,
            PlayAction::Seat(player, seat) => self.opponents.set_seat(player, seat),
            PlayAction::Pause => self.opponents.set_reply(ComputerReply::OnRequest),
            PlayAction::Resume => self.opponents.set_reply(ComputerReply::AtOnce),
            PlayAction::Hint => self.adviser.ask_for_hint(&self.game, services),
            PlayAction::ToggleAnalysis => self.adviser.toggle_analysis(),
            PlayAction::ToggleReview => self.review.toggle(&self.game, services),
            PlayAction::Resign => self.resign()?,
            PlayAction::Comment(comment) => self.set_comment(comment),
            PlayAction::DeleteComment => {
                let kept: Handoff = self.keep();
                self.set_comment(String::new());
                return Ok(Some(kept));
            }
            PlayAction::Promote => self.edit(Record::promote)??,
            PlayAction::Cut => return self.cut(),
            PlayAction::SetField(field, text) => {
                self.game.details_mut().set(field, text);
                self.saving.note_edit();
            }
            PlayAction::SetScore(score) => {
                self.game.details_mut().set_score(score);
                self.saving.note_edit();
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
            }
        }
        self.adviser.update()?;
        self.review.update()?;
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
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> Result<T, Failure> {
        self.saving.note_edit();
        self.leave_position();
        self.game.change(change)
    }

    fn set_comment(&mut self, comment: String) {
        self.game.set_comment(comment);
        self.saving.note_edit();
    }

    fn note_turn(&mut self) {
        self.saving.note_edit();
        self.leave_position();
        self.opponents.set_reply(ComputerReply::AtOnce);
    }

    fn play(&mut self, turn: Turn) -> Result<(), AppError> {
        self.note_turn();
        self.game.play(turn)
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
        let before: Stamp = self.game.stamp();
        let result = self.game.handle(action);
        if self.game.stamp() != before {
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
        Ok(self.edit(|record| record.resign(loser))??)
    }

    fn cut(&mut self) -> Followup {
        let kept: Handoff = self.keep();
        self.opponents.set_reply(ComputerReply::OnRequest);
        self.review = GameReview::default();
        self.edit(Record::cut)?;
        Ok(Some(kept))
    }

    fn go(&mut self, way: Navigation) -> Result<(), Failure> {
        let target: Option<NodeId> = match way {
            Navigation::Undo => return self.go_to_a_persons_turn(Navigation::Back),
            Navigation::Redo => return self.go_to_a_persons_turn(Navigation::Forward),
            Navigation::Back if self.game.hand().is_midway() => None,
            Navigation::Back => self.record().here().parent(),
            Navigation::Forward if !self.can_go_forward() => return Ok(()),
            Navigation::Forward => self.record().here().main_child(),
            Navigation::Start => Some(Record::START),
            Navigation::End => self.record().line().pop(),
            Navigation::To(node) => Some(node),
        };
        let Some(target) = target else {
            return self.game.take_back();
        };
        self.opponents.set_reply(match self.record().node(target).main_child() {
            Some(_) => ComputerReply::OnRequest,
            None => ComputerReply::AtOnce,
        });
        self.leave_position();
        self.game.go_to(target)
    }

    fn go_to_a_persons_turn(&mut self, way: Navigation) -> Result<(), Failure> {
        self.go(way)?;
        if self.is_paused() && self.opponents.has_a_person() {
            self.go(way)?;
        }
        Ok(())
    }
}
