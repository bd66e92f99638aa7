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
worksheet-key-to-levels = El número de una pieza indica su nivel: { $site } descansa sobre { $under }. Una cruz señala un corte.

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

## The page of answers.

worksheet-answers = Soluciones
worksheet-about-answers = A cada turno ganador le sigue la defensa que más resiste.
worksheet-answer =
    { GIVEN($title) ->
        [yes] { $number }. { $title }: { $solution }. { $note }
       *[no] { $number }. { $solution }. { $note }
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
