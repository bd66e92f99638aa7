//! Going over the game, to find its mistakes and to try them again.

use crate::board::LiveGame;
use crate::error::AppError;
use crate::services::{JobNews, Services, Task};
use std::collections::{BTreeMap, BTreeSet};
use tablas_engine::{Mistake, Reviewed};
use tablas_jobs::{Event, Progress, Request, ReviewExtent, ReviewRequest};
use tablas_record::{Node, NodeId, Record};

/// Of the turns that are played while the review is open, no more than so many are reviewed at a time.
const MOST_NEW_TURNS: usize = 20;

/// A try is called good only if it keeps the prospects to within this, on a scale from -1 to 1.
const WIDEST_SHORTFALL: f32 = 0.4;

/// What the review says of the position on show.
#[derive(Clone, Copy, Debug)]
pub enum ReviewRemark<'a> {
    /// The turn that led here was a mistake.
    Mistake(&'a Node, &'a Mistake),
    /// The user is to find a better turn than this one.
    Retrying(&'a Node),
    /// The turn that they have tried is still being judged.
    Judging(&'a Node),
    /// It was no mistake.
    GoodTry(&'a Node),
    /// It is not shown to be a mistake, but it does not keep what the better turn does.
    UnclearTry(&'a Node),
    /// It was a mistake too.
    BadTry(&'a Node),
    /// It was the very mistake.
    SameTry(&'a Node),
    /// Nothing in particular.
    Nothing,
}

/// The search that is running.
struct ReviewSearch {
    task: Option<Task<JobNews>>,
    /// The positions that it is for, if not for all. It judges one more, but knows nothing of the turn to that.
    only: Option<BTreeSet<NodeId>>,
    percent: u8,
}

/// The review of a game, as far as it has come. While it is open, it takes in the turns that are added.
#[derive(Default)]
pub struct GameReview {
    is_open: bool,
    positions: BTreeMap<NodeId, Reviewed>,
    search: Option<ReviewSearch>,
    /// Whether a search of the whole game has come to its end.
    is_complete: bool,
    /// The cursor when new turns were last asked about, so that a search that fails is not begun again and again.
    followed: Option<NodeId>,
    /// The mistake that the user is trying to do better than.
    retried: Option<NodeId>,
}

impl GameReview {
    /// Whether it is on show.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// What it says of one position.
    pub fn of(&self, node: NodeId) -> Option<&Reviewed> {
        self.positions.get(&node)
    }

    /// Whether the turn to a position was a mistake, by this review or by the marks that the game has.
    pub fn is_mistake(&self, record: &Record, node: NodeId) -> bool {
        self.mistake_at(node).is_some() || record.node(node).is_marked_bad()
    }

    /// How far the search has come, from 0 to 100, while there is one.
    pub fn percent(&self) -> Option<u8> {
        self.search.as_ref().map(|search| search.percent)
    }

    /// Whether it is running.
    pub fn is_running(&self) -> bool {
        self.search.is_some()
    }

    /// What there is to say at the cursor.
    pub fn remark<'a>(&'a self, record: &'a Record) -> ReviewRemark<'a> {
        if let Some(remark) = self.remark_on_retry(record) {
            return remark;
        }
        match self.mistake_at(record.cursor()) {
            Some(mistake) if self.is_open => ReviewRemark::Mistake(record.here(), mistake),
            _ => ReviewRemark::Nothing,
        }
    }

    fn mistake_at(&self, node: NodeId) -> Option<&Mistake> {
        self.of(node)?.mistake.as_ref()
    }

    fn remark_on_retry<'a>(&'a self, record: &'a Record) -> Option<ReviewRemark<'a>> {
        let retried: NodeId = self.retried?;
        let fork: NodeId = record.node(retried).parent()?;
        if record.cursor() == fork {
            return Some(ReviewRemark::Retrying(record.node(retried)));
        }
        // The computer may have answered the try already.
        let mut last_two = record.way_back().take(2);
        let tried: NodeId = last_two.find(|&node| record.node(node).parent() == Some(fork))?;
        let node: &Node = record.node(tried);
        let is_the_better: bool = self
            .mistake_at(retried)
            .is_some_and(|known| known.better == *node.turn());
        Some(match self.of(tried) {
            _ if tried == retried => ReviewRemark::SameTry(node),
            _ if is_the_better => ReviewRemark::GoodTry(node),
            None => ReviewRemark::Judging(node),
            Some(_) if self.is_running() => ReviewRemark::Judging(node),
            Some(reviewed) if reviewed.mistake.is_some() => ReviewRemark::BadTry(node),
            Some(reviewed) if self.falls_short(fork, reviewed) => ReviewRemark::UnclearTry(node),
            Some(_) => ReviewRemark::GoodTry(node),
        })
    }

    fn falls_short(&self, fork: NodeId, after: &Reviewed) -> bool {
        self.of(fork).is_some_and(|before| {
            before.verdict.expectation() - after.verdict.expectation_for(before.mover, after.mover) >= WIDEST_SHORTFALL
        })
    }

    /// Gives the position to go back to, if the turn on show was a mistake.
    pub(super) fn retry(&mut self, record: &Record) -> Option<NodeId> {
        let is_try_on_show: bool = self.remark_on_retry(record).is_some();
        if !is_try_on_show {
            self.mistake_at(record.cursor())?;
            self.retried = Some(record.cursor());
        }
        record.node(self.retried?).parent()
    }

    pub(super) fn stop_retrying(&mut self) {
        self.retried = None;
    }

    /// What is known already is shown again, unless the last review was stopped or the line has grown.
    pub(super) fn open(&mut self, game: &LiveGame, services: &mut Services) {
        self.is_open = true;
        let record: &Record = game.record();
        if !self.is_complete || record.line().iter().any(|&node| self.lacks(record, node)) {
            self.start(game, None, services);
        }
    }

    pub(super) fn close(&mut self) {
        self.is_open = false;
        self.retried = None;
        self.stop();
    }

    /// What has been found stays on show, but is too hasty to be written into the game.
    pub(super) fn stop(&mut self) {
        self.search = None;
    }

    /// Starts on the turns that lead to the cursor and have no verdict.
    pub(super) fn follow(&mut self, game: &LiveGame, services: &mut Services) {
        let record: &Record = game.record();
        if !self.is_open || self.is_running() || self.followed == Some(record.cursor()) {
            return;
        }
        self.followed = Some(record.cursor());
        let way_back = record.way_back().take(MOST_NEW_TURNS);
        let way_back = way_back.skip_while(|&node| record.node(node).resigned().is_some());
        let new: BTreeSet<NodeId> = way_back.take_while(|&node| self.lacks(record, node)).collect();
        if !new.is_empty() {
            self.start(game, Some(new), services);
        }
    }

    /// Takes in what has been found. Once a search has ended, it gives the mistakes that are to be marked.
    pub(super) fn update(&mut self, record: &Record) -> Result<Vec<NodeId>, AppError> {
        let Some(mut search) = self.search.take() else {
            return Ok(Vec::new());
        };
        for news in Task::drain(&mut search.task) {
            match news? {
                JobNews::Event(Event::Reviewed(positions)) => self.take_in(record, positions, search.only.as_ref()),
                JobNews::Event(Event::Progress(Progress::Reviewing { percent })) => search.percent = percent,
                _ => {}
            }
        }
        if search.task.is_some() {
            self.search = Some(search);
            return Ok(Vec::new());
        }
        self.is_complete |= search.only.is_none();
        let is_judged = |position: &&Reviewed| search.only.as_ref().is_none_or(|only| only.contains(&position.node));
        let mistakes = self
            .positions
            .values()
            .filter(is_judged)
            .filter(|position| position.mistake.is_some());
        let unmarked = mistakes.filter(|position| record.node(position.node).can_be_marked_bad());
        Ok(unmarked.map(|position| position.node).collect())
    }

    fn take_in(&mut self, record: &Record, positions: Vec<Reviewed>, only: Option<&BTreeSet<NodeId>>) {
        for mut position in positions {
            if only.is_some_and(|only| !only.contains(&position.node)) {
                continue;
            }
            // A shorter search must not call wrong the very turn that a longer one has advised.
            if only.is_some() && self.has_advised(record, position.node) {
                position.mistake = None;
            }
            self.positions.insert(position.node, position);
        }
    }

    fn has_advised(&self, record: &Record, id: NodeId) -> bool {
        let node: &Node = record.node(id);
        let siblings: &[NodeId] = record.siblings(id);
        let mut mistakes = siblings.iter().filter_map(|&sibling| self.mistake_at(sibling));
        mistakes.any(|mistake| mistake.better == *node.turn())
    }

    /// A resignation leads to no new position, and so needs no verdict.
    fn lacks(&self, record: &Record, node: NodeId) -> bool {
        self.of(node).is_none() && record.node(node).resigned().is_none()
    }

    fn start(&mut self, game: &LiveGame, only: Option<BTreeSet<NodeId>>, services: &mut Services) {
        let extent: ReviewExtent = match &only {
            Some(new) => ReviewExtent::LastTurns(new.len()),
            None => ReviewExtent::WholeGame,
        };
        let request = Request::Review(ReviewRequest::new(game.shared_record(), extent, services.effort()));
        self.search = Some(ReviewSearch {
            task: Some(services.start_job(request)),
            only,
            percent: 0,
        });
    }
}
