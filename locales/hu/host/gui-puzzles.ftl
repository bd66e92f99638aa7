### The Puzzles tab.

## The sets.

gui-sets = Gyűjtemények
gui-sets-reading = Gyűjtemények betöltése…
gui-set = Gyűjtemény: { $title }
gui-print-worksheet = Feladatlap nyomtatása…
gui-set-rename = Átnevezés…
gui-set-damaged = A gyűjtemény egy része sérült…

## Finding new puzzles.

gui-find-heading = Új feladványok: { $variant }
gui-find-request = { $count } darab { $turns } körös
gui-find-count = A feladványok száma
gui-find-turns = Körök száma a győzelemig
gui-find = Keresés
gui-find-progress = { $found } / { $wanted }
gui-find-stop = Ennyi elég

## A puzzle's card.

gui-card-task = { CAPITAL($player) } { $turns } körben nyer
gui-card-solved = kész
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
gui-try-again = Újra
gui-next-puzzle = Következő
gui-start-over = Elölről
gui-analyse-puzzle-tip = Megnyitás a Játék lapon, a gép értékelésével
gui-the-rules = Szabályok
