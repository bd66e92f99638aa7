//! `[rules.endings]`.

use super::finding::{Notebook, RuleMistake};
use super::key::OptionKey;
use super::picture::{DrawnRank, EMPTY, drawn_ranks};
use super::vocabulary::Vocabulary;
use crate::limits::LONGEST_SIDE;
use crate::rulebook::{Consequence, Criterion, EndingRule, Figure};
use tablas_plugin::Player;

/// What a shape has where it needs a piece.
const SPOT: char = 'o';

/// In the order in which they are tested.
pub(super) fn read(endings: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> Vec<EndingRule> {
    let mut read: Vec<EndingRule> = Vec::new();
    for (name, table) in endings.entries() {
        notes.check_name(name, &table);
        let result: Option<Consequence> = table.get("result").one_of(&Consequence::ALL, Consequence::id);
        let pieces: OptionKey<'_> = table.get("piece");
        let absent = |word| RuleMistake::LinksOnHex { word };
        read.push(EndingRule {
            name: name.to_owned(),
            result: result.unwrap_or(Consequence::Win),
            only_for: table.get("player").one_of(&Player::BOTH, Player::id),
            pieces: (!pieces.items().is_empty()).then(|| vocabulary.pieces(&pieces, notes)),
            on: vocabulary.region(&table.get("on"), notes),
            criterion: read_criterion(&table, vocabulary, notes),
            directions: vocabulary.compass(&table.get("directions"), absent, notes),
        });
    }
    // They came by name, and the sort keeps that order among equals.
    read.sort_by_key(|ending| ending.result);
    read
}

fn read_criterion(table: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> Criterion {
    if let Some(count) = table.get("at_most").count() {
        Criterion::AtMost(count)
    } else if let Some(length) = table.get("line").count() {
        Criterion::Line(length)
    } else if let Some(figure) = read_figure(&table.get("shape"), notes) {
        Criterion::Shape(figure)
    } else if table.get("joins").is_set() {
        Criterion::Joins(vocabulary.each_area(&table.get("joins"), notes))
    } else if table.get("one_group").is_set() {
        Criterion::OneGroup
    } else if table.get("most").is_set() {
        Criterion::Most
    } else {
        Criterion::AtLeast(table.get("at_least").count().unwrap_or(1))
    }
}

fn read_figure(key: &OptionKey<'_>, notes: &mut Notebook) -> Option<Figure> {
    let text: &str = key.text()?;
    let figure: Option<Figure> = figure_of(&drawn_ranks(text));
    if figure.is_none() {
        let found: String = text.escape_debug().to_string();
        notes.wrong_value(key, RuleMistake::BadShape { found });
    }
    figure
}

fn figure_of(ranks: &[DrawnRank]) -> Option<Figure> {
    let width: usize = ranks.first()?.width;
    if width.max(ranks.len()) > LONGEST_SIDE as usize || ranks.iter().any(|rank| rank.width != width) {
        return None;
    }

    let mut spots: Vec<[u32; 2]> = Vec::new();
    for (number, rank) in (0..).zip(ranks.iter().rev()) {
        for drawn in &rank.symbols {
            match drawn.symbol {
                SPOT => spots.push([drawn.file as u32, number]),
                EMPTY => {}
                _ => return None,
            }
        }
    }
    let size: [u32; 2] = [width as u32, ranks.len() as u32];
    (!spots.is_empty()).then_some(Figure { size, spots })
}
