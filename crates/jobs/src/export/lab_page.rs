//! The lab's report, for somebody who does not have Tablas: the answers first, then the evidence, then each variant.

use crate::error::JobError;
use crate::export::html::{HtmlPage, PagePart, TextRole};
use crate::lab::charts::LabChart;
use crate::lab::game::LabGame;
use crate::lab::heat::HeatFilter;
use crate::lab::openings::{FirstTurn, opening_marks, surest_first};
use crate::lab::run::LabRun;
use crate::lab::side_by_side::side_by_side;
use crate::lab::summary::Summary;
use crate::lab::survey::{Series, Survey};
use std::sync::Arc;
use tablas_catalog::{Variant, edit};
use tablas_diagram::{Arrow, Marks, Scene, Theme, View, draw, heat_map};
use tablas_files::{Problem, file_stem_for};
use tablas_record::{Notation, Record};
use tablas_rules::{Motion, OptionValue, Setup, Step};
use tablas_text::{Language, Message, Say, message};

const CHART_WIDTH: f32 = 440.0;

/// The pixels of a board's cell. A browser scales it, but does not set very small type well.
const CELL: f32 = 56.0;

pub(super) fn report_page(runs: &[LabRun], language: Language) -> Result<String, JobError> {
    let survey = Survey::of(runs.iter().map(Summary::of).map(Arc::new));
    let title: Message = match survey.series() {
        [only] => message!("lab-is-it-fair", variant = only.title()),
        several => message!("report-title-of-several", count = several.len()),
    };

    let mut page = HtmlPage::new(&title, language);
    page.text(TextRole::Paragraph, &message!("report-introduction"));
    page.part(PagePart::Section, |page| {
        write_answers(page, &survey);
        Ok(())
    })?;
    page.part(PagePart::Section, |page| write_evidence(page, &survey))?;
    for series in survey.series() {
        if let Some(run) = runs.iter().find(|run| run.key() == series.leading_run().key) {
            page.part(PagePart::Section, |page| write_variant(page, series, run))?;
        }
    }
    page.text(TextRole::Note, &message!("report-method"));
    Ok(page.finish())
}

fn write_answers(page: &mut HtmlPage, survey: &Survey) {
    page.text(TextRole::Heading, &message!("report-verdict"));
    for series in survey.series() {
        if survey.series().len() > 1 {
            page.text(TextRole::Subheading, series.title());
        }
        page.text(TextRole::Note, &series.leading_run().rules_in_brief);
        for (index, finding) in series.findings().iter().enumerate() {
            let is_headline: bool = index < series.headline_count();
            page.text(
                if is_headline {
                    TextRole::Answer
                } else {
                    TextRole::Paragraph
                },
                finding,
            );
        }
    }

    let differences: Vec<Message> = survey.differences();
    if !differences.is_empty() {
        page.text(TextRole::Subheading, &message!("lab-differences"));
    }
    for difference in &differences {
        page.text(TextRole::Paragraph, difference);
    }
}

fn write_evidence(page: &mut HtmlPage, survey: &Survey) -> Result<(), JobError> {
    page.text(TextRole::Heading, &message!("lab-figures"));
    page.part(PagePart::Figures, |page| {
        for chart in LabChart::all_of(survey) {
            page.figure(chart.title(), chart.draw(CHART_WIDTH, Theme::Light, page.language()))?;
        }
        Ok(())
    })?;
    for table in side_by_side(survey) {
        page.table(&table);
    }
    page.text(TextRole::Note, &message!("lab-intervals"));
    Ok(())
}

/// `run` is the leading one of `series`.
fn write_variant(page: &mut HtmlPage, series: &Series, run: &LabRun) -> Result<(), JobError> {
    let variant: &Variant = run.variant();
    page.text(TextRole::Heading, series.title());
    page.text(TextRole::Note, run.rules_in_brief());
    page.text(TextRole::Note, variant.description());
    page.text(TextRole::Subheading, &message!("report-rules"));
    for paragraph in variant.rules_in_words() {
        page.text(TextRole::Paragraph, &paragraph);
    }

    let summary: &Summary = series.leading_run();
    page.text(
        TextRole::Subheading,
        &message!("report-at-level", level = summary.level()),
    );
    write_boards(page, run, summary)?;
    page.part(PagePart::Folded, |page| {
        page.text(TextRole::FoldedTitle, &message!("lab-first-turns"));
        page.table(&first_turn_rows(&summary.first_turns));
        Ok(())
    })?;
    if let Some(game) = typical_game(run) {
        write_sample(page, run, game)?;
    }
    write_file_and_runs(page, series, run)
}

