### The lab, where the computer plays a variant against itself.

## Refusals

lab-game-over = la partida termina antes de que empiece el laboratorio ({ $outcome })
lab-sweep-values = `{ $text }` debe indicar de 1 a { $most } valores, como en 4..7 o a,b
lab-sweep-start = la posición no encaja con { $setting }: { $reason }

## A share, with its 95% interval.

lab-share = { $percent } % ({ $low }–{ $high } %)

## Findings about one variant.

lab-proven = { $value } (demostrado). Las partidas de abajo son solo una muestra.
lab-too-few-decided = Hay muy pocas partidas con ganador para saber si el juego es equilibrado.
lab-edge =
    { $player-number ->
        [plural] En el nivel { $level }, { $player } tienen ventaja: ganaron el { $share } de las partidas con ganador.
       *[singular] En el nivel { $level }, { $player } tiene ventaja: ganó el { $share } de las partidas con ganador.
    }
lab-close-to-fair =
    { $player-number ->
        [plural] En el nivel { $level }, el juego es bastante equilibrado: { $player } ganaron el { $share } de las partidas con ganador.
       *[singular] En el nivel { $level }, el juego es bastante equilibrado: { $player } ganó el { $share } de las partidas con ganador.
    }
lab-no-edge-shown =
    { $player-number ->
        [plural] En el nivel { $level }, no hay pruebas de que un bando tenga ventaja: { $player } ganaron el { $share } de las partidas con ganador.
       *[singular] En el nivel { $level }, no hay pruebas de que un bando tenga ventaja: { $player } ganó el { $share } de las partidas con ganador.
    }
lab-skill-pays = La habilidad cuenta: el nivel { $stronger } logró el { $share } de los puntos contra el nivel { $weaker }.
lab-mostly-copies = La mayoría de las partidas eran copias de otras, así que los intervalos describen pocas líneas de juego.
lab-best-first-turns = Los turnos iniciales que más puntuaron: { $turns }.

## How variants differ.

lab-compare-too-few = Para comparar hacen falta { $count } partidas de cada variante.
lab-compare-wins =
    { $player-number ->
        [plural] Sin contar los empates, { $player } ganan más en { $most }, con un { $high }, que en { $least }, con un { $low }.
       *[singular] Sin contar los empates, { $player } gana más en { $most }, con un { $high }, que en { $least }, con un { $low }.
    }
lab-compare-ending = El final «{ $ending }» es más frecuente en { $most }, con un { $high }, que en { $least }, con un { $low }.
lab-compare-skill = El jugador más fuerte puntúa más en { $most }, con un { $high }, que en { $least }, con un { $low }.
lab-compare-length = Las partidas son más largas en { $most }, con { $high } turnos, que en { $least }, con { $low }.
lab-compare-no-difference = Estas partidas no muestran ninguna diferencia que el azar no pueda explicar.

## The headings of the rows of a table, which has a column for each variant

lab-row-games = Partidas
lab-cell-games =
    { $distinct ->
        [one] { $games }, de ellas { $distinct } distinta
       *[other] { $games }, de ellas { $distinct } distintas
    }
lab-row-wins =
    { $player-number ->
        [plural] Ganan { $player }
       *[singular] Gana { $player }
    }
lab-row-own-draws = Empates por reglas del juego
lab-row-host-draws = Empates por repetición o límite
lab-row-length = Turnos por partida
lab-row-branching = Turnos legales, en promedio
lab-row-skill = Nivel { $stronger } contra nivel { $weaker }
lab-row-ending = Final: { $ending }
