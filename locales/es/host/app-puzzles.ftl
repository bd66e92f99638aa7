### Solving and keeping puzzles.

## What the solver of a puzzle is told.

app-puzzle-task =
    { $player-number ->
        [plural] { CAPITAL($player) } mueven y ganan en { $turns }.
       *[singular] { CAPITAL($player) } mueve y gana en { $turns }.
    }
app-puzzle-try-again =
    { $player-number ->
        [plural] Inténtalo de nuevo: { $player } ganan en { $turns }.
       *[singular] Inténtalo de nuevo: { $player } gana en { $turns }.
    }
app-puzzle-unsound = El solucionador no encuentra ninguna victoria en { $turns }: este problema no es válido.
app-puzzle-hint-piece = Fíjate en la pieza de { $site }.
app-puzzle-hint-new-piece = Hay que colocar una pieza nueva.
app-puzzle-hint-step = Empieza con { $step }.
app-puzzle-hint-line = La línea completa: { $line }
app-puzzle-good =
    { $player-number ->
        [plural] Bien. { CAPITAL($player) } responden { $answer }. Ahora te toca ganar en { $turns }.
       *[singular] Bien. { CAPITAL($player) } responde { $answer }. Ahora te toca ganar en { $turns }.
    }
app-puzzle-solved = Resuelto. { $outcome }.
app-puzzle-ends-badly = { $tried } no sirve. { $outcome }.
app-puzzle-answer-ends-it = { $tried } se refuta con { $answer }. { $outcome }.
app-puzzle-too-slow = { $tried } se refuta con { $answer }: ya no se puede ganar a tiempo.

## Above the board

app-puzzle-status-answering = La máquina piensa su respuesta…
app-puzzle-status-refuted = Así no ganas a tiempo
app-puzzle-status-solved = ¡Resuelto!

## Sets

app-new-set-title = Mis problemas de { $variant }
app-deleted-puzzle-title = Problema eliminado
app-puzzle-saved = Se guardó como problema { $number } de «{ $title }»
app-puzzle-deleted = Se eliminó. Hay una copia en { $path }
app-no-such-puzzle = ese problema no existe
app-set-unreadable = no se puede leer la colección
app-set-shipped = las colecciones incluidas en Tablas no se pueden modificar
app-set-changed-elsewhere = la colección se modificó desde otro sitio y se está leyendo de nuevo; no se ha hecho nada
app-set-has-other-rules = la colección `{ $title }` tiene otras reglas; guarda el problema en una nueva
app-not-a-puzzle = solo se puede guardar como problema una posición con victoria demostrada

## Finding puzzles

app-puzzles-found =
    { $found ->
        [one] Se encontró { $found }, y se guardó en { $path }
       *[other] Se encontraron { $found }, y se guardaron en { $path }
    }
app-puzzles-found-some =
    { $found ->
        [one] Solo se encontró { $found } de { $wanted }, y se guardó en { $path }
       *[other] Solo se encontraron { $found } de { $wanted }, y se guardaron en { $path }
    }
app-no-puzzle-found = no se encontró ningún problema así; puede que no los haya en esta variante
app-finder-stopped = no se encontró ningún problema así; se detuvo la búsqueda