fn write_boards(page: &mut HtmlPage, run: &LabRun, summary: &Summary) -> Result<(), JobError> {
    let language: Language = page.language();
    let best_turns: Marks = opening_marks(
        &summary.first_turns,
        surest_first(&summary.first_turns).first().copied(),
    );
    let has_numbers: bool = !best_turns.badges.is_empty();
    page.part(PagePart::Figures, |page| {
        page.figure(&message!("report-start"), board(run.start(), best_turns, language)?)?;
        let uses: Vec<f32> = summary.heat.per_game(HeatFilter::default());
        let heat: Scene = heat_map(run.variant(), &uses, &View::default(), language);
        page.figure(&message!("report-heat"), heat.scaled(CELL))
    })?;
    if has_numbers {
        page.text(TextRole::Note, &message!("lab-numbers-on-board"));
    }
    Ok(())
}

fn write_sample(page: &mut HtmlPage, run: &LabRun, game: &LabGame) -> Result<(), JobError> {
    let record: Record = run.record_of(game)?;
    page.text(TextRole::Subheading, &message!("report-sample-game"));
    page.part(PagePart::Figures, |page| {
        page.text(TextRole::Listing, &record.write_list());
        let end: Scene = board(&record, last_turn_of(&record)?, page.language())?;
        page.figure(&run.outcome_of(game), end)
    })
}

fn board(game: &Record, mut marks: Marks, language: Language) -> Result<Scene, JobError> {
    let variant: &Variant = game.variant();
    let setup: Setup = variant.game().setup(game.state())?;
    marks.overlay = variant.game().overlay(&setup, None)?;
    Ok(draw(variant, &setup, &View::default(), &marks, language)
        .scene
        .scaled(CELL))
}

fn last_turn_of(game: &Record) -> Result<Marks, JobError> {
    let mut marks = Marks::default();
    if let [.., before, last] = game.line()[..] {
        let steps: &[Step] = &game.node(last).turn().steps;
        let motions: Vec<Motion> = game.variant().game().main_motions(game.node(before).state(), steps)?;
        marks.arrows = Arrow::along(&motions, 1.0).collect();
    }
    Ok(marks)
}

/// The game of middling length among those that somebody won, or among all if none was won.
///
/// A run from another revision of the rules has none, since its games may not be legal now.
fn typical_game(run: &LabRun) -> Option<&LabGame> {
    if run.maker().revision != run.variant().game().plugin().manifest().revision {
        return None;
    }
    let mut games: Vec<&LabGame> = run.games_between_equals();
    if games.iter().any(|game| game.winner.is_some()) {
        games.retain(|game| game.winner.is_some());
    }
    games.sort_by_key(|game| (game.turns.len(), game.number));
    games.get(games.len() / 2).copied()
}

fn first_turn_rows(turns: &[FirstTurn]) -> Vec<Vec<Message>> {
    let headings: Vec<Message> = vec![
        message!("lab-column-turn"),
        message!("lab-column-points"),
        message!("lab-row-games"),
    ];
    let row_of = |turn: &FirstTurn| vec![turn.name.message(), turn.points_in_words(), turn.points.total.message()];
    std::iter::once(headings).chain(turns.iter().map(row_of)).collect()
}

fn write_file_and_runs(page: &mut HtmlPage, series: &Series, run: &LabRun) -> Result<(), JobError> {
    // The run's number keeps apart two variants whose names make the same stem.
    let stem: String = file_stem_for(run.variant().name().get(page.language()));
    let file_name: String = format!("{stem}-{}.toml", run.key().number);
    let file: String = variant_file(run)?;
    page.text(TextRole::Subheading, &message!("report-variant-file"));
    page.text(TextRole::Listing, &file);
    page.download(&message!("report-download", file = file_name), &file_name, &file);

    page.text(TextRole::Subheading, &message!("report-runs"));
    let mut commands: Vec<String> = Vec::new();
    for summary in series.runs().iter().filter(|summary| summary.games > 0) {
        page.text(TextRole::Note, &summary.provenance());
        let (level, games, seed) = (summary.level(), summary.games, summary.key.seed);
        commands.push(format!(
            "tablas lab {file_name} --level {level} --games {games} --seed {seed}"
        ));
    }
    // Turns that led to the start count towards the draws, and a variant's file cannot hold them.
    if run.start().here().depth() == 0 {
        page.text(TextRole::Paragraph, &message!("report-repeat"));
        page.text(TextRole::Listing, &commands.join("\n"));
    }
    Ok(())
}

/// The variant as one file, which starts where the run's games do.
fn variant_file(run: &LabRun) -> Result<String, JobError> {
    let variant: &Variant = run.variant();
    if run.start().state() == variant.start() {
        return Ok(variant.export());
    }
    let position = OptionValue::Text(variant.game().write_state(run.start().state())?);
    Ok(edit(&variant.export(), "start.position", Some(&position)).map_err(Problem::new)?)
}
