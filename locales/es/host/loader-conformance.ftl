### `tablas check` on a plugin, for its author.

## The report.

conformance-broken = esto no se cumple: { $promise }
conformance-refuses-its-own = rechaza lo que él mismo ha creado: { $refusal }
conformance-detail-options = opciones: { $options }
conformance-detail-language = idioma: { $language }
conformance-detail-seed = semilla: { $seed }
conformance-refused-options = { $options }: { $why }

## Promises of the description and the options.

promise-identified =
    { $identifier ->
        [site-name] cada lugar tiene su nombre
        [kind-id] cada tipo de pieza tiene su id
        [kind-name] cada tipo de pieza tiene su nombre
        [ending-id] cada final tiene su id
        [phase-name] cada fase tiene su nombre
       *[option-name] cada opción tiene su nombre
    }
promise-distinct =
    { $identifier ->
        [site-name] solo un lugar se llama `{ $value }`
        [kind-id] solo un tipo de pieza tiene el id `{ $value }`
        [kind-name] solo un tipo de pieza se llama `{ $value }`
        [ending-id] solo un final tiene el id `{ $value }`
        [phase-name] solo una fase se llama `{ $value }`
       *[option-name] solo una opción se llama `{ $value }`
    }
promise-id-not-reserved = ningún tipo de pieza tiene el id `{ $id }`, que está reservado para [look]
promise-ending-has-text = cada final tiene un texto
promise-phase-says-due = cada fase dice qué toca hacer
promise-lower-levels-first = los lugares se enumeran empezando por los niveles más bajos
promise-site-stands-alone = ningún otro lugar de su nivel está donde está { $site }
promise-equal-kinds = si se pueden invertir los colores, ambos jugadores tienen el mismo número de tipos de pieza
promise-option-in-domain = en un juego abierto, el valor de `{ $option }` es { $allowed }
promise-option-kept = `{ $option }` conserva el valor que recibe
promise-no-other-option = un juego abierto no tiene ninguna opción que falte en el manifiesto
promise-reopens = las opciones de un juego abierto vuelven a dar el mismo juego

## Promises that hold in every position.

promise-position-reads-back = una posición se lee tal como se escribió
promise-equal-words = las posiciones iguales tienen palabras iguales
promise-same-mover = la disposición y la situación coinciden en quién mueve
promise-within-supply = en el tablero nunca hay más piezas `{ $kind }` de las disponibles
promise-supported = la pieza de { $site } tiene una pieza en cada lugar sobre el que descansa
promise-steps-in-order = los pasos se enumeran siempre en el mismo orden
promise-moves-a-piece = lo primero que mueve un paso es una pieza
promise-step-can-be-made = un paso se hace con uno o dos clics, o tiene una etiqueta
promise-distinct-gestures = no hay dos pasos con el mismo gesto
promise-turns-match-steps = `turns` enumera lo que se obtiene con `steps` y `play`
promise-play-returns-status = `play` devuelve la situación del estado resultante
promise-name-is-one-word = `{ $name }` es una sola palabra, sin paréntesis ni llaves
promise-name-is-unique = solo un turno se llama `{ $name }`
promise-name-reads-back = `{ $name }` se vuelve a leer como el mismo turno
promise-likely-turns = los turnos probables (`likely_turns`) son legales, no más de los pedidos, y van en el mismo orden se pidan los que se pidan
promise-exact-glance = el vistazo (`glance`) es exacto
promise-evaluation-in-range = una evaluación está entre -10 000 y 10 000
promise-playout-is-legal = una simulación (`playout`) respeta las reglas
promise-playout-returns-status = una simulación (`playout`) devuelve la situación del estado resultante
promise-playout-counts-turns = una simulación (`playout`) cuenta sus turnos y respeta su límite

## Promises of mirror images.

promise-mirror-symmetry = la simetría { $number }
promise-mirror-colour-swap = la inversión de colores
promise-mirror-keeps-supports = { $mirror } conserva los apoyos de cada lugar
promise-image-is-legal = { $mirror } da una posición que respeta las reglas, pero { $refusal }
promise-image-is-held = { $mirror } da una posición que el juego puede representar
promise-image-same-result = { $mirror } no altera el juego, así que su imagen `{ $image }` tiene el mismo resultado
promise-image-as-many-turns = { $mirror } no altera el juego, así que su imagen `{ $image }` tiene el mismo número de turnos
promise-image-same-turn-results = { $mirror } no altera el juego, así que su imagen `{ $image }` tiene el mismo número de turnos que ganan, pierden y empatan
promise-image-has-every-turn = { $mirror } no altera el juego, así que su imagen `{ $image }` tiene la imagen de cada turno

## Promises of a game in another language, or with a variant's names.

promise-worded-opens-alike = en cualquier redacción se aceptan y se rechazan las mismas opciones
promise-worded-same-description = de una redacción a otra, en la descripción solo cambia el texto
promise-worded-same-notation = en cualquier redacción, las posiciones y los turnos se escriben y se leen igual
promise-worded-same-gestures = de una redacción a otra, en un gesto solo cambia la etiqueta
promise-worded-same-faults = en cualquier redacción, una disposición tiene los mismos fallos y en el mismo orden
promise-worded-known-option = los textos de `{ $option }` corresponden a una opción del manifiesto y a sus propios valores
