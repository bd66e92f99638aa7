//! The jobs by themselves, in memory. Each must do the same when its request and its news go through JSON.

use crate::support::*;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use tablas_catalog::Catalog;
use tablas_diagram::{Paper, PrintedRules, SheetOptions, View};
use tablas_engine::Level;
use tablas_files::{Folders, Memory, Source, Store};
use tablas_jobs::*;
use tablas_record::{Goal, PuzzleSet, Record};
use tablas_rules::Motion;
use tablas_text::{Language, Say};

const REPEATABLE: Effort = Effort {
    threads: 1,
    seed: 7,
    time: None,
    nodes: Some(3_000),
};

const UNLIMITED: Effort = Effort {
    nodes: None,
    ..REPEATABLE
};

const SMALL: &str = "neutron width=3 height=4";

/// A place to run jobs in, with no files yet.
struct Bench(Context);

impl Bench {
    fn new() -> Bench {
        let folders = Folders::under(Path::new("/home"));
        let plugins = SHIPPED.plugins().clone();
        let catalog = Catalog::load(plugins, tablas::BUNDLE.variants, folders, Memory::new().shared());
        Bench(Context::new(Arc::new(catalog)))
    }

    fn store(&self) -> &dyn Store {
        &**self.0.catalog.store()
    }

    fn run_with_events(&self, request: Request) -> (Result<Report, JobError>, Vec<Event>) {
        let events: Mutex<Vec<Event>> = Mutex::default();
        let result = run(request, &self.0, &|event| events.lock().unwrap().push(event));
        (result, events.into_inner().unwrap())
    }

    #[track_caller]
    fn run<T: TryFrom<Report>>(&self, request: Request) -> T {
        let report: Report = run(request, &self.0, &|_| {}).unwrap();
        T::try_from(report).ok().unwrap()
    }

    /// All that each request reports or writes, as text.
    fn transcript(&self, requests: impl IntoIterator<Item = Request>) -> Vec<String> {
        let results = requests.into_iter().map(|request| self.run_with_events(request));
        results.map(|news| self.line(news)).collect()
    }

    /// The same, as another process would be asked and would answer.
    fn transcript_from_afar(&self, requests: &[Request]) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for request in requests {
            let request: Request = serde_json::from_str(&serde_json::to_string(request).unwrap()).unwrap();
            let news: String = serde_json::to_string(&self.run_with_events(request)).unwrap();
            lines.push(self.line(reading_news(&self.0.catalog, || serde_json::from_str(&news).unwrap())));
        }
        lines
    }

    fn line(&self, (report, events): (Result<Report, JobError>, Vec<Event>)) -> String {
        format!("{} events, {}", events.len(), self.digest(report.unwrap()))
    }

    /// Leaves out what the clock decides.
    fn digest(&self, report: Report) -> String {
        match report {
            Report::Solution(report) => format!("{:?}", report.solution),
            Report::Composition(found) => format!("{} {:?} {:?}", found.finding, found.puzzle, found.solutions),
            Report::Perft(report) => format!("{:?} {:?}", report.counts, report.by_first_turn),
            Report::Puzzles(report) => format!("{} {:?}", report.found.write().unwrap(), report.saved),
            Report::Claims(problems) => problems.iter().map(|problem| problem.message().to_string()).collect(),
            Report::Lab(report) => figures(&report.runs),
            Report::Table(table) => format!("{} {} {:?}", table.verdict(), table.counts(), table.path),
            Report::TableList(list) => format!("{} {:?}", list.tables.len(), list.deleted),
            Report::Export(report) => format!("{} {:?}", report.message(), self.store().read(&report.path, 9).unwrap()),
            plain => format!("{plain:?}"),
        }
    }
}

#[track_caller]
fn assert_travel_changes_nothing(requests: &[Request]) {
    assert_eq!(
        Bench::new().transcript(requests.to_vec()),
        Bench::new().transcript_from_afar(requests)
    );
}

fn figures(runs: &[LabRun]) -> String {
    runs.iter()
        .map(|run| summary_json(&Summary::of(run)).to_string())
        .collect()
}

/// A game that is two turns old, and goes on.
fn played_game() -> Arc<Record> {
    let mut game: Record = record("malacfogo", "", "");
    for _ in 0..2 {
        let turns = game.variant().game().turns(game.state()).unwrap();
        let quiet = turns.into_iter().find(|turn| turn.status.mover().is_some());
        game.play(quiet.unwrap()).unwrap();
    }
    game.into()
}

