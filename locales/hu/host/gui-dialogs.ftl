### The window's dialogs.

## The ways out.

gui-cancel = Mégse
gui-close = Bezárás
gui-done = Kész

## The whole of a long message.

gui-report-title = Részletek

## Keys and mouse.

gui-keys-click = Kattintás vagy húzás
gui-keys-click-does = Lépés
gui-keys-other-click = Jobb gomb: kattintás, húzás
gui-keys-other-click-does = Karika vagy nyíl; a Szerkesztőben törlés
gui-keys-sideways = Balra, jobbra, Home, End
gui-keys-sideways-does = Lépkedés a játszmában; ugyanez a görgővel a tábla fölött
gui-keys-escape = Esc
gui-keys-escape-does = A félig megtett kör visszavétele; ha nincs ilyen, kilépés a tábláról
gui-keys-to-board = { $command } B vagy Tab
gui-keys-arrows = Nyilak
gui-keys-arrows-does = A táblán: mozgás helyről helyre
gui-keys-page = Page Up, Page Down
gui-keys-page-does = A táblán: egy szinttel feljebb vagy lejjebb
gui-keys-enter = Enter vagy szóköz
gui-keys-enter-does = A táblán: kattintás az adott helyre
gui-keys-delete = Delete
gui-keys-delete-does = A táblán: kattintás jobb gombbal
gui-keys-tabs = { $command } 1–6
gui-keys-tabs-does = Játék, Szerkesztő, Tervező, Feladványok, Labor, Tanulás

## Plugins and folders.

gui-about-title = Tablas { $version }
gui-about-plugins = Bővítmények
gui-about-library = { $name } { $version }: { $path }
gui-about-built-in = { $name } { $version }: a programba építve
gui-about-trust = A bővítmény is program: mindent megtehet a gépeden, amit te. Csak olyat telepíts, amelyben megbízol.
gui-about-folders = A mappáid

## Solving a variant by building a table.

gui-table-title = { $variant } megoldása
gui-table-purpose = Az adatbázis minden állás pontos eredményét tárolja, így az elemzés, a tippek és a legerősebb szint játéka is tökéletes.
gui-table-plan = Mi kell hozzá?
gui-table-planning = Felmérés folyamatban…
gui-table-build = Adatbázis építése
gui-table-stop = Építés leállítása
gui-table-goes-on = Akkor is folytatódik, ha ezt bezárod.
gui-table-perfect = Az elemzés, a tippek és a legerősebb szint játéka is tökéletes.
gui-table-failed = Nem sikerült: { $reason }.
gui-tables-on-disk = Adatbázisok a lemezen
gui-table-listed = { $name }, { $size }
gui-table-delete = Törlés: { $table }

## The players, the event and the date.

gui-details-title = Játékosok, esemény, dátum
gui-details-name-hint = { CAPITAL($player) } neve
gui-details-event = Esemény
gui-details-event-hint = Az esemény neve
gui-details-date = Dátum
gui-details-date-hint = Dátum, például 2026-11-12
gui-details-score = Eredmény
gui-details-unfinished = Befejezetlen

## Saving a puzzle.

gui-puzzle-dialog-title = Mentés feladványként
gui-puzzle-title = Cím
gui-puzzle-hint = Tipp (kérésre látszik)
gui-puzzle-note = Megjegyzés (megfejtés után látszik)
gui-puzzle-set = Gyűjtemény
gui-puzzle-set-field = Melyik gyűjteménybe kerüljön
gui-puzzle-set-one-variant = Egy gyűjtemény egyetlen változaté, ezért itt csak ezéi látszanak: { $variant }.
gui-puzzle-new-set = Új gyűjtemény
gui-puzzle-new-set-title = Az új gyűjtemény címe
gui-puzzle-replaces = { CAPITAL(A_AZ($number)) } { $number }. feladvány helyére kerül.
gui-puzzle-keep-both = Legyen inkább új feladvány
gui-puzzle-replace = { CAPITAL(A_AZ($number)) } { $number }. feladvány cseréje
gui-puzzle-save = Feladvány mentése

## Renaming a set of puzzles.

gui-retitle-title = Gyűjtemény átnevezése
gui-retitle-field = A gyűjtemény címe
gui-retitle = Átnevezés

## Making a set of puzzles.

gui-new-set-title = Új gyűjtemény: { $variant }
gui-new-set-make = Létrehozás

