### What the grid plugin calls pieces, areas and directions.
###
###   area: zona    home rank: línea de partida    step: paso    enemy: rival    to flip: voltear    ending: final

## Names that pieces commonly have.

grid-noun-amazon = amazona
    .plural = amazonas
    .gender = feminine
grid-noun-arrow = flecha
    .plural = flechas
    .gender = feminine
grid-noun-ball = bola
    .plural = bolas
    .gender = feminine
grid-noun-bishop = alfil
    .plural = alfiles
    .gender = masculine
grid-noun-blob = gota
    .plural = gotas
    .gender = feminine
grid-noun-disc = disco
    .plural = discos
    .gender = masculine
grid-noun-fox = zorro
    .plural = zorros
    .gender = masculine
grid-noun-hound = sabueso
    .plural = sabuesos
    .gender = masculine
grid-noun-king = rey
    .plural = reyes
    .gender = masculine
grid-noun-knight = caballo
    .plural = caballos
    .gender = masculine
grid-noun-man = peón
    .plural = peones
    .gender = masculine
grid-noun-neutron = neutrón
    .plural = neutrones
    .gender = masculine
grid-noun-pawn = peón
    .plural = peones
    .gender = masculine
grid-noun-piece = pieza
    .plural = piezas
    .gender = feminine
grid-noun-queen = reina
    .plural = reinas
    .gender = feminine
grid-noun-rook = torre
    .plural = torres
    .gender = feminine
grid-noun-soldier = ficha
    .plural = fichas
    .gender = feminine
grid-noun-stone = piedra
    .plural = piedras
    .gender = feminine
grid-noun-tower = torre
    .plural = torres
    .gender = feminine
grid-noun-wall = muro
    .plural = muros
    .gender = masculine

## A piece in one colour, and with its article

grid-white-piece =
    { $piece-gender ->
        [feminine] { $piece } blanca
       *[masculine] { $piece } blanco
    }
    .plural =
        { $piece-gender ->
            [feminine] { $piece-plural } blancas
           *[masculine] { $piece-plural } blancos
        }
    .gender = { $piece-gender }
grid-black-piece =
    { $piece-gender ->
        [feminine] { $piece } negra
       *[masculine] { $piece } negro
    }
    .plural =
        { $piece-gender ->
            [feminine] { $piece-plural } negras
           *[masculine] { $piece-plural } negros
        }
    .gender = { $piece-gender }
grid-a-piece = { $piece-indefinite }
grid-the-piece = { $piece-definite }

## What a cell holds. The rules rely on all of these being feminine.

grid-contents =
    { $what ->
        [own] una pieza tuya
        [enemy] una pieza rival
        [shared] una pieza compartida
       *[empty] una casilla vacía
    }

## Areas. Some begin with "el", so none may follow "de" or "a".

grid-area-top = la fila superior
grid-area-bottom = la fila inferior
grid-area-left = el borde izquierdo
grid-area-right = el borde derecho
grid-area-corners = una esquina
grid-area-own-home = tu línea de partida
grid-area-opponent-home = la línea de partida del rival
grid-area-whole = la zona «{ $area }»
grid-area-own = tu zona «{ $area }»
grid-area-opponent = la zona «{ $area }» del rival

## Directions, as they follow "se mueve una casilla".

grid-direction =
    { $direction ->
        [straight] en horizontal o en vertical
        [diagonal] en diagonal
        [forward] hacia delante
        [backward] hacia atrás
        [sideways] hacia un lado
        [forward-diagonal] en diagonal hacia delante
        [backward-diagonal] en diagonal hacia atrás
       *[all] en cualquier dirección
    }

## What a step lets a player do. These are infinitives, since they follow several verbs.

grid-action-move = mover { $pieces }
grid-action-place = colocar { $pieces }
