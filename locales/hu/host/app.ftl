### What the window says of the user's work.

## Background work.

app-panicked = a munka a Tablas belső hibája miatt leállt: { $reason }
app-no-thread = a munka nem kezdődött el, mert nem sikerült szálat indítani: { $reason }

## Starting and closing

app-no-variant = nincs játszható változat
app-settings-unreadable = nem sikerült beolvasni a beállításokat: { $reason }. { CAPITAL($whereabouts) }
app-file-is-now = A fájl ide került: { $path }
app-work-not-resumed = a legutóbbi munkát nem sikerült teljesen visszatölteni. { CAPITAL($whereabouts) }
app-file-kept-as = Itt megtalálod: { $path }
app-later-version = a fájl a Tablas újabb verziójával készült
app-not-being-saved = a folyamatban lévő munka mentése nem működik: { $reason }
app-being-saved-again = A folyamatban lévő munka mentése újra működik
app-work-unfinished = még tart egy exportálás, feladványkeresés vagy adatbázis-építés

## What is put aside. "Játszma › Félretéve" names the menu gui-kept.

app-game-kept = Az eddigi játszmát itt találod: Játszma › Félretéve
app-draft-kept = A nem mentett változatot itt találod: Játszma › Félretéve
app-kept-in-memory = a korábbi munkád csak kilépésig marad meg a Játszma › Félretéve menüben: { $reason }
app-kept-not-on-disk = { $name } (nincs lemezre mentve)
app-kept-game-of-window = { CAPITAL(A_AZ($window)) } { $window }. ablak játszmája
app-kept-work-of-window = { CAPITAL(A_AZ($window)) } { $window }. ablak állása és piszkozata
app-kept-game-name = { $variant } { $turns } kör

## Playing

app-thinking = { CAPITAL($player) } gondolkodik…
app-step-not-offered = ez a lépés most nem szabályos
app-game-over = a játszma véget ért. { $outcome }
app-computers-turn = a gép következik
# Győzelem, vereség and döntetlen, as in a league table.
app-badge-win = Gy{ $turns }
app-badge-loss = V{ $turns }
app-badge-draw = D

## Opening and pasting

app-pasted-text = a beillesztett szöveg
app-text-too-long = a szöveg túl hosszú; legfeljebb { $megabytes } MB lehet
app-field-too-long = a szöveg túl hosszú ahhoz, hogy ide illeszd be; legfeljebb { $characters } karakter lehet
app-pasted-variant = ez egy változat szövege; illeszd be a Tervező lap szövegmezőjébe
app-pasted-puzzles = ez egy feladványgyűjtemény szövege; mentsd .toml fájlba, és azt nyisd meg
app-nothing-in-record = nincs benne sem lépés, sem állás
app-game-opened-in-part = a játszmának csak a hibátlan része nyílt meg
app-game-has-stray-lines = a teljes játszma megnyílt, de a fájl néhány sora kimaradt
app-no-known-game = Ismeretlen játék

## Saving and copying

app-saved = Mentve: { $path }
app-saved-over = Mentve. A másik verzió ide került: { $copy }
app-writing = Fájl írása: { $path }…
app-export-progress = { CAPITAL($progress) }…
app-copied-position = Az állás a vágólapra került
app-copied-turns = A lépések a vágólapra kerültek
app-copied-pgn = A játszma PGN-ként a vágólapra került
app-puzzles-need-no-saving = A feladványok mentése automatikus
app-lab-is-exported = A labor magától megőrzi a méréseit. Ha el szeretnéd küldeni őket, exportáld

## The dialog for files: its titles, and what it refuses.

app-file-open = Játszma, változat, feladványok vagy lecke megnyitása
app-file-save-game = Játszma mentése
app-file-save-position = Állás mentése
app-file-diagram = Ábra exportálása
app-file-worksheet = Feladatlap nyomtatása
app-file-variant = Változat exportálása egy fájlba
app-file-pgn = Játszma exportálása PGN-be
app-file-lab = Eredmények exportálása
app-no-file-chosen = Nem választottál fájlt. Ha nem jelent meg ablak, ezen a rendszeren nincs fájlválasztó.
app-no-such-file = nincs ilyen fájl: { $path }
app-wrong-extension = { $path } kiterjesztése csak { $extensions } lehet

## The editor.

app-editor-sound = Lerakás: kattintás vagy húzás; törlés: jobb gomb
app-editor-hand = Húzd a bábukat a palettáról vagy a táblán
app-editor-bin = Törlés: kattintás vagy húzás
app-editor-over = Már véget ért. { $outcome }
app-editor-faults = Játék előtt javíts ki { $count } hibát
app-editor-shorter-win = Van rövidebb nyerés is, mint a mentett { $claimed } körös. { $finding }
app-position-too-long = a szöveg túl hosszú egy álláshoz; legfeljebb { $bytes } bájt lehet
app-position-over = ebben az állásban a játszma már véget ért. { $outcome }
app-position-not-saved = az állás így nem menthető: { $fault }
app-no-mirror-image = ebben a játékban az állás nem tükrözhető
app-no-colour-swap = ebben a játékban a két fél nem cserélhető fel
app-own-mirror-image = ez az állás a saját tükörképe
app-already-empty = a tábla már üres
app-already-at-start = ez már a kezdőállás
app-nothing-to-erase = { $site } üres, nincs mit kiradírozni
app-nothing-to-pick-up = { $site } üres, nincs mit felvenni; ha bábut tennél oda, válassz egyet a tábla mellől, vagy húzd oda
app-editor-viewing = { $turn } után. Kattints a táblára a visszalépéshez
app-not-opened = nincs program, amely megnyitná ezt: { $path }; a fájl ettől még el van mentve

## The lab and tables

app-no-such-game = nincs ilyen játszma
app-table-built = { CAPITAL(A_AZ($variant)) } { $variant } meg van oldva. { $verdict }

## The orders of the lab's games, and of its first turns

app-order-number = Sorban
app-order-shortest = Legrövidebb
app-order-longest = Leghosszabb
app-order-result = Eredmény szerint
app-order-points = Pontok szerint
app-order-name = Név szerint

## What matters in the position on show. These stand above the board.

app-connected = { CAPITAL($player) } lánca kész: vágd át, vagy veszítesz
app-after-turn = { $turn } után

## Lessons. The first three stand above the board.

app-lesson-point = Kattints a válaszodra a táblán
app-lesson-right = Ez az!
app-lesson-wrong = Nem egészen
app-no-such-lesson = ez a lecke már nincs meg
app-lessons-need-no-saving = A program magától megjegyzi, hol tartasz a leckében
app-pasted-lesson = ez egy lecke szövege; mentsd .toml fájlba, és azt nyisd meg

## Under the diagrams of the rules. $turn is notation, and $site, $one and $other are names such as c4.

app-picture-start = A kezdőállás. { CAPITAL($player) } kezd.
app-picture-turn = Egy kör. Így írjuk: { $turn }.
app-picture-climb = A bábura írt szám a szintje, ahogy a nevében a @ utáni szám is: { $site } alatt { $under } van. A kapcsolódó bábukat rúd köti össze.
app-picture-fall = { $turn } után. A folytonos nyíl az áthelyezett bábut mutatja, a pontozott pedig azt, amelyik legurult a helyére.
app-picture-cut = A piros ütközőjelek átvágást mutatnak: { $one } és { $other } már nem kapcsolódik, mert két bábu nyugszik rajtuk.
app-picture-ending = { CAPITAL($outcome) }.
app-picture-goals = Minden cél annak a félnek a színét viseli, amelyik oda igyekszik.