## Printing a worksheet. The choices stand in a column of about 36 letters.

gui-print-title = Feladatlap nyomtatása
gui-print-sheet-title = A feladatlap címe
gui-print-puzzles = Kiválasztva: { $chosen }/{ $count }
gui-print-all = Mind
gui-print-none = Egy sem
gui-print-puzzle = { CAPITAL(A_AZ($number)) } { $number }. feladvány nyomtatása
gui-print-per-page = Feladványok oldalanként, papír
gui-print-so-many = Oldalanként { $count }
gui-print-children = Gyerekeknek szóló lap
gui-print-children-tip = Van rajta hely a névnek és a válaszoknak, és elmagyarázza a bábukat meg a lépések leírását
gui-print-rules-game = Beépített szöveg
gui-print-rules-own = A saját szavaimmal
gui-print-rules-none = Szabályok nélkül
gui-print-own-words = A szabályok a saját szavaiddal
gui-print-pages = { $count } oldal a megfejtésekkel együtt
gui-print-page = { $number }. oldal
gui-print-save = Mentés PDF-be…

## After a worksheet or a report has been saved.

gui-written-title = A fájl elkészült
gui-written-open = Megnyitás

## Quitting.

gui-leave-title = A munkád nincs elmentve
gui-leave-reason =
    { CAPITAL($reason) }.
    Ha most kilépsz, ez a munkád elvész.
gui-leave = Kilépés mentés nélkül

## A file or a pasted text that holds several games.

gui-which-game = Melyik játszma?
gui-game-count = Ebben a leírásban { $count } játszma van.
gui-game-choice = { $number }. játszma: { $title }

## A game that does not fit the variant.

gui-misfit-title = Nem illik ehhez a változathoz: { $variant }
gui-misfit-slip-title = Ez nem játszható végig
gui-misfit-reason = { CAPITAL($reason) }.
gui-misfit-choices = Megnyitás ezzel a változattal
gui-misfit-anyway = Megnyitás mégis ezzel: { $variant }
gui-misfit-partly = Megnyitás a hibás lépésig ezzel: { $variant }

## A file that was changed by another program.

gui-overwrite-title = A fájl megváltozott
gui-overwrite-reason = Ezt a fájlt a megnyitása óta máshol módosították: { $path }
gui-overwrite-trash = Ha felülírod, a másik verzió a trash (lomtár) mappába kerül.
gui-overwrite-elsewhere = Mentés másik fájlba
gui-overwrite = Felülírás

## Naming a file.

gui-file-path = A fájl elérési útja
gui-file-browse = Tallózás…
gui-file-open = Megnyitás
gui-file-save = Fájl mentése
gui-file-replace = Fájl felülírása
gui-paper-a4 = A4
gui-paper-letter = Letter
gui-theme-print = Fekete-fehér
gui-diagram-title = Cím az ábra fölött
gui-diagram-tip = Játék közben a Nézet › Nyilak és karikák rajzolása paranccsal vagy a jobb egérgombbal rajzolhatsz rá.
gui-sheet-language = Nyelv

## The first start.

gui-welcome-title = Üdvözöl a Tablas!
gui-welcome-invitation = Kis játékok, egyszerű szabályok. Tanulj meg egyet öt perc alatt, vagy kezdj rögtön játszani.
gui-welcome-way-in = { $game }: { $way }

## A new game.

gui-new-game-title = Új játszma
gui-new-game-variant = A játék
gui-new-game-side = A te színed ({ $player } kezd)
gui-side-by-lot = Sorsolás
gui-start-game = Kezdés

## What has been put aside.

gui-kept-title = Félretett játszmák és változatok
gui-kept-unfinished = Befejezetlen
gui-kept-turns = { $turns } kör

## More keys. The letters are the same in every language.

gui-keys-up-down = Fel, Le
gui-keys-up-down-does = Váltás másik ágra
gui-keys-advice-does = Elemzés, Tipp, Értékelés
gui-keys-mistakes = M, Shift+M
gui-keys-mistakes-does = Ugrás a következő vagy az előző hibára
gui-keys-levels-does = A halom térben vagy szintenként
gui-keys-peel = P, Shift+P
gui-keys-peel-does = Egy szint leemelése vagy visszarakása
gui-keys-orbit = Shift+nyilak
gui-keys-orbit-does = A tábla forgatása és döntése térben; ugyanez húzással, ahol nincs mit felvenni
