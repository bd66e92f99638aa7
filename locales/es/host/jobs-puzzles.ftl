### Finding, composing and proving puzzles.

## Finding

find-set-title = { $variant }: victoria en { $turns }
find-defences-title = { $variant }: no perder en { $turns }
find-shortfall =
    { $games ->
        [one] Problemas encontrados: solo { $found } de { $wanted }, en { $games } partida; { $reason }.
       *[other] Problemas encontrados: solo { $found } de { $wanted }, en { $games } partidas; { $reason }.
    }
find-end-stopped = se detuvo la búsqueda
find-end-out-of-time = se agotó el tiempo
find-end-game-over = la partida termina antes de que empiece la búsqueda
find-end-exhausted = puede que no haya más

## Saving what was found

find-picture-name = { $path } es un nombre de imagen; guarda la colección como .toml y luego imprímela con `render`
find-other-file = { $path } ya existe y no es una colección de problemas con estas reglas; elige otro archivo
find-set-too-large =
    { $count ->
        [one] con { $count } problema más, { $path } superaría el límite de { $megabytes } MB; pide menos o elige otro archivo
       *[other] con { $count } problemas más, { $path } superaría el límite de { $megabytes } MB; pide menos o elige otro archivo
    }

## What a composer is told of a position.

composer-no-win-within =
    { $turns ->
        [one] No hay victoria en { $turns } turno
       *[other] No hay victoria en { $turns } turnos o menos
    }
composer-no-win =
    { $player-number ->
        [plural] { CAPITAL($player) } no pueden forzar la victoria. { $value }
       *[singular] { CAPITAL($player) } no puede forzar la victoria. { $value }
    }
composer-one-solution = { $value }; solución única
composer-several-solutions = { $value }; { $count } soluciones
composer-winning-turns =
    { $count ->
        [2] hay dos turnos iniciales que ganan: { $turns }
        [3] hay tres turnos iniciales que ganan: { $turns }
        [4] hay cuatro turnos iniciales que ganan: { $turns }
        [5] hay cinco turnos iniciales que ganan: { $turns }
       *[other] hay { $count } turnos iniciales que ganan: { $turns }
    }
composer-follow-ups = { $step } con { $follow_ups }
composer-any-follow-up = { $step } con cualquiera de { $count } continuaciones
composer-holding-turns = hay { $count } turnos que no pierden en { $within } o menos: { $turns }

## What a composer is told of a defence. $turns counts the opponent's turns.

composer-defences =
    { $count ->
        [one] Solo un turno no pierde en { $turns } o menos
       *[other] Hay { $count } turnos que no pierden en { $turns } o menos
    }
composer-no-threat = No hay nada de qué defenderse en { $turns } o menos
composer-no-defence = No hay defensa: todos los turnos pierden en { $turns } o menos
composer-no-choice = No hay elección: como mucho un turno no pierde en el acto
composer-not-known = El solucionador no pudo saberlo en el tiempo que tenía

## Edits that leave a puzzle one solution. $edits is a list of the three clauses below, with commas between.

composer-repaired-win = { CAPITAL($edits) }, y será una victoria en { $turns } con solución única.
composer-repaired-defence = { CAPITAL($edits) }, y solo un turno no perderá en { $turns } o menos.
composer-edit-move = lleva la pieza de { $from } ({ $piece }) a { $to }
composer-edit-remove = quita la pieza de { $site } ({ $piece })
composer-edit-add = añade una pieza en { $site } ({ $piece })

## Why a puzzle is false.

refutation-shorter-win = hay una victoria más rápida: { $first } gana en { $turns }, no en { $claimed }
refutation-several-solutions = debería tener una sola solución, pero { $solutions }
refutation-no-win = no hay victoria en { $claimed }
refutation-no-win-within-limit =
    { $limit ->
        [one] no hay victoria en { $claimed } dentro del límite de { $limit } turno
       *[other] no hay victoria en { $claimed } dentro del límite de { $limit } turnos
    }
refutation-illegal-turn = el turno { $number } de la solución, `{ $turn }`, no se puede jugar: { $refusal }
refutation-turn-after-the-end = el turno { $number } de la solución, `{ $turn }`, no se puede jugar: la partida ha terminado ({ $outcome })
refutation-too-long = la solución es más larga de lo que dice el enunciado
refutation-does-not-win = { $turn } no gana
refutation-answered = { $turn } no gana a tiempo contra { $answer }
refutation-no-defence = no hay defensa: todos los turnos pierden en { $turns } o menos
refutation-does-not-hold = { $turn } no es la defensa, y pierde

## A puzzle that is neither proven nor refuted

prove-out-of-time = sin demostrar: el tiempo se agotó tras { $seconds } s
prove-out-of-nodes = sin demostrar: la búsqueda llegó a su límite
prove-out-of-time-help = revisa su clave `turns`, o da más tiempo con --time