fn game() -> Portable<Record> {
    played_game().into()
}

fn finding(destination: Destination) -> Request {
    Request::FindPuzzles(FindRequest {
        start: record("neutron", "", "").into(),
        goal: Goal::Win,
        turns: 2,
        count: 2,
        known: None,
        destination,
        title: None,
        language: Language::PSEUDO,
        effort: UNLIMITED,
    })
}

fn lab(subjects: Vec<Subject>, sweep: Option<Sweep>, games: usize) -> Request {
    let experiment = Experiment {
        subjects,
        sweep,
        levels: 2..=2,
        is_kept: false,
    };
    Request::Lab(LabRequest {
        work: LabWork::Begin(experiment),
        games,
        effort: REPEATABLE,
    })
}

fn continued(report: &LabReport, games: usize) -> Request {
    Request::Lab(LabRequest {
        work: LabWork::Continue(report.runs.iter().map(|run| run.log().clone()).collect()),
        games,
        effort: REPEATABLE,
    })
}

fn subject(description: &str) -> Subject {
    Subject::new(record(description, "", ""))
}

fn small_table() -> TableRequest {
    TableRequest {
        game: record(SMALL, "", "").into(),
        existing: ExistingTable::Keep,
        effort: UNLIMITED,
    }
}

fn export(content: ExportContent, name: &str) -> Request {
    Request::Export(ExportRequest {
        content,
        path: PathBuf::from(name),
        sources: vec![PathBuf::from("/source.pgn")],
    })
}

#[test]
fn searches_travel() {
    let effort: Effort = REPEATABLE;
    let solve = |reach: Reach| {
        Request::Solve(SolveRequest {
            game: game(),
            reach,
            effort,
        })
    };
    assert_travel_changes_nothing(&[
        Request::Choose(ChooseRequest {
            game: game(),
            level: Level::TOP,
            effort,
        }),
        Request::Analyse(AnalyseRequest { game: game(), effort }),
        Request::Hint(HintRequest { game: game(), effort }),
        Request::Review(ReviewRequest::new(played_game(), ReviewExtent::WholeGame, effort)),
        Request::Defend(DefendRequest {
            game: game(),
            within: 1,
            effort,
        }),
        Request::Perft(PerftRequest {
            game: game(),
            depth: 2,
            effort,
        }),
        solve(Reach::Unbounded),
        solve(Reach::Within(1)),
        Request::Compose(ComposeRequest {
            game: game(),
            goal: Goal::Defend,
            most_turns: 2,
            effort,
        }),
        Request::Line(LineRequest {
            game: game(),
            goal: Goal::Win,
            within: 2,
            effort,
        }),
    ]);
}

#[test]
fn puzzles_travel() {
    let file = Destination::File {
        path: PathBuf::from("/set.toml"),
        sources: Vec::new(),
    };
    let found: FindReport = Bench::new().run(finding(Destination::Nowhere));
    let false_text: String = found.found.write().unwrap().replace("turns = 2", "turns = 3");
    let false_set: PuzzleSet = PuzzleSet::read(&SHIPPED, &Source::new("false.toml", &false_text)).unwrap();
    let prove = Request::ProvePuzzles(ProveRequest {
        set: false_set.into(),
        effort: UNLIMITED,
    });
    let worksheet = ExportContent::Worksheet(WorksheetExport {
        set: found.found.into(),
        chosen: [0, 1].into(),
        answers: Default::default(),
        options: SheetOptions {
            title: Some("Homework".to_owned()),
            paper: Paper::Letter,
            rules: PrintedRules::Own("Be kind.".to_owned()),
            ..SheetOptions::default()
        },
        language: Language::PSEUDO,
        effort: UNLIMITED,
    });

    assert_has(
        &Bench::new().transcript([prove.clone()])[0],
        &["there is a shorter win"],
    );
    assert_travel_changes_nothing(&[
        finding(Destination::Nowhere),
        finding(file.clone()),
        finding(file),
        prove,
        export(worksheet, "/sheet.pdf"),
    ]);
}

