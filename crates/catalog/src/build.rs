//! From a file and its ancestors to a variant, or to all their problems.

use crate::catalog::Resolved;
use crate::layer::{Layer, Origin, Setting, TABLES};
use crate::look::Look;
use crate::variant::{Draws, MOST_TURNS, Variant, as_name};
use std::collections::BTreeMap;
use std::sync::Arc;
use tablas_files::{Problem, TomlEntry, did_you_mean, same_word};
use tablas_loader::{Game, LoadedPlugin, PluginRegistry, State};
use tablas_rules::{Domain, OptionValue, Options, Status};
use tablas_text::Translated;

const TOP_KEYS: [&str; 4] = ["name", "description", "extends", "plugin"];

struct Build<'a> {
    own: &'a Layer,
    /// The settings in force, each with the file that has it.
    settings: Vec<(&'a Setting, &'a Layer)>,
    plugin: Option<Arc<LoadedPlugin>>,
    problems: Vec<Problem>,
}

/// `chain` is a variant's file and then its ancestors; `problems` are those met in finding them.
pub(crate) fn build(plugins: &PluginRegistry, chain: &[Arc<Layer>], problems: Vec<Problem>) -> Resolved {
    let (own, mut origins) = (&*chain[0], BTreeMap::new());
    let mut build = Build {
        own,
        settings: Vec::new(),
        plugin: None,
        problems,
    };
    for (depth, layer) in chain.iter().enumerate() {
        layer
            .problems
            .iter()
            .for_each(|problem| build.report(layer, problem.clone()));
        let personal = |setting: &Setting| setting.table.is_empty() && TOP_KEYS[..3].contains(&&*setting.entry.key);
        for setting in layer.settings.iter().filter(|setting| depth == 0 || !personal(setting)) {
            origins.entry(setting.path()).or_insert_with(|| {
                build.settings.push((setting, layer));
                let origin = if depth == 0 {
                    Origin::Own
                } else {
                    Origin::Parent(layer.id.clone())
                };
                (origin, setting.entry.text().unwrap_or("").to_owned())
            });
        }
    }
    let variant = build.variant(plugins);
    build.problems.dedup();
    let result = variant
        .filter(|_| build.problems.is_empty())
        .map(Arc::new)
        .ok_or(build.problems);
    let files = chain.iter().filter_map(|layer| layer.path.clone()).collect();
    Resolved {
        result,
        plugin: build.plugin,
        origins,
        files,
        warnings: Vec::new(),
    }
}

impl<'a> Build<'a> {
    fn report(&mut self, layer: &Layer, problem: Problem) {
        let inherited = (!std::ptr::eq(layer, self.own))
            .then(|| format!("{} inherits this from `{}`", self.own.file_name(), layer.id));
        self.problems.push(problem.help(inherited));
    }

