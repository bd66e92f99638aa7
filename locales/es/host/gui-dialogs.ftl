### The window's dialogs.

## The ways out.

gui-cancel = Cancelar
gui-close = Cerrar
gui-done = Listo

## The whole of a long message.

gui-report-title = Detalles

## Keys and mouse: each entry, and then what it does.

gui-keys-click = Clic o arrastre
gui-keys-click-does = Hacer un movimiento
gui-keys-other-click = Botón derecho: clic o arrastre
gui-keys-other-click-does = Dibujar un círculo o una flecha; en el editor, borrar
gui-keys-sideways = Izquierda, Derecha, Inicio, Fin
gui-keys-sideways-does = Recorrer la partida; también con la rueda, sobre el tablero
gui-keys-escape = Esc
gui-keys-escape-does = Rectificar un turno a medias; si no lo hay, salir del tablero
gui-keys-to-board = { $command } B, o Tab
gui-keys-arrows = Flechas
gui-keys-arrows-does = En el tablero: ir de un lugar a otro
gui-keys-page = Re Pág, Av Pág
gui-keys-page-does = En el tablero: subir o bajar un nivel
gui-keys-enter = Intro o Espacio
gui-keys-enter-does = En el tablero: clic en el lugar
gui-keys-delete = Supr
gui-keys-delete-does = En el tablero: clic derecho en el lugar
gui-keys-tabs = { $command } 1 a 6
gui-keys-tabs-does = Jugar, Editar, Inventar, Problemas, Laboratorio, Aprender

## Plugins and folders.

gui-about-title = Tablas { $version }
gui-about-plugins = Plugins
gui-about-library = { $name } { $version }: { $path }
gui-about-built-in = { $name } { $version }: integrado en el programa
gui-about-trust = Un plugin es un programa y puede hacer lo mismo que tú en el equipo. Instala solo los de confianza.
gui-about-folders = Tus carpetas

## Solving a variant by building a table.

gui-table-title = Resolver { $variant }
gui-table-purpose = Una tabla guarda el resultado exacto de cada posición: con ella, el análisis, las pistas y el nivel máximo son perfectos.
gui-table-plan = Calcular lo que hace falta
gui-table-planning = Calculando lo que hace falta…
gui-table-build = Generar la tabla
gui-table-stop = Dejar de generar
gui-table-goes-on = Continúa aunque cierres este cuadro.
gui-table-perfect = El análisis, las pistas y el nivel máximo son perfectos.
gui-table-failed = No es posible: { $reason }.
gui-tables-on-disk = Tablas guardadas
gui-table-listed = { $name }, { $size }
gui-table-delete = Eliminar { $table }

## The players, the event and the date.

gui-details-title = Jugadores, evento y fecha
gui-details-name-hint = Nombre ({ $player })
gui-details-event = Evento
gui-details-event-hint = Nombre del evento
gui-details-date = Fecha
gui-details-date-hint = Fecha, como 2026-11-12
gui-details-score = Resultado
gui-details-unfinished = Sin terminar

## Saving a puzzle.

gui-puzzle-dialog-title = Guardar como problema
gui-puzzle-title = Título
gui-puzzle-hint = Pista, visible si se pide
gui-puzzle-note = Nota, visible al resolverlo
gui-puzzle-set = En la colección
gui-puzzle-set-field = Colección en la que guardar
gui-puzzle-set-one-variant = Una colección lleva problemas de una sola variante, así que solo aparecen las de { $variant }.
gui-puzzle-new-set = Una colección nueva
gui-puzzle-new-set-title = Título de la nueva colección
gui-puzzle-replaces = Ocupará el lugar del problema { $number }.
gui-puzzle-keep-both = Añadirlo como problema nuevo
gui-puzzle-replace = Sustituir el problema { $number }
gui-puzzle-save = Guardar problema

## Renaming a set of puzzles.

gui-retitle-title = Renombrar la colección
gui-retitle-field = Título de la colección
gui-retitle = Renombrar

## Making a set of puzzles.

gui-new-set-title = Nueva colección de { $variant }
gui-new-set-make = Crear la colección

## Printing a worksheet. The choices stand in a column of about 36 letters.

