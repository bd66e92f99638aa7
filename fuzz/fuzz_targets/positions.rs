//! Any text is refused, or is a setup that reads back the same and can be played from.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in tablas_fuzz::variants() {
        let game = variant.game();
        let Ok(setup) = game.read_setup(text) else { continue };
        assert_eq!(game.read_setup(&game.write_setup(&setup).unwrap()).unwrap(), setup);
        game.overlay(&setup, None).unwrap();
        if let Ok(state) = game.validate(&setup) {
            game.turns(&state).unwrap();
        }
    }
});
