### Reading and saving files, and what can be wrong with their text.

## The report of a problem.

problem-error = error
problem-warning = aviso
problem-help = ayuda
problem-and-more =
    { $count ->
        [one] y { $count } incidencia más
       *[other] y { $count } incidencias más
    }
spelling-did-you-mean = ¿querías decir `{ $word }`?

## Reading and saving.

file-unreadable = no se puede leer { $path }: { $reason }
file-not-a-file = { $path } no es un archivo
file-too-large = { $path } es demasiado grande; el límite es de { $megabytes } MB
file-not-saved = no se pudo guardar { $path }: { $reason }
file-exists-already = { $path } ya existe, y se ha dejado como estaba
file-not-moved = no se pudo mover { $path }: { $reason }
file-cannot-be-watched = no se pueden detectar los cambios en los archivos de variantes: { $reason }
home-missing = no hay carpeta personal; indica en TABLAS_HOME una carpeta que Tablas pueda usar
home-unusable = no se puede usar TABLAS_HOME: { $reason }

## Why the disk refused.

store-not-found = el archivo o la carpeta no existe
store-already-exists = ya hay algo con ese nombre
store-permission-denied = no tienes permiso
store-full = el disco está lleno
store-read-only-disk = el disco es de solo lectura
store-read-only-file = el archivo es de solo lectura
store-names-a-folder = ese es el nombre de una carpeta
store-not-a-file = ese es el nombre de algo que no es un archivo
store-not-a-folder = una parte de la ruta no es una carpeta

## Encodings.

decode-not-text = { $name } no es un archivo de texto
decode-malformed = esto no es { $encoding }; el archivo está dañado o usa una codificación antigua, como Windows-1252
decode-save-as-utf8 = guarda el archivo como UTF-8

## Slips of TOML syntax.

toml-curly-quotes = las comillas tipográficas, como las de un procesador de textos, no sirven en TOML
toml-curly-quotes-help = escribe comillas rectas: "…"
toml-odd-space = aquí hay un espacio invisible o de no separación
toml-odd-space-help = cámbialo por un espacio normal
toml-markdown-fence = esta línea delimita un bloque de Markdown; no es TOML
toml-markdown-fence-help = elimínala
toml-repeated-table = `{ $name }` ya aparece más arriba
toml-repeated-table-help = junta las dos partes; o, si cada una es una entrada de una lista, empieza cada una con `[[{ $name }]]`
toml-missing-quotes = esto no es un número, ni true ni false, así que debe ir entre comillas
toml-missing-quotes-help = escribe { $key } = "{ $value }"
toml-stray-line = esta línea no es TOML, y se ha omitido

## Unknown keys.

toml-no-such-key = no existe la clave `{ $key }`
toml-no-such-option = no existe la opción `{ $key }`
toml-known-keys =
    { GIVEN($known) ->
        [no] aquí no se admite ninguna clave
       *[yes] aquí se admiten estas claves: { $known }
    }
toml-known-options =
    { GIVEN($known) ->
        [no] aquí no se admite ninguna opción
       *[yes] aquí se admiten estas opciones: { $known }
    }

## Wrong values.

toml-wrong-value = { $key } es { $value }; { $expected }
toml-wrongly-a-table = { $key } es una tabla; { $expected }
toml-wrongly-a-list = { $key } es una lista; { $expected }
toml-must-be-text = debe ser un texto entre comillas
toml-must-be-flag = debe ser true o false
toml-must-be-whole-number = debe ser un número entero de { $least } a { $most }
toml-must-be-in-range = debe estar entre { $least } y { $most }
toml-must-be-one-of = debe ser { $choices }
toml-must-be-table = debe ser una tabla, con el encabezado [{ $header }]
