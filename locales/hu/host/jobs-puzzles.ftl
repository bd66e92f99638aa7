### Finding, composing and proving puzzles.

## Finding

find-set-title = { $variant }: nyerés { $turns } körben
find-shortfall = A kért { $wanted } feladványból { $games } játszma alatt csak { $found } lett meg; { $reason }.
find-end-stopped = a keresést leállítottad
find-end-out-of-time = lejárt az idő
find-end-game-over = a játszma már a keresés kezdete előtt véget ért
find-end-exhausted = lehet, hogy nincs is több

## Saving what was found

find-picture-name = { $path } képfájlnév; mentsd a gyűjteményt .toml fájlba, és azt nyomtasd ki a `render` paranccsal
find-other-file = { $path } már létezik, és nem ilyen szabályú feladványok gyűjteménye; válassz másik fájlt
find-set-too-large = további { $count } feladvánnyal { $path } nagyobb lenne a megengedettnél ({ $megabytes } MB); kérj kevesebbet, vagy válassz másik fájlt

## What a composer is told of a position.

composer-no-win-within = { $turns } körön belül nincs nyerés
composer-no-win = { CAPITAL($player) } nem tud nyerni. { $value }
composer-one-solution = { $value }; egy megfejtés van
composer-several-solutions = { $value }; { $solutions }
composer-winning-turns =
    { $count ->
        [2] két kezdőlépés is nyer: { $turns }
        [3] három kezdőlépés is nyer: { $turns }
        [4] négy kezdőlépés is nyer: { $turns }
        [5] öt kezdőlépés is nyer: { $turns }
       *[other] { $count } kezdőlépés is nyer: { $turns }
    }
composer-follow-ups = { $step } után { $follow_ups }
composer-any-follow-up = { $step } után { $count } folytatás bármelyike

## Why a puzzle is false.

refutation-shorter-win = van rövidebb nyerés: { $first } már { $turns } körben nyer, nem kell hozzá { $claimed }
refutation-several-solutions = csak egy megfejtése lehet, de { $solutions }
refutation-no-win = { $claimed } körben nincs nyerés
refutation-no-win-within-limit = { $claimed } körben nincs nyerés, ha a játszma legfeljebb { $limit } körig tarthat
refutation-illegal-turn = a megfejtés { $number }. körének lépése (`{ $turn }`) nem tehető meg: { $refusal }
refutation-turn-after-the-end = a megfejtés { $number }. körének lépése (`{ $turn }`) nem tehető meg: a játszma véget ért ({ $outcome })
refutation-too-long = a megfejtés hosszabb a megadott körszámnál
refutation-does-not-win = { $turn } nem nyer
refutation-answered = { $turn } cáfolata { $answer }

## A puzzle that is neither proven nor refuted

prove-out-of-time = nincs bizonyítva: { $seconds } másodperc után lejárt az idő
prove-out-of-nodes = nincs bizonyítva: a keresés elérte a korlátját
prove-out-of-time-help = ellenőrizd a `turns` értékét, vagy adj több időt a --time kapcsolóval
