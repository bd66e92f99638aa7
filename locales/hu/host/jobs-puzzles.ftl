### Finding, composing and proving puzzles.

## Finding

find-set-title = { $variant }: nyerés { $turns } körben
find-defences-title = { $variant }: védekezés { $turns } körön át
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
composer-several-solutions = { $value }; { $count } megfejtés van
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
composer-holding-turns = { $count } lépés sem veszít { $within } körön belül: { $turns }

## What a composer is told of a defence. $turns counts the opponent's turns.

composer-defences =
    { $count ->
        [one] Csak egy lépéssel kerülhető el a vereség { $turns } körön belül
       *[other] { $count } lépéssel is elkerülhető a vereség { $turns } körön belül
    }
composer-no-threat = { $turns } körön belül nincs mi ellen védekezni
composer-no-defence = Nincs védekezés: minden lépés veszít { $turns } körön belül
composer-no-choice = Nincs választás: legfeljebb egy lépés nem veszít azonnal
composer-not-known = A megoldónak nem volt elég ideje, hogy eldöntse

## Edits that leave a puzzle one solution. $edits is a list of the three clauses below, with commas between.

composer-repaired-win = { CAPITAL($edits) }. Így egyetlen megfejtés marad ({ $turns } kör).
composer-repaired-defence = { CAPITAL($edits) }. Így egyetlen védekezés marad ({ $turns } kör).
composer-edit-move = { $piece }: { $from } → { $to }
composer-edit-remove = { $piece }: { $site } → le a tábláról
composer-edit-add = új { $piece }: { $site }

## Why a puzzle is false.

refutation-shorter-win = van rövidebb nyerés: { $first } már { $turns } körben nyer, nem kell hozzá { $claimed }
refutation-several-solutions = csak egy megfejtése lehet, de { $solutions }
refutation-no-win = { $claimed } körben nincs nyerés
refutation-no-win-within-limit = { $claimed } körben nincs nyerés, ha a játszma legfeljebb { $limit } körig tarthat
refutation-illegal-turn = a megfejtés { $number }. körének lépése (`{ $turn }`) nem tehető meg: { $refusal }
refutation-turn-after-the-end = a megfejtés { $number }. körének lépése (`{ $turn }`) nem tehető meg: a játszma véget ért ({ $outcome })
refutation-too-long = a megfejtés hosszabb a megadott körszámnál
refutation-does-not-win = { $turn } nem nyer
refutation-answered = { $turn } nem nyer elég hamar, ha a válasz { $answer }
refutation-no-defence = nincs védekezés: minden lépés veszít { $turns } körön belül
refutation-does-not-hold = { $turn } nem a védekezés, hanem veszít

## A puzzle that is neither proven nor refuted

prove-out-of-time = nincs bizonyítva: { $seconds } másodperc után lejárt az idő
prove-out-of-nodes = nincs bizonyítva: a keresés elérte a korlátját
prove-out-of-time-help = ellenőrizd a `turns` értékét, vagy adj több időt a --time kapcsolóval
