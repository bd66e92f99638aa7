### Solving and keeping puzzles.

## What the solver of a puzzle is told.

app-puzzle-task =
    { $player-number ->
        [plural] { CAPITAL($player) } mueven y ganan en { $turns }.
       *[singular] { CAPITAL($player) } mueve y gana en { $turns }.
    }
app-puzzle-defence-task =
    { $player-number ->
        [plural] Mueven { $player }. Encuentra el único turno que no pierde en { $turns } o menos.
       *[singular] Mueve { $player }. Encuentra el único turno que no pierde en { $turns } o menos.
    }
app-puzzle-unsound = El solucionador no encuentra ninguna solución: este problema no es válido.
app-puzzle-hint-piece = Fíjate en la pieza de { $site }.
app-puzzle-hint-new-piece = Hay que colocar una pieza nueva.
app-puzzle-hint-step = Empieza con { $step }.
app-puzzle-hint-line = La línea completa: { $line }
app-puzzle-good =
    { $player-number ->
        [plural] Bien. { CAPITAL($player) } responden { $answer }.
       *[singular] Bien. { CAPITAL($player) } responde { $answer }.
    }
app-puzzle-solved = Resuelto. { $outcome }.
app-puzzle-ends-badly = { $tried } no sirve. { $outcome }.
app-puzzle-answer-ends-it = { $tried } se refuta con { $answer }. { $outcome }.
app-puzzle-too-slow = { $tried } no gana a tiempo: tras { $answer }, por ejemplo, no hay victoria en { $turns }.
app-puzzle-not-at-once = { $tried } no gana de inmediato.
app-puzzle-holds = Resuelto. { $tried } no pierde en { $turns } o menos.
app-puzzle-does-not-hold =
    { $player-number ->
        [plural] { $tried } pierde. { CAPITAL($player) } ganan así: { $line }
       *[singular] { $tried } pierde. { CAPITAL($player) } gana así: { $line }
    }

## Above the board

app-puzzle-status-answering = La máquina piensa su respuesta…
app-puzzle-status-refuted = Así no ganas a tiempo
app-puzzle-status-loses = Así pierdes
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
app-not-a-puzzle = solo se puede guardar como problema una posición con una victoria o una defensa única demostradas
app-puzzle-is-there = «{ $title }» ya tiene este problema, con el número { $number }
app-set-made = Se creó la colección «{ $title }»
app-set-deleted = Se eliminó «{ $title }». Su archivo está ahora en { $path }
app-nothing-selected = marca primero algunos problemas
app-puzzles-copied =
    { $count ->
        [one] Se copió { $count } problema a «{ $title }».
       *[other] Se copiaron { $count } problemas a «{ $title }».
    }
app-puzzles-moved =
    { $count ->
        [one] Se movió { $count } problema a «{ $title }».
       *[other] Se movieron { $count } problemas a «{ $title }».
    }
app-puzzles-were-there = «{ $title }» ya tenía { $count } de los problemas marcados.

## Undoing a change to the sets. The first seven are the words of one button, by what it would take back.

app-undo-move = Deshacer el traslado
app-undo-copying = Deshacer la copia
app-undo-renaming = Deshacer el cambio de nombre
app-undo-rewording = Deshacer tus reglas
app-undo-deletion = Deshacer la eliminación
app-undo-adding = Deshacer lo añadido
app-undo-saving = Deshacer lo guardado
app-change-undone = Se deshizo el cambio
app-nothing-to-undo = no hay ningún cambio que deshacer en las colecciones
app-too-late-to-undo = { $path } se ha modificado después, así que eso no se puede deshacer

## Finding puzzles

app-puzzles-found =
    { $found ->
        [one] Se encontró { $found }, y se añadió a «{ $title }»
       *[other] Se encontraron { $found }, y se añadieron a «{ $title }»
    }
app-puzzles-found-some =
    { $found ->
        [one] Solo se encontró { $found } de { $wanted }, y se añadió a «{ $title }»
       *[other] Solo se encontraron { $found } de { $wanted }, y se añadieron a «{ $title }»
    }
app-no-puzzle-found = no se encontró ningún problema así; puede que no los haya en esta variante
app-finder-stopped = no se encontró ningún problema así; se detuvo la búsqueda
