### Games: how they end, and what cannot be done to them.

## How a game ended.

outcome-win = { CAPITAL($winner) } nyert: { $reason }
outcome-draw = Döntetlen: { $reason }

outcome-resignation = { $loser } feladta
outcome-repetition = ugyanaz az állás { $times } alkalommal fordult elő
outcome-turn-limit = a játszma elérte { A_AZ($turns) } { $turns } körös korlátot
outcome-lab-limit = a Labor { $turns } kör után leállítja a játszmát

## A result that somebody wrote down, without its reason.

score-won = { CAPITAL($winner) } nyert
score-drawn = Döntetlen

## The list of a game's turns.

record-resigns = { CAPITAL($player) } feladta

## Why a game cannot be changed so.

record-rules-differ = a megkezdett játszma szabályai nem változhatnak
record-game-over = a játszma véget ért ({ $outcome })
record-too-long = a játszma túl hosszú; legfeljebb { $limit } körből állhat
record-too-deep = túl sok mellékág van egymásba ágyazva; legfeljebb { $limit } lehet

## Why a list of turns was not read to its end.

list-stray-brace = ennek a `{ "}" }` jelnek nincs nyitó párja
list-stray-bracket = ennek a `)` jelnek nincs nyitó párja
list-unclosed-comment = a megjegyzés végéről hiányzik a `{ "}" }`
list-unclosed-side-line = a mellékág végéről hiányzik a `)`
list-side-line-before-turn = mellékág csak lépés után állhat
list-number-out-of-order = { $last } után { $number } következik, pedig a sorszámoknak növekedniük kell
list-mark-before-turn = a `{ $mark }` jel csak lépés után állhat
list-too-many-marks = az egyik lépésnél túl sok a jel; legfeljebb { $limit } lehet
list-goes-on = a lista az eredmény (`{ $result }`) után is folytatódik; egyszerre csak egy játszmát adj meg
list-unplayable-turn = { A_AZ($number) } { $number }. kör lépése (`{ $turn }`) nem tehető meg: { $reason }
list-unplayable-alone = `{ $turn }` nem tehető meg: { $reason }
