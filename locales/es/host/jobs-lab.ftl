### The lab, where the computer plays a variant against itself.

## Refusals

lab-game-over = la partida termina antes de que empiece el laboratorio ({ $outcome })
lab-sweep-values = `{ $text }` debe indicar de 1 a { $most } valores, como en 4..7 o a,b
lab-sweep-start = la posición no encaja con { $setting }: { $reason }
lab-sweep-own-start = la posición inicial no encaja con { $setting }; varía una variante con el inicio del juego, o ajusta la posición a cada tamaño y mídelos uno por uno
lab-sweep-lacks-option = { $variant } no tiene la opción `{ $option }`; quítala de la comparación, o varía una opción que tengan todas
lab-run-of-other-version = { $title } se midió con otra versión, que puede jugar de otro modo; mídela de nuevo y compara las dos

## The files that runs are kept in

lab-run-not-kept = Las partidas se muestran, pero no se conservarán: { $reason }
lab-run-not-written = no se pudo escribir la medición ({ $reason })
lab-run-damaged = la línea { $line } de { $path } no está como la escribió el laboratorio; restaura una copia del archivo, o bórralo y mide de nuevo
lab-run-too-new = { $path } se escribió con una versión posterior de Tablas, que hace falta para abrirlo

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
lab-mostly-drawn = En el nivel { $level }, la mayoría de las partidas terminan en empate: el { $share }.
lab-best-first-turns = Los turnos iniciales que más puntuaron: { $turns }.

## Whether it is fair at every level that was played

lab-is-it-fair = ¿Es { $variant } un juego equilibrado?
lab-trend-edge-throughout =
    { $player-number ->
        [plural] No es equilibrado: { $player } tienen ventaja en todos los niveles probados.
       *[singular] No es equilibrado: { $player } tiene ventaja en todos los niveles probados.
    }
lab-trend-uneven = Está desequilibrado en algunos niveles: { $edges }.
lab-trend-edge-at =
    { $player-number ->
        [plural] { $player } tienen ventaja { $at_levels }
       *[singular] { $player } tiene ventaja { $at_levels }
    }
lab-at-levels =
    { $count ->
        [one] en el nivel { $levels }
       *[other] en los niveles { $levels }
    }
lab-listed-level = { $level }
lab-trend-fair = Es bastante equilibrado en todos los niveles probados.
lab-trend-no-edge = No se ve ventaja de ningún bando en los niveles probados, aunque más partidas podrían revelar una pequeña.
lab-trend-may-be-chance = Un solo resultado ajustado entre varios niveles puede deberse al azar. El doble de partidas diría más.
lab-trend-undecided =
    { $count ->
        [one] En el nivel { $levels } hay muy pocas partidas con ganador para saberlo.
       *[other] En los niveles { $levels } hay muy pocas partidas con ganador para saberlo.
    }
lab-trend-wins-grow =
    { $player-number ->
        [plural] Cuanto mejor se juega, más ganan { $player }: el { $low } de las partidas con ganador en el nivel { $weakest }, y el { $high } en el nivel { $strongest }.
       *[singular] Cuanto mejor se juega, más gana { $player }: el { $low } de las partidas con ganador en el nivel { $weakest }, y el { $high } en el nivel { $strongest }.
    }
lab-trend-draws-grow = Jugar mejor trae más empates: el { $low } en el nivel { $weakest }, y el { $high } en el nivel { $strongest }.

## What runs are called. $title is a variant's name, or lab-swept-title.

lab-swept-title = { $variant } ({ $option }: { $value })
lab-own-start = inicio propio
lab-turn-limit = límite de turnos: { $turns }
lab-numbered-title = { $title }, medición { $number }
lab-title-at-level = { $title }, nivel { $level }
lab-level = Nivel { $level }
lab-provenance =
    { $games ->
        [one] Nivel { $level }, { $games } partida, semilla { $seed }, Tablas { $version }
       *[other] Nivel { $level }, { $games } partidas, semilla { $seed }, Tablas { $version }
    }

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
lab-differences = En qué se diferencian
lab-compare-at-level = Se comparan en el nivel { $level }, el más alto que tienen en común.
lab-compare-same-rules = Tienen las mismas reglas: { $one }; { $other }.
lab-compare-across-levels = No tienen ningún nivel en común, así que una diferencia puede deberse al nivel y no a las reglas.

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
lab-row-stronger-player = Puntuación contra un rival dos niveles inferior
lab-intervals = Los paréntesis y ± indican intervalos del 95 %.
lab-figures = Las cifras

## Charts

lab-chart-fairness =
    { $player-number ->
        [plural] Cuánto ganan { $player }, sin contar empates
       *[singular] Cuánto gana { $player }, sin contar empates
    }
lab-chart-outcomes = Quién gana
lab-drawn = Empate
lab-chart-lengths = Partidas terminadas hasta cada turno
lab-axis-level = Nivel de ambos jugadores
lab-axis-turns = Turnos jugados

## First turns

lab-first-turns = Todos los turnos iniciales, con los puntos de quien empieza
lab-column-turn = Turno
lab-column-points = Puntos
lab-not-played = sin jugar
lab-numbers-on-board = Cada número del tablero es la puntuación, en %, de quien empieza tras colocar una pieza allí.

## The report, a web page for somebody who may not have Tablas

report-title-of-several = Comparación de { $count } variantes
report-introduction = Una máquina jugó estas partidas contra sí misma. El nivel es su fuerza, desde el 0, que juega al azar, hasta el 8.
report-verdict = El veredicto
report-rules = Las reglas
report-at-level = Cómo se juega en el nivel { $level }
report-start = El inicio, con el turno inicial que mejor resultó
report-heat = Cuántas veces por partida llega allí una pieza
report-sample-game = Una partida de muestra
report-variant-file = El archivo de la variante
report-download = Guárdalo como { $file } para jugar en Tablas
report-runs = Las mediciones
report-repeat = Con ese archivo y esa versión, estas órdenes vuelven a jugar las mismas partidas:
report-method = Los cuatro primeros turnos de cada partida son al azar, salvo los que pierden en el acto, para que las partidas varíen. Un bando solo tiene ventaja si todo el intervalo del 95 % de su parte de las partidas con ganador supera la mitad. Salvo lo que se dé por demostrado, es una muestra del juego de esta máquina, y las personas pueden jugar de otro modo.
