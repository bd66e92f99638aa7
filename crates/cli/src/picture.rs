//! `render`.

use crate::arguments::{self, Render};
use crate::output::{Output, Refused, note};
use serde_json::json;
use tablas_catalog::Catalog;
use tablas_diagram::{Arrow, Caption, Format, Levels, Marks, Paper, Scene, Theme, View, figure, worksheet};
use tablas_record::{Document, PuzzleSet};
use tablas_rules::{Description, Motion, Site};

pub(crate) fn render(catalog: &Catalog, arguments: &Render, out: Output) -> Result<(), Refused> {
    let (path, format) = (&arguments.output, Format::of(&arguments.output)?);
    let pages = match arguments.at.document(catalog) {
        Some((Document::Puzzles, _))
            if !(arguments.at.changes.is_empty() && arguments.arrow.is_empty() && arguments.mark.is_empty()) =>
        {
            return Err("a worksheet takes no --set, --position, --play, --arrow or --mark".to_owned().into());
        }
        Some((Document::Puzzles, source)) => {
            let mut set = PuzzleSet::read(catalog, &source)?;
            if !set.problems().is_empty() {
                note(&format!(
                    "{}\n\nwarning: only the sound puzzles are printed",
                    tablas_files::report(&set.problems())
                ));
            }
            set.title = arguments.title.clone().unwrap_or(set.title);
            tablas_engine::puzzles::prepare_for_print(&mut set, &tablas_engine::Limits::default())?;
            worksheet(&set, if matches!(arguments.paper, arguments::Paper::A4) { Paper::A4 } else { Paper::Letter })?
        }
        _ => vec![position(catalog, arguments)?],
    };
    tablas_files::save(path, format.encode(&pages)?)?;
    out.result(json!({ "path": path.to_string_lossy(), "pages": pages.len() }), || format!("Wrote {}", path.display()))
}

fn site(board: &Description, name: &str) -> Result<Site, String> {
    let found = board.each_site().find(|(_, site)| site.name.eq_ignore_ascii_case(name.trim()));
    found
        .map(|(site, _)| site)
        .ok_or_else(|| format!("there is no site `{name}`; they are named like {}", board.sites[0].name))
}

fn position(catalog: &Catalog, arguments: &Render) -> Result<Scene, Refused> {
    let record = arguments.at.record(catalog)?;
    let (variant, game) = (record.variant(), &record.variant().game);
    let (setup, board) = (game.setup(record.state())?, game.board());
    let mut marks = Marks { overlay: game.overlay(&setup, None)?, ..Marks::default() };
    for text in &arguments.arrow {
        let (from, to) =
            text.split_once('-').ok_or(format!("`{text}` is no arrow; write two sites with `-` between them"))?;
        marks
            .arrows
            .push(Arrow { motion: Motion { from: Some(site(board, from)?), to: site(board, to)? }, weight: 1.0 });
    }
    for name in &arguments.mark {
        marks.arrows.push(Arrow { motion: Motion { from: None, to: site(board, name)? }, weight: 1.0 });
    }
    let theme = match arguments.theme {
        arguments::Theme::Light => Theme::Light,
        arguments::Theme::Dark => Theme::Dark,
        arguments::Theme::Print => Theme::Print,
    };
    let levels = if arguments.levels { Levels::Apart } else { View::default().levels };
    let view = View { theme, flipped: arguments.flip, levels, aspect: 2.0 };
    Ok(figure(variant, &setup, &view, &marks, &Caption::of(variant, &setup, arguments.title.as_deref().unwrap_or(""))))
}
