### Why a position, a turn or a try is refused in a grid game. A cell's suffix goes on "mező".

## Positions

grid-position-other-cells =
    { $exists ->
        [true] { A_AZ($cell) } { $cell } mező helyén `-` áll, pedig ezen a táblán van ilyen mező; a fal jele `x`
       *[false] ezen a táblán nincs { $cell } mező; a helyére ezt írd: `-`
    }
grid-position-trailing-text =
    a soron következő fél után `{ $found }` áll; { $steps ->
        [one] ott semmi sem állhat, mert egy kör egyetlen részlépésből áll
       *[other] ott csak a következő részlépés sorszáma állhat, 2 és { $steps } között
    }
grid-fault-chain = az állás szerint egy bábunak tovább kell ütnie, de az a bábu nem tud ütni

## Turns as text

grid-turn-with-example = { $reason }; egy lépést például így kell leírni: { $example }
grid-turn-unreadable = `{ $found }` nem értelmezhető
grid-turn-no-such-cell = { $cell } nincs a táblán; az első mező az a1, az utolsó { A_AZ($last) } { $last }
grid-turn-cannot-pass = csak akkor passzolhatsz, ha nincs más lehetőséged; ezt például megléphetnéd: { $example }
grid-turn-ambiguous = ez lehet { $one } vagy { $other } is; írd le a teljes lépést
grid-turn-unfinished = a kör még nem ért véget: { $due }, például így: { $example }
grid-turn-too-long = a kör véget ér, mielőtt { A_AZ($cell) } { $cell } mezőre sor kerülne

## What the player has to do

grid-due-step = most { $action } következik
grid-due-chain = { A_AZ($cell) } { $cell } mezőn álló bábunak tovább kell ütnie
grid-due-pass = nem tudsz lépni, ezért passzolnod kell

## A cell that is picked

grid-cell-empty = { A_AZ($cell) } { $cell } mezőn nincs bábu; { $due }
grid-cell-wall = { A_AZ($cell) } { $cell } mezőn { $wall } van
grid-cell-taken = { A_AZ($cell) } { $cell } mező nem üres
grid-not-yours = { A_AZ($cell) } { $cell } mezőn álló { $piece } az ellenfeledé
grid-piece-stuck = { A_AZ($cell) } { $cell } mezőn álló { $piece } sehová sem tud lépni
grid-nothing-reaches = { A_AZ($cell) } { $cell } mezőre semmi sem léphet; { $due }

## A move

grid-wrong-start = { $piece-definite } csak akkor léphet így, ha { $areas } áll
grid-no-leap = { $piece-definite } nem ugorhat { A_AZ($from) } { $from } mezőről { A_AZ($to) } { $to } mezőre
grid-wrong-direction = { $piece-definite } nem léphet { A_AZ($from) } { $from } mezőről { A_AZ($to) } { $to } mező irányába
grid-only-directions = { $piece-definite } egyenes vonalban léphet, { $directions }, így { A_AZ($from) } { $from } mezőről nem juthat { A_AZ($to) } { $to } mezőre
grid-only-lines = { $piece-definite } egyenes vonalban léphet, így { A_AZ($from) } { $from } mezőről nem juthat { A_AZ($to) } { $to } mezőre
grid-wrong-distance = ebben az irányban { $piece-definite } { $distance }
grid-wrong-count-on-line =
    { $count ->
        [one] { $piece-definite } egyedül áll azon a vonalon, ezért pontosan egy mezőt kell lépnie
       *[other] azon a vonalon { $count } bábu áll, ezért { $piece-definite } pontosan { $count } mezőt lép
    }
grid-blocked = az út el van zárva { A_AZ($cell) } { $cell } mezőn
grid-nothing-to-jump = { A_AZ($cell) } { $cell } mezőn nincs semmi, amit { $piece-definite } átugorhatna
grid-cannot-stop = { $piece-definite } nem állhat meg { A_AZ($cell) } { $cell } mezőn; ehhez ott { $contents } kellene
grid-cannot-push = { A_AZ($cell) } { $cell } mezőn álló bábu nem tolható el, mert nincs mögötte üres mező
grid-must-go-on = { $piece-definite } addig csúszik, ameddig csak tud, itt { A_AZ($cell) } { $cell } mezőig

## A placing

grid-supply-used = nem rakható le több { $piece }, amíg { $supply } van belőle a táblán
grid-would-fall = { $piece-definite } nem maradhat { A_AZ($cell) } { $cell } mezőn, mert az alatta lévő mező üres
grid-not-next-to = { A_AZ($cell) } { $cell } mező mellett nincs { $contents }
grid-out-of-sight =
    { GIVEN($last) ->
        [yes] { A_AZ($last) } { $last } mezőről nem vezet üres mezők egyenes vonala { A_AZ($cell) } { $cell } mezőre
       *[no] { A_AZ($cell) } { $cell } mezőnek látszania kellene onnan, ahol a kör előző részlépése véget ért, de még nem volt ilyen
    }

## Either

grid-must-end-on = { $piece-definite } így csak { $areas } lévő mezőre kerülhet
grid-may-not-end-on = { $piece-definite } nem kerülhet { A_AZ($cell) } { $cell } mezőre, mert az { $areas } van
grid-takes-nothing =
    { $flips ->
        [true] { A_AZ($cell) } { $cell } mezőről semmit sem fordítanál át, pedig az kötelező
       *[false] { A_AZ($cell) } { $cell } mezőn semmit sem ütnél le, pedig az kötelező
    }
grid-compulsory-move = most kötelező lépésed van, például ez: { $from }-{ $to }
grid-compulsory-placing = { $piece } lerakása kötelező, amíg van rá lehetőséged
