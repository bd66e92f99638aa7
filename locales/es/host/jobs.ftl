### The long jobs: their progress, and what the computer finds of a position.

## Any job.

job-cancelled = se canceló la operación
job-output-is-source = { $path } es también el archivo de entrada; elige otro para la salida

## Progress, in one short line.

progress-finding =
    { $found ->
        [one] { $found } encontrado
       *[other] { $found } encontrados
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
progress-proving = demostrando el problema { $number } de { $count }
progress-playing = partida { $number } de { $count }
progress-building = { $percent } % completado

## How a position stands.

value-wins-in =
    { $player-number ->
        [plural] { CAPITAL($player) } ganan en { $turns }
       *[singular] { CAPITAL($player) } gana en { $turns }
    }
value-wins-on-the-spot =
    { $player-number ->
        [plural] Ganan { $player }
       *[singular] Gana { $player }
    }: { $loser-number ->
        [plural] { $loser } pierden en el acto, jueguen lo que jueguen
       *[singular] { $loser } pierde en el acto, juegue lo que juegue
    }
value-draw = Empate con juego perfecto
value-about-even = Posición igualada
value-seems-better =
    { $player-number ->
        [plural] { CAPITAL($player) } parecen estar mejor
       *[singular] { CAPITAL($player) } parece estar mejor
    }

## The same in a few words, for whoever plays the turn that they stand beside.

value-label-win = gana en { $turns }
value-label-loss = pierde en { $turns }
value-label-draw = empate
value-label-estimate = aprox. { $sign }{ $lead }

## The solver's result.

solution-proven = { $value }.
solution-game-over = La partida ha terminado. { $outcome }.
solution-far-win =
    { $player-number ->
        [plural] { CAPITAL($player) } ganan en { $most } como mucho.
       *[singular] { CAPITAL($player) } gana en { $most } como mucho.
    } La victoria está demostrada, pero no su duración exacta, que es de al menos { $least }.
solution-unknown =
    { $turns ->
        [0] No se sabe: la búsqueda no llegó más lejos.
        [one] No se sabe: nadie gana en { $turns } turno, y la búsqueda no llegó más lejos.
       *[other] No se sabe: nadie gana en { $turns } turnos o menos, y la búsqueda no llegó más lejos.
    }

## Exports

export-written = Se guardó { $path }
export-written-unproven =
    { $count ->
        [one] Se guardó { $path }, con { $count } problema marcado como «sin demostrar»
       *[other] Se guardó { $path }, con { $count } problemas marcados como «sin demostrar»
    }
export-too-large = el archivo sería demasiado grande para volver a abrirlo; el límite es de { $megabytes } MB
export-not-lab-format = { $path } debe terminar en .html, .csv o .json
export-csv = no se pudieron guardar las partidas como CSV: { $reason }
export-arrow-off-the-board = una flecha se sale del tablero
export-false-puzzle = no se puede imprimir el problema { $number }: { $reason }

## How far a review has come.

progress-reviewing = revisando, { $percent } %
