### What the commands print.

## Any command

cli-no-own-file = el programa no encuentra su propio archivo: { $reason }
cli-output-failed = no se pudo escribir el resultado: { $reason }
cli-input-failed = no se pudo leer la entrada: { $reason }
cli-bad-path = no se puede usar { $path }: { $reason }
cli-no-such-file = no existe el archivo { $path }
cli-no-interrupt = si pulsas Ctrl-C, no se conservará lo hecho: { $reason }
cli-progress = { $progress } ({ $seconds } s)
cli-working = trabajando

## Naming a game.

cli-has-own-rules = { $name } lleva sus propias reglas; indica una variante en su lugar
cli-names-no-variant = { $name } no es una variante, ni dice de qué variante es la partida
cli-names-no-variant-help = indica la variante y pasa el texto del archivo a --play
cli-position-unfit = la posición no encaja: { $fault }
cli-two-starts = --position y --play dan posiciones iniciales distintas; quita --position
cli-play-not-turns = --play ha recibido una variante o una colección de problemas; admite turnos, una posición o una partida
cli-play-other-rules = --play ha recibido una partida de { $own }, cuyas reglas no son las de { $asked }
cli-play-file-help = pasa el texto del archivo: --play "$(cat { $path })"
cli-first-of-several = { $name } contiene { $count } partidas; se usa la primera ({ $title })
cli-fits = encaja con { $variants }
cli-result-off-the-board = El registro da como resultado «{ $score }». El tablero no lo refleja, así que aquí la partida continúa.

## `variants` and `plugins`

cli-variant-broken = NO VÁLIDA: { $problem }
cli-plugin = { $id } { $version }, revisión { $revision } de las reglas
cli-plugin-from-library = de { $path }
cli-plugin-linked = de la copia integrada, porque no se cargó su biblioteca de la carpeta del programa
cli-plugins-folder = Pon tus propios plugins en { $path }

## `moves`

cli-board-level = nivel { $level }
cli-moves-over = { $outcome }.
cli-moves-to-move =
    { $player-number ->
        [plural] Mueven { $player }
       *[singular] Mueve { $player }
    }, con { $count ->
        [one] { $count } turno posible
       *[other] { $count } turnos posibles
    }:

## `perft`, `best` and `solve`.

cli-perft-depth = profundidad { $depth }
cli-perft-time = { $seconds } segundos
cli-best-reasons =
    { $nodes ->
        [0] { $verdict }: { $line }
        [one] { $verdict }, tras examinar { $nodes } posición: { $line }
       *[other] { $verdict }, tras examinar { $nodes } posiciones: { $line }
    }
cli-solve-best = Lo mejor: { $turns }
cli-solve-winning-turn = Un turno ganador: { $turn }
cli-solve-line = Línea: { $turns }

## `table` and `tables`

cli-table-file = { $path } ({ $size })
cli-table-deleted = Se eliminó { $path }
cli-table-damaged = dañada
cli-no-tables = No se ha generado ninguna tabla.

## `puzzles`, `lab` and `render`

cli-puzzles-duplicates =
    { $count ->
        [one] Mientras tanto, { $count } de ellos llegó a la colección por otra vía.
       *[other] Mientras tanto, { $count } de ellos llegaron a la colección por otra vía.
    }
cli-puzzles-saved =
    { $count ->
        [one] { $path } tiene { $count } problema
       *[other] { $path } tiene { $count } problemas
    }
cli-lab-stopped =
    { $count ->
        [one] Se detuvo tras { $played } de { $count } partida.
       *[other] Se detuvo tras { $played } de { $count } partidas.
    }
cli-worksheet-flags = una hoja de ejercicios no admite --set, --position, --play, --arrow ni --mark
cli-only-sound-puzzles = solo se imprimen los problemas válidos
cli-no-such-puzzle = no hay ningún problema { $number }; la colección tiene { $count }
cli-bad-arrow = `{ $text }` no es una flecha; escribe dos lugares separados por `-`
cli-no-such-site = no existe el lugar `{ $name }`; tienen nombres como { $example }

## `check`: what a file is.

check-sound-variant = una variante válida, { $variant }
check-sound-game =
    { $count ->
        [one] una partida válida de { $variant }, con { $count } turno
       *[other] una partida válida de { $variant }, con { $count } turnos
    }
check-sound-puzzles =
    { $count ->
        [one] { $count } problema de { $variant }, demostrado
       *[other] { $count } problemas de { $variant }, demostrados
    }
check-record =
    { $count ->
        [one] un registro de { $count } partida
       *[other] un registro de { $count } partidas
    }
check-record-game = partida { $number }: { $fits }
check-plugin-conforms =
    { $count ->
        [one] el plugin `{ $id }` supera las pruebas en { $count } posición
       *[other] el plugin `{ $id }` supera las pruebas en { $count } posiciones
    }
check-plugin-refuses =
    { $count ->
        [one] rechaza { $count } combinación de opciones: { $example }
       *[other] rechaza { $count } combinaciones de opciones, como { $example }
    }
check-plugin-untested = ninguna partida llegó a estos finales, así que quedan sin probar: { $endings }
check-trying-options = probando la combinación de opciones { $number } de { $count }

## `check`: what is wrong

check-empty-folder = la carpeta { $path } no contiene ningún archivo .toml que comprobar
check-unknown-file = { $name } no es un archivo de Tablas ni una partida de ninguna variante del menú
check-game-fits-nothing = { $name }: la partida { $number } no encaja con ninguna variante
check-nearest-variant = la partida { $number } no encaja con ninguna variante; la que más se acerca es `{ $id }`
check-file-failed = { $path } no superó la comprobación
check-files-failed =
    { $failed ->
        [one] { $failed } de { $count } archivos no superó la comprobación
       *[other] { $failed } de { $count } archivos no superaron la comprobación
    }

## Timing random games

cli-bench = partidas { $playouts }, turnos { $turns }, segundos { $seconds }: { $rate } partidas por segundo

## What `check` says of a lesson.

check-sound-lesson =
    { $count ->
        [one] una lección válida de { $variant }, con { $count } paso
       *[other] una lección válida de { $variant }, con { $count } pasos
    }

## `review`. $turn and $better are in notation, and $verdict is a clause such as "White wins in 3".

cli-nothing-to-review = { $name } no tiene ningún turno que revisar; indica una partida guardada o pasa los turnos con --play
cli-review-mistake = { $turn }? Un error: era mejor { $better }. { CAPITAL($verdict) }.
cli-review-likely-mistake = { $turn }? Probable error: era mejor { $better }. { CAPITAL($verdict) }.
cli-review-in-side-line = En una línea secundaria: { $line }
cli-review-count = Turnos revisados: { $turns }. Errores encontrados: { $mistakes }.
cli-review-hurried = el tiempo no bastó para juzgar todos los turnos, así que pueden faltar errores; indica un --time mayor. Turnos sin juzgar: { $turns }
