### What the commands print.

## Any command

cli-no-own-file = a program nem találja a saját fájlját: { $reason }
cli-output-failed = nem sikerült kiírni az eredményt: { $reason }
cli-input-failed = nem sikerült beolvasni a bemenetet: { $reason }
cli-bad-path = { $path } nem használható: { $reason }
cli-no-such-file = nincs ilyen fájl: { $path }
cli-no-interrupt = a Ctrl-C nem őrzi majd meg az addigi munkát: { $reason }
cli-progress = { $progress } ({ $seconds } mp)
cli-working = folyamatban

## Naming a game.

cli-has-own-rules = { $name } saját szabályokat tartalmaz; adj meg helyette egy változatot
cli-names-no-variant = { $name } nem változat, és az sem derül ki belőle, melyik változat játszmája
cli-names-no-variant-help = add meg a változatot, a fájl szövegét pedig add át a --play kapcsolónak
cli-position-unfit = az állás nem megfelelő: { $fault }
cli-two-starts = a --position és a --play más-más kezdőállást ad; hagyd el a --position kapcsolót
cli-play-not-turns = a --play változatot vagy feladványgyűjteményt kapott, pedig lépéseket, állást vagy játszmát vár
cli-play-other-rules = a --play { A_AZ($own) } { $own } változat egy játszmáját kapta, de { A_AZ($asked) } { $asked } szabályai mások
cli-play-file-help = a fájl szövegét add meg: --play "$(cat { $path })"
cli-first-of-several = { $name } { $count } játszmát tartalmaz; a program az elsőt használja ({ $title })
cli-fits = ehhez illik: { $variants }
cli-result-off-the-board = A játszmaleírás szerint az eredmény „{ $score }”. A táblán ez nem látszik, ezért a játszma itt folytatódik.

## `variants` and `plugins`

cli-variant-broken = HIBÁS: { $problem }
cli-plugin = { $id } { $version }, a szabályok { $revision }. kiadása
cli-plugin-from-library = innen: { $path }
cli-plugin-linked = a beépített példány, mert a program mellől nem töltődött be a programkönyvtára
cli-plugins-folder = A saját bővítményeid helye: { $path }

## `moves`

cli-board-level = { $level }. szint
cli-moves-over = { $outcome }.
cli-moves-to-move = { CAPITAL($player) } lép, { $count } lehetséges lépése van:

## `perft`, `best` and `solve`

cli-perft-depth = mélység: { $depth }
cli-perft-time = { $seconds } másodperc
cli-best-reasons =
    { $nodes ->
        [0] { $verdict }: { $line }
       *[other] { $verdict }, { $nodes } állás vizsgálata után: { $line }
    }
cli-solve-best = Legjobb: { $turns }
cli-solve-winning-turn = Egy nyerő kör: { $turn }
cli-solve-line = Főág: { $turns }

## `table` and `tables`

cli-table-file = { $path } ({ $size })
cli-table-deleted = Törölve: { $path }
cli-table-damaged = sérült
cli-no-tables = Még nem készült adatbázis.

## `puzzles`, `lab` and `render`

cli-puzzles-duplicates = Közülük { $count } időközben máshonnan már bekerült a gyűjteménybe.
cli-puzzles-saved = { $path }: { $count } feladvány
cli-lab-stopped = A mérés leállt: { $count } játszmából { $played } készült el.
cli-worksheet-flags = feladatlaphoz nem adható meg --set, --position, --play, --arrow vagy --mark
cli-only-sound-puzzles = csak a hibátlan feladványok kerülnek a feladatlapra
cli-no-such-puzzle = nincs { $number }. feladvány; a gyűjteményben { $count } van
cli-bad-arrow = `{ $text }` nem nyíl; két helyet adj meg, `-` jellel elválasztva
cli-no-such-site = nincs `{ $name }` nevű hely; a helyek neve ilyen: { $example }

## `check`: what a file is

check-sound-variant = hibátlan változat ({ $variant })
check-sound-game = hibátlan játszma ({ $variant }), { $count } kör
check-sound-puzzles = { $count } bizonyított feladvány ({ $variant })
check-record = { $count } játszma leírása
check-record-game = { $number }. játszma: { $fits }
check-plugin-conforms = { A_AZ($id) } `{ $id }` bővítmény { $count } állásban megfelelt
check-plugin-refuses = { $count } beállításkombinációt elutasít, például ezt: { $example }
check-plugin-untested = ezekhez a befejezésekhez egy játszma sem jutott el, így nincsenek kipróbálva: { $endings }
check-trying-options = beállításkombinációk kipróbálása: { $number } / { $count }

## `check`: what is wrong

check-empty-folder = ebben a mappában nincs ellenőrizhető .toml fájl: { $path }
check-unknown-file = { $name } nem Tablas-fájl, és a menü egyik változatának sem játszmája
check-game-fits-nothing = { $name }: { A_AZ($number) } { $number }. játszma egyik változathoz sem illik
check-nearest-variant = { A_AZ($number) } { $number }. játszma egyik változathoz sem illik; legtovább { A_AZ($id) } `{ $id }` változattal játszható
check-file-failed = { $path } hibás
check-files-failed = { $count } fájlból { $failed } hibás

## Timing random games

cli-bench = { $playouts } játszma, { $turns } kör, { $seconds } másodperc: másodpercenként { $rate } játszma

## What `check` says of a lesson.

check-sound-lesson = hibátlan lecke ({ $variant }), { $count } lépés

## `review`. $turn and $better are in notation, and $verdict is a clause such as "White wins in 3".

cli-nothing-to-review = { $name } nem tartalmaz értékelhető lépést; adj meg egy mentett játszmát, vagy add át a lépéseket a --play kapcsolónak
cli-review-mistake = { $turn }? Hiba: { $better } jobb lett volna. { CAPITAL($verdict) }.
cli-review-likely-mistake = { $turn }? Valószínűleg hiba: { $better } jobb lett volna. { CAPITAL($verdict) }.
cli-review-in-side-line = Mellékágban: { $line }
cli-review-count = Értékelt lépések: { $turns }. Talált hibák: { $mistakes }.
cli-review-hurried = az idő nem volt elég minden lépés megítéléséhez, így hibák maradhattak ki; adj meg hosszabb --time értéket. Meg nem ítélt lépések: { $turns }
