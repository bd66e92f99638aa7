//! Any bytes can be opened as a kept run of the lab, and one that opens can be added up and drawn.
#![no_main]

use std::path::Path;
use std::sync::Arc;
use tablas_fuzz::CATALOG;
use tablas_jobs::{LabChart, RunHeading, Summary, Survey, read_run, side_by_side, summary_json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = Path::new("fuzz.jsonl");
    CATALOG.store().save(path, bytes).unwrap();
    let _ = RunHeading::read(&CATALOG, path);
    let Ok(run) = read_run(&CATALOG, path) else { return };

    let summary = Summary::of(&run);
    summary_json(&summary);
    let survey = Survey::of([Arc::new(summary)]);
    survey.series()[0].findings();
    side_by_side(&survey);
    for chart in LabChart::all_of(&survey) {
        chart.draw(400.0, Default::default(), Default::default());
    }
    if let Some(game) = run.played().first() {
        let _ = run.record_of(game);
    }
});
