//! The window at ten times the usual size: the time to its first frame, and to lay out and tessellate one more.

use crate::{Bench, load};
use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use fastrand::Rng;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tablas_app::{Action, App, Command, MenuEntry, Mode, Navigation, PlayAction, PuzzlesAction, Tuning, ViewAction};
use tablas_catalog::Variant;
use tablas_files::{Disk, Folders};
use tablas_gui::Window;
use tablas_jobs::Launch;
use tablas_loader::Turn;
use tablas_record::{Puzzle, PuzzleSet, Record};
use tablas_text::Language;
use tempfile::TempDir;

const SCREEN_SIZE: Vec2 = vec2(1280.0, 800.0);
const MEASURED_FRAMES: usize = 30;

const VARIANTS: usize = 500;
const TURNS: u32 = 10_000;
const PUZZLES: usize = 5_000;

/// The long game keeps to positions with more turns than this that do not end it.
const LEAST_FREEDOM: usize = 60;
const TURNS_OUT_OF_A_DEAD_END: usize = 4;

pub fn large(bench: &Bench) {
    let mut rng = Rng::with_seed(1);
    let game: Record = long_game(bench, &mut rng);
    let set: PuzzleSet = set_from(&game);
    let pile: Record = great_pile(bench, &mut rng);

    let home: TempDir = home_with_many_variants();
    let pick_any = |app: &App| Some(any_variant(app, &mut rng).into());
    measure("500 variants, switching on each frame", &home, pick_any);

    let home: TempDir = home_left_after(game);
    let step_back = |_: &App| Some(PlayAction::Go(Navigation::Back).into());
    measure("a game of 10,000 turns, stepping on each frame", &home, step_back);

    let home: TempDir = home_left_after(Mode::Puzzles);
    let path = Folders::under(home.path()).puzzles().join("large.toml");
    Disk::shared().save(&path, set.write().unwrap()).unwrap();
    measure("a set of 5,000 puzzles", &home, |_| {
        Some(PuzzlesAction::ShowSet(0).into())
    });

    let home: TempDir = home_left_after(pile);
    measure("Akron 16×16 full, with 1,496 balls", &home, |_| {
        Some(Command::TakeBack.into())
    });
    measure("the same in three dimensions, turning", &home, |app| {
        let turning = ViewAction::Orbit { turn: 7.0, tilt: 0.0 };
        Some(
            if app.viewpoint().is_in_3d() {
                turning
            } else {
                ViewAction::Toggle3d
            }
            .into(),
        )
    });
}

/// A window that is drawn, but shown nowhere.
struct UnseenWindow {
    context: Context,
    window: Window,
}

impl UnseenWindow {
    fn open(home: &Path) -> UnseenWindow {
        let launch = Launch {
            catalog: load(home),
            puzzles: &[],
            lessons: &[],
            may_welcome: false,
            file: None,
            game: None,
            language: None,
            system_language: Language::ENGLISH,
        };
        let context = Context::default();
        let window = Window::new(&context, launch, Tuning::default()).unwrap();
        UnseenWindow { context, window }
    }

    fn frame(&mut self) {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN_SIZE)),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| {
            self.window.tick(ui.ctx());
            self.window.show(ui);
        });
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, 1.0));
    }

    fn finish_work(&mut self) {
        while self.window.app().is_busy() {
            self.frame();
        }
    }
}

