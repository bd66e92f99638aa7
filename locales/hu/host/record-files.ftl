### Saved games, puzzle sets, and the records of other programs.

## Saved games and puzzle sets alike.

record-file-too-large = a fájl túl nagy lenne ahhoz, hogy újra meg lehessen nyitni; legfeljebb { $megabytes } MB lehet
record-file-later-version = az újabb verziójú fájlhoz újabb Tablas kell
record-file-no-variant = { $name } nem nevez meg változatot
record-file-add-variant = írj bele egy ilyen sort: variant = "ID"

## Saved games.

game-file-unfit-start = a kezdőállás nem megfelelő: { $reason }

## Puzzle sets.

puzzle-file-numbered = { $number }. feladvány: { $reason }
puzzle-file-titled =
    { GIVEN($title) ->
        [yes] { $number }. feladvány („{ $title }”): { $reason }
       *[no] { $number }. feladvány: { $reason }
    }

puzzle-file-no-header = a feladványnak a [[puzzle]] sorral kell kezdődnie
puzzle-file-missing-key = hiányzik belőle { A_AZ($key) } `{ $key }` kulcs
puzzle-file-empty = a feladványhoz meg kell adni az állást és a körök számát
puzzle-file-unfit-position = az állás nem megfelelő: { $reason }
puzzle-file-game-over = ebben az állásban a játszma már véget ért
puzzle-file-no-language = `{ $tag }` nem nyelvkód; nyelvkód például a `hu` vagy az `es`

puzzle-file-no-such-puzzle = nincs ilyen feladvány
puzzle-file-no-such-place = nincs ilyen hely a gyűjteményben

## The records of other programs.

transcript-unfit-position = az állás nem megfelelő: { $reason }
transcript-damaged-json = { $name } JSON formátumú, de sérült vagy csonka: { $reason }
transcript-download-again = másold ki vagy töltsd le újra a teljes játszmaleírást
transcript-not-a-move = { $name }: { A_AZ($number) } { $number }. kör helyén { $found } áll; itt idézőjelek közé írt lépésnek kell állnia

transcript-other-game = a játszmaleírás szerint ezt játszották: { $game }
transcript-other-option = a játszmaleírásban { $option } = { $stated }, { A_AZ($variant) } { $variant } változatban viszont { $option } = { $own }
transcript-contradiction = a játszmaleírás szerint az eredmény „{ $written }”, e szabályok szerint viszont „{ $outcome }”
transcript-changed-variant = { $variant } (módosítva: { $settings })

## Formats that Tablas does not read.

foreign-file = { $name }: { $format }
foreign-readable = a Tablas a saját TOML-fájljait, lépéslistákat, PGN-fájlokat és az Abstract Play játszmaleírásait tudja olvasni

foreign-pdf = ez PDF-dokumentum, amelyet a Tablas nem tud olvasni
foreign-png = ez PNG-kép, amelyet a Tablas nem tud olvasni
foreign-jpeg = ez JPEG-kép, amelyet a Tablas nem tud olvasni
foreign-gif = ez GIF-kép, amelyet a Tablas nem tud olvasni
foreign-svg = ez SVG-kép, amelyet a Tablas nem tud olvasni
foreign-zip = ez ZIP-archívum vagy irodai dokumentum, amelyet a Tablas nem tud olvasni
foreign-gzip = ez tömörített fájl, amelyet a Tablas nem tud olvasni
foreign-rich-text = ez RTF-dokumentum, amelyet a Tablas nem tud olvasni
foreign-web-page = ez weboldal, amelyet a Tablas nem tud olvasni
foreign-xml = ez XML-dokumentum, amelyet a Tablas nem tud olvasni
foreign-json = ez JSON, de nem az Abstract Play játszmaleírása, így a Tablas nem tudja olvasni
foreign-sgf = ez SGF-játszmaleírás, amelyet a Tablas nem tud olvasni
foreign-ludii-game = ez Ludii-játék, amelyet a Tablas nem tud olvasni
foreign-ludii-trial = ez mentett Ludii-játszma, amelyet a Tablas nem tud olvasni
foreign-zillions-game = ez mentett Zillions-játszma, amelyet a Tablas nem tud olvasni
foreign-zillions-rules = ez Zillions-szabályfájl, amelyet a Tablas nem tud olvasni

## Lessons. Words in backticks are those of the file, and stay as they are.

lesson-file-no-steps = a leckének nincs lépése; mindegyiket egy `[[step]]` sorral kezdd
lesson-file-too-many-steps = egy lecke legfeljebb { $limit } lépésből állhat, ez pedig már több; bontsd kettőre
lesson-file-not-blocks = mindegyiknek ezzel a sorral kell kezdődnie: `{ $header }`
lesson-file-missing-key = innen hiányzik egy ilyen sor: `{ $key } = "…"`
lesson-file-needless-key = ha a feladat `{ $task }`, nincs szükség erre: `{ $key }`; hagyd el, vagy módosítsd a `task` értékét
lesson-file-unfit-turn = `{ $turn }` ebben az állásban nem léphető meg: { $reason }
lesson-file-no-such-site = a táblán nincs `{ $name }`; a helyek neve ilyen: `{ $example }`
lesson-file-no-right-answer = ennek a feladatnak ebben az állásban nincs megoldása
lesson-file-no-wrong-answer = nincs mi ellen védekezni: itt egyik lépés sem veszít
lesson-file-mistake-is-right = `{ $answer }` hibaként szerepel, pedig jó válasz, vagy annak a kezdete
lesson-file-answer-loses = `{ $turn }` jó válaszként szerepel, pedig azonnal veszít
lesson-file-win-refused = `{ $turn }` azonnal nyer, mégis rossz válasznak számítana; vedd fel az `answers` listába, vagy módosítsd az állást
