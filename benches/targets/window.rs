//! The window at ten times the usual size: the time to its first frame, and to lay out and tessellate one more.

use crate::{Bench, load};
use eframe::egui::{Context, RawInput, Rect, pos2};
use fastrand::Rng;
use std::sync::Arc;
use std::time::Instant;
use tablas_app::{App, Mode};
use tablas_gui::Window;
use tablas_record::{Puzzle, PuzzleSet, Record};

fn frame(context: &Context, window: &mut Window) -> f64 {
    let (began, screen) = (Instant::now(), Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 800.0)));
    let mut output = context.run_ui(
        RawInput {
            screen_rect: Some(screen),
            ..RawInput::default()
        },
        |ui| {
            window.tick(ui.ctx());
            window.show(ui);
        },
    );
    output.textures_delta.clear();
    std::hint::black_box(context.tessellate(output.shapes, 1.0));
    1e3 * began.elapsed().as_secs_f64()
}

/// Prepares a home with `fill`, closes the window, and measures opening it again and doing `act` on each frame.
fn measure(what: &str, fill: impl FnOnce(&mut App), act: impl Fn(&mut App)) {
    let (home, context) = (tempfile::tempdir().unwrap(), Context::default());
    let mut window = Window::new(&Context::default(), load(home.path()), &[]).unwrap();
    fill(&mut window.app);
    window.app.secure().unwrap();
    drop(window);
    let began = Instant::now();
    let mut window = Window::new(&context, load(home.path()), &[]).unwrap();
    frame(&context, &mut window);
    let opening = began.elapsed();
    while window.app.library.is_busy() {
        frame(&context, &mut window);
    }
    let (loaded, mut slowest) = (began.elapsed(), 0.0f64);
    for _ in 0..30 {
        let began = Instant::now();
        act(&mut window.app);
        slowest = slowest.max(1e3 * began.elapsed().as_secs_f64() + frame(&context, &mut window));
    }
    println!(
        "  {what}: first frame after {} ms, all read after {} ms, slowest of 30 frames {slowest:.1} ms",
        opening.as_millis(),
        loaded.as_millis()
    );
}

pub fn large(bench: &Bench) {
    let variants = |app: &mut App| {
        for number in 0..500 {
            let text = [
                format!("extends = 'neutron'\nrules.width = {}", 3 + number % 9),
                format!("extends = 'akron'\nrules.size = {}", 3 + number % 14),
            ];
            tablas_files::save(
                &app.catalog.folders().variants().join(format!("v{number}.toml")),
                &text[number % 2],
            )
            .unwrap();
        }
    };
    measure("500 variants, switching on each frame", variants, |app| {
        app.pick_variant(&format!("v{}", fastrand::u32(..500))).unwrap()
    });

    let (neutron, mut rng) = (
        Arc::new(bench.variant("neutron-7x7").without_draws()),
        Rng::with_seed(1),
    );
    let mut record = Record::new(neutron.clone(), neutron.start().clone()).unwrap();
    while record.here().depth() < 10_000 {
        let mut turns = neutron.game().turns(record.state()).unwrap();
        rng.shuffle(&mut turns);
        let lasts = |turn: &tablas_loader::Turn| {
            neutron
                .game()
                .turns(&turn.after)
                .unwrap()
                .iter()
                .filter(|next| next.status.mover().is_some())
                .count()
                > 60
        };
        match turns.into_iter().find(lasts) {
            Some(turn) => record.play(turn).unwrap(),
            None => (0..4).for_each(|_| record.cut()),
        }
    }
    let (mut set, positions) = (PuzzleSet::new("Large", neutron.clone()), record.line());
    for &id in &positions[..5_000] {
        let state = record.node(id).turn().after.clone();
        set.put(
            usize::MAX,
            Puzzle {
                position: neutron.game().write_state(&state).unwrap(),
                state,
                turns: 2,
                ..Puzzle::default()
            },
        );
    }
    measure(
        "a game of 10,000 turns, stepping on each frame",
        |app| app.begin(record).unwrap(),
        |app| app.play.back().unwrap(),
    );
    let puzzles = |app: &mut App| {
        tablas_files::save(
            &app.catalog.folders().puzzles().join("large.toml"),
            set.write().unwrap(),
        )
        .unwrap();
        app.show(Mode::Puzzles).unwrap();
    };
    measure("a set of 5,000 puzzles", puzzles, |_| {});

    let options = [("size", "16"), ("balls", "1000")].map(|(name, value)| (name.to_owned(), value.to_owned()));
    let akron = bench.catalog.open("akron", &options, None).unwrap();
    let mut setup = akron.game().setup(akron.start()).unwrap();
    // With the last file and rank empty, nobody is connected.
    for (site, piece) in akron.game().board().sites.iter().zip(&mut setup.pieces) {
        *piece = (site.x.max(site.y) + f32::from(site.level) / 2.0 < 15.0).then(|| rng.u8(..2));
    }
    let state = akron.game().validate(&setup).unwrap();
    measure(
        "Akron 16×16 with 1,240 balls",
        |app| app.begin(Record::new(akron.clone(), state).unwrap()).unwrap(),
        |app| app.take_back().unwrap(),
    );
}
