//! What a plugin remarks on its options, at their places in the files.

use super::shape::ShapeReader;
use tablas_files::{Problem, TomlEntry, did_you_mean};
use tablas_loader::WordedRemark;
use tablas_rules::{Domain, OptionPath, OptionRemark, OptionSpec};
use tablas_text::{Message, Say, message};

/// Whether a remark may be only the echo of a value that was left out for its shape.
pub(super) fn is_an_echo(remark: &OptionRemark, spoiled: &[OptionPath]) -> bool {
    let is_judgement: bool = remark.is_warning || remark.is_about_start;
    let is_near = |path: &OptionPath| path.is_within(&remark.path) || remark.path.is_within(path);
    spoiled.iter().any(|path| is_judgement || is_near(path))
}

/// Whether a whole table of names was left out. Any remark may then be an echo, since other options use those names.
pub(super) fn has_lost_its_names(option: &OptionSpec, spoiled: &[OptionPath]) -> bool {
    matches!(option.domain, Domain::Named { .. }) && spoiled.contains(&OptionPath::of([&*option.name]))
}

/// `file` names the variant, for a remark on what no file has written.
pub(super) fn problem_of(worded: WordedRemark, reader: &ShapeReader<'_>, file: &str) -> Problem {
    let WordedRemark { remark, message, help } = worded;
    let exact: Option<&TomlEntry> = reader.places.get(&remark.path).copied();
    let problem: Problem = match (exact, remark.part.clone()) {
        (Some(entry), _) if remark.on_key => entry.key_problem(message),
        (Some(entry), Some(part)) if is_part_of(entry, &part) => entry.problem_within(part, message),
        (Some(entry), _) => entry.problem(message),
        (None, _) => match nearest_around(&remark.path, reader) {
            Some(table) => table.key_problem(message),
            None => Problem::new(message!("variant-problem-in-file", file, reason = message)),
        },
    };

    let written: &str = exact.and_then(|entry| entry.text().ok()).unwrap_or("");
    let problem: Problem = problem.help(advice(written, &remark.known)).help(help);
    let problem: Problem = problem.about(remark.path.to_string());
    if remark.is_warning {
        problem.into_warning()
    } else {
        problem
    }
}

fn is_part_of(entry: &TomlEntry, part: &std::ops::Range<usize>) -> bool {
    entry.text().is_ok_and(|text| text.get(part.clone()).is_some())
}

fn nearest_around<'a>(path: &OptionPath, reader: &ShapeReader<'a>) -> Option<&'a TomlEntry> {
    let mut around: OptionPath = path.parent();
    while !around.parts().is_empty() {
        if let Some(entry) = reader.places.get(&around) {
            return Some(entry);
        }
        around = around.parent();
    }
    None
}

/// The name that was probably meant, or else all that would have done.
fn advice(written: &str, known: &[String]) -> Option<Message> {
    match did_you_mean(written, known.iter().map(String::as_str)) {
        Some(suggestion) => Some(suggestion.message()),
        None if known.is_empty() => None,
        None => Some(message!("variant-known-names", known)),
    }
}
