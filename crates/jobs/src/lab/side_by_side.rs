//! The lab's main figures as a table.

use crate::lab::comparison::endings_of;
use crate::lab::summary::{Average, NamedRun, Skill, Summary};
use crate::lab::survey::Survey;
use tablas_rules::Player;
use tablas_text::{Message, Say, message};

/// The rows of a table with a column for each run that has games. The first row and the first column are headings.
///
/// The sides have the names that the first variant gives them.
pub fn side_by_side(survey: &Survey) -> Vec<Vec<Message>> {
    let named: Vec<NamedRun> = survey.named_runs();
    let runs: Vec<&NamedRun> = named.iter().filter(|run| run.summary.games > 0).collect();
    let Some(first) = runs.first().map(|run| &run.summary) else {
        return Vec::new();
    };
    let names = runs.iter().map(|run| run.name.clone());
    let mut table = FigureTable {
        runs: &runs,
        rows: vec![std::iter::once(Message::verbatim("")).chain(names).collect()],
    };

    table.add(message!("lab-row-games"), |summary| {
        message!("lab-cell-games", games = summary.games, distinct = summary.distinct)
    });
    for player in [Player::White, Player::Black] {
        let heading: Message = message!("lab-row-wins", player = first.variant.side(player));
        table.add(heading, |summary| summary.share(summary.wins_of(player)));
    }
    table.add(message!("lab-row-own-draws"), |summary| {
        summary.share(summary.draws().saturating_sub(summary.host_draws))
    });
    table.add(message!("lab-row-host-draws"), |summary| {
        summary.share(summary.host_draws)
    });
    table.add(message!("lab-row-length"), |summary| average(summary.length()));
    table.add(message!("lab-row-branching"), |summary| {
        Message::decimal(summary.branching, 1)
    });

    let Skill { stronger, weaker, .. } = first.skill;
    let heading: Message = if survey.has_several_levels() {
        message!("lab-row-stronger-player")
    } else {
        message!("lab-row-skill", stronger, weaker)
    };
    table.add(heading, |summary| summary.skill.points);

    for (id, ending) in endings_of(&runs) {
        table.add(message!("lab-row-ending", ending), |summary| {
            summary.share_of_ending(id)
        });
    }
    table.rows
}

fn average(Average { mean, margin }: Average) -> Message {
    // The sum of no numbers is a negative zero, which would be shown with its sign.
    Message::joined(
        " ± ",
        [Message::decimal(mean.abs(), 1), Message::decimal(margin.abs(), 1)],
    )
}

struct FigureTable<'a> {
    runs: &'a [&'a NamedRun],
    rows: Vec<Vec<Message>>,
}

impl FigureTable<'_> {
    fn add<T: Say>(&mut self, heading: Message, cell: impl Fn(&Summary) -> T) {
        let mut row: Vec<Message> = vec![heading];
        row.extend(self.runs.iter().map(|run| cell(&run.summary).message()));
        self.rows.push(row);
    }
}
