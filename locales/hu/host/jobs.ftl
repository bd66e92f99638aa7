### The long jobs: their progress, and what the computer finds of a position.

## Any job.

job-cancelled = a művelet megszakadt
job-output-is-source = { $path } egyben a bemenet is; írj másik fájlba

## Progress.

progress-finding = { $found } találat { $games } játszmából
progress-proving = feladványok bizonyítása: { $number } / { $count }
progress-playing = { $number } / { $count } játszma
progress-building = { $percent }% kész

## How a position stands.

value-wins-in = { CAPITAL($player) } { $turns } körben nyer
value-wins-on-the-spot = { CAPITAL($player) } nyer: { $loser } bármit lép, azonnal veszít
value-draw = Tökéletes játékkal döntetlen
value-about-even = Nagyjából egyenlő
value-seems-better = { CAPITAL($player) } állása jobbnak tűnik

## The same in a few words.

value-label-win = { $turns } körben nyer
value-label-loss = { $turns } körben veszít
value-label-draw = döntetlen
value-label-estimate = kb. { $sign }{ $lead }

## The solver's result.

solution-proven = { $value }.
solution-game-over = A játszma véget ért. { $outcome }.
solution-far-win =
    { CAPITAL($player) } legfeljebb { $most } körben nyer. A nyerés bizonyított, a pontos hossza nem: legalább { $least } kör.
solution-unknown =
    { $turns ->
        [0] Nem tudni: a keresés nem jutott tovább.
       *[other] Nem tudni: { $turns } körön belül egyik fél sem nyer, a keresés pedig nem jutott tovább.
    }

## Exports

export-written = Elkészült: { $path }
export-written-unproven = Elkészült: { $path }; { $count } feladvány „nincs bizonyítva” jelölést kapott
export-too-large = a fájl túl nagy lenne ahhoz, hogy újra meg lehessen nyitni; legfeljebb { $megabytes } MB lehet
export-not-lab-format = { $path }: a fájl neve csak .html, .csv vagy .json végű lehet
export-csv = nem sikerült CSV-be írni a játszmákat: { $reason }
export-arrow-off-the-board = az egyik nyíl a táblán kívülre mutat
export-false-puzzle = { A_AZ($number) } { $number }. feladvány nem nyomtatható ki: { $reason }

## How far a review has come.

progress-reviewing = értékelés, { $percent }%