    /// Hands `take` each setting of a table, and reports what it refuses. Says whether it took them all.
    fn each(&mut self, table: &str, mut take: impl FnMut(&Self, &'a Setting) -> Result<(), Problem>) -> bool {
        let before = self.problems.len();
        for (setting, layer) in self
            .settings
            .clone()
            .into_iter()
            .filter(|(setting, _)| setting.table == table)
        {
            if let Err(problem) = take(self, setting) {
                self.report(layer, problem);
            }
        }
        self.problems.len() == before
    }

    /// A key that `table` does not have: where it belongs, or what it resembles.
    fn stray(&self, entry: &TomlEntry, what: &str, known: &[&str]) -> Problem {
        let mut options = self.plugin.iter().flat_map(|plugin| &plugin.manifest().options);
        let home = match &*entry.key {
            key if TOP_KEYS.contains(&key) => "at the top of the file, before any table",
            "position" => "under [start]",
            "repetitions" | "turn_limit" => "under [draws]",
            "bottom" | "board" => "under [look]",
            key if options.any(|option| option.name == key) => "under [rules]",
            _ => {
                return entry.unknown(
                    if what == "option" {
                        tablas_files::KeyKind::Option
                    } else {
                        tablas_files::KeyKind::Key
                    },
                    known,
                );
            }
        };
        entry.key_problem(format!("`{}` is in the wrong place; it belongs {home}", entry.key))
    }

    fn variant(&mut self, plugins: &PluginRegistry) -> Option<Variant> {
        self.find_plugin(plugins);
        let (mut name, mut description) = (self.own.id.clone(), String::new());
        self.each("", |build, Setting { entry, .. }| {
            match &*entry.key {
                "name" if !entry.text()?.trim().is_empty() => name = as_name(entry.text()?),
                "description" => description = entry.text()?.trim().to_owned(),
                key if TOP_KEYS.contains(&key) => {}
                _ => return Err(build.stray(entry, "key", &[TOP_KEYS, TABLES].concat())),
            }
            Ok(())
        });
        let (game, sound) = self.game().unzip();
        let (start, draws) = (self.start(game.as_ref().filter(|_| sound == Some(true))), self.draws());
        let (game, id) = (game?, self.own.id.clone());
        let mut look = Look::plain(game.board());
        self.each("look", |_, setting| look.set(setting.piece.as_ref(), &setting.entry));
        let (start, start_position) = start?;
        Some(Variant {
            id,
            name: Translated::new(name),
            description: Translated::new(description),
            game,
            start,
            start_position,
            draws,
            look,
        })
    }

    fn find_plugin(&mut self, plugins: &PluginRegistry) {
        let ids: Vec<&str> = plugins.loaded().iter().map(|plugin| &*plugin.manifest().id).collect();
        let named = self
            .settings
            .iter()
            .find(|(setting, _)| setting.table.is_empty() && setting.entry.key == "plugin");
        if let Some(&(Setting { entry, .. }, layer)) = named {
            let id = entry.text().unwrap_or("");
            self.plugin = plugins
                .loaded()
                .iter()
                .find(|plugin| same_word(&plugin.manifest().id, id))
                .cloned();
            if self.plugin.is_none() {
                let help = did_you_mean(id, ids.iter().copied())
                    .map(|word| word.to_string())
                    .unwrap_or(format!("the plugins are: {}", ids.join(", ")));
                self.report(layer, entry.problem(format!("there is no plugin `{id}`")).help(help));
            }
        } else if self.problems.is_empty() {
            let example = ids.first().unwrap_or(&"…");
            let problem = Problem::from(format!(
                "{} names neither a plugin nor a variant that it extends",
                self.own.file_name()
            ));
            self.problems
                .push(problem.help(format!("begin it with a line such as: plugin = \"{example}\"")));
        }
    }

    /// The rules with the options that could be read, and whether that was all of them.
    fn game(&mut self) -> Option<(Game, bool)> {
        let (plugin, mut options, mut sound) = (self.plugin.clone()?, Options::default(), true);
        let specs = &plugin.manifest().options;
        let names: Vec<&str> = specs.iter().map(|spec| &*spec.name).collect();
        self.each("rules", |build, Setting { entry, .. }| {
            let spec = specs
                .iter()
                .find(|spec| spec.name == entry.key)
                .ok_or_else(|| build.stray(entry, "option", &names))?;
            let value = option_value(entry, &spec.domain).inspect_err(|_| sound = false)?;
            options.0.insert(spec.name.clone(), value);
            Ok(())
        });
        let game = Game::open(&plugin, &options)
            .map_err(|why| self.problems.push(format!("{}: {why}", self.own.file_name()).into()));
        Some((game.ok()?, sound))
    }

    fn start(&mut self, game: Option<&Game>) -> Option<(State, String)> {
        let mut given = None;
        self.each("start", |build, Setting { entry, .. }| {
            if entry.key != "position" {
                return Err(build.stray(entry, "key", &["position"]));
            }
            given = Some((entry, entry.text()?)).filter(|(_, text)| !text.trim().is_empty());
            Ok(())
        });
        let faults = match start_of(game?, given.map(|(_, text)| text)) {
            Ok(start) => return Some(start),
            Err(faults) => faults,
        };
        let holder = self
            .settings
            .iter()
            .find(|(setting, _)| setting.path() == "start.position")
            .map(|&(_, layer)| layer);
        for message in faults {
            match given.zip(holder) {
                Some(((entry, _), layer)) => {
                    let way_out = "give [start] a position that fits, or position = \"\" for the game's own".to_owned();
                    self.report(
                        layer,
                        entry
                            .problem(message)
                            .help((!std::ptr::eq(layer, self.own)).then_some(way_out)),
                    );
                }
                None => self
                    .problems
                    .push(format!("{}: {message}", self.own.file_name()).into()),
            }
        }
        None
    }

    fn draws(&mut self) -> Draws {
        let mut draws = Draws::default();
        self.each("draws", |build, Setting { entry, .. }| {
            match &*entry.key {
                "repetitions" if entry.integer(1..=1).is_ok() => {
                    return Err(
                        entry.must_be(tablas_files::Expected::Other(tablas_text::Message::verbatim(
                            "it must be 0 (off) or 2 to 1000, or the game is drawn before it starts",
                        ))),
                    );
                }
                "repetitions" => draws.repetitions = entry.integer(0..=1000)? as u32,
                "turn_limit" => draws.turn_limit = entry.integer(0..=MOST_TURNS.into())? as u32,
                _ => return Err(build.stray(entry, "key", &["repetitions", "turn_limit"])),
            }
            Ok(())
        });
        draws
    }
}

fn option_value(entry: &TomlEntry, domain: &Domain) -> Result<OptionValue, Problem> {
    Ok(match domain {
        Domain::Integer { min, max } => OptionValue::Integer(entry.integer(*min..=*max)?),
        Domain::Choice { values } => {
            OptionValue::Text(values[entry.choice(&values.iter().map(String::as_str).collect::<Vec<_>>())?].clone())
        }
        _ => OptionValue::Flag(entry.choice(&["true", "false"])? == 0),
    })
}

/// The state and text of a start position, or a message for each of its faults.
fn start_of(game: &Game, text: Option<&str>) -> Result<(State, String), Vec<String>> {
    let read = || {
        let setup = match text {
            Some(text) => game.read_setup(text)?,
            None => game.start()?,
        };
        let state = game.validate(&setup)?;
        Ok((game.status(&state)?, state, game.write_setup(&setup)?))
    };
    match read().map_err(tablas_loader::Refusal::faults) {
        Err(faults) => Err(faults
            .iter()
            .map(|fault| format!("the start position does not fit: {}", fault.message))
            .collect()),
        Ok((Status::Over { ending, .. }, ..)) => Err(vec![format!(
            "the game is over before it starts: {}",
            game.board().endings[usize::from(ending)].text
        )]),
        Ok((_, state, position)) => Ok((state, position)),
    }
}
