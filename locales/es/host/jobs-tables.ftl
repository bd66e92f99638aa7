### Perfect-play tables: files that hold the result of every position of a variant.

## Sizes

size-kilobytes = { $count } kB
size-megabytes = { $count } MB
size-gigabytes = { $count } GB
# A no-break space parts the groups, since a comma or a point could be read as the decimal sign.
size-digit-groups = { $thousands }{ "\u00A0" }{ $rest }

## What building a table takes.

table-needs-a-moment = { $positions } posiciones: { $memory } de memoria, hasta { $disk } de disco y uno o dos segundos.
table-needs-seconds = { $positions } posiciones: { $memory } de memoria, hasta { $disk } de disco y unos { $seconds } segundos.
table-needs-minutes = { $positions } posiciones: { $memory } de memoria, hasta { $disk } de disco y unos { $minutes } minutos.
table-needs-hours = { $positions } posiciones: { $memory } de memoria, hasta { $disk } de disco y unas { $hours } horas.
table-needs-at-least = Al menos { $positions } posiciones, y quizá muchas más: al menos { $memory } de memoria y { $disk } de disco. Primero se cuentan, y si no caben, el cálculo se detiene.

## What a table says of its variant

table-start = { $value } desde la posición inicial.
table-position = { $value } desde esta posición.
table-start-missing = La posición inicial no está en esta tabla.
table-counts = Para quien mueve, victorias: { $wins }; derrotas: { $losses }; empates: { $draws }.
table-shares = Quien mueve gana en el { $wins } % de las posiciones, pierde en el { $losses } % y empata en el { $draws } %.
table-caveat =
    { $turns ->
        [one] Estos totales no tienen en cuenta el límite de { $turns } turno; el valor de la posición inicial, sí.
       *[other] Estos totales no tienen en cuenta el límite de { $turns } turnos; el valor de la posición inicial, sí.
    }

## Refusals.

table-lacks-memory = esta variante es demasiado grande para resolverla en este ordenador: tiene { $positions } posiciones o quizá muchas más. Solo esas ya necesitan { $needed } de memoria, y se dispone de { $free }. Prueba con un tablero más pequeño o con menos fichas
table-lacks-disk = esta tabla necesita { $needed } de espacio en disco, y solo se dispone de { $free }
table-cannot-be-built = no se puede generar esta tabla: { $reason }
table-vanished = la tabla se eliminó justo después de generarse
table-unknown = no existe la tabla { $name }; `tablas tables` muestra las que hay
table-not-deleted = no se pudo eliminar { $path }: { $reason }

## Damage.

table-damaged = no se puede usar la tabla { $path }: { $damage }; elimínala o vuelve a generarla
table-damage-not-a-table = el archivo no es una tabla
table-damage-version = es de la versión { $found }, y este programa lee la versión { $known }
table-damage-cut-short = está incompleta o dañada
table-damage-other-rules = se generó para otras reglas
table-damage-block = el bloque { $block } está dañado
table-damage-senseless = un bloque no tiene sentido
