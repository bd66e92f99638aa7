//! The game as the host sees it. Here faults and refusals, which are values elsewhere, become text.

use crate::deciding::deciding_pieces;
use crate::describe::drawing;
use crate::geometry::Geometry;
use crate::limits::MOST_TURNS;
use crate::machine::{Overflow, Referee, StepAccount, compile};
use crate::names::{CATALOGUE, Namer};
use crate::prose;
use crate::reading::{ReadOptions, read};
use crate::rulebook::{Criterion, Distance, Duty, Gait, Rulebook};
use crate::symmetry::{GameSymmetries, symmetries};
use crate::table::table_for;
use crate::text::{TriedStep, TurnNotation, read_position, write_position};
use std::sync::Arc;
use tablas_game_text::Voice;
use tablas_plugin::{
    Description, Ending, Evaluation, Fault, GameRules, Gesture, LONGEST_TURN, Motion, OptionRemark, Options, Overlay,
    Playout, SearchHint, Setup, Site, Status, Step, StepPlayout, Steps, Table, Tactics, Turns, Wording,
};
use tablas_text::{Message, message};

/// With more turns than this at the start, alpha-beta cannot look far enough ahead.
const MOST_TURNS_FOR_ALPHA_BETA: usize = 500;

/// The answer to [`Plugin::open_in`](tablas_plugin::Plugin::open_in). It refuses with the first mistake.
pub(crate) fn open(options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
    let voice = Voice::new(&CATALOGUE, wording);
    let ReadOptions { rules, mistakes, .. } = read(options);
    if let Some(mistake) = mistakes.into_iter().next() {
        let OptionRemark { path, message, .. } = mistake.into_remark(&voice);
        return Err(format!("{path}: {message}"));
    }

    let referee: Arc<dyn Referee> = compile(&rules).into();
    Ok(Box::new(GridGame {
        search: search_for(&rules, &*referee),
        options: options.clone(),
        rules,
        referee,
        voice,
    }))
}

/// Random games tell well who will join two areas, and cope with very many turns. Elsewhere alpha-beta is stronger.
fn search_for(rules: &Rulebook, referee: &dyn Referee) -> SearchHint {
    let joins: bool = rules
        .endings
        .iter()
        .any(|ending| matches!(ending.criterion, Criterion::Joins(_)));
    let whole_turn = Setup::new(rules.start.pieces.clone(), rules.start.mover);
    let start: Option<Vec<u64>> = referee.state_of(rules, &whole_turn);
    let is_wide: bool = start.is_some_and(|start| referee.check_turns(&start, MOST_TURNS_FOR_ALPHA_BETA).is_err());
    if joins || is_wide {
        SearchHint::MonteCarlo
    } else {
        SearchHint::AlphaBeta
    }
}

/// Why the turns from a position cannot be listed.
pub(crate) fn overflow_message(overflow: Overflow) -> Message {
    match overflow {
        Overflow::Turns => message!("grid-mistake-too-many-turns", most = MOST_TURNS),
        Overflow::Steps => message!("grid-mistake-turn-too-long", most = LONGEST_TURN),
    }
}

struct GridGame {
    options: Options,
    rules: Rulebook,
    referee: Arc<dyn Referee>,
    search: SearchHint,
    voice: Voice,
}

impl GridGame {
    fn namer(&self) -> Namer<'_> {
        Namer {
            rules: &self.rules,
            voice: &self.voice,
        }
    }

    fn notation(&self) -> TurnNotation<'_> {
        TurnNotation {
            namer: self.namer(),
            referee: &*self.referee,
        }
    }

    fn fault(&self, message: Message, sites: Vec<Site>) -> Vec<Fault> {
        vec![Fault::new(self.voice.say(&message), sites)]
    }

    /// Whether every piece that moves slides as far as it can.
    fn slides(&self) -> bool {
        let is_slide = |gait: &Gait| {
            matches!(
                gait,
                Gait::Along {
                    distance: Distance::Farthest,
                    ..
                }
            )
        };
        let mut ways = self.rules.moves_in_play().peekable();
        ways.peek().is_some() && ways.all(|way| is_slide(&way.gait)) && !self.rules.geometry.wraps()
    }
}

