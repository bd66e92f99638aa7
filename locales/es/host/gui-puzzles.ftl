### The Puzzles tab.

## The sets.

gui-sets = Colecciones
gui-sets-reading = Leyendo las colecciones…
gui-set = Colección: { $title }
gui-print-worksheet = Imprimir ejercicios…
gui-set-rename = Renombrar…
gui-set-damaged = Parte de la colección está dañada…
gui-set-delete = Eliminar la colección
gui-new-set = Nueva colección…
gui-no-set = { $variant } aún no tiene problemas
gui-no-puzzles = Deja que la máquina busque algunos, o prepara uno en la pestaña Editar y guárdalo.

## The puzzles that are ticked. The buttons share a line.

gui-select-all = Todos
gui-copy-to = Copiar a…
gui-move-to = Mover a…
gui-to-new-set = Una colección nueva…
gui-delete-selected = Eliminar
gui-selected =
    { $count ->
        [one] { $count } marcado
       *[other] { $count } marcados
    }

## Finding new puzzles.

gui-find-heading = Buscar problemas de { $variant }
gui-find-request = { $count } con victoria en { $turns }
gui-find-defence-request = { $count } contra una victoria en { $turns }
gui-find-wins = Ganar
gui-find-defences = Defenderse
gui-finding = Buscando problemas…
gui-find-count = Número de problemas
gui-find-turns = Turnos
gui-find = Buscar para esta colección
gui-find-for-new-set = Buscar para una nueva
gui-find-progress = { $found } de { $wanted }
gui-find-stop = Detener y conservar

## A puzzle's card.

gui-card-task =
    { $player-number ->
        [plural] { CAPITAL($player) } ganan en { $turns }
       *[singular] { CAPITAL($player) } gana en { $turns }
    }
gui-card-defence =
    { $player-number ->
        [plural] { CAPITAL($player) } no deben perder en { $turns }
       *[singular] { CAPITAL($player) } no debe perder en { $turns }
    }
gui-card-select = Marcar el problema { $number }
gui-card-damaged = El { $number } está dañado
gui-card-name = Problema { $number }. { $task }
gui-card-name-solved = Problema { $number }, resuelto. { $task }
gui-card-name-damaged = Problema { $number }, dañado
gui-card-more = Más opciones del problema { $number }

## A card's menu.

gui-puzzle-edit = Editar este problema
gui-puzzle-edit-copy = Editar una copia
gui-puzzle-earlier = Poner antes
gui-puzzle-later = Poner después
gui-puzzle-delete = Eliminar este problema

## Solving a puzzle.

gui-all-puzzles = ‹ Problemas
gui-puzzle-number = Problema { $number }
gui-hint-piece = Pista: la pieza
gui-hint-step = Pista: el movimiento
gui-hint-line = Pista: la línea
gui-try-again = Reintentar
gui-next-puzzle = Siguiente problema
gui-start-over = Reiniciar
gui-analyse-puzzle-tip = Abrirlo en Jugar, con el análisis de la máquina
gui-the-rules = Las reglas

gui-set-actions = Imprimir, compartir o cambiar
