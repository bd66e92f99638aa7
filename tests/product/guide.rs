//! The guide's examples, run as a reader would.

use crate::support::*;

#[test]
fn the_guide_to_variants_is_true() {
    assert!(run_examples(include_str!("../../docs/make-a-variant.md")) >= 17);
}

#[test]
fn the_example_of_the_grid_reference_is_true() {
    assert_eq!(run_examples(include_str!("../../docs/grid.md")), 1);
}

/// A `toml` block is saved under the name in its first line, and each `$ tablas` line must print the lines after it.
/// Returns how many commands there were.
fn run_examples(guide: &str) -> usize {
    let home = Home::new();
    let mut commands = 0;
    for block in guide.split("```").skip(1).step_by(2) {
        if let Some(file) = block.strip_prefix("toml\n# ") {
            home.write(file.lines().next().unwrap(), format!("# {file}"));
        } else if let Some(session) = block.strip_prefix("console") {
            for example in session.split("\n$ tablas ").skip(1) {
                check_example(&home, example);
                commands += 1;
            }
        }
    }
    commands
}

/// An example is a line of arguments, and then lines that must be printed.
fn check_example(home: &Home, example: &str) {
    let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
    let arguments: Vec<&str> = arguments(command);
    let output = home.run(&arguments);
    assert_eq!(output.status.success(), !expected.contains("error:"), "{command}");

    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let expected: Vec<&str> = expected.lines().collect();
    assert_has(&printed, &expected);
}

/// The words of a command, where what stands in double quotes is one word.
fn arguments(command: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    for (index, part) in command.split('"').enumerate() {
        if index % 2 == 1 {
            arguments.push(part);
        } else {
            arguments.extend(part.split_whitespace());
        }
    }
    arguments
}
