//! What is chosen for a worksheet, and what must be known of its puzzles.

use crate::point::{Point, point};
use serde::{Deserialize, Serialize};
use tablas_record::SiteAddress;

/// How a worksheet is laid out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetOptions {
    /// A title in place of the set's own.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles a page holds. Long rules may leave room for fewer on the first.
    pub per_page: PerPage,
    /// What is said of the rules.
    pub rules: PrintedRules,
    /// Whether it has a line for the name, room to answer, and a key to the pieces and the notation.
    pub for_children: bool,
    /// Where a QR code leads that opens the puzzles, if it has one.
    pub site: Option<SiteAddress>,
}

impl Default for SheetOptions {
    fn default() -> SheetOptions {
        SheetOptions {
            title: None,
            paper: Paper::A4,
            per_page: PerPage::Six,
            rules: PrintedRules::OfTheGame,
            for_children: true,
            site: None,
        }
    }
}

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    /// 210 by 297 millimetres.
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> Point {
        match self {
            Paper::A4 => point(595.28, 841.89),
            Paper::Letter => point(612.0, 792.0),
        }
    }
}

/// How many puzzles a page holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its number")]
pub enum PerPage {
    One,
    Two,
    Four,
    Six,
    Nine,
}

impl PerPage {
    /// From the fewest to the most.
    pub const ALL: [PerPage; 5] = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six, PerPage::Nine];

    /// As a number.
    pub fn count(self) -> usize {
        self.columns() * self.rows()
    }

    pub(super) fn columns(self) -> usize {
        match self {
            PerPage::One | PerPage::Two => 1,
            PerPage::Four | PerPage::Six => 2,
            PerPage::Nine => 3,
        }
    }

    pub(super) fn rows(self) -> usize {
        match self {
            PerPage::One => 1,
            PerPage::Two | PerPage::Four => 2,
            PerPage::Six | PerPage::Nine => 3,
        }
    }
}

/// In whose words the rules are printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PrintedRules {
    /// In nobody's.
    Omitted,
    /// As the game gives them.
    OfTheGame,
    /// In these, a paragraph to a line.
    Own(String),
}

/// The answer to one puzzle. Turns are in the game's notation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetAnswer {
    /// A puzzle that is not proven claims nothing, and its line is only what its author gives.
    pub is_proven: bool,
    /// One solution, with the replies to it.
    pub line: Vec<String>,
    /// Every other first turn that solves it.
    pub other_solutions: Vec<String>,
    /// For a defence, a turn that looks good and how it loses.
    pub failure: Vec<String>,
}