gui-print-title = Imprimir ejercicios
gui-print-sheet-title = Título de la hoja
gui-print-puzzles = Problemas: { $chosen } de { $count }
gui-print-all = Todos
gui-print-none = Ninguno
gui-print-puzzle = Imprimir el problema { $number }
gui-print-per-page = Problemas por página, y papel
gui-print-so-many = { $count } por página
gui-print-children = Hoja para niños
gui-print-children-tip = Con una línea para el nombre, espacio para responder y una explicación de las piezas y la notación
gui-print-rules-game = Con las palabras del juego
gui-print-rules-own = Con mis palabras
gui-print-rules-none = Sin reglas
gui-print-own-words = Las reglas con tus palabras
gui-print-pages =
    { $count ->
        [one] { $count } página, con las soluciones
       *[other] { $count } páginas, con las soluciones
    }
gui-print-page = Página { $number }
gui-print-save = Guardar como PDF…

## After a worksheet or a report has been saved.

gui-written-title = El archivo está listo
gui-written-open = Abrirlo

## Quitting.

gui-leave-title = Tu trabajo no está guardado
gui-leave-reason =
    { CAPITAL($reason) }.
    Si sales ahora, ese trabajo se perderá.
gui-leave = Salir sin guardar

## A file or a pasted text that holds several games.

gui-which-game = ¿Qué partida?
gui-game-count =
    { $count ->
        [one] Este registro contiene { $count } partida.
       *[other] Este registro contiene { $count } partidas.
    }
gui-game-choice = Partida { $number }. { $title }

## A game that does not fit the variant.

gui-misfit-title = Esto no encaja con { $variant }
gui-misfit-slip-title = No se puede jugar hasta el final
gui-misfit-reason = { CAPITAL($reason) }.
gui-misfit-choices = Abrir como
gui-misfit-anyway = Abrir como { $variant } de todos modos
gui-misfit-partly = Abrir como { $variant }, hasta ese turno

## A file that was changed by another program.

gui-overwrite-title = El archivo ha cambiado
gui-overwrite-reason = { $path } se modificó desde otro sitio después de que Tablas lo leyera.
gui-overwrite-trash = Si lo sobrescribes, la otra versión irá a la papelera (la carpeta «trash»).
gui-overwrite-elsewhere = Guardar el mío aparte
gui-overwrite = Sobrescribir

## Naming a file.

gui-file-path = Ruta del archivo
gui-file-browse = Examinar con el diálogo del sistema…
gui-file-open = Abrir
gui-file-save = Guardar archivo
gui-file-replace = Reemplazar el archivo
gui-paper-a4 = A4
gui-paper-letter = Carta
gui-theme-print = Blanco y negro
gui-diagram-title = Título sobre el diagrama
gui-diagram-tip = En Jugar, puedes añadirle marcas con Ver › Dibujar flechas y círculos, o con el botón derecho.
gui-sheet-language = Idioma

## The first start.

gui-welcome-title = Te damos la bienvenida a Tablas
gui-welcome-invitation = Juegos pequeños de reglas sencillas. Aprende uno en cinco minutos o empieza a jugar ya.
gui-welcome-way-in = { $game }: { $way }

## A new game.

gui-new-game-title = Nueva partida
gui-new-game-variant = El juego
gui-new-game-side =
    Tu bando ({ $player-number ->
        [plural] empiezan
       *[singular] empieza
    } { $player })
gui-side-by-lot = Al azar
gui-start-game = Empezar

## What has been put aside.

gui-kept-title = Partidas y variantes que dejaste
gui-kept-unfinished = Sin terminar
gui-kept-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }

## More keys. The letters are the same in every language.

gui-keys-up-down = Arriba, Abajo
gui-keys-up-down-does = Cambiar a otra línea
gui-keys-advice-does = Analizar, Pista, Revisar
gui-keys-mistakes = M, Mayús+M
gui-keys-mistakes-does = Ir al error siguiente o al anterior
gui-keys-levels-does = Ver una pila en 3D o por niveles
gui-keys-peel = P, Mayús+P
gui-keys-peel-does = Destapar un nivel o volver a taparlo
gui-keys-orbit = Mayús+flechas
gui-keys-orbit-does = Girar e inclinar el tablero en 3D; también arrastrando donde no hay nada que coger
