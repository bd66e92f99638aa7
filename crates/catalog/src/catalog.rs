//! Every variant that the user can pick, and the way from a file to its ancestors.

use crate::build::build;
use crate::layer::{Layer, Origin, Setting};
use crate::variant::Variant;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use tablas_files::{Folders, Problem, Source, TomlEntry, TomlValue, did_you_mean, files_in, is_same_file, same_word};
use tablas_loader::{LoadedPlugin, PluginRegistry};

/// The longest chain of `extends`.
const DEEPEST: usize = 32;

/// Files built into the program: each one's stem and text.
pub type Shipped = &'static [(&'static str, &'static str)];

/// What came of reading a variant.
#[derive(Clone, Debug)]
pub struct Resolved {
    pub(crate) result: Result<Arc<Variant>, Vec<Problem>>,
    pub(crate) plugin: Option<Arc<LoadedPlugin>>,
    pub(crate) origins: BTreeMap<String, (Origin, String)>,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) warnings: Vec<Problem>,
}

impl Resolved {
    /// Before anything is read: no variant, and no problem either.
    pub fn unread() -> Resolved {
        Resolved {
            result: Err(Vec::new()),
            plugin: None,
            origins: BTreeMap::new(),
            files: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The variant, or all its problems.
    pub fn into_result(self) -> Result<Arc<Variant>, Vec<Problem>> {
        self.result
    }

    /// The variant, or all its problems.
    pub fn result(&self) -> &Result<Arc<Variant>, Vec<Problem>> {
        &self.result
    }

    /// The variant, if it is sound.
    pub fn variant(&self) -> Option<&Arc<Variant>> {
        self.result.as_ref().ok()
    }

    /// Its plugin, if the reading got that far.
    pub fn plugin(&self) -> Option<&Arc<LoadedPlugin>> {
        self.plugin.as_ref()
    }

    /// For each key that is set, by its dotted path such as `rules.width`: where it comes from, and its text.
    pub fn origins(&self) -> &BTreeMap<String, (Origin, String)> {
        &self.origins
    }

    /// The files on disk that were read for it.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// What its author may not have meant, though the variant is sound.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}

/// One variant of the menu, sound or broken.
#[derive(Debug)]
pub struct Item {
    layer: Arc<Layer>,
    resolved: OnceLock<Resolved>,
}

impl Item {
    /// The stem of its file.
    pub fn id(&self) -> &str {
        &self.layer.id
    }

    /// Its file, unless it is shipped.
    pub fn path(&self) -> Option<&Path> {
        self.layer.path.as_deref()
    }

    /// The text of its file.
    pub fn text(&self) -> &str {
        &self.layer.text
    }
}

/// The plugins and variants as they were when it was loaded.
#[derive(Debug)]
pub struct Catalog {
    pub(crate) plugins: PluginRegistry,
    pub(crate) folders: Folders,
    shipped: Shipped,
    items: Vec<Item>,
}

impl Catalog {
    /// Reads the shipped variants and those of the user. Each is resolved when it is first asked for.
    pub fn load(plugins: PluginRegistry, shipped: Shipped, folders: Folders) -> Catalog {
        let built_in = shipped
            .iter()
            .map(|(id, text)| Layer::parse(id, None, &Source::new(&format!("{id}.toml"), text)));
        let own = files_in(&folders.variants(), "toml");
        let (mut items, mut holders) = (Vec::new(), BTreeMap::new());
        for mut layer in built_in.chain(own.iter().map(|path| Layer::read(path))) {
            let holder = layer
                .path
                .as_ref()
                .map_or("a shipped variant".to_owned(), |path| path.display().to_string());
            let first = holders.entry(layer.id.to_lowercase()).or_insert(holder.clone());
            if *first != holder {
                let problem = Problem::from(format!("{holder} has the same id, `{}`, as {first}", layer.id));
                layer.problems.push(problem.help("rename the file".to_owned()));
            }
            items.push(Item {
                layer: Arc::new(layer),
                resolved: OnceLock::new(),
            });
        }
        Catalog {
            plugins,
            folders,
            shipped,
            items,
        }
    }

    /// The plugins.
    pub fn plugins(&self) -> &PluginRegistry {
        &self.plugins
    }

    /// The user's folders.
    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    /// The same, as the files stand now.
    pub fn reloaded(&self) -> Catalog {
        Catalog::load(self.plugins.clone(), self.shipped, self.folders.clone())
    }

    /// Every variant, shipped ones first, with what came of it.
    pub fn items(&self) -> impl Iterator<Item = (&Item, &Resolved)> {
        self.items.iter().map(|item| (item, self.resolved(item)))
    }

    fn resolved<'a>(&self, item: &'a Item) -> &'a Resolved {
        item.resolved.get_or_init(|| self.resolve(item.layer.clone()))
    }

    /// The variant with this id.
    pub fn item(&self, id: &str) -> Option<&Item> {
        let lower = id.to_lowercase();
        let exact = self.items.iter().find(|item| item.id().to_lowercase() == lower);
        exact.or_else(|| self.items.iter().find(|item| same_word(item.id(), id)))
    }

    /// The variant with this id, and never one that is merely a path.
    pub fn get(&self, id: &str) -> Result<Arc<Variant>, Vec<Problem>> {
        let item = self.item(id).ok_or_else(|| vec![self.no_such(id, Problem::from)])?;
        self.resolved(item).result.clone()
    }

    /// The variant with this id or in this file, with some options set and perhaps another start.
    pub fn open(
        &self,
        name: &str,
        options: &[(String, String)],
        start: Option<&str>,
    ) -> Result<Arc<Variant>, Vec<Problem>> {
        self.open_resolved(name, options, start)?.result
    }

    /// As [`Catalog::open`], with its files and warnings. It fails if there is no such variant at all.
    pub fn open_resolved(
        &self,
        name: &str,
        options: &[(String, String)],
        start: Option<&str>,
    ) -> Result<Resolved, Vec<Problem>> {
        let mut layer = match self.item(name) {
            Some(item) => (*item.layer).clone(),
            None if is_path(name) || Path::new(name).is_file() => Layer::read(Path::new(name)),
            None => return Err(vec![self.no_such(name, Problem::from)]),
        };
        let setting = |table: &'static str, key: &str, value: TomlValue| Setting {
            table,
            piece: None,
            entry: TomlEntry::loose(key, value),
        };
        // The first setting of a key counts, so the last one given goes in front.
        let options = options
            .iter()
            .rev()
            .map(|(key, value)| setting("rules", key, TomlValue::Word(value.clone())));
        layer.settings.splice(
            0..0,
            options.chain(start.map(|text| setting("start", "position", TomlValue::Text(text.to_owned())))),
        );
        Ok(self.resolve(Arc::new(layer)))
    }

