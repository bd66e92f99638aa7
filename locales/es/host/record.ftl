### Games: how they end, and what cannot be done to them.

## How a game ended.

outcome-win =
    { $winner-number ->
        [plural] Ganan { $winner }: { $reason }
       *[singular] Gana { $winner }: { $reason }
    }
outcome-draw = Empate: { $reason }
outcome-resignation =
    { $loser-number ->
        [plural] { $loser } se han rendido
       *[singular] { $loser } se ha rendido
    }
outcome-repetition = la posición se ha dado { $times } veces
outcome-turn-limit =
    { $turns ->
        [one] se ha llegado al límite de { $turns } turno
       *[other] se ha llegado al límite de { $turns } turnos
    }
outcome-lab-limit = el laboratorio detiene las partidas a los { $turns } turnos

## A result that somebody wrote down, without its reason.

score-won =
    { $winner-number ->
        [plural] Ganaron { $winner }
       *[singular] Ganó { $winner }
    }
score-drawn = Empate

## The list of a game's turns.

record-resigns =
    { $player-number ->
        [plural] { CAPITAL($player) } se rinden
       *[singular] { CAPITAL($player) } se rinde
    }

## Why a game cannot be changed so.

record-rules-differ = una partida en curso mantiene sus reglas
record-game-over = la partida ha terminado ({ $outcome })
record-too-long = la partida es demasiado larga; el límite es de { $limit } turnos
record-too-deep = hay demasiadas líneas secundarias unas dentro de otras; el límite es { $limit }

## Why a list of turns was not read to its end.

list-stray-brace = esta llave `{ "}" }` no cierra nada
list-stray-bracket = este paréntesis `)` no cierra nada
list-unclosed-comment = a este comentario le falta `{ "}" }`
list-unclosed-side-line = a esta línea secundaria le falta `)`
list-side-line-before-turn = una línea secundaria debe ir después de un turno
list-number-out-of-order = la numeración pasa de { $last } a { $number }; debe ir en aumento
list-mark-before-turn = el signo `{ $mark }` debe ir después de un turno
list-too-many-marks = un turno tiene demasiados signos; el límite es { $limit }
list-goes-on = la lista continúa después de `{ $result }`; introduce las partidas de una en una
list-unplayable-turn = el turno { $number }, `{ $turn }`, no se puede jugar: { $reason }
list-unplayable-alone = `{ $turn }` no se puede jugar: { $reason }
