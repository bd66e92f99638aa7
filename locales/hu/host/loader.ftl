### Plugins: loading them, what their rules refuse, and how they fail.

## A game's words, where the host supplies them.

phase-due = { CAPITAL($player) } lép: { $due }

## The values that an option takes.

domain-integer = { $min } és { $max } között
domain-flag = true vagy false
option-flag-on = igen
option-flag-off = nem

## Refusals.

plugin-refuses-options = { A_AZ($plugin) } `{ $plugin }` bővítmény elutasítja ezeket a beállításokat: { $why }
refusal-too-long = a szöveg { $length } bájt hosszú; legfeljebb { $limit } bájt lehet
refusal-game-over = a játszma véget ért
refusal-also = { $earlier }; továbbá { $later }

## A library that was not loaded.

load-refused = { $path } nem töltődött be: { $fault }
load-missing = nem olvasható: nincs ilyen fájl
load-forbidden = nem olvasható: nincs hozzá jogosultságod
load-unreadable = nem olvasható: { $reason }
load-not-a-file = nem fájl
load-not-a-library = nem ehhez a rendszerhez való programkönyvtár: { $reason }
load-no-process = nem sikerült folyamatot indítani a kipróbálásához: { $reason }
load-no-thread = nem sikerült szálat indítani a betöltéséhez: { $reason }
load-crashed = betöltés közben összeomlott; lehet, hogy csonka, vagy más rendszerhez készült
load-timed-out = { $seconds } másodperc után is tartott még a betöltése
load-panicked = a betöltése hibával leállt
load-no-entry = nincs benne `tablas_entry` szimbólum, tehát nem Tablas-bővítmény
load-no-table = a belépési pontja nem adott hívástáblát
load-other-version = a hívástáblájának verziója { $found }, ez a Tablas viszont { A_AZ($supported) } { $supported }. verziót olvassa
load-null-call = a hívástáblájában az egyik hívás null
load-id-taken = { A_AZ($id) } `{ $id }` azonosítót már használja egy másik: { $holder }
load-defaults-refused = { A_AZ($plugin) } `{ $plugin }` bővítmény elutasítja a saját alapbeállításait: { $reason }
load-defaults-failed = { A_AZ($plugin) } `{ $plugin }` bővítmény hibázott: { $misconduct }

## A plugin that failed.

plugin-failed = { A_AZ($plugin) } `{ $plugin }` bővítmény ({ $file }) hibázott: { $misconduct }
plugin-failed-built-in = a beépített `{ $plugin }` bővítmény hibázott: { $misconduct }
plugin-detail-position = állás: { $position }
plugin-detail-state = belső állapot ({ $words })

## What a plugin did wrong, for its author.

misconduct-call-failed = { $reason }
misconduct-no-reason = nem adta meg az okát
misconduct-unreadable-answer = a válasza olvashatatlan: { $reason }
misconduct-state-length = az egyik állapot nem a megfelelő számú gépi szóból áll
misconduct-unknown-kind = a megadott bábufajta sorszáma { $kind }, a játékban viszont { $count } van
misconduct-unknown-site = { A_AZ($site) } { $site }. helyet adta meg, pedig a táblán { $count } hely van

misconduct-unreadable-manifest = a leírója olvashatatlan: { $reason }
misconduct-bad-id = `{ $id }` nem lehet azonosító; használj kisbetűt, számjegyet, `-` és `_` jelet
misconduct-bad-default = { A_AZ($option) } `{ $option }` alapértéke { $default }; csak { $allowed } lehet
misconduct-unreadable-options = a beállításai olvashatatlanok: { $reason }

misconduct-count =
    { $counted ->
        [words] állapotonként { $count } gépi szót ír le; a számuk 1 és { $most } között lehet
        [sites] { $count } helyet ír le; a számuk 1 és { $most } között lehet
        [kinds] { $count } bábufajtát ír le; a számuk 1 és { $most } között lehet
        [phases] { $count } fázist ír le; a számuk 1 és { $most } között lehet
       *[endings] { $count } befejezést ír le; a számuk 1 és { $most } között lehet
    }
misconduct-no-ground = egyetlen helyet sem ír le a 0. szinten
misconduct-support-not-lower = { $site } olyan helyen nyugszik, amely nincs nála lejjebb
misconduct-far-coordinate = az egyik koordináta több mint { $limit } mezőre van az origótól
misconduct-bad-symmetry = az egyik szimmetriában nem szerepel minden hely pontosan egyszer
misconduct-wording-counts = más szövegezésben eltér a gépi szavak, helyek, bábufajták, fázisok, befejezések vagy bekezdések száma

misconduct-unknown-status = olyan fázist vagy befejezést adott, amelyet nem ír le: a státuszkód { $code }
misconduct-no-step = egyetlen részlépést sem sorol fel, pedig a játszma még tart
misconduct-list-too-long = { $length } elemű listát kér
misconduct-too-many-turns = a játszma olyan álláshoz ér, amelyben több kör lehetséges, mint amennyit fel lehet sorolni; legyen a körben kevesebb lépés, vagy a bábuknak kevesebb lehetőségük
misconduct-ragged-list = a lépéslistája { $length } gépi szóból áll; a hossza csak { $stride } többszöröse lehet
misconduct-turn-too-long = az egyik kör több mint { $limit } részlépésből áll
misconduct-unknown-glance = az előretekintése ismeretlen értéket adott
misconduct-playout-too-long = az egyik végigjátszás { $turns } körből állt, pedig a korlátja { $limit } volt

misconduct-setup-does-not-fit = az egyik felállítás nem felel meg a leírt helyeknek, bábufajtáknak és fázisoknak
misconduct-no-fault = elutasított egy felállítást, de nem nevezte meg a hibáját
misconduct-read-unlisted-step = { A_AZ($text) } `{ $text }` szöveget olyan részlépésnek olvasta, amelyet nem sorol fel
misconduct-read-partial-turn = { A_AZ($text) } `{ $text }` szöveget egy teljes körnél kevesebbnek olvasta
misconduct-other-gestures = a mozdulatai nem a kért részlépésekhez tartoznak

misconduct-unreadable-plan = az adatbázisának terve olvashatatlan: { $reason }
misconduct-negative-time = az adatbázisának tervében negatív idő szerepel
misconduct-unreadable-totals = az adatbázisának összesítése olvashatatlan: { $reason }
misconduct-totals-overflow = az adatbázisának összesítésében túl nagyok a számok ahhoz, hogy össze lehessen adni őket
misconduct-unknown-value = az adatbázisa olyan értéket adott, amelyben túl nagy a körök száma: a kód { $code }

## Options that have parts

domain-text = idézőjelbe tett szöveg
domain-table = szakasz
domain-list = lista, minden eleme { $each }
domain-tuple = { $count } elemű lista, minden eleme { $each }
option-add-entry = Hozzáadás
option-numbered-entry = { $number }. { $entry }
