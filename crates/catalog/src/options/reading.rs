//! From the settings under `[rules]` to a plugin's options, and to all their problems.

use super::merge::OptionMerger;
use super::review::{has_lost_its_names, is_an_echo, problem_of};
use super::shape::ShapeReader;
use super::stated::StatedRules;
use crate::checker::SettingChecker;
use crate::layer::Layer;
use crate::setting::Section;
use std::sync::Arc;
use tablas_files::{KeyKind, Problem, TomlEntry};
use tablas_loader::{Game, LoadedPlugin, WordedRemark};
use tablas_rules::{OptionSpec, Options};
use tablas_text::message;

/// Finding a problem's line takes a pass over the text, so more than this many are left in the order found.
const MOST_SORTED: usize = 500;

pub(crate) struct OptionsReading {
    pub stated: StatedRules,
    /// Whether every value that was stated could be read, and the plugin found no mistake.
    pub is_sound: bool,
    /// Whether the plugin has said that these options make no game.
    pub is_refused: bool,
    /// Whether an option was asked for that the plugin lacks, and spelling the rules out would give more.
    pub outgrows_plugin: bool,
}

/// `chain` is the variant's file and then its ancestors.
pub(crate) fn read_options(
    checker: &mut SettingChecker<'_>,
    chain: &[Arc<Layer>],
    plugin: &Arc<LoadedPlugin>,
) -> OptionsReading {
    let specs: &[OptionSpec] = &plugin.manifest().options;
    let (mut problems, outgrows_plugin) = unknown_options(checker, plugin);

    let mut merger = OptionMerger::default();
    let entries: Vec<Option<TomlEntry>> = specs.iter().map(|spec| merger.option(chain, spec)).collect();
    let mut reader = ShapeReader::default();
    let options: Options = read_all(&mut reader, specs, &entries);
    problems.append(&mut merger.warnings);
    problems.append(&mut reader.problems);

    let mut is_sound: bool = reader.spoiled.is_empty();
    let mut is_refused: bool = false;
    let has_own_start: bool = checker
        .find(Section::Start, "position")
        .is_some_and(|given| given.setting.entry.text().is_ok_and(|text| !text.trim().is_empty()));
    let lacks_names: bool = specs.iter().any(|spec| has_lost_its_names(spec, &reader.spoiled));
    for worded in review(checker, plugin, &options) {
        let WordedRemark { remark, .. } = &worded;
        if remark.is_about_start && has_own_start {
            continue;
        }
        is_sound &= remark.is_warning;
        is_refused |= !remark.is_warning && !remark.is_about_start;
        if !lacks_names && !is_an_echo(remark, &reader.spoiled) {
            problems.push(problem_of(worded, &reader, &checker.file_name()));
        }
    }
    report(checker, chain, problems);

    let of_parents = |spec: &OptionSpec| OptionMerger::default().option(&chain[1..], spec);
    let parents_entries: Vec<Option<TomlEntry>> = specs.iter().map(of_parents).collect();
    let mut parents_reader = ShapeReader::default();
    let inherited: Options = read_all(&mut parents_reader, specs, &parents_entries);
    OptionsReading {
        stated: StatedRules::new(plugin.clone(), options, inherited, parents_reader.bare_lists),
        is_sound,
        is_refused,
        outgrows_plugin,
    }
}

fn read_all<'a>(reader: &mut ShapeReader<'a>, specs: &[OptionSpec], entries: &'a [Option<TomlEntry>]) -> Options {
    let read = |(spec, entry): (&OptionSpec, &'a Option<TomlEntry>)| {
        Some((spec.name.clone(), reader.option(entry.as_ref()?, spec)?))
    };
    Options(specs.iter().zip(entries).filter_map(read).collect())
}

/// The problems with keys that are no options, and whether spelling the rules out is offered for one of them.
fn unknown_options(checker: &SettingChecker<'_>, plugin: &Arc<LoadedPlugin>) -> (Vec<Problem>, bool) {
    let names: Vec<&str> = plugin
        .manifest()
        .options
        .iter()
        .map(|spec| spec.name.as_str())
        .collect();
    let unknown: Vec<&TomlEntry> = checker
        .entries(Section::Rules)
        .filter(|entry| !names.contains(&&*entry.key))
        .collect();
    let mut problems: Vec<Problem> = unknown
        .iter()
        .map(|entry| checker.stray(entry, KeyKind::Option, &names))
        .collect();

    let lacking: Option<usize> = unknown.iter().position(|entry| !checker.belongs_elsewhere(entry));
    let Some(first) = lacking.filter(|_| can_spell_out(plugin)) else {
        return (problems, false);
    };
    problems[first] = problems[first].clone().help(message!("variant-spell-out-help"));
    (problems, true)
}

fn can_spell_out(plugin: &Arc<LoadedPlugin>) -> bool {
    let Ok(game) = Game::open(plugin, &Options::default()) else {
        return false;
    };
    game.start()
        .and_then(|start| game.spelled_out(&start))
        .is_ok_and(|spelled| spelled.is_some())
}

fn review(checker: &mut SettingChecker<'_>, plugin: &LoadedPlugin, options: &Options) -> Vec<WordedRemark> {
    plugin.authoring().review(options).unwrap_or_else(|failure| {
        checker.report(Problem::new(failure));
        Vec::new()
    })
}

/// Reports problems file by file, and line by line.
fn report(checker: &mut SettingChecker<'_>, chain: &[Arc<Layer>], mut problems: Vec<Problem>) {
    let depth_of = |problem: &Problem| chain.iter().position(|layer| problem.is_in(layer.text())).unwrap_or(0);
    if problems.len() <= MOST_SORTED {
        problems.sort_by_cached_key(|problem| (depth_of(problem), problem.line()));
    }
    for problem in problems {
        let depth: usize = depth_of(&problem);
        checker.report_in((depth > 0).then(|| &*chain[depth]), problem);
    }
}
