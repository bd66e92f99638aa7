### Saved games, puzzle sets, and the records of other programs.

## Saved games and puzzle sets alike.

record-file-too-large = el archivo sería demasiado grande para volver a abrirlo; el límite es de { $megabytes } MB
record-file-later-version = este archivo necesita una versión más reciente de Tablas
record-file-no-variant = { $name } no indica ninguna variante
record-file-add-variant = añade una línea: variant = "ID"

## Saved games.

game-file-unfit-start = la posición inicial no encaja: { $reason }

## Puzzle sets.

puzzle-file-numbered = problema { $number }: { $reason }
puzzle-file-titled =
    { GIVEN($title) ->
        [yes] problema { $number } («{ $title }»): { $reason }
       *[no] problema { $number }: { $reason }
    }
puzzle-file-no-header = un problema debe empezar con la línea [[puzzle]]
puzzle-file-missing-key = le falta `{ $key }`
puzzle-file-empty = un problema necesita una posición y un número de turnos
puzzle-file-unfit-position = la posición no encaja: { $reason }
puzzle-file-game-over = en esta posición la partida ya ha terminado
puzzle-file-no-language = `{ $tag }` no es un código de idioma, como `hu` o `es`
puzzle-file-no-such-puzzle = ese problema no existe
puzzle-file-no-such-place = ese puesto no existe en la colección

## The records of other programs.

transcript-unfit-position = la posición no encaja: { $reason }
transcript-damaged-json = { $name } es JSON, pero está dañado o incompleto: { $reason }
transcript-download-again = vuelve a copiar o descargar el registro entero
transcript-not-a-move = { $name }: el turno { $number } es { $found }; debe ser un movimiento entre comillas
transcript-other-game = el registro dice que es una partida de { $game }
transcript-other-option = el registro tiene { $option } = { $stated }, y { $variant } tiene { $option } = { $own }
transcript-contradiction = el registro da como resultado «{ $written }», pero con estas reglas es «{ $outcome }»
transcript-changed-variant = { $variant }, con { $settings }

## Formats that Tablas does not read.

foreign-file = { $name }: { $format }
foreign-readable = Tablas lee sus propios archivos TOML, listas de turnos, PGN y los registros de Abstract Play
foreign-pdf = es un documento PDF, y Tablas no lee ese formato
foreign-png = es una imagen PNG, y Tablas no lee ese formato
foreign-jpeg = es una imagen JPEG, y Tablas no lee ese formato
foreign-gif = es una imagen GIF, y Tablas no lee ese formato
foreign-svg = es una imagen SVG, y Tablas no lee ese formato
foreign-zip = es un archivo ZIP o un documento de ofimática, y Tablas no lee ese formato
foreign-gzip = es un archivo comprimido, y Tablas no lee ese formato
foreign-rich-text = es un documento de texto enriquecido, y Tablas no lee ese formato
foreign-web-page = es una página web, y Tablas no lee ese formato
foreign-xml = es un documento XML, y Tablas no lee ese formato
foreign-json = es JSON, pero no una partida de Abstract Play, así que Tablas no lo lee
foreign-sgf = es un registro SGF, y Tablas no lee ese formato
foreign-ludii-game = es un juego de Ludii, y Tablas no lee ese formato
foreign-ludii-trial = es una partida guardada de Ludii, y Tablas no lee ese formato
foreign-zillions-game = es una partida guardada de Zillions, y Tablas no lee ese formato
foreign-zillions-rules = es un archivo de reglas de Zillions, y Tablas no lee ese formato

## Lessons. Words in backticks are those of the file, and stay as they are.

lesson-file-no-steps = la lección no tiene ningún paso; empieza cada uno con una línea `[[step]]`
lesson-file-too-many-steps = una lección puede tener { $limit } pasos, y este es uno más; divídela en dos
lesson-file-not-blocks = cada uno debe empezar con una línea `{ $header }`
lesson-file-missing-key = aquí falta una línea `{ $key } = "…"`
lesson-file-needless-key = un paso cuya tarea es `{ $task }` no usa `{ $key }`; quítalo o cambia `task`
lesson-file-unfit-turn = `{ $turn }` no se puede jugar en la posición de este paso: { $reason }
lesson-file-no-such-site = el tablero no tiene `{ $name }`; sus lugares tienen nombres como `{ $example }`
lesson-file-no-right-answer = ninguna respuesta cumple esta tarea en esta posición
lesson-file-no-wrong-answer = no hay nada de qué defenderse: aquí ningún turno pierde
lesson-file-mistake-is-right = `{ $answer }` figura como error, pero es una respuesta correcta o el comienzo de una
lesson-file-answer-loses = `{ $turn }` figura como correcto, pero pierde en el acto
lesson-file-win-refused = `{ $turn }` gana en el acto y se daría por incorrecto; añádelo a `answers` o cambia la posición