#[test]
fn the_lab_travels_with_the_games_that_it_has_played() {
    let sweep: Option<Sweep> = Sweep::parse("height", "3..4").ok();
    let first: Request = lab(vec![subject("neutron")], sweep, 5);
    let report: LabReport = Bench::new().run(first.clone());
    let content = ExportContent::Lab(LabExport::of(&report.runs, Language::PSEUDO));
    assert_travel_changes_nothing(&[
        first,
        continued(&report, 9),
        export(content.clone(), "/games.csv"),
        export(content.clone(), "/figures.json"),
        export(content, "/report.html"),
    ]);
}

#[test]
fn tables_travel() {
    let built: TableSummary = Bench::new().run(Request::BuildTable(small_table()));
    assert_travel_changes_nothing(&[
        Request::PlanTable(small_table()),
        Request::BuildTable(small_table()),
        Request::PlanTable(small_table()),
        Request::ListTables,
        Request::DeleteTable(DeleteTableRequest { name: built.path }),
    ]);
}

#[test]
fn exports_travel() {
    let variant = variant("malacfogo");
    let diagram = |position: Pictured| {
        ExportContent::Diagram(DiagramExport {
            position,
            view: View::default(),
            arrows: vec![Motion {
                from: None,
                to: site(&variant, "c3"),
            }],
            title: "Look".to_owned(),
            language: Language::from_tag("hu").unwrap(),
        })
    };
    let setup = Pictured::Setup {
        variant: variant.clone().into(),
        setup: variant.game().setup(variant.start()).unwrap(),
    };
    assert_travel_changes_nothing(&[
        export(diagram(Pictured::Game(game())), "/game.svg"),
        export(diagram(setup), "/setup.svg"),
        export(ExportContent::Variant(variant.clone().into()), "/variant.toml"),
        export(ExportContent::Pgn(game()), "/game.pgn"),
    ]);
}

#[test]
fn an_export_leaves_its_source_alone() {
    let bench = Bench::new();
    let source = Path::new("/source.pgn");
    bench.store().save(source, "mine").unwrap();
    let (result, _) = bench.run_with_events(export(ExportContent::Pgn(game()), "/source.pgn"));
    assert!(matches!(result, Err(JobError::OutputIsSource { .. })));
    assert_eq!(bench.store().read(source, 1).unwrap(), b"mine");
}

#[test]
fn a_continued_lab_is_one_that_never_stopped_and_its_events_add_up_to_it() {
    let bench = Bench::new();
    let whole: LabReport = bench.run(lab(vec![subject("neutron")], None, 12));
    let part: LabReport = bench.run(lab(vec![subject("neutron")], None, 5));
    let (_, events) = bench.run_with_events(continued(&part, 12));

    let mut runs: Vec<LabRun> = Vec::new();
    for event in events {
        match event {
            Event::Lab(LabEvent::Planned(planned)) => runs = planned,
            Event::Lab(LabEvent::Grown { run, addition }) => runs[run].take_in(addition),
            _ => {}
        }
    }
    assert_eq!(figures(&runs), figures(&whole.runs));
}

#[test]
fn in_a_sweep_a_default_follows_and_a_stated_option_stays() {
    let balls_in_sweep = |subject: Subject| {
        let sweep: Option<Sweep> = Sweep::parse("size", "4").ok();
        let report: LabReport = Bench::new().run(lab(vec![subject], sweep, 0));
        report.runs[0].variant().game().options().0["balls"].clone()
    };
    let balls_of = |description: &str| variant(description).game().options().0["balls"].clone();
    let mut stated: Subject = subject("akron size=3");
    stated.stated_options.push("balls".to_owned());

    assert_ne!(balls_of("akron size=3"), balls_of("akron size=4"));
    assert_eq!(balls_in_sweep(subject("akron size=3")), balls_of("akron size=4"));
    assert_eq!(balls_in_sweep(stated), balls_of("akron size=3"));
}

#[test]
fn a_damaged_table_is_warned_of_and_built_again() {
    let bench = Bench::new();
    let built: TableSummary = bench.run(Request::BuildTable(small_table()));
    let mut bytes: Vec<u8> = bench.store().read(&built.path, 9).unwrap();
    let in_first_block: usize = 16;
    bytes[in_first_block] ^= 1;
    bench.store().save(&built.path, bytes).unwrap();

    let (result, events) = bench.run_with_events(Request::BuildTable(small_table()));
    assert!(matches!(result, Ok(Report::Table(table)) if table.totals == built.totals));
    assert!(matches!(
        events[..],
        [Event::Warning(Warning::DamagedTable(_)), Event::TablePlanned(_), ..]
    ));
}
