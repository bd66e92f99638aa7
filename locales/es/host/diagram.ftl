### The words in diagrams and worksheets.

## In and under a diagram.

diagram-level = Nivel { $level }
diagram-to-move =
    { $player-number ->
        [plural] Mueven { $player }.
       *[singular] Mueve { $player }.
    }
diagram-sentence = { $words }.
diagram-in-hand = Por colocar: { $supplies }.
diagram-supply = { $name } ({ $count })
diagram-unlimited-supply = { $name } (sin límite)

## The top of a worksheet.

worksheet-how-to-play = Cómo jugar a { $variant }. { $rules }
worksheet-key-to-levels = El número de una pieza indica su nivel: { $site } descansa sobre { $under }. Dos topes (⊣ ⊢) señalan un enlace cortado.
worksheet-key-to-floors = Cuando los niveles están uno al lado del otro, los cuadrados grises indican las piezas del nivel inferior.
worksheet-key-to-gaps = Una casilla oscura no forma parte del tablero.
worksheet-name = Nombre:
worksheet-key-to-notation = Escribe el primer turno con las letras y los números que rodean el tablero. Por ejemplo:
worksheet-example = «{ $turn }» significa que { $steps }.
worksheet-step-moves = la pieza de { $from } ({ $piece }) va a { $to }
worksheet-step-places = se coloca una pieza nueva ({ $piece }) en { $to }

## Above each puzzle.

worksheet-heading = { $number }. { $title }
worksheet-claim =
    { GIVEN($phase) ->
        [yes] { $player-number ->
            [plural] { CAPITAL($player) } ganan en { $turns } ({ $phase }).
           *[singular] { CAPITAL($player) } gana en { $turns } ({ $phase }).
        }
       *[no] { $player-number ->
            [plural] { CAPITAL($player) } ganan en { $turns }.
           *[singular] { CAPITAL($player) } gana en { $turns }.
        }
    }
worksheet-question =
    { GIVEN($phase) ->
        [yes] { $player-number ->
            [plural] ¿Pueden ganar { $player } en { $turns } ({ $phase })? No está demostrado.
           *[singular] ¿Puede ganar { $player } en { $turns } ({ $phase })? No está demostrado.
        }
       *[no] { $player-number ->
            [plural] ¿Pueden ganar { $player } en { $turns }? No está demostrado.
           *[singular] ¿Puede ganar { $player } en { $turns }? No está demostrado.
        }
    }
worksheet-defence = Encuentra el único turno que no pierde en { $turns } o menos.
worksheet-defence-question = ¿Hay algún turno que no pierda en { $turns } o menos? No está demostrado.
worksheet-your-answer = Respuesta:

## The page of answers.

worksheet-answers = Soluciones
worksheet-about-answers = Aquí están todos los turnos iniciales correctos. El diagrama muestra el primero.
worksheet-solutions =
    { $count ->
        [one] Solución: { $turns }
       *[other] Cualquiera de estos { $count } es correcto: { $turns }
    }
worksheet-first-reply =
    { $player-number ->
        [plural] Tras { $first }, si { $player } responden { $reply }, sigue { $turn }.
       *[singular] Tras { $first }, si { $player } responde { $reply }, sigue { $turn }.
    }
worksheet-later-reply = Si { $reply }, sigue { $turn }.
worksheet-last-reply = Entonces al rival solo le quedan turnos que pierden en el acto, como { $reply }.
worksheet-failure =
    { $player-number ->
        [plural] Cualquier otro turno pierde. Tras { $mistake }, por ejemplo, { $player } ganan así: { $line }
       *[singular] Cualquier otro turno pierde. Tras { $mistake }, por ejemplo, { $player } gana así: { $line }
    }
worksheet-not-proven =
    { GIVEN($turns) ->
        [yes] Sin demostrar: { $turns }
       *[no] Sin demostrar
    }

## Why a file was not made.

diagram-unknown-format = { $path } debe terminar en .svg, .png o .pdf
diagram-needs-pdf = una hoja de ejercicios tiene varias páginas, así que su archivo debe terminar en .pdf
diagram-too-large = la imagen es demasiado grande
diagram-empty-page = hay una página vacía
diagram-picture-not-made = no se pudo crear la imagen: { $reason }
diagram-pdf-not-made = no se pudo crear el PDF: { $reason }
worksheet-no-sound-puzzle = la colección no tiene ningún problema válido que imprimir

## Charts

chart-percent = { $percent } %
