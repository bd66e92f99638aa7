### The lab.

## Before anything has been run.

gui-lab-question = ¿Es { $variant } un buen juego?
gui-lab-purpose = La máquina juega contra sí misma y te dice quién gana, cómo terminan las partidas y si la habilidad cuenta.
gui-lab-solving = Los tableros pequeños también se pueden resolver por completo: así tienes una demostración, no solo una muestra.

## The controls.

gui-lab-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
gui-lab-games-field = Número de partidas
gui-lab-level = nivel { $level }
gui-lab-level-field = Nivel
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
gui-lab-double = El doble de partidas
gui-lab-export = Exportar…

## The results.

gui-lab-results-for = Resultados de { $variant }
gui-lab-results-stale = Estos resultados no son de las reglas actuales, sino de { $variant } tal como se midió.
gui-lab-intervals = Los paréntesis y ± indican intervalos del 95 %.
gui-lab-outcomes = Victorias con { $white }, empates y victorias con { $black }, en %
gui-lab-lengths = Partidas terminadas hasta cada turno, en %
gui-lab-heat = Adónde van a parar las piezas
gui-lab-first-turns = Turnos iniciales, según los puntos de quien empieza
gui-lab-out-of = de { $games }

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
