### The Puzzles tab.

## The sets.

gui-sets = Gyűjtemények
gui-sets-reading = Gyűjtemények betöltése…
gui-set = Gyűjtemény: { $title }
gui-print-worksheet = Feladatlap nyomtatása…
gui-set-rename = Átnevezés…
gui-set-damaged = A gyűjtemény egy része sérült…
gui-set-delete = Gyűjtemény törlése
gui-new-set = Új gyűjtemény…
gui-no-set = { $variant }: még nincs feladvány
gui-no-puzzles = Kerestess a géppel, vagy állíts fel egyet a Szerkesztő lapon, és mentsd el.

## The puzzles that are ticked. The buttons share a line.

gui-select-all = Mind
gui-copy-to = Másolás…
gui-move-to = Áthelyezés…
gui-to-new-set = Új gyűjteménybe…
gui-delete-selected = Törlés
gui-selected = { $count } kijelölve

## Finding new puzzles.

gui-find-heading = Új feladványok: { $variant }
gui-find-request = { $count } darab { $turns } körös
gui-find-defence-request = { $count } darab { $turns } körös
gui-find-wins = Nyerés
gui-find-defences = Védekezés
gui-finding = Feladványok keresése…
gui-find-count = A feladványok száma
gui-find-turns = Körök száma
gui-find = Keresés és hozzáadás
gui-find-for-new-set = Keresés új gyűjteménybe
gui-find-progress = { $found } / { $wanted }
gui-find-stop = Ennyi elég

## A puzzle's card.

gui-card-task = { CAPITAL($player) } { $turns } körben nyer
gui-card-defence = { CAPITAL($player) } ne veszítsen { $turns } körön belül
gui-card-select = { CAPITAL(A_AZ($number)) } { $number }. feladvány kijelölése
gui-card-damaged = { $number }. (sérült)
gui-card-name = { $number }. feladvány: { $task }
gui-card-name-solved = { $number }. feladvány: { $task }, megfejtve
gui-card-name-damaged = { $number }. feladvány, sérült
gui-card-more = { CAPITAL(A_AZ($number)) } { $number }. feladvány menüje

## A card's menu.

gui-puzzle-edit = Feladvány szerkesztése
gui-puzzle-edit-copy = Másolat szerkesztése
gui-puzzle-earlier = Mozgatás előrébb
gui-puzzle-later = Mozgatás hátrébb
gui-puzzle-delete = Feladvány törlése

## Solving a puzzle.

gui-all-puzzles = ‹ Feladványok
gui-puzzle-number = { $number }. feladvány
gui-hint-piece = Tipp: a bábu
gui-hint-step = Tipp: a lépés
gui-hint-line = Tipp: a megfejtés
gui-try-again = Újrapróbálom
gui-next-puzzle = Következő
gui-start-over = Elölről
gui-analyse-puzzle-tip = Megnyitás a Játék lapon, a gép értékelésével
gui-the-rules = Szabályok

gui-set-actions = Nyomtatás, megosztás, módosítás
