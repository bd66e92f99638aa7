### Why a position, a turn or a try is refused in a grid game.

## Positions

grid-position-other-cells =
    { $exists ->
        [true] en { $cell } aparece `-`, pero este tablero tiene esa casilla; para un muro, escribe `x`
       *[false] este tablero no tiene la casilla { $cell }; escribe `-` en su lugar
    }
grid-position-trailing-text =
    aparece `{ $found }` tras el bando que mueve; { $steps ->
        [one] ahí no debe ir nada, porque el turno tiene un solo paso
       *[other] ahí solo puede ir el número del paso que toca, de 2 a { $steps }
    }
grid-fault-chain = la posición indica que una pieza debe seguir capturando, pero esa pieza no puede hacerlo

## Turns as text.

grid-turn-with-example = { $reason }; un turno se escribe así: { $example }
grid-turn-unreadable = no se entiende `{ $found }`
grid-turn-no-such-cell = este tablero, que va de a1 a { $last }, no tiene la casilla { $cell }
grid-turn-cannot-pass = solo puedes pasar si no tienes otra opción; un turno posible es { $example }
grid-turn-ambiguous = eso puede ser { $one } o { $other }; escríbelo completo
grid-turn-unfinished = el turno no ha terminado: { $due }, como en { $example }
grid-turn-too-long = el turno termina antes de { $cell }

## What the player has to do

grid-due-step = ahora debes { $action }
grid-due-chain = la pieza de { $cell } debe seguir capturando
grid-due-pass = no tienes ningún movimiento y debes pasar

## A cell that is picked.

grid-cell-empty = no hay ninguna pieza en { $cell }; { $due }
grid-cell-wall = en { $cell } hay { $wall-indefinite }
grid-cell-taken = la casilla { $cell } no está vacía
grid-not-yours = { $piece-definite } de { $cell } es del rival
grid-piece-stuck = { $piece-definite } de { $cell } no tiene ningún movimiento legal
grid-nothing-reaches = ninguna pieza puede ir a { $cell }; { $due }

## A move

grid-wrong-start = { $piece-definite } solo puede moverse así desde { $areas }
grid-no-leap = { $piece-definite } no puede saltar de { $from } a { $to }
grid-wrong-direction = { $piece-definite } no se mueve en la dirección que va de { $from } a { $to }
grid-only-directions = { $piece-definite } se mueve en línea recta, { $directions }, así que no puede ir de { $from } a { $to }
grid-only-lines = { $piece-definite } se mueve en línea recta, así que no puede ir de { $from } a { $to }
grid-wrong-distance = en esa dirección, { $piece-definite } se mueve { $distance }
grid-wrong-count-on-line =
    { $count ->
        [one] { $piece-definite } es la única pieza de esa línea, así que debe moverse exactamente una casilla
       *[other] en esa línea hay { $count } piezas, así que { $piece-definite } debe moverse exactamente { $count } casillas
    }
grid-blocked = el camino está bloqueado en { $cell }
grid-nothing-to-jump = { $piece-definite } no tiene nada que saltar en { $cell }
grid-cannot-stop = { $piece-definite } no puede detenerse en { $cell }; ahí tendría que encontrar { $contents }
grid-cannot-push = no se puede empujar la pieza de { $cell }, porque no tiene detrás una casilla vacía
grid-must-go-on = { $piece-definite } se desplaza hasta donde puede; aquí, hasta { $cell }

## A placing

grid-supply-used = no se pueden colocar más { $piece-plural } mientras haya { $supply } en el tablero
grid-would-fall = { $piece-indefinite } no puede quedarse en { $cell }, porque la casilla de debajo está vacía
grid-not-next-to = { $cell } no tiene al lado { $contents }
grid-out-of-sight =
    { GIVEN($last) ->
        [yes] ninguna línea de casillas vacías lleva de { $last } a { $cell }
       *[no] { $cell } debe verse desde el último paso de este turno, y aún no ha habido ninguno
    }

## Either

grid-must-end-on = aquí { $piece-definite } debe terminar en { $areas }
grid-may-not-end-on = { $piece-definite } no puede terminar en { $cell }, que está en { $areas }
grid-takes-nothing =
    { $flips ->
        [true] en { $cell } no se voltearía ninguna pieza, y hay que voltear alguna
       *[false] en { $cell } no se capturaría ninguna pieza, y hay que capturar alguna
    }
grid-compulsory-move = es obligatorio hacer un movimiento como { $from }-{ $to }
grid-compulsory-placing = debes colocar { $piece } mientras puedas
