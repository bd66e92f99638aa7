//! The guide's examples, run as a reader would.

use crate::support::*;

/// A `toml` block is saved under the name in its first line, and each `$ tablas` line must print the lines after it.
#[test]
fn the_guide_to_variants_is_true() {
    let (home, mut commands) = (Home::new(), 0);
    for block in include_str!("../../docs/make-a-variant.md")
        .split("```")
        .skip(1)
        .step_by(2)
    {
        if let Some(file) = block.strip_prefix("toml\n# ") {
            home.write(file.lines().next().unwrap(), format!("# {file}"));
        }
        for example in block
            .strip_prefix("console")
            .into_iter()
            .flat_map(|text| text.split("\n$ tablas ").skip(1))
        {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let output = home.run(&command.split(' ').collect::<Vec<_>>());
            assert_eq!(output.status.success(), !expected.contains("error:"), "{command}");
            assert_has(
                &String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
                &expected.lines().collect::<Vec<_>>(),
            );
            commands += 1;
        }
    }
    assert!(commands >= 6);
}
