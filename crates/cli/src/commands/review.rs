//! `review`.

use crate::arguments::commands::ReviewFlags;
use crate::error::CommandError;
use crate::session::Session;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;
use tablas_engine::{Mistake, Reviewed, Verdict};
use tablas_files::Problem;
use tablas_jobs::{Effort, Request, ReviewExtent, ReviewRequest, value_json, verdict_message};
use tablas_record::{Node, NodeId, Record};
use tablas_rules::Player;
use tablas_text::{Message, message};

pub(crate) fn review(session: &Session<'_>, flags: &ReviewFlags) -> Result<(), CommandError> {
    let record: Record = session.game(&flags.game).record()?;
    let Some(first) = record.start().main_child() else {
        let name: String = flags.game.variant.clone();
        return Err(CommandError::NothingToReview { name });
    };
    let effort = Effort {
        time: flags.time,
        nodes: flags.nodes,
        ..flags.work.effort()
    };
    let request = ReviewRequest::new(Arc::new(record.clone()), ReviewExtent::WholeGame, effort);
    let positions: Vec<Reviewed> = session.run_with_progress(Request::Review(request))?;

    let hurried: usize = positions.iter().filter(|position| position.is_hurried).count();
    if hurried > 0 {
        let warning: Message = message!("cli-review-hurried", turns = hurried);
        session.console().warn(Problem::new(warning));
    }

    let game = ReviewedGame {
        record: &record,
        positions: positions.iter().map(|position| (position.node, position)).collect(),
    };
    let turns: Vec<Value> = game.line_json(first);
    session.console().result(json!({ "turns": turns }), game.in_words())
}

struct ReviewedGame<'a> {
    record: &'a Record,
    positions: BTreeMap<NodeId, &'a Reviewed>,
}

impl ReviewedGame<'_> {
    /// The turns from `first` on, each with the side lines that stand in its place.
    fn line_json(&self, first: NodeId) -> Vec<Value> {
        let mut turns: Vec<Value> = Vec::new();
        for id in [first].into_iter().chain(self.record.line_after(first)) {
            let node: &Node = self.record.node(id);
            let side_lines: Vec<Vec<Value>> = self.side_lines_json(id);
            // A resignation has no verdict, and is listed only to carry side lines.
            let mut turn: Value = match self.positions.get(&id) {
                Some(position) => self.turn_json(position),
                None if side_lines.is_empty() => continue,
                None => json!({ "number": node.depth(), "turn": node.name(), "mistake": false }),
            };
            if !side_lines.is_empty() {
                turn["side_lines"] = json!(side_lines);
            }
            turns.push(turn);
        }
        turns
    }

    fn side_lines_json(&self, id: NodeId) -> Vec<Vec<Value>> {
        match self.record.siblings(id) {
            [main, others @ ..] if *main == id => {
                let lines = others.iter().map(|&first| self.line_json(first));
                lines.filter(|line| !line.is_empty()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn turn_json(&self, position: &Reviewed) -> Value {
        let node: &Node = self.record.node(position.node);
        let mistake: Option<&Mistake> = position.mistake.as_ref();
        let mut json: Value = json!({
            "number": node.depth(),
            "player": self.player_of(node).map(Player::id),
            "turn": node.name(),
            "mistake": mistake.is_some(),
            "better": mistake.map(|mistake| &mistake.name),
            "hurried": position.is_hurried,
            "for_white": position.for_white(),
        });
        if let Verdict::Proven(value) = position.verdict {
            json["proof"] = value_json(Some(value));
            json["proof"]["player"] = json!(position.mover.id());
        }
        json
    }

    fn player_of(&self, node: &Node) -> Option<Player> {
        self.record.node(node.parent()?).turn().status.mover()
    }

    /// A line for each mistake, in the order of writing, and then their count.
    fn in_words(&self) -> Message {
        let mut lines: Vec<Message> = Vec::new();
        for position in self.record.nodes().iter().filter_map(|id| self.positions.get(id)) {
            if let Some(mistake) = &position.mistake {
                lines.push(self.mistake_in_words(position, mistake));
            }
        }
        let turns: usize = self.positions.len().saturating_sub(1);
        lines.push(message!("cli-review-count", mistakes = lines.len(), turns));
        Message::joined("\n", lines)
    }

    fn mistake_in_words(&self, position: &Reviewed, mistake: &Mistake) -> Message {
        let node: &Node = self.record.node(position.node);
        let turn: String = node.numbered_name();
        let better: &str = &mistake.name;
        let verdict: Message = match node.outcome() {
            Some(outcome) => outcome.message(self.record.variant()),
            None => verdict_message(self.record.variant(), position.verdict, position.mover),
        };
        let line: Message = if mistake.is_proven {
            message!("cli-review-mistake", turn, better, verdict)
        } else {
            message!("cli-review-likely-mistake", turn, better, verdict)
        };
        if node.is_in_side_line() {
            message!("cli-review-in-side-line", line)
        } else {
            line
        }
    }
}
