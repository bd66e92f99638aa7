### The board in the window, and what stands around it.

## For screen readers.

gui-board = Tablero
gui-board-at = Tablero, en { $site }
gui-site = { $site }: { $piece }
gui-site-selected = { $site }: { $piece }, lugar seleccionado
gui-site-destination = { $site }: { $piece }, posible destino
gui-site-empty = { $site }: vacío
gui-site-empty-selected = { $site }: vacío, lugar seleccionado
gui-site-empty-destination = { $site }: vacío, posible destino

## Above the board.

gui-take-back = Rectificar

## Below the board.

gui-supply-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
gui-levels-apart = Por niveles
gui-levels-peel = Destapar
gui-levels-unpeel = Tapar
gui-levels-up-to = Hasta nivel { $level }
gui-supply-unlimited = sin límite
gui-levels-3d = 3D
gui-levels-3d-tip = Ver la pila desde un lado
gui-drag-to-turn = Arrastra para girar

gui-levels-menu = Niveles
