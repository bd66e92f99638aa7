### The Edit tab.

## Tools and edits.

gui-erase = Borrar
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

## Headings over what the solver has found.

gui-solver = El solucionador
gui-solver-looking = El solucionador sigue buscando

## Ways on.

gui-play-from-here = Jugar desde aquí
gui-save-as-puzzle = Guardar como problema…
gui-start-new-variant = Crear una variante con este inicio
gui-start-this-variant = Usar como inicio de esta variante
