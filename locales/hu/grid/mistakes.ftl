### What is wrong with a variant file of the grid plugin, or doubtful. In lower case, without a full stop.
###
### What stands between backticks is as the file has it. Its suffix goes on a noun after it, such as "kulcs".

grid-mistake-exclusive = `{ $key }` és `{ $other }` nem szerepelhet együtt; csak az egyiket hagyd meg
grid-mistake-name = `{ $name }` nem lehet név; egy név 1–{ $longest } karakterből áll, és nincs benne pont

## The board

grid-mistake-no-board = nincs tábla; a `[rules.board]` szakaszban add meg a rajzát (`start`) vagy a méretét (`size`, például `[5, 5]`)
grid-mistake-no-cells = a rajzon egy mező sincs; minden üres mezőt `.` jelöljön
grid-mistake-too-large = a rajz szélessége { $width }, magassága { $height }; egy tábla mindkét irányban legfeljebb { $most } mezős lehet
grid-mistake-ragged = ennek a sornak a szélessége { $found }, a rajzé viszont { $usual }; ahol a táblának nincs mezője, oda ezt írd: `-`
grid-mistake-mover-in-picture = a rajz nem adja meg, ki következik; ezt hagyd el, erre a `first` és az `opening_step` való
grid-mistake-letter-in-picture =
    egyik bábu betűje sem `{ $symbol }`; { GIVEN($symbols) ->
        [yes] itt { $symbols }, `.`, `x` vagy `-` állhat; írd át, vagy add ezt a betűt egy bábunak
       *[no] vegyél fel egy bábut a `[rules.pieces]` szakaszba
    }
grid-mistake-opening-step =
    a játszma nem kezdődhet { A_AZ($found) } { $found }. részlépéssel; egy kör { $steps ->
        [one] egyetlen részlépésből
       *[other] { $steps } részlépésből
    } áll

## Areas

grid-mistake-area-taken = `{ $name }` nevű terület eleve minden táblán van; válassz másik nevet
grid-mistake-cell = `{ $word }` nem mezője ennek a táblának; az első mező az a1, az utolsó { A_AZ($last) } { $last }
grid-mistake-unknown-area = nincs `{ $name }` nevű terület
grid-mistake-divided-area = { A_AZ($name) } `{ $name }` területből mindkét játékosnak külön része van; ezt írd: `own-{ $name }` vagy `opponent-{ $name }`

## Pieces

grid-mistake-no-letter = { A_AZ($piece) } `{ $piece }` bábunak nincs betűje; add meg a `white` és a `black` kulcsot, vagy a `shared` kulcsot
grid-mistake-letter = `{ $found }` nem jelölhet bábut; írj egyetlen ékezet nélküli betűt a-tól z-ig, de ne x-et, mert az a fal jele
grid-mistake-letter-taken = { A_AZ($letter) } `{ $letter }` betű már { A_AZ($piece) } `{ $piece }` bábut jelöli; válassz másikat (a kis- és a nagybetű ugyanannak számít)
grid-mistake-unknown-piece = nincs `{ $name }` nevű bábu
grid-mistake-half-promotion = az átváltozáshoz az `on` (hol történik) és a `to` (mi lesz a bábuból) kulcs is kell

## Ways to move and to place

grid-mistake-direction-on-hex = hatszöges táblán nincs `{ $word }` irány; itt `all`, `forward`, `backward` vagy `sideways` állhat
grid-mistake-links-on-hex = hatszöges táblán nincs `{ $word }` irány; a befejezéseknél itt csak `all` állhat
grid-mistake-leap-on-hex = hatszöges táblán nincs ugrás; add meg a `distance` kulcsot, az `over` kulcsban pedig azt, hogy min haladhat át a bábu
grid-mistake-leap-nowhere = ez az ugrás sehová sem visz; add meg, hány mező az egyik irányba és hány arra merőlegesen, például így: `[2, 1]`
grid-mistake-leap-jumps = az ugrás egy mezőn sem halad át, így a `jumped` semmire sem vonatkozik; az ugrás helyett add meg a `distance` kulcsot és ezt: `over = "enemy"`
grid-mistake-falls = a bábuk csak olyan négyzetrácsos táblán eshetnek le, amelynek a felső és az alsó széle nem ér össze

