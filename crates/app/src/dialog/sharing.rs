//! Making a link to something that is on show.

use crate::error::AppError;
use crate::invent::Draft;
use crate::mode::Mode;
use crate::services::{Lane, Services, Task};
use crate::tabs::Tabs;
use std::collections::BTreeSet;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_record::{LinkError, PuzzleSet, Record, ShareLink, SiteAddress};
use tablas_text::{Message, Say};

/// What a link can carry. It is said as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say)]
#[allow(missing_docs, reason = "each is its name")]
pub enum LinkSubject {
    #[say("app-link-puzzles")]
    Puzzles,
    #[say("app-link-game")]
    Game,
    #[say("app-link-position")]
    Position,
    #[say("app-link-variant")]
    Variant,
}

/// The dialog for links.
pub struct LinkMaker {
    offered: Vec<LinkSubject>,
    subject: LinkSubject,
    packing: Option<Task<ShareLink>>,
    packed: Option<Result<ShareLink, AppError>>,
}

/// What a view reads.
impl LinkMaker {
    /// What the tab on show has to share.
    pub fn offered(&self) -> &[LinkSubject] {
        &self.offered
    }

    /// The one that is chosen.
    pub fn subject(&self) -> LinkSubject {
        self.subject
    }

    /// The link at the site with this address, or why there is none; or nothing, while it is being made.
    pub fn link(&self, site: &str) -> Option<Result<String, Message>> {
        Some(match self.packed.as_ref()? {
            Ok(link) => match SiteAddress::parse(site) {
                Ok(site) => Ok(link.at(&site)),
                Err(error) => Err(error.message()),
            },
            Err(error) => Err(error.headline()),
        })
    }
}

impl LinkMaker {
    pub(crate) fn new(tabs: &Tabs, services: &Services) -> LinkMaker {
        let mut offered: Vec<LinkSubject> = offered_by(tabs);
        offered.push(LinkSubject::Variant);
        let mut maker = LinkMaker {
            subject: offered[0],
            offered,
            packing: None,
            packed: None,
        };
        maker.choose(maker.subject, tabs, services);
        maker
    }

    pub(super) fn is_busy(&self) -> bool {
        self.packing.is_some()
    }

    pub(super) fn choose(&mut self, subject: LinkSubject, tabs: &Tabs, services: &Services) {
        self.subject = subject;
        self.packing = None;
        self.packed = None;
        match Cargo::of(subject, tabs) {
            Ok(cargo) => self.packing = Some(services.start_chore(Lane::Apart, move |_| Ok(cargo.pack()?))),
            Err(error) => self.packed = Some(Err(error)),
        }
    }

    pub(super) fn update(&mut self) {
        if let Some(packed) = Task::result(&mut self.packing) {
            self.packed = Some(packed);
        }
    }
}

/// What the tab on show has besides its variant, the likeliest first.
fn offered_by(tabs: &Tabs) -> Vec<LinkSubject> {
    let has_puzzles = |set: &Arc<PuzzleSet>| set.puzzles().next().is_some();
    match tabs.mode {
        Mode::Play if tabs.play.record().start().main_child().is_some() => {
            vec![LinkSubject::Game, LinkSubject::Position]
        }
        Mode::Play | Mode::Edit => vec![LinkSubject::Position],
        Mode::Puzzles if tabs.puzzles.library().shown_set().is_ok_and(has_puzzles) => vec![LinkSubject::Puzzles],
        Mode::Puzzles | Mode::Invent | Mode::Lab | Mode::Learn => Vec::new(),
    }
}

/// A subject as it was when it was chosen.
enum Cargo {
    Game(Arc<Record>),
    Variant(Arc<Variant>),
    /// With the indices that are selected. None stands for all.
    Puzzles(Arc<PuzzleSet>, BTreeSet<usize>),
}

impl Cargo {
    fn of(subject: LinkSubject, tabs: &Tabs) -> Result<Cargo, AppError> {
        Ok(match (subject, tabs.mode) {
            (LinkSubject::Game, _) => Cargo::Game(tabs.live_game().shared_record()),
            (LinkSubject::Position, Mode::Edit) => Cargo::Game(Arc::new(tabs.editor.as_game()?)),
            (LinkSubject::Position, _) => {
                let game: &Record = tabs.live_game().record();
                Cargo::Game(Arc::new(Record::new(game.variant().clone(), game.state().clone())?))
            }
            (LinkSubject::Variant, Mode::Invent) => {
                let sound: Option<&Arc<Variant>> = tabs.invent.draft().and_then(Draft::variant);
                Cargo::Variant(sound.ok_or(AppError::DraftHasMistakes)?.clone())
            }
            (LinkSubject::Variant, _) => Cargo::Variant(tabs.variant().clone()),
            (LinkSubject::Puzzles, _) => Cargo::Puzzles(
                tabs.puzzles.library().shown_set()?.clone(),
                tabs.puzzles.selected().clone(),
            ),
        })
    }

    fn pack(&self) -> Result<ShareLink, LinkError> {
        match self {
            Cargo::Game(record) => ShareLink::of_game(record),
            Cargo::Variant(variant) => ShareLink::of_variant(variant),
            Cargo::Puzzles(set, selected) => {
                ShareLink::of_puzzles(set, |index| selected.is_empty() || selected.contains(&index))
            }
        }
    }
}
