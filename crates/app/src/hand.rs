//! Making a turn click by click.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tablas_catalog::Variant;
use tablas_diagram::Marks;
use tablas_loader::{Failure, Turn};
use tablas_rules::{Gesture, Motion, Overlay, Setup, Site, Step};

/// A number that no other change has, to tell cheaply whether something has changed.
pub(crate) fn stamp() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Relaxed)
}

/// Pieces to be shown arriving where they now stand.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    /// Differs from that of every other animation.
    pub stamp: u64,
    /// In order.
    pub motions: Vec<Motion>,
}

impl Animation {
    pub(crate) fn of(motions: Vec<Motion>) -> Animation {
        Animation {
            stamp: stamp(),
            motions,
        }
    }
}

/// A position on show, with the part of a turn that has been made in it.
#[derive(Clone, Debug)]
pub struct Hand {
    variant: Arc<Variant>,
    /// The steps so far, and where they lead.
    pub(crate) so_far: Turn,
    /// The pieces after them.
    pub setup: Setup,
    /// The legal next steps; none if the game is over.
    pub gestures: Vec<Gesture>,
    /// The piece in hand.
    pub selected: Option<Site>,
    /// The last turn, or the steps of this one.
    pub(crate) last: Vec<Motion>,
    overlay: Overlay,
}

impl Hand {
    /// `open` is whether the game goes on.
    pub(crate) fn new(variant: &Arc<Variant>, so_far: Turn, open: bool, last: Vec<Motion>) -> Result<Hand, Failure> {
        let (game, mut steps) = (variant.game(), Vec::new());
        if open {
            game.steps(&so_far.after, &mut steps)?;
        }
        let (setup, gestures) = (game.setup(&so_far.after)?, game.gestures(&so_far.after, &steps)?);
        let mut hand = Hand {
            variant: variant.clone(),
            so_far,
            setup,
            gestures,
            selected: None,
            last,
            overlay: Overlay::default(),
        };
        hand.select(None)?;
        Ok(hand)
    }

    /// Whether a turn is half played.
    pub fn is_midway(&self) -> bool {
        !self.so_far.steps.is_empty()
    }

    /// Whether the piece on `site` can be picked up.
    pub fn can_lift(&self, site: Site) -> bool {
        self.gestures
            .iter()
            .any(|gesture| matches!(gesture.clicks[..], [from, _] if from == site))
    }

    /// Picks up a piece, or puts it down. Where only one piece can move, it stays in hand.
    pub(crate) fn select(&mut self, site: Option<Site>) -> Result<(), Failure> {
        let piece = |gesture: &Gesture| gesture.clicks.first().copied().filter(|_| gesture.clicks.len() == 2);
        let only = self
            .gestures
            .first()
            .and_then(piece)
            .filter(|&only| self.gestures.iter().all(|gesture| piece(gesture) == Some(only)));
        self.selected = site.or(only);
        self.overlay = self.variant.game().overlay(&self.setup, self.selected)?;
        Ok(())
    }

    /// The step that a click completes, if it does; or why it is of no use.
    pub(crate) fn click(&mut self, site: Site) -> Result<Option<Step>, String> {
        let held = self.selected;
        let clicks: Vec<Site> = held.into_iter().chain([site]).collect();
        if let Some(gesture) = self.gestures.iter().find(|gesture| gesture.clicks == clicks) {
            return Ok(Some(gesture.step));
        }
        if self.can_lift(site) {
            self.select(Some(site).filter(|_| held != Some(site)))?;
            return Ok(None);
        }
        self.select(None)?;
        let asked = if self.setup.pieces[site.index()].is_some() {
            &[site][..]
        } else {
            &clicks
        };
        Err(self.variant.game().why_not(&self.so_far.after, asked)?.to_string())
    }

    /// What is drawn for the turn in hand.
    pub fn marks(&self) -> Marks {
        let from_hand = |gesture: &Gesture| match gesture.clicks[..] {
            [from, to] if Some(from) == self.selected => Some(to),
            _ => None,
        };
        let (overlay, last, targets) = (
            self.overlay.clone(),
            self.last.clone(),
            self.gestures.iter().filter_map(from_hand).collect(),
        );
        Marks {
            overlay,
            last,
            selected: self.selected,
            targets,
            open_sites: !self.gestures.is_empty(),
            ..Marks::default()
        }
    }
}