## The turn and the endings

grid-mistake-no-steps = a körnek nincs részlépése; vegyél fel egy `[[rules.turn]]` szakaszt `move` vagy `place` kulccsal
grid-mistake-idle-step = ebben a részlépésben nincs mit tenni; nevezz meg egy bábut a `move` vagy a `place` kulcsban
grid-mistake-shape = `{ $found }` nem alakzat; írj egyforma széles sorokat, amelyekben az `o` bábut jelent, a `.` pedig bármit, például így: `oo/oo`

## The start

grid-mistake-over-at-start = a játszma már a kezdés előtt véget ér: { $ending }; módosítsd ezt a befejezést vagy a kezdőállást
grid-mistake-stuck-at-start = a játszma már a kezdés előtt véget ér: ez a részlépés nem tehető meg; módosítsd a bábuk szabályait vagy a kezdőállást
grid-mistake-too-many-turns = ebben az állásban több mint { $most } lépés lehetséges, pedig ez a felső határ; legyen a körnek kevesebb részlépése, vagy a bábuknak kevesebb lehetőségük
grid-mistake-turn-too-long = ebből az állásból az egyik kör több mint { $most } részlépésből áll, pedig ez a felső határ

## Warnings. The game can be played all the same.

grid-warning-unused-piece = { A_AZ($piece) } `{ $piece }` bábut semmi sem használja; tedd fel a táblára, vagy rakja le az egyik részlépés
grid-warning-idle-moves = { A_AZ($piece) } `{ $piece }` bábut egyik részlépés sem mozgatja, így ezekre a lépésmódokra sosem kerül sor; nevezd meg egy részlépés `move` kulcsában
grid-warning-idle-placing = { A_AZ($piece) } `{ $piece }` bábut egyik részlépés sem rakja le, így erre sosem kerül sor; nevezd meg egy részlépés `place` kulcsában
grid-warning-no-moves = { A_AZ($piece) } `{ $piece }` bábunak nincs lépésmódja; add meg a `moves` kulcsát
grid-warning-unused-area = { A_AZ($area) } `{ $area }` területet egyik szabály sem használja; válaszd ki egy befejezésnél vagy egy lépésmódnál
grid-warning-line-too-long = ezen a táblán a leghosszabb sor { $longest } mezős, így ez a befejezés sosem teljesül
grid-warning-takes-nothing = ez a mód semmit sem üt le és nem is fordít át, ezért a `must_take` miatt sosem szabályos
grid-warning-chain-without-capture = ez a lépésmód semmit sem üt le, így az `again` hatástalan
grid-warning-push-without-piece = ez a lépésmód csak üres mezőre visz, így sosem tol el semmit; vedd fel az `"enemy"` értéket az `onto` kulcsba
grid-warning-no-last-step = { A_AZ($piece) } `{ $piece }` bábut lerakó részlépés előtt nincs másik, így soha egyetlen mezőre sincs rálátás
grid-warning-promotion-lacks-colour = { A_AZ($piece) } `{ $piece }` bábunak hiányzik az egyik színe, amely ennek a bábunak megvan, így annál a félnél sosem lesz átváltozás
grid-warning-most-without-skip = a `most` feltétel csak akkor számít, ha egyik fél sem tud lépni, ehhez pedig minden részlépésben ez kell: `if_stuck = "skip"`
grid-warning-endless = úgy tűnik, a játszma sosem ér véget: { $turns } kör alatt egyetlen véletlen játszma sem fejeződött be; vegyél fel egy olyan befejezést, amely játék közben elérhető
grid-warning-too-many-turns = egy véletlen játszma olyan álláshoz ért, amelyben több mint { $most } lépés lehetséges, így nem folytatható: { $position }
