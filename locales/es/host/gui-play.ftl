### The Play tab.

## The heading.

gui-variant-has-changed = El archivo de la variante ha cambiado. Esta partida mantiene sus reglas.
gui-restart-with-new-rules = Reiniciar con las nuevas reglas
gui-details-add = Añadir jugadores y fecha…
gui-details-change = Cambiar los jugadores, el evento y la fecha
gui-details-result = Resultado: { $result }
gui-details-name-and-side = { $name } ({ $player })

## Who plays.

gui-seat-of = Quién juega con { $player }
gui-seat-person = Persona
gui-seat-computer = Máquina, nivel { $level }
gui-seat-gentle = Máquina, nivel { $level } (fácil)
gui-seat-full = Máquina, nivel { $level } (máximo)

## Buttons for the computer's help.

gui-hint = Pista
gui-hint-given = Pista: { $turn }
gui-hint-coming = Buscando una pista…
gui-analyse = Analizar
gui-review = Revisar
gui-review-tip = Buscar los errores de esta partida
gui-go-on = Seguir
gui-go-on-tip = Dejar que la máquina juegue desde aquí
gui-pause = Pausar

## Analysis.

gui-analysing = Analizando…
gui-analysis-proven = { $verdict } (demostrado)
gui-analysis-estimate = Profundidad { $depth }; + favorece a { $player }
gui-evaluation = Evaluación: { $verdict }
gui-evaluation-unknown = aún no se conoce

## Under the graph of a reviewed game.

gui-review-mistake = { $turn } fue un error: era mejor { $better }.
gui-review-likely-mistake = { $turn } fue probablemente un error: era mejor { $better }.
gui-review-key = Cuanto más claro, mejor para { $player }. Un punto rojo es un error, y un cuadrado, una demostración.

## The list of turns.

gui-no-turns = Aún no hay turnos. Haz clic o arrastra en el tablero, o escribe un turno abajo.
gui-turn = Turno { $number }: { $turn }
gui-turn-mistake = Un error; era mejor { $better }
gui-line-promote = Convertir en línea principal
gui-line-cut = Eliminar desde este turno

## Below the list.

gui-to-start = Ir al inicio
gui-turn-back = Retroceder un turno
gui-turn-on = Avanzar un turno
gui-to-end = Ir al final
gui-flip = Girar
gui-resign = Rendirse
gui-comment = Comenta esta posición
gui-comment-too-long = Comentario demasiado largo para editar
gui-comment-delete = Eliminar el comentario
gui-type-turn = Escribe un turno o pega una partida

## More under that graph. $turn is in notation, and $mistakes is how many the line on show has.

gui-review-running = Afinando… { $percent } %. Errores hasta ahora: { $mistakes }
gui-review-summary =
    { $mistakes ->
        [0] No se ha encontrado ningún error.
        [one] Un error.
       *[other] { $mistakes } errores.
    }
gui-review-side-line = Una línea secundaria; la partida va a trazos. Sus errores: { $mistakes }
gui-review-retrying = Busca un turno mejor que { $turn } y juégalo en el tablero.
gui-review-judging = Examinando { $turn }…
gui-review-good-try = Sí: { $turn } es un buen turno.
gui-review-bad-try = No: { $turn } también es un error.
gui-try-it-yourself = Inténtalo tú
gui-next-mistake = Error siguiente
gui-previous-mistake = Error anterior

## A hint that knows how the game stands. $turn is in notation.

gui-hint-lost = Esta posición está perdida si el rival juega bien. { $turn } es lo que más resiste.
gui-hint-seems-lost = Esta posición parece perdida. { $turn } es el mejor intento.
gui-hint-wins = Pista: { $turn } gana en { $turns }

## Over a column of the list of turns. It has room for about 11 letters.

gui-seat-short = Máquina { $level }

## When a game has ended.

gui-ending-you-win = ¡Has ganado!
gui-rematch = Revancha
gui-review-same-try = { $turn } es lo que se jugó. Busca otro.
gui-analysis-scale = De −99, derrota segura para { $player }, a +99, victoria segura. En 0 hay igualdad.

## Short labels: the person who faces the computer, and the button that goes to the next mistake.

gui-seat-you = Tú
gui-show-mistake = Ver un error
gui-review-unclear-try = { $turn } no está refutado, pero hay algo más claro.
