//! The steps of a turn: in the rules, above the board, and in the editor.

use crate::names::Namer;
use crate::rulebook::{Criterion, Duty, Rulebook, StepRule};
use tablas_plugin::{Phase, Player};
use tablas_text::{Message, message};

pub(super) fn sentences(namer: Namer<'_>) -> Vec<Message> {
    let rules: &Rulebook = namer.rules;
    let actions: Vec<Message> = rules.steps.iter().map(|step| action(namer, step)).collect();
    let mut sentences: Vec<Message> = vec![message!("grid-rule-turn", actions = in_sequence(&actions))];

    let player: Message = namer.voice.side(rules.start.mover);
    sentences.push(match usize::from(rules.start.phase) {
        0 => message!("grid-rule-first", player),
        opening => message!("grid-rule-opening", player, actions = in_sequence(&actions[opening..])),
    });

    let mut said: Vec<&StepRule> = Vec::new();
    for (step, action) in rules.steps.iter().zip(&actions) {
        if !said.iter().any(|other| is_alike(step, other)) {
            said.push(step);
            sentences.push(match step.if_stuck {
                Some(result) => message!("grid-rule-stuck", action, result = result.id()),
                None if rules.steps.len() == 1 => message!("grid-rule-pass", action),
                None => message!("grid-rule-skip", action),
            });
        }
    }

    if rules.skips_every_step() {
        let counts: bool = rules
            .endings
            .iter()
            .any(|ending| matches!(ending.criterion, Criterion::Most));
        sentences.push(message!("grid-rule-no-moves", counts));
    }
    sentences
}

fn is_alike(one: &StepRule, other: &StepRule) -> bool {
    one.moved == other.moved && one.placed == other.placed && one.if_stuck == other.if_stuck
}

/// `a, then b, and then c`.
fn in_sequence(actions: &[Message]) -> Message {
    let Some((last, earlier)) = actions.split_last() else {
        return Message::verbatim("");
    };
    let then = |earlier: Message, next: Message| message!("grid-then", earlier, next);
    match earlier.iter().cloned().reduce(then) {
        Some(earlier) => message!("grid-and-then", earlier, last),
        None => last.clone(),
    }
}

/// What a step lets a player do, such as `move a soldier`.
pub(super) fn action(namer: Namer<'_>, step: &StepRule) -> Message {
    let named = |pieces: &[usize]| pieces.iter().map(|&piece| namer.one(piece)).collect();
    either_action(named(&step.moved), named(&step.placed))
}

/// The same, with the pieces that one player has.
pub(crate) fn action_for(namer: Namer<'_>, step: &StepRule, player: Player) -> Message {
    let named = |pieces: &[usize]| -> Vec<Message> {
        let kinds = namer.rules.kinds_for(pieces, player).into_iter();
        kinds.map(|kind| namer.one_of_kind(kind)).collect()
    };
    let moved: Vec<Message> = named(&step.moved);
    let placed: Vec<Message> = named(&step.placed);
    if moved.is_empty() && placed.is_empty() {
        return action(namer, step);
    }
    either_action(moved, placed)
}

fn either_action(moved: Vec<Message>, placed: Vec<Message>) -> Message {
    let mut actions: Vec<Message> = Vec::new();
    if !placed.is_empty() {
        actions.push(message!("grid-action-place", pieces = Message::either(placed)));
    }
    if !moved.is_empty() {
        actions.push(message!("grid-action-move", pieces = Message::either(moved)));
    }
    Message::either(actions)
}

/// The host's phases.
pub(crate) fn phases(namer: Namer<'_>) -> Vec<Phase> {
    namer.rules.phases().duties().map(|duty| phase(namer, duty)).collect()
}

fn phase(namer: Namer<'_>, duty: Duty) -> Phase {
    let steps: &[StepRule] = &namer.rules.steps;
    let name: Message = match duty {
        Duty::Step(0) => message!("game-whole-turn"),
        Duty::Step(step) => message!("grid-phase-step", number = step + 1),
        Duty::Chain(step) => message!("grid-phase-chain", number = step + 1),
        Duty::Pass => message!("grid-pass"),
    };
    let due = |player: Option<Player>| match (duty, player) {
        (Duty::Step(step), None) => action(namer, &steps[step]),
        (Duty::Step(step), Some(player)) => action_for(namer, &steps[step], player),
        (Duty::Chain(_), _) => message!("grid-action-chain"),
        (Duty::Pass, _) => message!("grid-action-pass"),
    };
    let prompt = |mover: Player| {
        message!(
            "grid-prompt",
            player = namer.voice.side(mover),
            action = due(Some(mover))
        )
    };

    let mut phase = Phase::new(namer.voice.say(&name), namer.voice.say(&due(None)));
    phase.hidden = !matches!(duty, Duty::Step(_));
    phase.with_prompts(|mover| namer.voice.say(&prompt(mover)))
}
