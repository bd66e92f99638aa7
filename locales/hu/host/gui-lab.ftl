### The lab.

## Before anything has been run.

gui-lab-purpose = A gép minden szinten önmaga ellen játszik, és megmutatja, ki nyer, hogyan érnek véget a játszmák, és számít-e a játéktudás.
gui-lab-solving = Kis táblán a játék teljesen meg is oldható, így minta helyett bizonyítást kapsz.
gui-lab-behind-draft = A változatban hiba van, ezért a labor az utolsó működő verzióját méri.

## The controls.

gui-lab-games = { $count } játszma
gui-lab-games-field = A játszmák száma
gui-lab-from-level = { $level }. szinttől
gui-lab-from-level-field = Legalacsonyabb szint
gui-lab-to-level = { $level }. szintig
gui-lab-to-level-field = Legmagasabb szint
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
gui-lab-playing = { $level }. szint, játszma: { $number }/{ $count }
gui-lab-formats-tip = A HTML bármely böngészőben megnyitható jelentés. A CSV minden játszmát tartalmaz, a JSON a számokat.

## The runs that are kept. A run is the games of one variant.

gui-lab-kept = Megőrzött mérések
gui-lab-kept-advice = Jelöld be, amelyeket össze szeretnél vetni.
gui-lab-levels = Szintek
gui-lab-kept-facts = { $games } játszma, véletlenmag: { $seed }, Tablas { $version }
gui-lab-delete = Törlés: { $name }

## The results.

gui-lab-results-for =
    { GIVEN($rules) ->
        [yes] Eredmények: { $variant } · { $rules }
       *[no] Eredmények: { $variant }
    }
gui-lab-results-stale = Ezek az eredmények nem a mostani szabályokra vonatkoznak.
gui-lab-heat = Hová kerülnek a bábuk
gui-lab-no-games-yet = Még egy játszma sem ért véget.
gui-lab-closer-look = Közelebbről
gui-lab-all-pieces = Minden bábu
gui-lab-all-games = Minden játszma
gui-lab-heat-legend = A pötty mérete azt mutatja, hányszor kerül oda bábu egy játszmában, { $games } játszma átlagában.
gui-lab-points-in-games = { $points }, { $games } játszma
gui-lab-first-turns-advice = Mutass egy lépésre, és látod a táblán. Mindegyikre kevés játszma jut, ezért figyeld az intervallumokat.

## The games.

gui-lab-game-list = A játszmák (kattintásra megnyílnak)
gui-lab-game = { $number }. játszma, { $turns } kör. { $outcome }
gui-lab-unequal-game = { $number }. játszma ({ $player } az erősebb), { $turns } kör. { $outcome }
