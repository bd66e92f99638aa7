### What the games that come with Tablas share.

## The two sides, where a variant does not name them.

game-side-white = las blancas
    .gender = feminine
    .number = plural
game-side-black = las negras
    .gender = feminine
    .number = plural

## Pieces. Neither a definite form nor a side may follow "de" or "a", which would have to merge with "el".

game-piece = { $name }
    .plural = { $name-plural }
    .gender = { $name-gender }
    .definite =
        { $name-gender ->
            [feminine] la { $name }
           *[masculine] el { $name }
        }
    .indefinite =
        { $name-gender ->
            [feminine] una { $name }
           *[masculine] un { $name }
        }

game-piece-plural = { $piece-plural }
game-piece-gender = { $piece-gender }

## The editor's name for the start of a turn.

game-whole-turn = Turno completo

## Why text is not a position.

game-rank-count =
    hay { $found ->
        [one] { $found } fila
       *[other] { $found } filas
    }; este tablero tiene { $height }, separadas por `/`
game-rank-width = la fila { $rank } mide { $found } de ancho; este tablero mide { $width }
game-unknown-symbol = la fila { $rank } contiene `{ $symbol }`; escribe { $letters } o un número de casillas vacías
game-unknown-side = el bando que mueve es `{ $found }`; debe ser `w` o `b`
game-missing-side = falta el bando que mueve; añade un espacio y `w` o `b`

## Why a game cannot be opened.

game-missing-option = la opción `{ $name }` no tiene un valor del tipo adecuado
