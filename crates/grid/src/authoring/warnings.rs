//! What an author may not have meant, as far as the rules alone show it.

use crate::reading::Finding;
use crate::rulebook::{Criterion, PieceRule, Rulebook, VictimFate};
use tablas_plugin::{OptionPath, Options, Player};
use tablas_text::message;

pub(super) fn of(rules: &Rulebook, options: &Options) -> Vec<Finding> {
    let mut warnings: Vec<Finding> = Vec::new();
    for index in 0..rules.pieces.len() {
        warnings.extend(of_piece(rules, options, index));
        warnings.extend(of_ways(rules, index));
    }

    let areas = rules.areas.iter().enumerate();
    for (_, area) in areas.filter(|&(index, area)| !area.is_home_ranks && !rules.uses_area(index)) {
        let path = OptionPath::of(["areas", &area.name]);
        warnings.push(Finding::at(
            &path,
            message!("grid-warning-unused-area", area = area.name),
        ));
    }
    for ending in &rules.endings {
        let longest: u32 = rules.geometry.width.max(rules.geometry.height);
        // Round a wrap, a diagonal may be longer than either side.
        if matches!(ending.criterion, Criterion::Line(length) if length > longest) && !rules.geometry.wraps() {
            let path = OptionPath::of(["endings", &ending.name, "line"]);
            warnings.push(Finding::at(&path, message!("grid-warning-line-too-long", longest)));
        }
        if matches!(ending.criterion, Criterion::Most) && !rules.skips_every_step() {
            let path = OptionPath::of(["endings", &ending.name, "most"]);
            warnings.push(Finding::at(&path, message!("grid-warning-most-without-skip")));
        }
    }
    warnings
        .into_iter()
        .map(|warning| warning.on_key().into_warning())
        .collect()
}

fn of_piece(rules: &Rulebook, options: &Options, index: usize) -> Vec<Finding> {
    let rule: &PieceRule = &rules.pieces[index];
    let piece: &str = &rule.name;
    let path = OptionPath::of(["pieces", piece]);
    let mut warnings: Vec<Finding> = Vec::new();

    if rules.count_at_start(index) == 0 && !rules.is_placed(index) && !rules.is_promoted_to(index) {
        warnings.push(Finding::at(&path, message!("grid-warning-unused-piece", piece)).about_start());
    }
    match (rules.is_moved(index), rule.moves.is_empty()) {
        (true, true) => warnings.push(Finding::at(&path, message!("grid-warning-no-moves", piece))),
        (false, false) => warnings.push(Finding::at(
            &path.key("moves"),
            message!("grid-warning-idle-moves", piece),
        )),
        _ => {}
    }
    if options.at(&path.key("placed")).is_some() && !rules.is_placed(index) {
        warnings.push(Finding::at(
            &path.key("placed"),
            message!("grid-warning-idle-placing", piece),
        ));
    }

    if let Some(promotion) = &rule.promotion {
        let is_stranded =
            |player: Player| rules.kind_for(index, player).is_some() && rules.kind_for(promotion.to, player).is_none();
        if Player::BOTH.into_iter().any(is_stranded) {
            let warning = message!(
                "grid-warning-promotion-lacks-colour",
                piece = rules.pieces[promotion.to].name
            );
            warnings.push(Finding::at(&path.key("promotes"), warning));
        }
    }
    warnings
}

/// Keys of a piece's ways that can have no effect.
fn of_ways(rules: &Rulebook, index: usize) -> Vec<Finding> {
    let rule: &PieceRule = &rules.pieces[index];
    let mut warnings: Vec<Finding> = Vec::new();
    for (number, way) in rule.moves.iter().enumerate() {
        let path: OptionPath = OptionPath::of(["pieces", &rule.name, "moves"]).index(number);
        if way.proviso.must_take && !way.can_capture() && !way.proviso.has_effect(VictimFate::Flipped) {
            warnings.push(Finding::at(
                &path.key("must_take"),
                message!("grid-warning-takes-nothing"),
            ));
        }
        if way.again && !way.can_capture() {
            warnings.push(Finding::at(
                &path.key("again"),
                message!("grid-warning-chain-without-capture"),
            ));
        }
        if way.pushes() && way.onto.pieces().is_none() {
            warnings.push(Finding::at(
                &path.key("pushes"),
                message!("grid-warning-push-without-piece"),
            ));
        }
    }

    let path = OptionPath::of(["pieces", &rule.name, "placed"]);
    if rule.placing.proviso.must_take && rule.placing.proviso.effect.is_none() {
        warnings.push(Finding::at(
            &path.key("must_take"),
            message!("grid-warning-takes-nothing"),
        ));
    }
    let is_placed_later: bool = rules.steps.iter().skip(1).any(|step| step.placed.contains(&index));
    if rule.placing.seen_from_last && rules.is_placed(index) && !is_placed_later {
        warnings.push(Finding::at(
            &path.key("seen_from_last"),
            message!("grid-warning-no-last-step", piece = rule.name),
        ));
    }
    warnings
}
