//! The game in the player, and the computer's part in it.

use crate::advice;
use crate::game_files::GameFile;
use crate::hand::stamp;
use crate::playing::Playing;
use crate::task::{Job, Task, Workshop, drain, latest};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tablas_catalog::Variant;
use tablas_diagram::{Arrow, Marks};
use tablas_engine::{Analysis, Engine, Level, Limits, Reviewed, analyse, review};
use tablas_loader::Turn;
use tablas_record::{Details, NodeId, Record, Situation};
use tablas_rules::{Motion, Site, Step};

/// How long the top level and a hint take.
const THINKING_TIME: Duration = Duration::from_secs(2);

/// Analysis of one position stops after this long, so that a window left open comes to rest.
const ANALYSIS_TIME: Duration = Duration::from_secs(60);

type Work<T> = Option<Task<T>>;

/// The game in the player.
pub struct Play {
    /// The record on its board.
    pub game: Playing,
    /// For each player, the computer's level; nothing for a person.
    pub seats: [Option<Level>; 2],
    /// Whether analysis is on.
    pub analysing: bool,
    /// What it has found for this position.
    pub analysis: Option<Analysis>,
    /// The review of the game, as far as it has come.
    pub review: Vec<Reviewed>,
    /// Arrows and rings that the user has drawn on this position.
    pub drawn: Vec<Motion>,
    /// The variant as its file now has it, where that has come to play differently.
    pub newer: Option<Arc<Variant>>,
    pub(crate) file: Option<GameFile>,
    /// Changes whenever there is something new to save.
    pub(crate) edits: u64,
    /// What `edits` was when the game was last in a file.
    pub(crate) saved: u64,
    hint: Option<Turn>,
    /// Whether the computer answers here. It does not while the user is stepping through the game.
    live: bool,
    /// The position that the work below is for.
    seen: u64,
    thinking: Work<Turn>,
    hinting: Work<Turn>,
    analyser: Work<Analysis>,
    analysed: bool,
    reviewer: Work<Reviewed>,
}

fn choose(job: &Job<Turn>, situation: &Situation, level: Level, seed: u64) -> Result<Turn, String> {
    let limits = Limits {
        seed,
        ..job.within(THINKING_TIME)
    };
    let mut engine = Engine::with_table(job.table(situation.variant(), situation.state()));
    engine
        .choose(situation, level, &limits, &mut |_| {})
        .map(|choice| choice.turn().clone())
        .map_err(String::from)
}

impl Play {
    pub(crate) fn new(record: Record) -> Result<Play, String> {
        Ok(Play {
            game: Playing::new(record)?,
            seats: [None; 2],
            analysing: false,
            analysis: None,
            review: Vec::new(),
            drawn: Vec::new(),
            newer: None,
            file: None,
            edits: stamp(),
            saved: 0,
            hint: None,
            live: true,
            seen: 0,
            thinking: None,
            hinting: None,
            analyser: None,
            analysed: false,
            reviewer: None,
        })
    }

