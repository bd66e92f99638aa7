### The Edit tab.

## Tools and edits.

gui-erase = Radír
gui-clear = Üres tábla
gui-start-position = Kezdőállás
gui-mirror = Tükrözés
gui-swap-colours = Színcsere
gui-to-move = { CAPITAL($player) } lép

## The position as text, and its faults.

gui-position = Állás
gui-position-text = Az állás szövegként
gui-more-faults = és még { $count } hiba

## Headings over what the solver has found.

gui-solver = A megoldó
gui-solver-looking = A megoldó még keres

## Ways on.

gui-play-from-here = Játék innen
gui-save-as-puzzle = Mentés feladványként…
gui-start-new-variant = Legyen új változat kezdőállása
gui-start-this-variant = Legyen e változat kezdőállása
