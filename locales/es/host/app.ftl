### What the window says of the user's work.

## Background work.

app-panicked = la tarea se detuvo por un fallo interno de Tablas: { $reason }
app-no-thread = la tarea no empezó porque no se pudo iniciar ningún hilo: { $reason }

## Starting and closing

app-no-variant = no se puede jugar a ninguna variante
app-settings-unreadable = no se pudo leer la configuración: { $reason }. { CAPITAL($whereabouts) }
app-file-is-now = El archivo es ahora { $path }
app-work-not-resumed = no se pudo recuperar por completo tu último trabajo. { CAPITAL($whereabouts) }
app-file-kept-as = Se conserva como { $path }
app-later-version = el archivo es de una versión más reciente de Tablas
app-not-being-saved = el trabajo en curso no se está guardando: { $reason }
app-being-saved-again = El trabajo en curso ya se está guardando de nuevo
app-work-unfinished = queda por terminar una exportación, una búsqueda de problemas o una tabla

## What is put aside.

app-game-kept = La partida, tal como estaba, queda en Partida › Conservadas
app-draft-kept = La variante sin guardar queda en Partida › Conservadas
app-kept-in-memory = tu trabajo anterior queda en Partida › Conservadas, pero solo hasta que salgas: { $reason }
app-kept-not-on-disk = { $name } (no está en el disco)
app-kept-game-of-window = La partida de la ventana { $window }
app-kept-work-of-window = La posición y el borrador de la ventana { $window }
app-kept-game-name =
    { $turns ->
        [one] { $variant } { $turns } turno
       *[other] { $variant } { $turns } turnos
    }

## Playing

app-thinking =
    { $player-number ->
        [plural] { CAPITAL($player) } están pensando…
       *[singular] { CAPITAL($player) } está pensando…
    }
app-step-not-offered = ese movimiento no es legal ahora
app-game-over = la partida ha terminado. { $outcome }
app-computers-turn = le toca a la máquina
# The initials of "gana", "pierde" and "empate".
app-badge-win = G{ $turns }
app-badge-loss = P{ $turns }
app-badge-draw = E

## Opening and pasting

app-pasted-text = el texto pegado
app-text-too-long = el texto es demasiado largo; el límite es de { $megabytes } MB
app-field-too-long = el texto es demasiado largo para este campo; el límite es de { $characters } caracteres
app-pasted-variant = este es el texto de una variante; pégalo en el cuadro de texto de Inventar
app-pasted-puzzles = este es el texto de una colección de problemas; guárdalo en un archivo .toml y luego ábrelo
app-nothing-in-record = no contiene ningún turno ni ninguna posición
app-game-opened-in-part = solo se abrió la parte válida de la partida
app-game-has-stray-lines = se abrió la partida entera, pero se omitieron algunas líneas del archivo
app-no-known-game = De un juego desconocido

## Saving and copying

app-saved = Se guardó { $path }
app-saved-over = Se guardó. La otra versión es ahora { $copy }
app-writing = Guardando { $path }…
app-export-progress = { CAPITAL($progress) }…
app-copied-position = Posición copiada
app-copied-turns = Turnos copiados
app-copied-pgn = Partida copiada como PGN
app-puzzles-need-no-saving = Los problemas se guardan al crearlos
app-lab-is-exported = El laboratorio guarda sus mediciones solo. Para enviárselas a alguien, expórtalas

## The dialog for files: its titles, and what it refuses.

app-file-open = Abrir una partida, una variante, problemas o una lección
app-file-save-game = Guardar la partida
app-file-save-position = Guardar la posición
app-file-diagram = Exportar el diagrama
app-file-worksheet = Imprimir una hoja de ejercicios
app-file-variant = Exportar la variante en un solo archivo
app-file-pgn = Exportar la partida como PGN
app-file-lab = Exportar los resultados
app-no-file-chosen = No se eligió ningún archivo. Si no apareció el diálogo, es que este sistema no lo tiene.
app-no-such-file = no existe el archivo { $path }
app-wrong-extension = { $path } debe terminar en { $extensions }

## The editor.

app-editor-sound = Clic o arrastre para poner; clic derecho para borrar
app-editor-hand = Arrastra piezas desde la paleta o por el tablero
app-editor-bin = Clic o arrastre para borrar
app-editor-over = Ya ha terminado. { $outcome }
app-editor-faults =
    { $count ->
        [one] Corrige un fallo antes de jugar
       *[other] Corrige { $count } fallos antes de jugar
    }
app-editor-shorter-win = Hay una victoria más rápida que la guardada, que era en { $claimed }. { $finding }
app-position-too-long = el texto es demasiado largo para una posición; el límite es de { $bytes } bytes
app-position-over = en esta posición la partida ya ha terminado. { $outcome }
app-position-not-saved = la posición no se puede guardar tal como está: { $fault }
app-no-mirror-image = en este juego no se puede reflejar la posición
app-no-colour-swap = en este juego no se pueden invertir los colores
app-own-mirror-image = esta posición es su propio reflejo
app-already-empty = el tablero ya está vacío
app-already-at-start = esta ya es la posición inicial
app-nothing-to-erase = en { $site } no hay nada que borrar
app-nothing-to-pick-up = en { $site } no hay nada que levantar; para poner una pieza, elígela junto al tablero o arrástrala
app-editor-viewing = Tras { $turn }. Haz clic en el tablero para volver
app-not-opened = no se encontró ningún programa para abrir { $path }; aun así, el archivo está guardado

## The lab and tables

app-no-such-game = esa partida no existe
app-table-built = Se ha resuelto { $variant }. { $verdict }

## The orders of the lab's games, and of its first turns

app-order-number = En orden
app-order-shortest = Más cortas
app-order-longest = Más largas
app-order-result = Por resultado
app-order-points = Por puntos
app-order-name = Por nombre

## What matters in the position on show. These stand above the board.

app-connected =
    { CAPITAL($player) } { $player-number ->
        [plural] tienen
       *[singular] tiene
    } la cadena completa: córtala o pierdes
app-after-turn = Tras { $turn }

## Lessons. The first three stand above the board.

app-lesson-point = Haz clic en tu respuesta, en el tablero
app-lesson-right = ¡Eso es!
app-lesson-wrong = No del todo
app-no-such-lesson = esa lección ya no está
app-lessons-need-no-saving = Tu avance en la lección se guarda solo
app-pasted-lesson = este es el texto de una lección; guárdalo en un archivo .toml y luego ábrelo

## Under the diagrams of the rules. $turn is notation, and $site, $one and $other are names such as c4.

app-picture-start =
    La posición inicial. { $player-number ->
        [plural] Empiezan
       *[singular] Empieza
    } { $player }.
app-picture-turn = Un turno. Se escribe { $turn }.
app-picture-climb = El número de una pieza es su nivel, como tras la @ de su nombre: { $site } descansa sobre { $under }. Una barra une las piezas enlazadas.
app-picture-fall = Tras { $turn }. La flecha continua señala la pieza movida, y la de puntos, la que cayó en el hueco.
app-picture-cut = Los topes rojos señalan un corte: { $one } y { $other } ya no se enlazan, por las dos piezas que descansan encima.
app-picture-ending = { CAPITAL($outcome) }.
app-picture-goals = Cada meta lleva el color del bando que la busca.
