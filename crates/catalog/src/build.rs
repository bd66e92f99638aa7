//! From a file and its ancestors to a variant, or to all their problems.

use crate::ancestry::Ancestry;
use crate::checker::SettingChecker;
use crate::draws::Draws;
use crate::inheritance::{SettingInForce, settings_in_force};
use crate::layer::Layer;
use crate::look::Look;
use crate::mistake::VariantMistake;
use crate::names::{MenuText, read_pieces, read_sides};
use crate::options::{OptionsReading, StatedRules, read_options};
use crate::resolved::Resolved;
use crate::setting::Section;
use crate::start::StartPosition;
use crate::variant::Variant;
use std::path::Path;
use std::sync::Arc;
use tablas_files::{Problem, ProblemList, did_you_mean, same_word};
use tablas_loader::{Game, LoadedPlugin, PluginRegistry, VariantNames};
use tablas_rules::{Kind, Outline};
use tablas_text::{Language, message};

/// How much of a variant could be made.
enum Built {
    Whole(Variant),
    /// Its start position will not do, so it has the game's own.
    WithoutItsStart(Variant),
}

/// Reads as much as can be read, so that every problem is told at once.
pub(crate) fn build(plugins: &PluginRegistry, ancestry: Ancestry) -> Resolved {
    let Ancestry {
        chain,
        problems,
        mut warnings,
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
    let menu_text = MenuText::read(&mut checker, own.id());
    let options: Option<OptionsReading> = plugin.as_ref().map(|plugin| read_options(&mut checker, &chain, plugin));
    let (variant, without_start) = match read_variant(&mut checker, own.id(), menu_text, options.as_ref()) {
        Some(Built::Whole(variant)) => (Some(Arc::new(variant)), None),
        Some(Built::WithoutItsStart(variant)) => (None, Some(Arc::new(variant))),
        None => (None, None),
    };
    warnings.extend(checker.take_warnings());
    let result: Result<Arc<Variant>, ProblemList> = match &variant {
        Some(variant) if !checker.has_problems() => Ok(variant.clone()),
        _ => Err(checker.into_problems().into()),
    };

    let origins = settings
        .iter()
        .map(|stated| (stated.setting.path(), stated.stated_value()));
    let files = chain.iter().filter_map(|layer| layer.path());
    Resolved {
        result,
        plugin,
        outgrown: variant.filter(|_| options.as_ref().is_some_and(|options| options.outgrows_plugin)),
        without_start,
        rules: options.map(|options| options.stated),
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

fn read_variant(
    checker: &mut SettingChecker<'_>,
    id: &str,
    menu_text: MenuText,
    options: Option<&OptionsReading>,
) -> Option<Built> {
    let game: Option<Game> = options.and_then(|options| open_game(checker, options));
    StartPosition::check_keys(checker);
    let draws = Draws::read(checker);
    let sides = read_sides(checker);

    // The rest needs the pieces.
    let options: &OptionsReading = options?;
    let kinds: Vec<Kind> = match &game {
        Some(game) => game.board().kinds.clone(),
        None => kinds_without_a_game(&options.stated)?,
    };
    if options.stated.plugin().has_nested_options() {
        checker.forget_inherited_pieces(&kinds);
    }
    let look = Look::read(checker, &kinds);
    let pieces = read_pieces(checker, &kinds);
    let game: Game = game?.with_names(VariantNames { pieces, sides });

    // A position that does not fit a game with the wrong options is no news.
    if !options.is_sound {
        return None;
    }
    if let Some(start) = StartPosition::read(checker, &game) {
        return Some(Built::Whole(Variant::new(id, menu_text, game, start, draws, look)));
    }
    let usual: StartPosition = StartPosition::usual(&game)?;
    Some(Built::WithoutItsStart(Variant::new(
        id, menu_text, game, usual, draws, look,
    )))
}

/// The game with those options whose values could be read.
fn open_game(checker: &mut SettingChecker<'_>, options: &OptionsReading) -> Option<Game> {
    if options.is_refused {
        return None;
    }
    match Game::open(options.stated.plugin(), options.stated.in_force()) {
        Ok(game) => Some(game),
        Err(reason) => {
            let file: String = checker.file_name();
            checker.report(Problem::new(VariantMistake::OptionsRefused { file, reason }));
            None
        }
    }
}

/// The pieces on the plugin's canvas, by which `[look]` can be checked although the rules have mistakes.
fn kinds_without_a_game(stated: &StatedRules) -> Option<Vec<Kind>> {
    let outline: Outline = stated
        .plugin()
        .authoring()
        .outline(stated.in_force(), Language::ENGLISH)
        .ok()?;
    Some(outline.canvas?.sketch.board.kinds)
}
