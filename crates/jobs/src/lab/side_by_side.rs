//! The lab's main figures as a table.

use crate::lab::comparison::endings_of;
use crate::lab::summary::{Average, NamedRun, Skill, Summary};
use crate::lab::survey::Survey;
use tablas_rules::Player;
use tablas_text::{Message, Say, message};

/// Rows of cells. The first row and the first column are headings.
pub type FigureRows = Vec<Vec<Message>>;

/// Tables with a column for each run that has games. Several variants at several levels would be too wide for one, so
/// each of those has its own.
pub fn side_by_side(survey: &Survey) -> Vec<FigureRows> {
    if survey.series().len() < 2 || !survey.has_several_levels() {
        return Vec::from_iter(table_of(Message::verbatim(""), &survey.named_runs()));
    }
    let tables = survey
        .series()
        .iter()
        .filter_map(|series| table_of(series.title().clone(), &series.runs_by_level()));
    tables.collect()
}

/// The sides have the names that the first variant gives them.
fn table_of(corner: Message, named: &[NamedRun]) -> Option<FigureRows> {
    let runs: Vec<&NamedRun> = named.iter().filter(|run| run.summary.games > 0).collect();
    let first: &Summary = &runs.first()?.summary;
    let names = runs.iter().map(|run| run.name.clone());
    let mut table = FigureTable {
        runs: &runs,
        rows: vec![std::iter::once(corner).chain(names).collect()],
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
    if runs.iter().all(|run| run.summary.level() == first.level()) {
        table.add(message!("lab-row-skill", stronger, weaker), |summary| {
            summary.skill.points
        });
    } else {
        // Below level 2 there is none two lower, so those runs have a stronger player's score, which is not theirs.
        table.add(message!("lab-row-stronger-player"), |summary| {
            let is_own: bool = summary.skill.stronger == summary.level();
            if is_own {
                summary.skill.points.message()
            } else {
                Message::verbatim("–")
            }
        });
    }

    for (id, ending) in endings_of(&runs) {
        table.add(message!("lab-row-ending", ending), |summary| {
            summary.share_of_ending(id)
        });
    }
    Some(table.rows)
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
    rows: FigureRows,
}

impl FigureTable<'_> {
    fn add<T: Say>(&mut self, heading: Message, cell: impl Fn(&Summary) -> T) {
        let mut row: Vec<Message> = vec![heading];
        row.extend(self.runs.iter().map(|run| cell(&run.summary).message()));
        self.rows.push(row);
    }
}
