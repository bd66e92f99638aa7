### What is wrong with a variant file of the grid plugin, or doubtful.

grid-mistake-exclusive = `{ $key }` no puede ir con `{ $other }`; deja solo una de las dos claves
grid-mistake-name = `{ $name }` no sirve como nombre; un nombre tiene de 1 a { $longest } caracteres y ningún punto

## The board

grid-mistake-no-board = no hay tablero; pon en `[rules.board]` un dibujo en `start`, o un `size` como `[5, 5]`
grid-mistake-no-cells = el dibujo no tiene casillas; escribe `.` por cada casilla vacía
grid-mistake-too-large = el dibujo mide { $width } de ancho y { $height } de alto; un tablero tiene como máximo { $most } casillas por lado
grid-mistake-ragged = esta fila mide { $found } de ancho, y el dibujo, { $usual }; escribe `-` donde el tablero no tenga casilla
grid-mistake-mover-in-picture = un dibujo no dice quién mueve; quita esto y usa `first` y `opening_step`
grid-mistake-letter-in-picture =
    ninguna pieza tiene la letra `{ $symbol }`; { GIVEN($symbols) ->
        [yes] escribe { $symbols }, `.`, `x` o `-`, o asigna esa letra a una pieza
       *[no] añade una debajo de `[rules.pieces]`
    }
grid-mistake-opening-step =
    la partida no puede empezar por el paso { $found }; un turno tiene { $steps ->
        [one] un solo paso
       *[other] { $steps } pasos
    }

## Areas

grid-mistake-area-taken = todo tablero tiene ya una zona `{ $name }`; elige otro nombre
grid-mistake-cell = `{ $word }` no es una casilla de este tablero, que va de a1 a { $last }
grid-mistake-unknown-area = no existe la zona `{ $name }`
grid-mistake-divided-area = `{ $name }` tiene una parte para cada jugador; escribe `own-{ $name }` u `opponent-{ $name }`

## Pieces

grid-mistake-no-letter = la pieza `{ $piece }` no tiene letra; ponle `white` y `black`, o `shared`
grid-mistake-letter = `{ $found }` no puede representar una pieza; escribe una sola letra de la a a la z, salvo la x, que es un muro
grid-mistake-letter-taken = la letra `{ $letter }` ya representa a `{ $piece }`; elige otra, ya que mayúsculas y minúsculas cuentan igual
grid-mistake-unknown-piece = no existe la pieza `{ $name }`
grid-mistake-half-promotion = una coronación necesita tanto `on`, que indica dónde ocurre, como `to`, que indica en qué se convierte la pieza

## Ways to move and to place

grid-mistake-direction-on-hex = un tablero de hexágonos no tiene la dirección `{ $word }`; escribe `all`, `forward`, `backward` o `sideways`
grid-mistake-links-on-hex = un tablero de hexágonos no tiene la dirección `{ $word }`; en él, un final solo admite `all`
grid-mistake-leap-on-hex = en un tablero de hexágonos no hay saltos; escribe una `distance` e indica en `over` sobre qué puede pasar la pieza
grid-mistake-leap-nowhere = este salto no va a ninguna parte; escribe cuántas casillas recorre en una dirección y cuántas en perpendicular, como en `[2, 1]`
grid-mistake-leap-jumps = un salto no pasa por ninguna casilla, así que `jumped` no afecta a nada; en lugar del salto, escribe una `distance` y `over = "enemy"`
grid-mistake-falls = las piezas solo caen en un tablero de casillas cuadradas cuyos bordes superior e inferior no estén unidos

## The turn and the endings

grid-mistake-no-steps = el turno no tiene ningún paso; añade `[[rules.turn]]` con `move` o `place`
grid-mistake-idle-step = en este paso no hay nada que hacer; indica una pieza en `move` o en `place`
grid-mistake-shape = `{ $found }` no es una figura; escribe filas del mismo ancho, con `o` para una pieza y `.` para cualquier cosa, como en `oo/oo`

## The start

grid-mistake-over-at-start = la partida termina antes de empezar: { $ending }; cambia este final o la posición inicial
grid-mistake-stuck-at-start = la partida termina antes de empezar: no se puede dar este paso; cambia las reglas de las piezas o la posición inicial
grid-mistake-too-many-turns = esta posición tiene más de { $most } turnos posibles, que es el límite; reduce los pasos del turno o las opciones de las piezas
grid-mistake-turn-too-long = desde esta posición hay un turno de más de { $most } pasos, que es el límite

## Warnings. The game can be played all the same.

grid-warning-unused-piece = la pieza `{ $piece }` no se usa; ponla en el tablero, o deja que un paso la coloque
grid-warning-idle-moves = ningún paso mueve `{ $piece }`, así que estos movimientos nunca se usan; indica esa pieza en el `move` de algún paso
grid-warning-idle-placing = ningún paso coloca `{ $piece }`, así que esto nunca se usa; indica esa pieza en el `place` de algún paso
grid-warning-no-moves = `{ $piece }` no tiene forma de moverse; ponle `moves`
grid-warning-unused-area = ninguna regla usa la zona `{ $area }`; elígela en un final o en un movimiento
grid-warning-line-too-long = ninguna línea de este tablero mide más de { $longest }, así que este final nunca se cumple
grid-warning-takes-nothing = esta jugada no captura ni voltea, así que con `must_take` nunca es legal
grid-warning-chain-without-capture = este movimiento no captura nada, así que `again` no tiene efecto
grid-warning-push-without-piece = este movimiento solo termina en casillas vacías, así que nunca empuja; añade `"enemy"` a `onto`
grid-warning-no-last-step = no hay ningún paso antes del que coloca `{ $piece }`, así que nunca hay casillas a la vista
grid-warning-promotion-lacks-colour = a `{ $piece }` le falta un color que esta pieza sí tiene, así que ese bando nunca corona
grid-warning-most-without-skip = `most` solo se comprueba cuando ningún bando puede jugar, y para eso hace falta `if_stuck = "skip"` en todos los pasos
grid-warning-endless = parece que el juego no termina nunca: ninguna partida al azar había acabado tras { $turns } turnos; añade un final al que se pueda llegar jugando
grid-warning-too-many-turns = jugando al azar se llegó a una posición con más de { $most } turnos posibles, en la que la partida no puede seguir: { $position }
