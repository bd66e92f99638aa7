//! `[rules.board]`.

use super::finding::{Finding, Notebook, RuleMistake};
use super::key::OptionKey;
use super::picture::{BoardPicture, DrawnRank, EMPTY, MISSING, WALL, drawn_ranks};
use crate::compass::Tiling;
use crate::geometry::{CellSet, Geometry, Wrap};
use crate::limits::LONGEST_SIDE;
use crate::rulebook::PieceKind;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use tablas_bits::Bits;
use tablas_plugin::{Player, Setup};
use tablas_text::Message;

/// The board that the form offers to paint on, where the options have none.
const BLANK_SIZE: [usize; 2] = [5, 5];

pub(super) struct BoardReading {
    pub geometry: Geometry,
    pub picture: BoardPicture,
}

impl BoardReading {
    pub fn of(board: &OptionKey<'_>, kinds: &[PieceKind], notes: &mut Notebook) -> BoardReading {
        let picture: BoardPicture = read_picture(board, kinds, notes);
        let tiling: Tiling = match board.get("grid").text() {
            Some("hex") => Tiling::Hex,
            _ => Tiling::Square,
        };
        let wrap: Wrap = match board.get("wrap").text() {
            Some("sides") => Wrap::Sides,
            Some("both") => Wrap::Both,
            _ => Wrap::None,
        };

        let [width, height] = picture.size();
        let mut geometry = Geometry::whole(width as u32, height as u32, tiling, wrap);
        let present = (0..geometry.area()).filter(|&cell| picture.symbols()[cell as usize] != MISSING);
        let cells = CellSet::of(present);
        if cells.any() {
            geometry.cells = cells;
        } else {
            notes.wrong_value(&board.get("start"), RuleMistake::NoCells);
        }
        BoardReading { geometry, picture }
    }

    /// The position in which games begin, if a turn has so many `steps`.
    pub fn start(&self, board: &OptionKey<'_>, kinds: &[PieceKind], steps: usize, notes: &mut Notebook) -> Setup {
        let letters: Vec<char> = kinds.iter().map(|kind| kind.letter).chain([WALL]).collect();
        let kind_on = |cell: u32| -> Option<u8> {
            let symbol: char = self.picture.symbols()[cell as usize];
            letters
                .iter()
                .position(|&letter| letter == symbol)
                .map(|kind| kind as u8)
        };
        let first: Option<Player> = board.get("first").one_of(&Player::BOTH, Player::id);
        let pieces: Vec<Option<u8>> = self.geometry.cells.indices().map(kind_on).collect();
        let mut setup = Setup::new(pieces, first.unwrap_or(Player::White));

        let opening: OptionKey<'_> = board.get("opening_step");
        match opening.count() {
            Some(found) if (1..=steps).contains(&(found as usize)) => setup.phase = found as u8 - 1,
            Some(found) if steps > 0 => notes.wrong_value(&opening, RuleMistake::NoSuchOpeningStep { found, steps }),
            _ => {}
        }
        setup
    }
}

fn read_picture(board: &OptionKey<'_>, kinds: &[PieceKind], notes: &mut Notebook) -> BoardPicture {
    let start: OptionKey<'_> = board.get("start");
    let Some(text) = start.text() else {
        let size: Option<[u32; 2]> = board.get("size").pair();
        if size.is_none() {
            notes.wrong_key(board, RuleMistake::NoBoard);
        }
        return BoardPicture::empty(size.map_or(BLANK_SIZE, |size| size.map(|side| side as usize)));
    };

    let drawing: &str = board_of_position(text).unwrap_or(text);
    if drawing != text {
        let rest: Range<usize> = drawing.len() + 1..text.trim_end().len();
        notes.add(Finding::at(start.path(), RuleMistake::MoverInPicture).within(rest));
    }

    let ranks: Vec<DrawnRank> = drawn_ranks(drawing);
    let Some(width) = usual_width(&ranks) else {
        notes.wrong_value(&start, RuleMistake::NoCells);
        return BoardPicture::empty(BLANK_SIZE);
    };
    let height: usize = ranks.len();
    if width.max(height) > LONGEST_SIDE as usize {
        let most: u32 = LONGEST_SIDE;
        notes.wrong_key(&start, RuleMistake::TooLarge { width, height, most });
    } else {
        check_widths(&start, &ranks, width, notes);
        check_symbols(&start, &ranks, kinds, notes);
    }
    BoardPicture::of(&ranks, width)
}

/// All before the side to move, if `text` is a whole position. That side could also be a piece of the last rank.
fn board_of_position(text: &str) -> Option<&str> {
    let (board, rest) = text.split_once(' ')?;
    let has_mover: bool = matches!(rest.split_whitespace().next(), Some("w" | "b")) && !rest.contains('/');
    let ranks: Vec<DrawnRank> = drawn_ranks(board);
    let is_whole: bool = board.contains('/') && ranks.iter().all(|rank| rank.width == ranks[0].width);
    (has_mover && is_whole).then_some(board)
}

/// The width that most ranks have. Between equals, the upper rank decides.
fn usual_width(ranks: &[DrawnRank]) -> Option<usize> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for rank in ranks {
        *counts.entry(rank.width).or_default() += 1;
    }
    ranks
        .iter()
        .rev()
        .map(|rank| rank.width)
        .max_by_key(|width| counts[width])
}

fn check_widths(start: &OptionKey<'_>, ranks: &[DrawnRank], usual: usize, notes: &mut Notebook) {
    for rank in ranks.iter().filter(|rank| rank.width != usual) {
        let found: usize = rank.width;
        notes.add(Finding::at(start.path(), RuleMistake::Ragged { found, usual }).within(rank.span.clone()));
    }
}

/// A symbol that is unknown is marked where it first stands.
fn check_symbols(start: &OptionKey<'_>, ranks: &[DrawnRank], kinds: &[PieceKind], notes: &mut Notebook) {
    let letters: Vec<char> = kinds.iter().map(|kind| kind.letter).collect();
    let mut met: BTreeSet<char> = letters.iter().copied().chain([EMPTY, WALL, MISSING]).collect();
    for drawn in ranks.iter().flat_map(|rank| &rank.symbols) {
        if met.insert(drawn.symbol) {
            let mistake = RuleMistake::UnknownLetter {
                symbol: drawn.symbol.escape_debug().to_string(),
                symbols: Message::joined(", ", letters.iter().map(|letter| format!("`{letter}`"))),
            };
            notes.add(Finding::at(start.path(), mistake).within(drawn.span.clone()));
        }
    }
}
