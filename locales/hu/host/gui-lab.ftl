### The lab.

## Before anything has been run.

gui-lab-question = Jó játék-e { A_AZ($variant) } { $variant }?
gui-lab-purpose = A gép önmaga ellen játszik, és megmutatja, ki nyer, hogyan érnek véget a játszmák, és számít-e a játéktudás.
gui-lab-solving = Kis táblán a játék teljesen meg is oldható, így minta helyett bizonyítást kapsz.

## The controls.

gui-lab-games = { $count } játszma
gui-lab-games-field = A játszmák száma
gui-lab-level = { $level }. szint
gui-lab-level-field = Szint
gui-lab-level-tip = 0: véletlen lépések, 8: teljes erő
gui-lab-sweep = Sorozat: { $option }
gui-lab-no-sweep = Nincs sorozat
gui-lab-sweep-field = A sorozatban változó beállítás
gui-lab-from = ettől: { $first }
gui-lab-from-field = Első érték
gui-lab-to = eddig: { $last }
gui-lab-to-field = Utolsó érték
gui-lab-compare = Összevetés…
gui-lab-leave-out = Kihagyás
gui-lab-run = Indítás
gui-lab-continue = Folytatás
gui-lab-double = Kétszer ennyi játszma
gui-lab-export = Exportálás…

## The results.

gui-lab-results-for = Eredmények: { $variant }
gui-lab-results-stale = Ezek az eredmények nem a mostani szabályokra vonatkoznak, hanem erre: { $variant }, ahogy a méréskor volt.
gui-lab-intervals = A zárójelek és a ± jelek 95%-os konfidenciaintervallumot mutatnak.
gui-lab-outcomes = { CAPITAL($white) } nyer, döntetlen, { $black } nyer (%)
gui-lab-lengths = Az adott körig véget ért játszmák (%)
gui-lab-heat = Hová kerülnek a bábuk
gui-lab-first-turns = Kezdőlépések a kezdő fél pontjai szerint
gui-lab-out-of = { $games } játszmából

## The games.

gui-lab-game-list = A játszmák (kattintásra megnyílnak)
gui-lab-game = { $number }. játszma, { $turns } kör. { $outcome }
gui-lab-unequal-game = { $number }. játszma ({ $player } az erősebb), { $turns } kör. { $outcome }
