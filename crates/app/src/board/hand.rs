//! Making a turn click by click.

use crate::error::AppError;
use std::collections::BTreeSet;
use tablas_diagram::Marks;
use tablas_loader::{Failure, Game, Turn};
use tablas_rules::{Gesture, LinkKind, Motion, Overlay, Player, Setup, Site, Step};
use tablas_text::Message;

/// A position on show, with the part of a turn that has been made in it.
#[derive(Clone, Debug)]
pub struct Hand {
    game: Game,
    /// The steps so far, and where they lead.
    so_far: Turn,
    /// The pieces after them.
    setup: Setup,
    /// The legal next steps; none if the game is over.
    gestures: Vec<Gesture>,
    /// The piece in hand.
    selected: Option<Site>,
    /// The kind that a click places, where the player has a choice.
    kind: Option<u8>,
    /// What moved in the last turn, or in the steps of this one.
    last_motions: Vec<Motion>,
    overlay: Overlay,
}

impl Hand {
    /// In a game that goes on.
    pub(super) fn open(game: &Game, so_far: Turn, last_motions: Vec<Motion>) -> Result<Hand, Failure> {
        let mut steps: Vec<Step> = Vec::new();
        game.steps(&so_far.after, &mut steps)?;
        let gestures: Vec<Gesture> = game.gestures(&so_far.after, &steps)?;
        Hand::with_gestures(game, so_far, last_motions, gestures)
    }

    /// In a game that is over.
    pub(super) fn closed(game: &Game, so_far: Turn, last_motions: Vec<Motion>) -> Result<Hand, Failure> {
        Hand::with_gestures(game, so_far, last_motions, Vec::new())
    }

    fn with_gestures(
        game: &Game,
        so_far: Turn,
        last_motions: Vec<Motion>,
        gestures: Vec<Gesture>,
    ) -> Result<Hand, Failure> {
        let mut hand = Hand {
            game: game.clone(),
            setup: game.setup(&so_far.after)?,
            so_far,
            kind: gestures.iter().find_map(|gesture| gesture.kind),
            gestures,
            selected: None,
            last_motions,
            overlay: Overlay::default(),
        };
        hand.select(None)?;
        Ok(hand)
    }

    /// The pieces on show.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether a turn is half played.
    pub fn is_midway(&self) -> bool {
        !self.so_far.steps.is_empty()
    }

    /// Whether there is anything to take back: a half-played turn, or a piece that the player has picked up.
    pub fn can_take_back(&self) -> bool {
        self.is_midway() || self.selected != self.only_piece_to_move()
    }

    /// Whether the piece on `site` can be picked up.
    pub fn can_lift(&self, site: Site) -> bool {
        self.gestures
            .iter()
            .any(|gesture| piece_moved_by(gesture) == Some(site))
    }

    /// The steps that are made with a button, each with its label.
    pub fn buttons(&self) -> Vec<(Step, Message)> {
        let button = |gesture: &Gesture| Some((gesture.step, self.game.button_label(&self.so_far.after, gesture)?));
        self.gestures.iter().filter_map(button).collect()
    }

    /// The kinds of piece that the player chooses among before placing one, each with whether it is the chosen one.
    pub fn kinds(&self) -> Vec<(u8, bool)> {
        let kinds: BTreeSet<u8> = self.gestures.iter().filter_map(|gesture| gesture.kind).collect();
        kinds.into_iter().map(|kind| (kind, self.kind == Some(kind))).collect()
    }

    /// What is drawn for the turn in hand.
    pub fn marks(&self) -> Marks {
        let target = |gesture: &Gesture| match gesture.clicks[..] {
            [from, to] if Some(from) == self.selected => Some(to),
            _ => None,
        };
        let targets: Vec<Site> = match self.selected {
            Some(_) => self.gestures.iter().filter_map(target).collect(),
            None => self.rare_placings(),
        };
        Marks {
            overlay: self.overlay.clone(),
            last: self.last_motions.clone(),
            selected: self.selected,
            targets,
            open_sites: !self.gestures.is_empty(),
            ..Marks::default()
        }
    }

