### The Play tab.

## The heading.

gui-variant-has-changed = A változat fájlja módosult. Ez a játszma a régi szabályokkal folytatódik.
gui-restart-with-new-rules = Elölről az új szabályokkal
gui-details-add = Játékosok és dátum…
gui-details-change = A játékosok, az esemény és a dátum módosítása
gui-details-result = Eredmény: { $result }
gui-details-name-and-side = { $name } ({ $player })

## Who plays.

gui-seat-of = Ki játszik { $player } színeiben
gui-seat-person = Ember
gui-seat-computer = Gép, { $level }. szint
gui-seat-gentle = Gép, { $level }. szint (könnyű)
gui-seat-full = Gép, { $level }. szint (teljes erő)

## Buttons for the computer's help.

gui-hint = Tipp
gui-hint-given = Tipp: { $turn }
gui-hint-coming = Tipp keresése…
gui-analyse = Elemzés
gui-review = Értékelés
gui-review-tip = A játszma hibáinak megkeresése
gui-go-on = Tovább
gui-go-on-tip = A gép innen folytatja a játékot
gui-pause = Szünet

## Analysis.

gui-analysing = Elemzés…
gui-analysis-proven = { $verdict } (bizonyított)
gui-analysis-estimate = Becslés, mélység: { $depth }; +: { $player } áll jobban
gui-evaluation = Értékelés: { $verdict }
gui-evaluation-unknown = még nem ismert

## Under the graph of a reviewed game.

gui-review-mistake = { $turn } hiba volt: { $better } jobb lett volna.
gui-review-likely-mistake = { $turn } valószínűleg hiba: { $better } jobb lett volna.
gui-review-key = Minél több a világos rész, annál jobban áll { $player }. A piros pont hibát jelöl, a négyzet bizonyított állást.

## The list of turns.

gui-no-turns = Még nincs lépés. Lépj a táblán kattintással vagy húzással, vagy írd be lent a lépést.
gui-turn = { $number }. kör: { $turn }
gui-turn-mistake = Hiba; { $better } jobb lett volna
gui-line-promote = Legyen ez a főág
gui-line-cut = Törlés ettől a lépéstől

## Below the list.

gui-to-start = Az elejére
gui-turn-back = Előző lépés
gui-turn-on = Következő lépés
gui-to-end = A végére
gui-flip = Forgatás
gui-resign = Feladás
gui-comment = Megjegyzés az álláshoz
gui-comment-too-long = Túl hosszú megjegyzés
gui-comment-delete = Megjegyzés törlése
gui-type-turn = Írj be lépést, vagy illessz be játszmát

## More under that graph. $turn is in notation, and $mistakes is how many the line on show has.

gui-review-running = Pontosítás… { $percent }%. Hibák eddig: { $mistakes }
gui-review-summary =
    { $mistakes ->
        [0] Nem találtunk hibát.
       *[other] { $mistakes } hiba.
    }
gui-review-side-line = Mellékág; a játszma szaggatott. Hibái: { $mistakes }
gui-review-retrying = Keress jobbat ennél: { $turn }. Lépd meg a táblán!
gui-review-judging = { $turn } vizsgálata…
gui-review-good-try = Igen, { $turn } jó lépés.
gui-review-bad-try = Nem, { $turn } is hiba.
gui-try-it-yourself = Próbáld meg!
gui-next-mistake = Következő hiba
gui-previous-mistake = Előző hiba

## A hint that knows how the game stands. $turn is in notation.

gui-hint-lost = Ez az állás pontos játék ellen vesztett. A legtovább { $turn } tart ki.
gui-hint-seems-lost = Ez az állás vesztettnek látszik. A legjobb próbálkozás: { $turn }.
gui-hint-wins = Tipp: { $turn } nyer { $turns } lépésben

## Over a column of the list of turns. It has room for about 11 letters.

gui-seat-short = Gép { $level }

## When a game has ended.

gui-ending-you-win = Nyertél!
gui-rematch = Visszavágó
gui-review-same-try = A játszmában is ez volt: { $turn }. Keress másikat!
gui-analysis-scale = −99: { $player } biztosan veszít; +99: biztosan nyer; 0: egyenlő esélyek.

## Short labels: the person who faces the computer, and the button that goes to the next mistake.

gui-seat-you = Te
gui-show-mistake = Mutass hibát!
gui-review-unclear-try = { $turn } nincs megcáfolva, de van egyértelműbb.