    /// The variant that `source` would be, were it saved at `path`.
    pub fn resolve_source(&self, path: &Path, source: &Source) -> Resolved {
        let listed = self
            .items
            .iter()
            .find(|item| item.path().is_some_and(|own| same_file(own, path)) && *item.text() == *source.text);
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        listed.map_or_else(
            || self.resolve(Arc::new(Layer::parse(&id, Some(path), source))),
            |item| self.resolved(item).clone(),
        )
    }

    /// The variant of a game or puzzle file, and a warning if its rules have been revised since.
    pub fn embedded(&self, entry: &TomlEntry) -> Result<(Arc<Variant>, Option<Problem>), Vec<Problem>> {
        if let TomlValue::Text(id) = &entry.value {
            self.item(id)
                .ok_or_else(|| vec![self.no_such(id, |message| entry.problem(message))])?;
            return Ok((self.get(id)?, None));
        }
        let keys = entry.table().map_err(|problem| vec![problem])?;
        let find = |key: &str| keys.iter().find(|entry| entry.key == key);
        let id = find("id").and_then(|id| id.text().ok()).unwrap_or("variant");
        let layer = Layer::of_entries(
            id,
            keys.iter()
                .filter(|entry| !["id", "revision"].contains(&&*entry.key))
                .cloned()
                .collect(),
        );
        let variant = self.resolve(Arc::new(layer)).result?;
        let manifest = variant.game.plugin().manifest();
        let current = i64::from(manifest.revision);
        let warning = find("revision")
            .filter(|saved| saved.integer(current..=current).is_err())
            .map(|saved| {
                saved.problem(format!(
                    "this was saved under other rules: `{}` is at revision {current} here",
                    manifest.id
                ))
            });
        Ok((variant, warning))
    }

