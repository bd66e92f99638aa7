### The lab, where the computer plays a variant against itself.

## Refusals

lab-game-over = a játszma már a mérés kezdete előtt véget ért ({ $outcome })
lab-sweep-values = `{ $text }` nem jó: legalább 1, legfeljebb { $most } értéket adj meg, például így: 4..7 vagy a,b
lab-sweep-start = { $setting } mellett az állás nem megfelelő: { $reason }
lab-sweep-own-start = a kezdőállás nem illik ehhez: { $setting }; válassz a játék saját kezdőállásából induló változatot, vagy igazítsd az állást minden mérethez, és mérd őket egyenként
lab-sweep-lacks-option = { $variant }: nincs ilyen beállítása: `{ $option }`; hagyd ki, vagy olyan beállítást válassz, amely minden változatban megvan
lab-run-of-other-version = { $title }: ezt másik verzió mérte, amely másképp játszhat; mérd meg újra, és vesd össze a kettőt

## The files that runs are kept in

lab-run-not-kept = A játszmák láthatók, de nem maradnak meg: { $reason }
lab-run-not-written = a mérést nem sikerült kiírni ({ $reason })
lab-run-damaged = { $path }, { $line }. sor: nem olyan, amilyennek a labor írta; állítsd vissza a fájl másolatát, vagy töröld, és mérj újra
lab-run-too-new = { $path }: a Tablas újabb verziója írta, és csak azzal nyitható meg

## A share, with its 95% interval.

lab-share = { $percent }% ({ $low }–{ $high }%)

## Findings about one variant.

lab-proven = Bizonyított: { $value }. Az alábbi játszmák csak mintául szolgálnak.
lab-too-few-decided = Túl kevés játszma dőlt el ahhoz, hogy kiderüljön, egyenlők-e az esélyek.
lab-edge = { CAPITAL(A_AZ($level)) } { $level }. szinten { $player } van előnyben: az eldőlt játszmákban a nyerési aránya { $share }.
lab-close-to-fair = { CAPITAL(A_AZ($level)) } { $level }. szinten közel egyenlők az esélyek: az eldőlt játszmákban { $player } nyerési aránya { $share }.
lab-no-edge-shown = { CAPITAL(A_AZ($level)) } { $level }. szinten egyik fél előnye sem mutatható ki: az eldőlt játszmákban { $player } nyerési aránya { $share }.
lab-skill-pays = Számít a játéktudás: { A_AZ($stronger) } { $stronger }. szint pontaránya { A_AZ($weaker) } { $weaker }. szint ellen { $share }.
lab-mostly-copies = A legtöbb játszma egy másik ismétlése volt, így az intervallumok csak néhány játékmenetet jellemeznek.
lab-mostly-drawn = { CAPITAL(A_AZ($level)) } { $level }. szinten a legtöbb játszma döntetlen: { $share }.
lab-best-first-turns = A legeredményesebb kezdőlépések: { $turns }.

## Whether it is fair at every level that was played

lab-is-it-fair = Egyenlők-e az esélyek? { $variant }
lab-trend-edge-throughout = Nem egyenlők az esélyek: minden kipróbált szinten { $player } van előnyben.
lab-trend-uneven = Nem minden szinten egyenlők az esélyek: { $edges }.
lab-trend-edge-at = { $player } van előnyben { $at_levels }
lab-at-levels = { A_AZ($levels) } { $levels } szinten
lab-listed-level = { $level }.
lab-trend-fair = Minden kipróbált szinten közel egyenlők az esélyek.
lab-trend-no-edge = Egyik kipróbált szinten sem mutatható ki valamelyik fél előnye, bár több játszma kisebb előnyt még felfedhet.
lab-trend-may-be-chance = Több szint közül egyetlen szoros eredmény véletlen is lehet. Kétszer ennyi játszma többet mondana.
lab-trend-undecided = { CAPITAL(A_AZ($levels)) } { $levels } szinten túl kevés játszma dőlt el ahhoz, hogy kiderüljön.
lab-trend-wins-grow = Erősebb játéknál { $player } jár jobban: nyerési aránya { A_AZ($weakest) } { $weakest }. szinten { $low }, { A_AZ($strongest) } { $strongest }. szinten { $high }.
lab-trend-draws-grow = Erősebb játéknál több a döntetlen: { A_AZ($weakest) } { $weakest }. szinten { $low }, { A_AZ($strongest) } { $strongest }. szinten { $high }.

## What runs are called. $title is a variant's name, or lab-swept-title.

