//! `[[rules.turn]]`.

use super::finding::{Notebook, RuleMistake};
use super::key::OptionKey;
use super::vocabulary::Vocabulary;
use crate::rulebook::{Consequence, STUCK, StepRule};

pub(super) fn read(turn: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> Vec<StepRule> {
    let steps: Vec<OptionKey<'_>> = turn.items();
    if steps.is_empty() {
        notes.wrong_key(turn, RuleMistake::NoSteps);
    }
    steps.iter().map(|step| read_step(step, vocabulary, notes)).collect()
}

fn read_step(step: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> StepRule {
    let moved: OptionKey<'_> = step.get("move");
    let placed: OptionKey<'_> = step.get("place");
    if moved.items().is_empty() && placed.items().is_empty() {
        notes.wrong_key(step, RuleMistake::IdleStep);
    }

    let if_stuck: OptionKey<'_> = step.get("if_stuck");
    let consequence: Option<Consequence> = match if_stuck.text() {
        None => Some(Consequence::Lose),
        Some(_) => if_stuck.one_of(&Consequence::ALL, Consequence::id),
    };

    let reason: Option<&str> = step.get("reason").text().map(str::trim).filter(|text| !text.is_empty());
    if let Some(reason) = reason {
        notes.check_name(reason, &step.get("reason"));
    }
    StepRule {
        moved: vocabulary.pieces(&moved, notes),
        placed: vocabulary.pieces(&placed, notes),
        if_stuck: consequence,
        reason: reason.unwrap_or(STUCK).to_owned(),
    }
}
