### The lab, where the computer plays a variant against itself.

## Refusals

lab-game-over = a játszma már a mérés kezdete előtt véget ért ({ $outcome })
lab-sweep-values = `{ $text }` nem jó: legalább 1, legfeljebb { $most } értéket adj meg, például így: 4..7 vagy a,b
lab-sweep-start = { $setting } mellett az állás nem megfelelő: { $reason }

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
lab-best-first-turns = A legeredményesebb kezdőlépések: { $turns }.

## How variants differ.

lab-compare-too-few = Az összevetéshez változatonként { $count } játszma kell.
lab-compare-wins = { CAPITAL($player) } nyerési aránya az eldőlt játszmákban { A_AZ($most) } { $most } változatban { $high }, { A_AZ($least) } { $least } változatban viszont csak { $low }.
lab-compare-ending = „{ CAPITAL($ending) }”: az így végződő játszmák aránya { A_AZ($most) } { $most } változatban { $high }, { A_AZ($least) } { $least } változatban viszont csak { $low }.
lab-compare-skill = Az erősebb játékos pontaránya { A_AZ($most) } { $most } változatban { $high }, { A_AZ($least) } { $least } változatban viszont csak { $low }.
lab-compare-length = A játszmák { A_AZ($most) } { $most } változatban átlagosan { $high } körig tartanak, { A_AZ($least) } { $least } változatban viszont csak { $low } körig.
lab-compare-no-difference = Ezek a játszmák nem mutatnak olyan eltérést, amelyet a véletlen ne magyarázhatna.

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
