### The Edit tab.

## Tools and edits.

gui-erase = Radír
gui-hand = Kéz: bábuk mozgatása
gui-flip-tip = A tábla a másik oldalról nézve. Az állás nem változik.
gui-nothing-to-undo = Nincs mit visszavonni
gui-nothing-to-redo = Nincs mit újra végrehajtani
gui-clear = Üres tábla
gui-start-position = Kezdőállás
gui-mirror = Tükrözés
gui-swap-colours = Színcsere
gui-to-move = { CAPITAL($player) } lép

## The position as text, and its faults.

gui-position = Állás
gui-position-text = Az állás szövegként
gui-more-faults = és még { $count } hiba

## What the solver has found.

gui-solver-looking =
    { GIVEN($so_far) ->
        [yes] { $so_far }. A keresés folytatódik…
       *[no] A megoldó keres…
    }
gui-goal-win = Nyerés
gui-goal-defend = Védekezés
gui-goal-win-tip = Olyan feladvány, amelyben a lépő fél megadott számú körben nyer
gui-goal-defend-tip = Olyan feladvány, amelyben csak egy lépés nem veszít
gui-mending = Olyan módosítást keresek, amely után egy megfejtés marad…
gui-mending-failed = Nem került elő olyan kis módosítás, amely után egy megfejtés marad.
gui-lines-advice = Kattints egy lépésre
gui-line-back = Vissza a megfejtésben
gui-line-forward = Előre a megfejtésben
gui-more-solutions = és még { $count }
gui-failure-line = Egy jónak tűnő lépés, amely veszít:

## The strip above the board. Keep these short.

gui-editing-new = A mentés új feladványt hoz létre
gui-editing-saved = Szerkesztés alatt: „{ $set }”, { $number }. feladvány
gui-stop-editing = Szerkesztés vége

## Ways on.

gui-play-from-here = Játék innen
gui-save-as-puzzle = Mentés feladványként…
gui-save-edited-puzzle = Mentés { A_AZ($number) } { $number }. feladvány helyére…
gui-start-new-variant = Új változat ebből az állásból
gui-start-this-variant = Legyen e változat kezdőállása