    /// Where a click would place a piece, unless that is on every empty site of the board.
    fn rare_placings(&self) -> Vec<Site> {
        let placing = |gesture: &Gesture| match gesture.clicks[..] {
            [site] if self.is_of_chosen_kind(gesture) => Some(site),
            _ => None,
        };
        let sites: Vec<Site> = self.gestures.iter().filter_map(placing).collect();
        let mut ground = self.game.board().each_site().filter(|(_, info)| info.level == 0);
        let is_restricted: bool = ground.any(|(site, _)| !self.is_filled(site) && !sites.contains(&site));
        if is_restricted { sites } else { Vec::new() }
    }

    /// The player who has a path that would win, if there is one.
    pub(super) fn connected_player(&self) -> Option<Player> {
        let link = self.overlay.links.iter().find(|link| link.kind == LinkKind::Winning)?;
        let kind: u8 = self.setup.pieces[link.from.index()]?;
        self.game.board().kinds[usize::from(kind)].owner
    }

    fn is_of_chosen_kind(&self, gesture: &Gesture) -> bool {
        gesture.kind.is_none() || gesture.kind == self.kind
    }

    pub(super) fn take_kind(&mut self, kind: u8) {
        if self.gestures.iter().any(|gesture| gesture.kind == Some(kind)) {
            self.kind = Some(kind);
        }
    }

    /// The marks while it is not the user's turn.
    pub(crate) fn idle_marks(&self) -> Marks {
        Marks {
            selected: None,
            targets: Vec::new(),
            ..self.marks()
        }
    }

    pub(crate) fn so_far(&self) -> &Turn {
        &self.so_far
    }

    pub(crate) fn gestures(&self) -> &[Gesture] {
        &self.gestures
    }

    pub(crate) fn selected(&self) -> Option<Site> {
        self.selected
    }

    pub(super) fn last_motions(&self) -> &[Motion] {
        &self.last_motions
    }

    pub(super) fn is_filled(&self, site: Site) -> bool {
        self.setup.pieces[site.index()].is_some()
    }

    pub(super) fn offer_nothing(&mut self) {
        self.gestures.clear();
    }

    /// The step that a click completes, if it does.
    pub(super) fn click(&mut self, site: Site) -> Result<Option<Step>, AppError> {
        let clicks: Vec<Site> = self.selected.into_iter().chain([site]).collect();
        // Where the chosen kind cannot go and another can, that other is meant.
        let made = self.gestures.iter().filter(|gesture| gesture.clicks == clicks);
        if let Some(gesture) = made.min_by_key(|gesture| !self.is_of_chosen_kind(gesture)) {
            return Ok(Some(gesture.step));
        }
        if self.can_lift(site) {
            let is_put_down: bool = self.selected == Some(site);
            self.select(if is_put_down { None } else { Some(site) })?;
            return Ok(None);
        }
        // With a piece picked up, a click on the opponent's is a try at capturing it. Otherwise it is a try at picking it.
        let owner = self.setup.pieces[site.index()].and_then(|kind| self.game.board().kinds[usize::from(kind)].owner);
        let is_aimed_at: bool = owner == Some(self.setup.mover.other()) && self.selected != self.only_piece_to_move();
        self.select(None)?;
        let asked: &[Site] = if self.is_filled(site) && !is_aimed_at {
            &[site]
        } else {
            &clicks
        };
        let reason = self.game.why_not(&self.so_far.after, asked)?;
        Err(AppError::NoSuchStep(reason))
    }

    /// Picks up a piece, or puts it down. Where only one piece can move, it stays in hand.
    fn select(&mut self, site: Option<Site>) -> Result<(), Failure> {
        self.selected = site.or_else(|| self.only_piece_to_move());
        self.overlay = self.game.overlay(&self.setup, self.selected)?;
        Ok(())
    }

    fn only_piece_to_move(&self) -> Option<Site> {
        let first: Site = piece_moved_by(self.gestures.first()?)?;
        let is_only: bool = self
            .gestures
            .iter()
            .all(|gesture| piece_moved_by(gesture) == Some(first));
        is_only.then_some(first)
    }
}

fn piece_moved_by(gesture: &Gesture) -> Option<Site> {
    match gesture.clicks[..] {
        [from, _] => Some(from),
        _ => None,
    }
}