    /// Where the game was opened from or last saved.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.path)
    }

    /// The level of the computer, if it is about to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.seats[self.game.record().mover()?.index()].filter(|_| self.live)
    }

    /// Whether the computer would move here if it were told to go on.
    pub fn is_paused(&self) -> bool {
        !self.live
            && self
                .game
                .record()
                .mover()
                .is_some_and(|mover| self.seats[mover.index()].is_some())
    }

    /// Whether it holds something that is in no file.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved != self.edits && !self.game.record().is_blank()
    }

    /// Whether any search is running.
    pub fn is_busy(&self) -> bool {
        self.thinking.is_some() || self.is_hinting() || self.analyser.is_some() || self.is_reviewing()
    }

    /// Whether a review is running.
    pub fn is_reviewing(&self) -> bool {
        self.reviewer.is_some()
    }

    /// Whether a hint is on its way.
    pub fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }

    /// Lets the computer move when it is its turn, with the seats as they now are.
    pub fn resume(&mut self) {
        (self.live, self.thinking) = (true, None);
    }

    /// Stops the computer from moving, until it is told to go on or a turn is played.
    pub fn pause(&mut self) {
        (self.live, self.thinking) = (false, None);
    }

    /// Starts the work on this position again, as when a table has been built.
    pub(crate) fn refresh(&mut self) {
        self.seen = 0;
    }

    fn by_hand(&mut self, act: impl FnOnce(&mut Playing) -> Result<bool, String>) -> Result<(), String> {
        if self.computer_to_move().is_some() {
            return Err("it is the computer's turn".to_owned());
        }
        let before = self.game.stamp;
        let result = act(&mut self.game);
        if self.game.stamp != before {
            (self.live, self.edits) = (true, stamp());
        }
        result.map(drop)
    }

    /// A click on the board.
    pub fn click(&mut self, site: Site) -> Result<(), String> {
        self.by_hand(|game| game.click(site))
    }

    /// A step made with a button.
    pub fn step(&mut self, step: Step) -> Result<(), String> {
        self.by_hand(|game| game.step(step))
    }

    /// Plays a list of turns as if by hand. At a bad one, those before it stay.
    pub fn play_text(&mut self, text: &str) -> Result<(), String> {
        let mut longer: Record = self.game.record().clone();
        let result = longer.play_list(text);
        self.go_on_with(longer, true)?;
        result.map_err(|error| error.to_string())
    }

    /// Takes the same game with more in it. The computer waits to be told to go on, unless it `answers`.
    pub(crate) fn go_on_with(&mut self, longer: Record, answers: bool) -> Result<(), String> {
        let before: NodeId = self.game.record().cursor();
        self.edit(|record| {
            *record = longer;
            Ok(())
        })?;
        if self.game.record().here().parent() == Some(before) {
            self.game.replay();
        }
        if self.game.record().cursor() != before {
            self.live = answers;
        }
        Ok(())
    }

    /// Replaces the players, the event, the date and the result.
    pub fn set_details(&mut self, details: Details) {
        *self.game.details_mut() = details;
        self.edits = stamp();
    }

    /// Changes the record.
    pub fn edit(&mut self, change: impl FnOnce(&mut Record) -> Result<(), String>) -> Result<(), String> {
        self.edits = stamp();
        self.game.change(change)
    }

    /// Removes the turn at the cursor, and all that follows it.
    pub(crate) fn cut(&mut self) -> Result<(), String> {
        (self.live, self.review, self.reviewer) = (false, Vec::new(), None);
        self.edit(|record| {
            record.cut();
            Ok(())
        })
    }

    /// Sets the comment on this position.
    pub fn comment(&mut self, text: String) {
        (*self.game.comment_mut(), self.edits) = (text, stamp());
    }

    /// The player to move resigns; or, while the computer thinks, the person who faces it.
    pub fn resign(&mut self) -> Result<(), String> {
        let mover = self.game.record().mover().ok_or("the game is over")?;
        let faces_computer = self.seats[mover.index()].is_some() && self.seats[mover.other().index()].is_none();
        self.edit(|record| Ok(record.resign(if faces_computer { mover.other() } else { mover })?))
    }

    /// Shows another position of the game.
    pub fn go_to(&mut self, node: NodeId) -> Result<(), String> {
        self.live = self.game.record().node(node).children().is_empty();
        self.game.go_to(node)
    }

    /// One turn back, or the half-played one.
    pub fn back(&mut self) -> Result<(), String> {
        match self.game.record().here().parent() {
            Some(parent) if !self.game.hand.is_midway() => self.go_to(parent),
            _ => self.game.take_back(),
        }
    }

    /// One turn on, along the main line.
    pub fn forward(&mut self) -> Result<(), String> {
        self.game
            .record()
            .here()
            .children()
            .first()
            .copied()
            .map_or(Ok(()), |next| self.go_to(next))
    }

    /// Back, or on, to the next position in which a person is to move.
    pub fn travel(&mut self, forwards: bool) -> Result<(), String> {
        let once = if forwards { Play::forward } else { Play::back };
        once(self)?;
        if self.is_paused() && self.seats.contains(&None) {
            once(self)
        } else {
            Ok(())
        }
    }

    /// Asks for the best turn to be shown.
    pub fn ask_for_hint(&mut self, workshop: &Workshop) {
        let situation = self.game.record().situation();
        self.hinting = Some(workshop.attempt(move |job| choose(job, &situation, Level::TOP, 0)));
    }

    /// The hint, as text.
    pub fn hint(&self) -> Option<String> {
        let turn = self.hint.as_ref().filter(|_| self.seen == self.game.stamp)?;
        self.game
            .variant()
            .game()
            .write_turn(self.game.record().state(), &turn.steps)
            .ok()
    }

    /// Starts going over the game, or stops that.
    pub fn toggle_review(&mut self, workshop: &Workshop) {
        if self.reviewer.take().is_none() {
            let record = self.game.record().clone();
            self.review.clear();
            self.reviewer = Some(workshop.start(move |job| {
                let table = job.table(record.variant(), record.state());
                review(&record, table, &job.limits, &mut |reviewed| job.send(reviewed)).map_err(String::from)
            }));
        }
    }

    /// Draws an arrow or a ring, or rubs it out if it is there.
    pub fn draw(&mut self, motion: Motion) {
        if self.drawn.extract_if(.., |drawn| *drawn == motion).count() == 0 {
            self.drawn.push(motion);
        }
    }

    /// Takes in a reloaded variant, whose file the game `follows` or not. A game in progress keeps its rules.
    pub(crate) fn meet(&mut self, fresh: &Arc<Variant>, follows: bool) -> Result<(), String> {
        let offered = self.newer.take().is_some();
        if self.game.variant().plays_like(fresh) {
            return if self.game.variant() == fresh {
                Ok(())
            } else {
                self.edit(|record| Ok(record.restyle(fresh)?))
            };
        }
        if follows && self.game.record().is_blank() {
            (self.game, self.edits, self.review) = (Playing::begin(fresh)?, stamp(), Vec::new());
        } else if follows || offered {
            self.newer = Some(fresh.clone());
        }
        Ok(())
    }

    /// All that is drawn on the board.
    pub fn marks(&self) -> Marks {
        let (hand, game) = (&self.game.hand, self.game.variant().game());
        let mut marks = hand.marks();
        if self.seen == self.game.stamp {
            marks
                .arrows
                .extend(self.drawn.iter().map(|&motion| Arrow { motion, weight: 1.0 }));
            marks
                .arrows
                .extend(self.hint.iter().flat_map(|turn| advice::arrows(game, hand, turn, 1.0)));
            self.analysis
                .iter()
                .for_each(|analysis| advice::mark(game, hand, analysis, &mut marks));
        }
        if self.computer_to_move().is_some() {
            (marks.selected, marks.targets) = (None, Vec::new());
        }
        marks
    }

    /// `shown` is whether the player is on show; the computer waits while it is not.
    pub(crate) fn update(&mut self, workshop: &mut Workshop, shown: bool) -> Result<(), String> {
        if self.seen == self.game.stamp
            && let Some(turn) = latest(&mut self.thinking).inspect_err(|_| self.pause())?
        {
            self.edits = stamp();
            self.game.play(turn).inspect_err(|_| self.pause())?;
        }
        if std::mem::replace(&mut self.seen, self.game.stamp) != self.game.stamp {
            (self.thinking, self.hinting, self.hint, self.analysed) = (None, None, None, false);
            self.drawn.clear();
        }
        self.analysed &= self.analysing && shown;
        if !self.analysed {
            (self.analyser, self.analysis) = (None, None);
        }
        match self.computer_to_move().filter(|_| shown) {
            None => self.thinking = None,
            Some(level) if self.thinking.is_none() => self.think(workshop, level),
            Some(_) => {}
        }
        if self.analysing && shown && !self.analysed && self.thinking.is_none() && self.game.record().mover().is_some()
        {
            self.analyse(workshop);
        }
        self.hint = latest(&mut self.hinting)?.or(self.hint.take());
        self.analysis = latest(&mut self.analyser)?.or(self.analysis.take());
        for reviewed in drain(&mut self.reviewer) {
            self.review.push(reviewed?);
        }
        Ok(())
    }

    fn think(&mut self, workshop: &mut Workshop, level: Level) {
        let (situation, seed, ready) = (
            self.game.record().situation(),
            workshop.random.u64(..),
            Instant::now() + workshop.pace,
        );
        self.thinking = Some(workshop.attempt(move |job| {
            let turn = choose(job, &situation, level, seed);
            std::thread::sleep(ready.saturating_duration_since(Instant::now()));
            turn
        }));
    }

    fn analyse(&mut self, workshop: &Workshop) {
        let situation = self.game.record().situation();
        self.analysed = true;
        self.analyser = Some(workshop.start(move |job| {
            let (table, limits) = (
                job.table(situation.variant(), situation.state()),
                job.within(ANALYSIS_TIME),
            );
            Ok(analyse(&situation, table, &limits, &mut |analysis| job.send(analysis))?)
        }));
    }
}