    fn no_such(&self, id: &str, problem: impl FnOnce(String) -> Problem) -> Problem {
        let help = did_you_mean(id, self.items.iter().map(Item::id))
            .map(|word| word.to_string())
            .unwrap_or("`tablas variants` lists them".to_owned());
        problem(format!("there is no variant `{id}`")).help(help)
    }

    fn resolve(&self, layer: Arc<Layer>) -> Resolved {
        let mut chain = vec![layer];
        let problems = self.add_ancestors(&mut chain).err().into_iter().collect();
        let warnings: Vec<Problem> = chain
            .windows(2)
            .filter_map(|pair| passed_over(&pair[0], &pair[1]))
            .collect();
        Resolved {
            warnings,
            ..build(&self.plugins, &chain, problems)
        }
    }

    /// The file that the variant at `path` extends as it stands on disk now, and what it calls that file.
    pub(crate) fn parent_file_of(&self, path: &Path) -> Option<(PathBuf, String)> {
        let child: Layer = Layer::read(path);
        let entry: &TomlEntry = child.top("extends")?;
        Some((
            self.parent_of(&child, entry).ok()?.path.clone()?,
            entry.text().ok()?.trim().to_owned(),
        ))
    }

    fn add_ancestors(&self, chain: &mut Vec<Arc<Layer>>) -> Result<(), Problem> {
        let mut child = chain[0].clone();
        while let Some(entry) = child.top("extends") {
            let parent = self.parent_of(&child, entry)?;
            let is_parent = |layer: &Arc<Layer>| match (&layer.path, &parent.path) {
                (Some(a), Some(b)) => layer.id == parent.id && same_file(a, b),
                _ => Arc::ptr_eq(layer, &parent),
            };
            if chain.iter().any(is_parent) {
                let circle: Vec<&str> = chain.iter().chain([&parent]).map(|layer| &*layer.id).collect();
                return Err(entry.problem(format!("`extends` goes round in a circle: {}", circle.join(" → "))));
            }
            if chain.len() > DEEPEST {
                return Err(entry.problem(format!("`extends` goes too deep; the limit is {DEEPEST}")));
            }
            chain.push(parent.clone());
            child = parent;
        }
        Ok(())
    }

    fn parent_of(&self, child: &Layer, entry: &TomlEntry) -> Result<Arc<Layer>, Problem> {
        let name = entry.text()?.trim();
        if let Some(item) = self.item(name) {
            return Ok(item.layer.clone());
        }
        let relative = if is_path(name) {
            name.replace('\\', "/")
        } else {
            format!("{name}.toml")
        };
        match child.path.as_ref().and_then(|path| Some(path.parent()?.join(relative))) {
            Some(path) if path.exists() => Ok(Arc::new(Layer::read(&path))),
            Some(path) if is_path(name) => Err(entry.problem(format!("there is no file {}", path.display()))),
            _ => Err(self.no_such(name, |message| entry.problem(message))),
        }
    }
}

/// A warning if `child` names its parent by an id, and a file beside it that has the same name is not that parent.
fn passed_over(child: &Layer, parent: &Layer) -> Option<Problem> {
    let entry: &TomlEntry = child.top("extends")?;
    let name: &str = entry.text().ok()?.trim();
    let own: &Path = child.path.as_deref()?;
    let beside: PathBuf = own.with_file_name(format!("{name}.toml"));
    let is_parent: bool = parent.path.as_deref().is_some_and(|path| is_same_file(path, &beside));
    if is_path(name) || !beside.is_file() || is_parent || is_same_file(own, &beside) {
        return None;
    }
    let winner: String = parent
        .path
        .as_ref()
        .map_or("the shipped variant".to_owned(), |path| path.display().to_string());
    let message = format!("`{name}` is {winner} here, not {} beside this file", beside.display());
    Some(
        entry
            .problem(message)
            .help(format!("to extend that file, write: extends = \"{name}.toml\""))
            .into_warning(),
    )
}

pub(crate) fn is_path(name: &str) -> bool {
    name.contains(['/', '\\']) || name.to_lowercase().ends_with(".toml")
}

/// A link under another name is another variant, since the name is its id.
fn same_file(a: &Path, b: &Path) -> bool {
    a.file_name() == b.file_name() && is_same_file(a, b)
}
