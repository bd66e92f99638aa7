//! Help for whoever writes a game: mistakes and warnings, a board to paint, pictures of moves, and sensible changes.

mod amending;
mod canvas;
mod illustration;
mod outline;
mod painting;
mod starters;
mod trial;
mod warnings;

use crate::names::{CATALOGUE, Namer};
use crate::reading::{Finding, ReadOptions, read};
use tablas_game_text::Voice;
use tablas_plugin::{Amendment, Authoring, OptionRemark, Options, Outline, Wording};

pub(crate) struct GridAuthoring;

impl Authoring for GridAuthoring {
    fn review(&self, options: &Options, language: &str) -> Vec<OptionRemark> {
        let voice = Voice::new(&CATALOGUE, &Wording::new(language));
        let ReadOptions { rules, mistakes, .. } = read(options);
        let mut findings: Vec<Finding> = mistakes;
        // Rules with a part left out would be warned of what is not so.
        if findings.is_empty() {
            findings.extend(trial::findings(Namer {
                rules: &rules,
                voice: &voice,
            }));
            findings.extend(warnings::of(&rules, options));
        }
        findings
            .into_iter()
            .map(|finding| finding.into_remark(&voice))
            .collect()
    }

    fn outline(&self, options: &Options, language: &str) -> Outline {
        outline::of(options, &Voice::new(&CATALOGUE, &Wording::new(language)))
    }

    fn amend(&self, options: &Options, amendment: &Amendment) -> Options {
        amending::amend(options, amendment)
    }
}