impl GameRules for GridGame {
    fn describe(&self) -> Description {
        let namer: Namer<'_> = self.namer();
        let ending = |reason: &str| Ending::new(reason, self.voice.say(&prose::reason_text(namer, reason)));
        let GameSymmetries { plain, colour_swap } = symmetries(&self.rules);

        let mut board: Description = drawing(namer);
        board.words = self.referee.words();
        board.phases = prose::phases(namer);
        board.endings = self.rules.reasons().into_iter().map(ending).collect();
        board.symmetries = plain;
        board.colour_swap = colour_swap;
        board.rules = prose::paragraphs(namer)
            .iter()
            .map(|rule| self.voice.say(rule))
            .collect();
        board.slides = self.slides();
        board.search = self.search;
        board.slow_tactics = true;
        board
    }

    fn start(&self) -> Setup {
        self.rules.start.clone()
    }

    fn status(&self, state: &[u64]) -> Status {
        self.referee.status(state)
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
        self.referee.steps(state, out);
    }

    fn play(&self, state: &mut [u64], step: Step) {
        self.referee.play(state, step);
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        self.referee.turns(state, out);
    }

    fn read_position(&self, text: &str) -> Result<Setup, String> {
        read_position(&self.rules, text).map_err(|error| self.voice.say(&error))
    }

    fn write_position(&self, setup: &Setup) -> String {
        write_position(&self.rules, setup)
    }

    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
        let mut setup: Setup = setup.clone();
        if self.rules.phases().duty(setup.phase) == Duty::Pass {
            setup.phase = 0;
        }
        let Some(state) = self.referee.state_of(&self.rules, &setup) else {
            return Err(self.fault(message!("grid-fault-chain"), setup.focus.into_iter().collect()));
        };
        match self.referee.check_turns(&state, MOST_TURNS) {
            Ok(()) => Ok(state),
            Err(overflow) => Err(self.fault(overflow_message(overflow), Vec::new())),
        }
    }

    fn setup(&self, state: &[u64]) -> Setup {
        self.referee.setup_of(state)
    }

    fn write_turn(&self, state: &[u64], steps: &[Step]) -> String {
        self.notation().write(state, steps)
    }

    fn read_turn(&self, state: &[u64], text: &str) -> Result<Vec<Step>, String> {
        self.notation()
            .read(state, text)
            .map_err(|reason| self.voice.say(&reason))
    }

    fn gesture(&self, state: &[u64], step: Step) -> Gesture {
        let geometry: &Geometry = &self.rules.geometry;
        let Some(StepAccount {
            kind,
            from,
            to,
            shoved_to,
            ..
        }) = self.referee.account(state, step)
        else {
            return Gesture::button(step, self.voice.say(&message!("grid-pass")));
        };
        let to: Site = geometry.site(to);
        let Some(from) = from else {
            let mut gesture = Gesture::placing(step, to);
            gesture.kind = self.notation().names_placed_kinds(state).then_some(kind);
            return gesture;
        };

        let mut gesture = Gesture::moving(step, geometry.site(from), to);
        gesture.motions.extend(shoved_to.map(|beyond| Motion {
            from: Some(to),
            to: geometry.site(beyond),
        }));
        gesture
    }

    fn why_not(&self, state: &[u64], clicks: &[Site]) -> String {
        let cells: Vec<u32> = clicks.iter().map(|&site| self.rules.geometry.cell_of(site)).collect();
        let attempt = TriedStep::new(self.namer(), &*self.referee, state);
        self.voice.say(&match cells[..] {
            [from, to, ..] => attempt.why_not_moved(from, to),
            [cell] => attempt.why_not_at(cell, None),
            [] => attempt.what_is_due(),
        })
    }

    fn overlay(&self, setup: &Setup, _selected: Option<Site>) -> Overlay {
        let mut overlay = Overlay::default();
        overlay.group = deciding_pieces(&self.rules, &*self.referee, setup);
        overlay
    }

    fn evaluation(&self) -> Option<&dyn Evaluation> {
        Some(&*self.referee)
    }

    fn tactics(&self) -> Option<&dyn Tactics> {
        Some(&*self.referee)
    }

    fn playout(&self) -> Option<&dyn Playout> {
        Some(&*self.referee)
    }

    fn step_playout(&self) -> Option<&dyn StepPlayout> {
        Some(&*self.referee)
    }

    fn table(&self, start: &[u64]) -> Option<Box<dyn Table>> {
        table_for(&self.options, &self.rules, &self.referee, start)
    }
}
