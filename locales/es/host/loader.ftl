### Plugins: loading them, what their rules refuse, and how they fail.

## A game's words, where the host supplies them.

phase-due =
    { $player-number ->
        [plural] Mueven { $player }: { $due }
       *[singular] Mueve { $player }: { $due }
    }

## The values that an option takes.

domain-integer = de { $min } a { $max }
domain-flag = true o false
option-flag-on = sí
option-flag-off = no

## Refusals.

plugin-refuses-options = el plugin `{ $plugin }` rechaza estas opciones: { $why }
refusal-too-long = el texto ocupa { $length } bytes; el límite es { $limit }
refusal-game-over = la partida ha terminado
refusal-also = { $earlier }; además, { $later }

## A library that was not loaded.

load-refused = no se cargó la biblioteca { $path }: { $fault }
load-missing = no se puede leer: el archivo no existe
load-forbidden = no se puede leer: no tienes permiso
load-unreadable = no se puede leer: { $reason }
load-not-a-file = no es un archivo
load-not-a-library = no es una biblioteca para este sistema: { $reason }
load-no-process = no se pudo iniciar un proceso para probarla: { $reason }
load-no-thread = no se pudo iniciar un hilo para cargarla: { $reason }
load-crashed = falló de forma abrupta al cargarse; puede que esté incompleta o compilada para otro sistema
load-timed-out = seguía cargándose después de { $seconds } segundos
load-panicked = la carga falló
load-no-entry = no tiene el símbolo `tablas_entry`, así que no es un plugin de Tablas
load-no-table = su punto de entrada no devolvió ninguna tabla de llamadas
load-other-version = su tabla de llamadas es de la versión { $found }; este programa lee la versión { $supported }
load-null-call = una llamada de su tabla es nula
load-id-taken = el id `{ $id }` ya lo usa { $holder }
load-defaults-refused = el plugin `{ $plugin }` rechaza sus opciones por defecto: { $reason }
load-defaults-failed = el plugin `{ $plugin }` falló: { $misconduct }

## A plugin that failed.

plugin-failed = el plugin `{ $plugin }` ({ $file }) falló: { $misconduct }
plugin-failed-built-in = el plugin `{ $plugin }` (integrado) falló: { $misconduct }
plugin-detail-position = posición: { $position }
plugin-detail-state = el estado { $words }

## What a plugin did wrong, for its author.

misconduct-call-failed = { $reason }
misconduct-no-reason = no dio ningún motivo
misconduct-unreadable-answer = su respuesta es ilegible: { $reason }
misconduct-state-length = un estado tiene un número incorrecto de palabras
misconduct-unknown-kind = dio el tipo de ficha { $kind }, y el juego tiene { $count }
misconduct-unknown-site = devolvió el lugar { $site }, y el tablero tiene { $count }
misconduct-unreadable-manifest = su manifiesto es ilegible: { $reason }
misconduct-bad-id = `{ $id }` no sirve como id; usa minúsculas, cifras, `-` y `_`
misconduct-bad-default = el valor por defecto de `{ $option }` es { $default }; debe ser { $allowed }
misconduct-unreadable-options = sus opciones son ilegibles: { $reason }
misconduct-count =
    { $counted ->
        [words] describe { $count } palabras por estado; debe haber entre 1 y { $most }
        [sites] describe { $count } lugares; debe haber entre 1 y { $most }
        [kinds] describe { $count } tipos de pieza; debe haber entre 1 y { $most }
        [phases] describe { $count } fases; debe haber entre 1 y { $most }
       *[endings] describe { $count } finales; debe haber entre 1 y { $most }
    }
misconduct-no-ground = no describe ningún lugar en el nivel 0
misconduct-support-not-lower = { $site } descansa sobre un lugar que no está más abajo
misconduct-far-coordinate = una coordenada está a más de { $limit } celdas del origen
misconduct-bad-symmetry = una simetría no enumera cada lugar exactamente una vez
misconduct-wording-counts = en otra redacción, describe un número distinto de palabras, lugares, tipos, fases, finales o párrafos
misconduct-unknown-status = devolvió una fase o un final que no describe: el código de situación es { $code }
misconduct-no-step = no enumera ningún paso en una partida que continúa
misconduct-list-too-long = pide una lista de { $length } elementos
misconduct-too-many-turns = la partida llega a una posición con más turnos de los que se pueden enumerar; da menos pasos al turno, o menos opciones a las piezas
misconduct-ragged-list =
    { $length ->
        [one] su lista de turnos ocupa { $length } palabra; debe ser un múltiplo de { $stride }
       *[other] su lista de turnos ocupa { $length } palabras; debe ser un múltiplo de { $stride }
    }
misconduct-turn-too-long = un turno tiene más de { $limit } pasos
misconduct-unknown-glance = devolvió un vistazo (`glance`) desconocido
misconduct-playout-too-long = el número de turnos de una simulación (`playout`) es { $turns }; su límite era { $limit }
misconduct-setup-does-not-fit = una disposición no concuerda con los lugares, tipos y fases descritos
misconduct-no-fault = rechazó una disposición sin indicar ningún fallo
misconduct-read-unlisted-step = leyó `{ $text }` como un paso que no enumera
misconduct-read-partial-turn = leyó `{ $text }` como un turno incompleto
misconduct-other-gestures = sus gestos no corresponden a los pasos que se pidieron
misconduct-unreadable-plan = el plan de su tabla es ilegible: { $reason }
misconduct-negative-time = el plan de su tabla tiene un tiempo negativo
misconduct-unreadable-totals = los totales de su tabla son ilegibles: { $reason }
misconduct-totals-overflow = los totales de su tabla son demasiado grandes para sumarlos
misconduct-unknown-value = su tabla dio un valor con demasiados turnos: el código es { $code }

## Options that have parts

domain-text = un texto entre comillas
domain-table = una tabla
domain-list = una lista; cada elemento, { $each }
domain-tuple = una lista de { $count }; cada elemento, { $each }
option-add-entry = Añadir
option-numbered-entry = { $entry } { $number }
