//! A game's board, pieces and rules, as data. The host draws and edits from this alone.

use crate::kind::Kind;
use crate::setup::Setup;
use crate::status::{Player, Site};
use serde::{Deserialize, Serialize};

/// Everything about a game that does not change while it is played.
///
/// Coordinates are in cells: neighbours are 1 apart, `x` runs right and `y` up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Description {
    /// The number of `u64`s in a state, 1 to 1,024.
    pub words: usize,
    /// Every site, lower levels first.
    pub sites: Vec<SiteInfo>,
    /// How the sites of level 0 are drawn.
    pub cell: Cell,
    /// Coordinates around the board.
    pub labels: Vec<Label>,
    /// The kinds of piece.
    pub kinds: Vec<Kind>,
    /// Goals and home ground.
    pub zones: Vec<Zone>,
    /// Sites that matter to both players alike, such as a goal that they share.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<Site>,
    /// Edges of the board that are joined.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seams: Vec<Seam>,
    /// The parts of a turn; at least one.
    pub phases: Vec<Phase>,
    /// The ways in which the game ends; at least one.
    pub endings: Vec<Ending>,
    /// Mirror images that play the same: for each, where every site goes.
    pub symmetries: Vec<Vec<Site>>,
    /// Where every site goes when the players change places, if the game allows that.
    pub colour_swap: Option<Vec<Site>>,
    /// The rules for these very options, a paragraph each.
    pub rules: Vec<String>,
    /// Whether pieces travel in lines, so that their destinations are best shown by arrows.
    pub slides: bool,
    /// The search that plays this game better.
    pub search: SearchHint,
    /// Whether a [glance](crate::Tactics::glance) takes about as long as listing the turns, so that the host should
    /// spare them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub slow_tactics: bool,
}

impl Description {
    /// The name of `site`, which must be one of this board's.
    pub fn name(&self, site: Site) -> &str {
        &self.sites[site.index()].name
    }

    /// The site with this name, however it is capitalised or padded.
    pub fn site_named(&self, name: &str) -> Option<Site> {
        let mut sites = self.each_site();
        let (site, _) = sites.find(|(_, info)| info.name.eq_ignore_ascii_case(name.trim()))?;
        Some(site)
    }

    /// Whether any site lies above the board.
    pub fn has_levels(&self) -> bool {
        self.sites.iter().any(|site| site.level > 0)
    }

    /// The highest level on which `setup` has a piece, or 0.
    pub fn top_level(&self, setup: &Setup) -> u8 {
        let filled = self
            .sites
            .iter()
            .zip(&setup.pieces)
            .filter(|(_, piece)| piece.is_some());
        filled.map(|(site, _)| site.level).max().unwrap_or(0)
    }

    /// Every site with its description.
    pub fn each_site(&self) -> impl Iterator<Item = (Site, &SiteInfo)> {
        (0..=u16::MAX).map(Site).zip(&self.sites)
    }
}

/// One place where a piece can stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SiteInfo {
    /// As written in turns.
    pub name: String,
    /// The centre, seen from above.
    pub x: f32,
    /// The centre, seen from above.
    pub y: f32,
    /// 0 is the board.
    #[serde(default)]
    pub level: u8,
    /// The sites of lower levels that must be filled for a piece to stand here.
    #[serde(default)]
    pub rests_on: Vec<Site>,
}

impl SiteInfo {
    /// A site on the board itself.
    pub fn new(name: impl Into<String>, x: f32, y: f32) -> SiteInfo {
        SiteInfo {
            name: name.into(),
            x,
            y,
            level: 0,
            rests_on: Vec::new(),
        }
    }
}

/// The look of an empty site on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cell {
    /// A square.
    #[default]
    Square,
    /// A round hollow in a plate.
    Hole,
    /// A hexagon with a corner at the top.
    Hexagon,
}

/// A coordinate beside the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Label {
    /// A letter or a number.
    pub text: String,
    /// Its centre.
    pub x: f32,
    /// Its centre.
    pub y: f32,
}

impl Label {
    /// `text`, centred on a point.
    pub fn new(text: impl Into<String>, x: f32, y: f32) -> Label {
        Label {
            text: text.into(),
            x,
            y,
        }
    }
}

/// Ground that matters to one player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Zone {
    /// Whose it is.
    pub owner: Player,
    /// Cells to tint.
    #[serde(default)]
    pub sites: Vec<Site>,
    /// The points of a line to draw along the edge of the board.
    #[serde(default)]
    pub edge: Vec<[f32; 2]>,
}

impl Zone {
    /// Cells to tint and an edge to colour; either may be empty.
    pub fn new(owner: Player, sites: Vec<Site>, edge: Vec<[f32; 2]>) -> Zone {
        Zone { owner, sites, edge }
    }
}

/// Two edges of the board that are joined, so that what leaves by one comes in by the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seam {
    /// The two ends of a line along each edge. Both lines run the same way.
    pub edges: [[[f32; 2]; 2]; 2],
}

impl Seam {
    /// The seam between the edges along these lines.
    pub fn new(one: [[f32; 2]; 2], other: [[f32; 2]; 2]) -> Seam {
        Seam { edges: [one, other] }
    }
}

/// A part of a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Phase {
    /// Its name in the editor, such as `Whole turn`.
    pub name: String,
    /// What completes "White to …", such as `place a stone`.
    pub due: String,
    /// The whole sentence for White and for Black, such as `White to place a stone`, without a full stop.
    ///
    /// The host prefers it to [`due`](Self::due), which suits English alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompts: Option<[String; 2]>,
    /// Whether only play leads to it, so that the editor does not offer it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Phase {
    /// A phase with its two texts.
    pub fn new(name: impl Into<String>, due: impl Into<String>) -> Phase {
        Phase {
            name: name.into(),
            due: due.into(),
            prompts: None,
            hidden: false,
        }
    }

    /// The same phase, with the whole sentence that `prompt` gives for each player.
    pub fn with_prompts(self, prompt: impl FnMut(Player) -> String) -> Phase {
        Phase {
            prompts: Some(Player::BOTH.map(prompt)),
            ..self
        }
    }
}

/// A way in which the game ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// The `reason` in JSON, such as `connection`.
    pub id: String,
    /// What completes "White wins: …".
    pub text: String,
}

impl Ending {
    /// An ending with its two texts.
    pub fn new(id: impl Into<String>, text: impl Into<String>) -> Ending {
        Ending {
            id: id.into(),
            text: text.into(),
        }
    }
}

/// Which of the host's searches suits a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SearchHint {
    /// Monte Carlo tree search, which needs no knowledge of the game.
    #[default]
    MonteCarlo,
    /// Alpha-beta, for a sharp game or one with a good [`Evaluation`](crate::Evaluation).
    AlphaBeta,
}
