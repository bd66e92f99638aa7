//! `render`.

use crate::arguments::{self, Render};
use crate::check::not_proven;
use crate::output::{Output, Refused, note, warn};
use crate::position::{table_for_set, warn_of_damage};
use crate::progress::Progress;
use serde_json::json;
use std::time::Duration;
use tablas_catalog::Catalog;
use tablas_diagram::{Arrow, Caption, Format, Marks, Paper, Scene, Stacking, Theme, View, figure, worksheet};
use tablas_engine::puzzles::{PRINT_PROOF_TIME, prove_for_print};
use tablas_files::{Problem, Source, counted, report};
use tablas_record::{Document, PuzzleSet};
use tablas_rules::{Description, Motion, Site};

pub(crate) fn render(catalog: &Catalog, arguments: &Render, out: Output) -> Result<(), Refused> {
    let (path, format) = (&arguments.output, Format::of(&arguments.output)?);
    arguments.at.check_output(catalog, path)?;
    let mut unproven: Vec<usize> = Vec::new();
    let pages: Vec<Scene> = match arguments.at.document(catalog)? {
        Some((Document::Puzzles, source)) => {
            let mut set = set_to_print(catalog, &source, arguments, format)?;
            unproven = prove(catalog, &mut set, arguments)?;
            let paper = if matches!(arguments.paper, arguments::Paper::A4) {
                Paper::A4
            } else {
                Paper::Letter
            };
            worksheet(&set, &unproven, paper, tablas_text::Language::ENGLISH)?
        }
        _ => vec![position(catalog, arguments)?],
    };
    tablas_files::save(path, format.encode(&pages)?)?;
    let numbers: Vec<usize> = unproven.iter().map(|index| index + 1).collect();
    let json = json!({ "path": path.to_string_lossy(), "pages": pages.len(), "not_proven": numbers });
    out.result(json, || match numbers.len() {
        0 => format!("Wrote {}", path.display()),
        count => format!(
            "Wrote {}, with {} marked as not proven",
            path.display(),
            counted(count, "puzzle")
        ),
    })
}

fn set_to_print(catalog: &Catalog, source: &Source, arguments: &Render, format: Format) -> Result<PuzzleSet, Refused> {
    if !(arguments.at.changes.is_empty() && arguments.arrow.is_empty() && arguments.mark.is_empty()) {
        return Err("a worksheet takes no --set, --position, --play, --arrow or --mark"
            .to_owned()
            .into());
    }
    format.holds_pages()?;
    let mut set = PuzzleSet::read(catalog, source)?;
    if set.problems().iter().all(Problem::is_warning) {
        set.problems().into_iter().for_each(warn);
    } else {
        note(&format!(
            "{}\n\nwarning: only the sound puzzles are printed",
            report(&set.problems())
        ));
    }
    if let Some(title) = &arguments.title {
        set = set.shown_as(title);
    }
    Ok(set)
}

/// Gives the indices of the puzzles that were not proven in time, and warns of each.
fn prove(catalog: &Catalog, set: &mut PuzzleSet, arguments: &Render) -> Result<Vec<usize>, Refused> {
    let table = table_for_set(catalog, set);
    let time: Duration = arguments.time.unwrap_or(PRINT_PROOF_TIME);
    let count: usize = set.slots().len();
    let progress = Progress::new();
    let show = |index: usize| progress.show(format!("proving puzzle {} of {count}", index + 1));
    let unproven: Vec<usize> = prove_for_print(set, table.clone(), &arguments.work.limits(None), time, &show)?;
    drop(progress);
    warn_of_damage(table.as_ref());
    for &index in &unproven {
        note(&not_proven(set, index, time).into_warning().to_string());
    }
    Ok(unproven)
}

fn site(board: &Description, name: &str) -> Result<Site, String> {
    let found = board
        .each_site()
        .find(|(_, site)| site.name.eq_ignore_ascii_case(name.trim()));
    found
        .map(|(site, _)| site)
        .ok_or_else(|| format!("there is no site `{name}`; they are named like {}", board.sites[0].name))
}

fn position(catalog: &Catalog, arguments: &Render) -> Result<Scene, Refused> {
    let record = arguments.at.record(catalog)?;
    let (variant, game) = (record.variant(), record.variant().game());
    let (setup, board) = (game.setup(record.state())?, game.board());
    let mut marks = Marks {
        overlay: game.overlay(&setup, None)?,
        ..Marks::default()
    };
    for text in &arguments.arrow {
        let (from, to) = text
            .split_once('-')
            .ok_or(format!("`{text}` is no arrow; write two sites with `-` between them"))?;
        marks.arrows.push(Arrow {
            motion: Motion {
                from: Some(site(board, from)?),
                to: site(board, to)?,
            },
            weight: 1.0,
        });
    }
    for name in &arguments.mark {
        marks.arrows.push(Arrow {
            motion: Motion {
                from: None,
                to: site(board, name)?,
            },
            weight: 1.0,
        });
    }
    let theme = match arguments.theme {
        arguments::Theme::Light => Theme::Light,
        arguments::Theme::Dark => Theme::Dark,
        arguments::Theme::Print => Theme::Print,
    };
    let levels = if arguments.levels {
        Stacking::Apart
    } else {
        View::default().levels
    };
    let view = View {
        theme,
        flipped: arguments.flip,
        levels,
        aspect: 2.0,
    };
    let title: &str = arguments.title.as_deref().unwrap_or("");
    let caption = Caption::of(
        variant,
        &setup,
        record.here().outcome(),
        title,
        tablas_text::Language::ENGLISH,
    );
    Ok(figure(variant, &setup, &view, &marks, &caption))
}
