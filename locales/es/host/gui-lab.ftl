### The lab.

## Before anything has been run.

gui-lab-purpose = La máquina juega contra sí misma en cada nivel y te dice quién gana, cómo terminan las partidas y si la habilidad cuenta.
gui-lab-solving = Los tableros pequeños también se pueden resolver por completo: así tienes una demostración, no solo una muestra.
gui-lab-behind-draft = La variante tiene un error, así que el laboratorio mide la última versión que funcionaba.

## The controls.

gui-lab-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
gui-lab-games-field = Número de partidas
gui-lab-from-level = del nivel { $level }
gui-lab-from-level-field = Nivel más bajo
gui-lab-to-level = al nivel { $level }
gui-lab-to-level-field = Nivel más alto
gui-lab-level-tip = El 0 juega al azar; el 8, con toda su fuerza
gui-lab-sweep = Variar: { $option }
gui-lab-no-sweep = No variar nada
gui-lab-sweep-field = Opción que se varía
gui-lab-from = de { $first }
gui-lab-from-field = Primer valor
gui-lab-to = a { $last }
gui-lab-to-field = Último valor
gui-lab-compare = Comparar con…
gui-lab-leave-out = Quitarla
gui-lab-run = Iniciar
gui-lab-continue = Continuar
gui-lab-double = Duplicar las partidas
gui-lab-export = Exportar…
gui-lab-playing = Nivel { $level }, partida { $number } de { $count }
gui-lab-formats-tip = HTML es un informe que se abre en cualquier navegador. CSV lleva todas las partidas; JSON, las cifras.

## The runs that are kept. A run is the games of one variant.

gui-lab-kept = Mediciones conservadas
gui-lab-kept-advice = Marca las que quieras comparar.
gui-lab-levels = Niveles
gui-lab-kept-facts =
    { $games ->
        [one] { $games } partida, semilla { $seed }, Tablas { $version }
       *[other] { $games } partidas, semilla { $seed }, Tablas { $version }
    }
gui-lab-delete = Eliminar { $name }

## The results.

gui-lab-results-for =
    { GIVEN($rules) ->
        [yes] Resultados de { $variant } · { $rules }
       *[no] Resultados de { $variant }
    }
gui-lab-results-stale = Estos resultados no corresponden a las reglas actuales.
gui-lab-heat = Adónde van a parar las piezas
gui-lab-no-games-yet = Aún no ha terminado ninguna partida.
gui-lab-closer-look = Más de cerca
gui-lab-all-pieces = Todas las piezas
gui-lab-all-games = Todas las partidas
gui-lab-heat-legend =
    { $games ->
        [one] El tamaño del círculo indica cuántas veces por partida llega allí una pieza, en promedio de { $games } partida.
       *[other] El tamaño del círculo indica cuántas veces por partida llega allí una pieza, en promedio de { $games } partidas.
    }
gui-lab-points-in-games =
    { $games ->
        [one] { $points } en { $games } partida
       *[other] { $points } en { $games } partidas
    }
gui-lab-first-turns-advice = Señala un turno para verlo en el tablero. Cada uno tiene pocas partidas: fíjate en los intervalos.

## The games.

gui-lab-game-list = Partidas: haz clic en una para abrirla
gui-lab-game =
    { $turns ->
        [one] Partida { $number }, { $turns } turno. { $outcome }
       *[other] Partida { $number }, { $turns } turnos. { $outcome }
    }
gui-lab-unequal-game =
    { $turns ->
        [one] Partida { $number }, con más nivel para { $player }, { $turns } turno. { $outcome }
       *[other] Partida { $number }, con más nivel para { $player }, { $turns } turnos. { $outcome }
    }
