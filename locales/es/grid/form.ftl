### What the form shows beside the keys of a grid game.

## Areas in a list to choose from

grid-label-rim =
    { $rim ->
        [bottom] Fila inferior
        [left] Borde izquierdo
        [right] Borde derecho
        [corners] Esquinas
       *[top] Fila superior
    }
grid-label-own-home = Línea propia
grid-label-opponent-home = Línea del rival
grid-label-own-area = Zona «{ $area }» propia
grid-label-opponent-area = Zona «{ $area }» del rival

## Brushes for the board, besides the pieces

grid-brush-empty = Casilla vacía
grid-brush-missing = Sin casilla
grid-brush-home = Línea de partida: { $player }
grid-brush-area = Zona «{ $area }»
grid-brush-part = Zona «{ $area }»: { $player }

## Under a small board

grid-illustration-moves = Los puntos muestran adónde podría ir la pieza del centro.
grid-illustration-placing = Los puntos muestran dónde se podría colocar.
