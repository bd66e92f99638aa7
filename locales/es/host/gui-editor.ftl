### The Edit tab.

## Tools and edits.

gui-erase = Borrar
gui-hand = Mano: mover piezas
gui-flip-tip = Mira el tablero desde el otro lado. La posición no cambia.
gui-nothing-to-undo = No hay nada que deshacer
gui-nothing-to-redo = No hay nada que rehacer
gui-clear = Vaciar
gui-start-position = Posición inicial
gui-mirror = Reflejar
gui-swap-colours = Invertir colores
gui-to-move =
    { $player-number ->
        [plural] Mueven { $player }
       *[singular] Mueve { $player }
    }

## The position as text, and its faults.

gui-position = Posición
gui-position-text = Texto de la posición
gui-more-faults = y { $count } más

## What the solver has found.

gui-solver-looking =
    { GIVEN($so_far) ->
        [yes] { $so_far }. Sigue buscando…
       *[no] El solucionador está buscando…
    }
gui-goal-win = Ganar
gui-goal-defend = Defenderse
gui-goal-win-tip = Un problema en el que quien mueve gana en cierto número de turnos
gui-goal-defend-tip = Un problema en el que solo un turno no pierde
gui-mending = Buscando cambios que dejen una sola solución…
gui-mending-failed = No se encontró ningún cambio pequeño que deje una sola solución.
gui-lines-advice = Pulsa un turno para verlo
gui-line-back = Atrás en la línea
gui-line-forward = Adelante en la línea
gui-more-solutions = y { $count } más
gui-failure-line = Un turno que parece bueno, y pierde:

## The strip above the board. Keep these short.

gui-editing-new = Al guardar se crea un problema nuevo
gui-editing-saved = Editas el problema { $number } de «{ $set }»
gui-stop-editing = Dejarlo

## Ways on.

gui-play-from-here = Jugar desde aquí
gui-save-as-puzzle = Guardar como problema…
gui-save-edited-puzzle = Guardar sobre el problema { $number }…
gui-start-new-variant = Crear una variante con este inicio
gui-start-this-variant = Usar como inicio de esta variante