lab-swept-title = { $variant } ({ $option }: { $value })
lab-own-start = saját kezdőállás
lab-turn-limit = körkorlát: { $turns }
lab-numbered-title = { $title }, { $number }. mérés
lab-title-at-level = { $title }, { $level }. szint
lab-level = { $level }. szint
lab-provenance = { $level }. szint, { $games } játszma, véletlenmag: { $seed }, Tablas { $version }

## How variants differ.

lab-compare-too-few = Az összevetéshez változatonként { $count } játszma kell.
lab-compare-wins = { CAPITAL($player) } nyerési aránya az eldőlt játszmákban { A_AZ($most) } { $most } változatban { $high }, { A_AZ($least) } { $least } változatban viszont csak { $low }.
lab-compare-ending = „{ CAPITAL($ending) }”: az így végződő játszmák aránya { A_AZ($most) } { $most } változatban { $high }, { A_AZ($least) } { $least } változatban viszont csak { $low }.
lab-compare-skill = Az erősebb játékos pontaránya { A_AZ($most) } { $most } változatban { $high }, { A_AZ($least) } { $least } változatban viszont csak { $low }.
lab-compare-length = A játszmák { A_AZ($most) } { $most } változatban átlagosan { $high } körig tartanak, { A_AZ($least) } { $least } változatban viszont csak { $low } körig.
lab-compare-no-difference = Ezek a játszmák nem mutatnak olyan eltérést, amelyet a véletlen ne magyarázhatna.
lab-differences = Miben különböznek
lab-compare-at-level = Az összevetés a legmagasabb közös szinten készült: { $level }. szint.
lab-compare-same-rules = Ugyanazok a szabályai: { $one }; { $other }.
lab-compare-across-levels = Nincs közös szintjük, ezért az eltérést a szint is okozhatja, nem csak a szabályok.

## The headings of the rows of a table

lab-row-games = Játszmák
lab-cell-games = { $games }, ebből { $distinct } különböző
lab-row-wins = { CAPITAL($player) } nyer
lab-row-own-draws = Döntetlen a játék szerint
lab-row-host-draws = Döntetlen ismétlés vagy korlát miatt
lab-row-length = Körök játszmánként
lab-row-branching = Szabályos lépések átlaga
lab-row-skill = { $stronger }. szint { A_AZ($weaker) } { $weaker }. ellen
lab-row-ending = Vége: { $ending }
lab-row-stronger-player = Pontarány két szinttel gyengébb ellen
lab-intervals = A zárójelek és a ± jelek 95%-os konfidenciaintervallumot mutatnak.
lab-figures = A számok

## Charts

lab-chart-fairness = { CAPITAL($player) } nyerési aránya az eldőlt játszmákban
lab-chart-outcomes = Ki nyer
lab-drawn = Döntetlen
lab-chart-lengths = Az adott körig véget ért játszmák
lab-axis-level = A két játékos szintje
lab-axis-turns = Lejátszott körök

## First turns

lab-first-turns = Minden kezdőlépés, a kezdő fél pontjaival
lab-column-turn = Lépés
lab-column-points = Pontok
lab-not-played = nem fordult elő
lab-numbers-on-board = A táblán lévő szám a kezdő fél pontaránya (%), ha oda tesz bábut.

## The report, a web page for somebody who may not have Tablas

report-title-of-several = { $count } változat összevetése
report-introduction = Ezeket a játszmákat a gép játszotta önmaga ellen. A szint a gép ereje: a 0. találomra lép, a 8. a legerősebb.
report-verdict = Az eredmény
report-rules = A szabályok
report-at-level = Így zajlik a játék { A_AZ($level) } { $level }. szinten
report-start = A kezdőállás a legeredményesebb kezdőlépéssel
report-heat = Hányszor kerül oda bábu egy játszmában
report-sample-game = Egy mintajátszma
report-variant-file = A változat fájlja
report-download = Mentsd el { $file } néven, és játszd a Tablasban
report-runs = A mérések
report-repeat = Ezzel a fájllal és verzióval ezek a parancsok újra lejátsszák ugyanazokat a játszmákat:
report-method = Minden játszma első négy köre véletlenszerű (az azonnal vesztő lépések kivételével), hogy a játszmák különbözzenek. Egy fél csak akkor van előnyben, ha az eldőlt játszmákban elért arányának teljes 95%-os intervalluma a fele fölött van. Ami nincs bizonyítottnak jelölve, az csak minta a gép játékából; emberek másképp játszhatnak.