/// Opens a window in `home`, and then does the next action before each frame.
fn measure(what: &str, home: &TempDir, mut next_action: impl FnMut(&App) -> Option<Action>) {
    let began = Instant::now();
    let mut unseen = UnseenWindow::open(home.path());
    unseen.frame();
    let first_frame: Duration = began.elapsed();
    unseen.finish_work();
    let all_read: Duration = began.elapsed();

    let mut frames: Vec<Duration> = Vec::new();
    for _ in 0..MEASURED_FRAMES {
        let action: Option<Action> = next_action(unseen.window.app());
        let began = Instant::now();
        if let Some(action) = action {
            unseen.window.app_mut().try_act(action).unwrap();
        }
        unseen.frame();
        frames.push(began.elapsed());
    }
    frames.sort();
    println!(
        "  {what}: first frame after {} ms, all read after {} ms, of {MEASURED_FRAMES} frames the median {:.1} ms and the slowest {:.1} ms",
        first_frame.as_millis(),
        all_read.as_millis(),
        1e3 * frames[MEASURED_FRAMES / 2].as_secs_f64(),
        1e3 * frames[MEASURED_FRAMES - 1].as_secs_f64()
    );
}

/// A home whose window was closed after one action.
fn home_left_after(action: impl Into<Action>) -> TempDir {
    let home: TempDir = tempfile::tempdir().unwrap();
    let mut unseen = UnseenWindow::open(home.path());
    unseen.window.app_mut().try_act(action).unwrap();
    unseen.frame();
    unseen.finish_work();
    home
}

fn home_with_many_variants() -> TempDir {
    let home: TempDir = tempfile::tempdir().unwrap();
    let folder = Folders::under(home.path()).variants();
    for number in 0..VARIANTS {
        let text: String = match number % 2 {
            0 => format!("extends = 'neutron'\nrules.width = {}", 3 + number % 9),
            _ => format!("extends = 'akron'\nrules.size = {}", 3 + number % 14),
        };
        Disk::shared()
            .save(&folder.join(format!("v{number}.toml")), text)
            .unwrap();
    }
    home
}

fn any_variant(app: &App, rng: &mut Rng) -> MenuEntry {
    let id = format!("v{}", rng.usize(..VARIANTS));
    let mut entries = app.variant_menu().iter().flat_map(|group| group.entries());
    entries.find(|entry| entry.id() == id).unwrap().clone()
}

fn long_game(bench: &Bench, rng: &mut Rng) -> Record {
    let variant = Arc::new(bench.variant("neutron-7x7").without_draws());
    let mut record = Record::at_start(&variant).unwrap();
    while record.here().depth() < TURNS {
        let mut turns: Vec<Turn> = variant.game().turns(record.state()).unwrap();
        rng.shuffle(&mut turns);
        match turns
            .into_iter()
            .find(|turn| freedom_after(&variant, turn) > LEAST_FREEDOM)
        {
            Some(turn) => record.play(turn).unwrap(),
            None => {
                for _ in 0..TURNS_OUT_OF_A_DEAD_END {
                    record.cut();
                }
            }
        }
    }
    record
}

fn freedom_after(variant: &Variant, turn: &Turn) -> usize {
    let replies: Vec<Turn> = variant.game().turns(&turn.after).unwrap();
    replies.iter().filter(|reply| reply.status.mover().is_some()).count()
}

/// Its claims are false, but nothing proves them until a puzzle is opened.
fn set_from(game: &Record) -> PuzzleSet {
    let mut set = PuzzleSet::new("Large", game.variant().clone());
    for &node in &game.line()[..PUZZLES] {
        let state = game.node(node).turn().after.clone();
        let puzzle = Puzzle {
            position: game.variant().game().write_state(&state).unwrap(),
            state,
            turns: 2,
            ..Puzzle::default()
        };
        set.put(usize::MAX, puzzle);
    }
    set
}

fn great_pile(bench: &Bench, rng: &mut Rng) -> Record {
    let options = [("size", "16"), ("balls", "1000")].map(|(name, value)| (name.to_owned(), value.to_owned()));
    let akron: Arc<Variant> = bench.catalog.open("akron", &options, None).unwrap();
    let mut setup = akron.game().setup(akron.start()).unwrap();
    setup.pieces.fill_with(|| Some(rng.u8(..2)));
    let state = akron.game().validate(&setup).unwrap();
    Record::new(akron, state).unwrap()
}
