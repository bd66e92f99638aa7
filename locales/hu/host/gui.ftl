### The window as a whole, and words that several of its parts use.

## The window.

gui-window-title = { $variant } – Tablas
gui-no-display =
    nem nyitható ablak: nincs grafikus felület
    A parancsok enélkül is működnek; a `tablas --help` felsorolja őket.
gui-no-window =
    nem nyitható ablak: { $reason }
    A parancsok grafikus felület nélkül is működnek; a `tablas --help` felsorolja őket.

## The tabs.

gui-tab-play = Játék
gui-tab-edit = Szerkesztő
gui-tab-invent = Tervező
gui-tab-puzzles = Feladványok
gui-tab-lab = Labor

## The bottom line.

gui-notice-details = Részletek…

## Shared words.

gui-side = { CAPITAL($player) }
gui-undo = Visszavonás
gui-redo = Újra
gui-delete = Törlés
gui-stop = Leállítás
gui-solve-variant = Változat megoldása…
gui-text-too-long = Ez a szöveg túl hosszú ahhoz, hogy itt szerkeszd. Semmi sem vész el belőle.

## Keys.

gui-key-ctrl = Ctrl
gui-key-shift = Shift
gui-key-plus = Plusz
gui-key-minus = Mínusz
gui-tab-learn = Tanulás
gui-rules = Szabályok
gui-play-computer = Játék a gép ellen
gui-play-friend = Játék egy baráttal
