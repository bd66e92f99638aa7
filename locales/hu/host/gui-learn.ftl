## The list of lessons.

gui-lessons-title = Tanulj meg egy játékot!
gui-lessons-invitation = Minden lecke csak néhány perc, és az igazi táblán zajlik.
gui-lesson-length = { $steps } lépés
gui-lesson-learnt = ✔ Kész
gui-lesson-broken = Ebben a fájlban hibák vannak. Kattints, és megmutatjuk őket.

## Beside the board of a lesson.

gui-all-lessons = Összes lecke
gui-lesson-place = { $lesson }: { $step }. lépés (összesen { $steps })
gui-lesson-step = { $step }. lépés
gui-lesson-not-asked = A feladat nem ezt kéri.
gui-lesson-next = Tovább
gui-lesson-back = Vissza
gui-lesson-show-me = Mutasd meg!
gui-lesson-finished = Végeztél a leckével!
gui-lesson-to-puzzles = Jöjjenek az első feladványok
