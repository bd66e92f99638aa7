//! What the form shows of options that have parts.

use tablas_files::Problem;
use tablas_rules::{Amendment, OptionPath, OptionValue};
use tablas_text::Message;

/// A row of the form, or several under a heading.
#[derive(Clone, Debug)]
pub enum RuleNode {
    /// A row.
    Field(Box<RuleField>),
    /// A table or a list.
    Group(Box<RuleGroup>),
}

/// One value.
#[derive(Clone, Debug)]
pub struct RuleField {
    /// Where it is among the options.
    pub path: OptionPath,
    /// Its name for people.
    pub label: Message,
    /// A sentence about it.
    pub help: Message,
    /// How it is entered: a control, and perhaps another for the detail of what the first one chose.
    pub controls: Vec<RuleControl>,
    /// What takes it out, if it can be done without.
    pub removal: Option<Amendment>,
}

/// How a value is entered, and what it is now.
#[derive(Clone, Debug)]
pub enum RuleControl {
    /// True or false.
    Flag(bool),
    /// So many whole numbers, each from the first to the second of the bounds. Only several make a list.
    Numbers(Vec<i64>, [i64; 2]),
    /// Text.
    Text(String),
    /// One of these.
    Choice(Vec<RuleOption>),
    /// Any of these, and at least so many.
    Several(Vec<RuleOption>, usize),
}

/// A value that can be chosen.
#[derive(Clone, Debug)]
pub struct RuleOption {
    /// Its name for people.
    pub label: Message,
    /// The value.
    pub value: OptionValue,
    /// Whether it is chosen now.
    pub is_chosen: bool,
}

/// A table or a list, with what it holds.
#[derive(Clone, Debug)]
pub struct RuleGroup {
    /// Where it is among the options.
    pub path: OptionPath,
    /// Its heading.
    pub title: Message,
    /// A sentence about it.
    pub help: Message,
    /// The name that its author gave it, if it is an entry that can be renamed.
    pub name: Option<String>,
    /// Whether it is an entry of a list or of a named table, rather than the value of a key.
    pub is_entry: bool,
    /// What it holds.
    pub nodes: Vec<RuleNode>,
    /// The button for a new entry, if there is room for one.
    pub new_entry: Option<RuleAddition>,
    /// The keys that it does not have, and could.
    pub more_keys: Vec<RuleAddition>,
    /// What moves it one place earlier in its list.
    pub earlier: Option<Amendment>,
    /// What moves it one place later.
    pub later: Option<Amendment>,
    /// What takes it out.
    pub removal: Option<Amendment>,
}

/// Something that can be added.
#[derive(Clone, Debug)]
pub struct RuleAddition {
    /// Its name for people.
    pub label: Message,
    /// A sentence about it.
    pub help: Message,
    /// What adds it.
    pub amendment: Amendment,
}

impl RuleNode {
    fn path(&self) -> &OptionPath {
        match self {
            RuleNode::Field(field) => &field.path,
            RuleNode::Group(group) => &group.path,
        }
    }
}

impl RuleField {
    /// Those of `problems` that belong under this row.
    pub fn own_problems<'a>(&self, problems: &'a [Problem]) -> Vec<&'a Problem> {
        let path: String = self.path.to_string();
        problems.iter().filter(|problem| problem.is_about(&path)).collect()
    }
}

impl RuleGroup {
    /// Those of `problems` that are about it, and about none of its rows.
    pub fn own_problems<'a>(&self, problems: &'a [Problem]) -> Vec<&'a Problem> {
        let is_about = |problem: &Problem, path: &OptionPath| problem.is_about(&path.to_string());
        let has_a_row = |problem: &Problem| self.nodes.iter().any(|node| is_about(problem, node.path()));
        let own = problems.iter().filter(|problem| is_about(problem, &self.path));
        own.filter(|problem| !has_a_row(problem)).collect()
    }

    pub(super) fn new(path: &OptionPath, title: Message, help: Message) -> RuleGroup {
        RuleGroup {
            path: path.clone(),
            title,
            help,
            name: None,
            is_entry: false,
            nodes: Vec::new(),
            new_entry: None,
            more_keys: Vec::new(),
            earlier: None,
            later: None,
            removal: None,
        }
    }
}
