//! The figures in plain words, claiming no more than their intervals allow.

use super::stats::{Share, Summary};
use crate::verdict::value_in_words;
use std::collections::BTreeSet;
use tablas_rules::Player;

/// Fewer games than this support no claim.
const FEWEST: usize = 20;

/// What can be said of one variant, a sentence each. A proof comes first.
pub fn findings(summary: &Summary) -> Vec<String> {
    let proof = summary.proof.map(|(mover, value)| {
        format!(
            "Proven: {}. The games below are only a sample.",
            value_in_words(value, mover)
        )
    });
    let mut findings: Vec<String> = proof.into_iter().collect();
    let (balance, level) = (summary.balance(), summary.level);
    let [low, high] = balance.interval();
    let lead = |player: Player| {
        let share = Share {
            count: summary.wins[player.index()] as f64,
            ..balance
        };
        format!("At level {level}, {player} has the edge, with {share} of the decided games.")
    };
    findings.push(match () {
        () if balance.total < FEWEST => "Too few games were decided to say whether it is fair.".to_owned(),
        () if low > 0.5 => lead(Player::White),
        () if high < 0.5 => lead(Player::Black),
        () if low >= 0.45 && high <= 0.55 => {
            format!("At level {level} it is close to fair: White won {balance} of the decided games.")
        }
        () => format!(
            "At level {level}, neither side is shown to have the edge: White won {balance} of the decided games."
        ),
    });
    let ([strong, weak], skill) = summary.skill;
    if skill.total >= FEWEST / 2 && skill.interval()[0] > 0.5 {
        findings.push(format!(
            "Skill pays: level {strong} took {skill} of the points from level {weak}."
        ));
    }
    if summary.games >= FEWEST && summary.distinct * 2 < summary.games {
        findings.push("Most games were copies of others, so the intervals describe few lines of play.".to_owned());
    }
    findings
}

/// How the variants differ, a sentence each. A difference counts only where two intervals do not overlap.
pub fn compare(summaries: &[Summary]) -> Vec<String> {
    let summaries: Vec<&Summary> = summaries.iter().filter(|summary| summary.games >= FEWEST).collect();
    if summaries.len() < 2 {
        return vec![format!("A comparison needs {FEWEST} games of each.")];
    }
    let extremes = |measure: &dyn Fn(&Summary) -> f64| {
        let mut sorted = summaries.clone();
        sorted.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
        (sorted[sorted.len() - 1], sorted[0])
    };
    let differ = |what: &str, share: &dyn Fn(&Summary) -> Share| {
        let (most, least) = extremes(&|summary| share(summary).fraction());
        let (high, low) = (share(most), share(least));
        high.exceeds(low)
            .then(|| format!("{what} in {}, {high}, than in {}, {low}.", most.label, least.label))
    };
    let mut sentences: Vec<String> = differ("White wins more of the decided games", &Summary::balance)
        .into_iter()
        .collect();
    for reason in summaries
        .iter()
        .flat_map(|summary| summary.endings.keys())
        .collect::<BTreeSet<_>>()
    {
        let share = |summary: &Summary| summary.share(summary.endings.get(reason).copied().unwrap_or(0));
        sentences.extend(differ(&format!("More games end by {reason}"), &share));
    }
    sentences.extend(differ("The stronger player scores more", &|summary| summary.skill.1));
    let (longest, shortest) = extremes(&|summary| summary.mean_turns().0);
    let ((long, long_margin), (short, short_margin)) = (longest.mean_turns(), shortest.mean_turns());
    if long - long_margin > short + short_margin {
        sentences.push(format!(
            "Games are longer in {}, {long:.1} turns, than in {}, {short:.1}.",
            longest.label, shortest.label
        ));
    }
    if sentences.is_empty() {
        sentences.push("These games show no difference that chance could not explain.".to_owned());
    }
    sentences
}
