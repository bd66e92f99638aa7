//! What playing shows of a game from its own start: that it is over already, is too large, or seems never to end.

use crate::game::overflow_message;
use crate::limits::MOST_TURNS;
use crate::machine::{Referee, compile};
use crate::names::Namer;
use crate::prose::reason_text;
use crate::reading::Finding;
use crate::rulebook::Rulebook;
use crate::text::write_position;
use tablas_plugin::{OptionPath, Setup, Status};
use tablas_text::{Message, message};

/// So many random games are tried, until one ends.
const GAMES: u64 = 8;

/// A random game is given up after so many turns.
const LONGEST_GAME: u32 = 2_000;

/// The first game is stopped after so many turns from its start, to count the turns there. Games that grow beyond the
/// limit mostly do so as the pieces spread out.
const CHECKPOINTS: [u32; 3] = [1, 4, 16];

pub(super) fn findings(namer: Namer<'_>) -> Vec<Finding> {
    let rules: &Rulebook = namer.rules;
    let referee: Box<dyn Referee> = compile(rules);
    let Some(start) = referee.state_of(rules, &rules.start) else {
        return Vec::new();
    };

    let findings: Vec<Finding> = if let Status::Over { ending, .. } = referee.status(&start) {
        vec![over_at_start(namer, &referee.setup_of(&start), ending)]
    } else if let Err(overflow) = referee.check_turns(&start, MOST_TURNS) {
        vec![Finding::at(&OptionPath::of(["turn"]), overflow_message(overflow))]
    } else {
        let doubts = [
            outgrows_the_limit(rules, &*referee, &start),
            never_ends(&*referee, &start),
        ];
        doubts.into_iter().flatten().map(Finding::into_warning).collect()
    };
    findings
        .into_iter()
        .map(|finding| finding.on_key().about_start())
        .collect()
}

/// Points at the ending that holds, or else at the step that cannot be taken.
fn over_at_start(namer: Namer<'_>, setup: &Setup, ending: u8) -> Finding {
    let rules: &Rulebook = namer.rules;
    let reason: &str = rules.reasons()[usize::from(ending)];
    if rules.endings.iter().any(|ending| ending.name == reason) {
        let mistake: Message = message!("grid-mistake-over-at-start", ending = reason_text(namer, reason));
        return Finding::at(&OptionPath::of(["endings", reason]), mistake);
    }
    let due: usize = setup.phase.into();
    let stuck: Option<usize> = (due..rules.steps.len()).find(|&step| rules.steps[step].if_stuck.is_some());
    let path: OptionPath = OptionPath::of(["turn"]).index(stuck.unwrap_or(due));
    Finding::at(&path, message!("grid-mistake-stuck-at-start"))
}

fn outgrows_the_limit(rules: &Rulebook, referee: &dyn Referee, start: &[u64]) -> Option<Finding> {
    CHECKPOINTS.into_iter().find_map(|turns| {
        let mut state: Vec<u64> = start.to_vec();
        referee.play_out_by_steps(&mut state, 0, turns);
        referee.check_turns(&state, MOST_TURNS).err()?;
        let position: String = write_position(rules, &referee.setup_of(&state));
        let warning: Message = message!("grid-warning-too-many-turns", most = MOST_TURNS, position);
        Some(Finding::at(&OptionPath::of(["turn"]), warning))
    })
}

fn never_ends(referee: &dyn Referee, start: &[u64]) -> Option<Finding> {
    let goes_on = |seed: u64| {
        let (status, _) = referee.play_out_by_steps(&mut start.to_vec(), seed, LONGEST_GAME);
        status.mover().is_some()
    };
    let warning: Message = message!("grid-warning-endless", turns = LONGEST_GAME);
    (0..GAMES)
        .all(goes_on)
        .then(|| Finding::at(&OptionPath::of(["endings"]), warning))
}
