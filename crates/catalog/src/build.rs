//! From a file and its ancestors to a variant, or to all their problems.

use crate::ancestry::Ancestry;
use crate::checker::SettingChecker;
use crate::draws::Draws;
use crate::inheritance::{SettingInForce, settings_in_force};
use crate::layer::Layer;
use crate::look::Look;
use crate::mistake::VariantMistake;
use crate::names::{MenuText, read_pieces, read_sides};
use crate::resolved::Resolved;
use crate::setting::Section;
use crate::start::StartPosition;
use crate::variant::Variant;
use std::path::Path;
use std::sync::Arc;
use tablas_files::{KeyKind, Problem, ProblemList, TomlEntry, did_you_mean, same_word};
use tablas_loader::{Game, LoadedPlugin, PluginRegistry, VariantNames};
use tablas_rules::{Domain, Kind, OptionSpec, OptionValue, Options};
use tablas_text::message;

/// Reads as much as can be read, so that every problem is told at once.
pub(crate) fn build(plugins: &PluginRegistry, ancestry: Ancestry) -> Resolved {
    let Ancestry {
        chain,
        problems,
        warnings,
    } = ancestry;
    let own: &Layer = &chain[0];
    let settings: Vec<SettingInForce<'_>> = settings_in_force(&chain);

    let mut checker = SettingChecker::new(own, &settings);
    for problem in problems.iter().chain(own.problems()) {
        checker.report(problem.clone());
    }
    for ancestor in &chain[1..] {
        for problem in ancestor.problems() {
            checker.report_in(Some(ancestor), problem.clone());
        }
    }

    let plugin: Option<Arc<LoadedPlugin>> = find_plugin(&mut checker, plugins);
    let result: Result<Arc<Variant>, ProblemList> = match read_variant(&mut checker, own.id(), plugin.as_ref()) {
        Some(variant) if !checker.has_problems() => Ok(Arc::new(variant)),
        _ => Err(checker.into_problems().into()),
    };

    let origins = settings
        .iter()
        .map(|stated| (stated.setting.path(), stated.stated_value()));
    let files = chain.iter().filter_map(|layer| layer.path());
    Resolved {
        result,
        plugin,
        origins: origins.collect(),
        files: files.map(Path::to_owned).collect(),
        warnings,
    }
}

fn find_plugin(checker: &mut SettingChecker<'_>, plugins: &PluginRegistry) -> Option<Arc<LoadedPlugin>> {
    let ids: Vec<&str> = plugins
        .loaded()
        .iter()
        .map(|plugin| plugin.manifest().id.as_str())
        .collect();
    let Some(SettingInForce { setting, ancestor }) = checker.find(Section::Top, "plugin") else {
        // Any other problem so far may be what hides the plugin.
        if !checker.has_problems() {
            let problem = Problem::new(VariantMistake::NoRules {
                file: checker.file_name(),
            });
            let example: &str = ids.first().unwrap_or(&"…");
            checker.report(problem.help(message!("variant-without-rules-help", example)));
        }
        return None;
    };

    let id: &str = setting.entry.text().unwrap_or("");
    let Some(plugin) = plugins
        .loaded()
        .iter()
        .find(|plugin| same_word(&plugin.manifest().id, id))
    else {
        let problem: Problem = setting
            .entry
            .problem(VariantMistake::NoSuchPlugin { id: id.to_owned() });
        let problem: Problem = match did_you_mean(id, ids.iter().copied()) {
            Some(suggestion) => problem.help(suggestion),
            None => problem.help(message!("variant-plugin-not-found-help", ids)),
        };
        checker.report_in(ancestor, problem);
        return None;
    };
    checker.learn_options(&plugin.manifest().options);
    Some(plugin.clone())
}

fn read_variant(checker: &mut SettingChecker<'_>, id: &str, plugin: Option<&Arc<LoadedPlugin>>) -> Option<Variant> {
    let menu_text = MenuText::read(checker, id);
    let rules: Option<ReadRules> = plugin.and_then(|plugin| read_rules(checker, plugin));
    StartPosition::check_keys(checker);
    let draws = Draws::read(checker);
    let sides = read_sides(checker);

    // The rest needs a game.
    let ReadRules { game, has_all_options } = rules?;
    let kinds: &[Kind] = &game.board().kinds;
    let look = Look::read(checker, kinds);
    let pieces = read_pieces(checker, kinds);
    let game: Game = game.with_names(VariantNames { pieces, sides });

    // A position that does not fit a game with the wrong options is no news.
    if !has_all_options {
        return None;
    }
    let start: StartPosition = StartPosition::read(checker, &game)?;
    Some(Variant::new(id, menu_text, game, start, draws, look))
}

/// The game with those options whose values could be read.
struct ReadRules {
    game: Game,
    has_all_options: bool,
}

fn read_rules(checker: &mut SettingChecker<'_>, plugin: &Arc<LoadedPlugin>) -> Option<ReadRules> {
    let specs: &[OptionSpec] = &plugin.manifest().options;
    let names: Vec<&str> = specs.iter().map(|spec| spec.name.as_str()).collect();
    let mut options = Options::default();
    let mut options_stated: usize = 0;
    checker.each(Section::Rules, |checker, setting| {
        let Some(spec) = specs.iter().find(|spec| spec.name == setting.key()) else {
            return Err(checker.stray(&setting.entry, KeyKind::Option, &names));
        };
        options_stated += 1;
        let value: OptionValue = read_option(&setting.entry, &spec.domain)?;
        options.0.insert(spec.name.clone(), value);
        Ok(())
    });

    match Game::open(plugin, &options) {
        Ok(game) => Some(ReadRules {
            game,
            has_all_options: options.0.len() == options_stated,
        }),
        Err(reason) => {
            let file: String = checker.file_name();
            checker.report(Problem::new(VariantMistake::OptionsRefused { file, reason }));
            None
        }
    }
}

fn read_option(entry: &TomlEntry, domain: &Domain) -> Result<OptionValue, Problem> {
    match domain {
        Domain::Integer { min, max } => Ok(OptionValue::Integer(entry.integer(*min..=*max)?)),
        Domain::Choice { values } => {
            let words: Vec<&str> = values.iter().map(String::as_str).collect();
            let index: usize = entry.choice(&words)?;
            Ok(OptionValue::Text(values[index].clone()))
        }
        Domain::Flag => Ok(OptionValue::Flag(entry.flag()?)),
        _ => Err(entry.key_problem(VariantMistake::UnsupportedOption { key: entry.key.clone() })),
    }
}
