### Variants and their files.

## The last paragraph of a variant's rules.

variant-drawn-by-repetition = La partida termina en empate si una posición se da { $repetitions } veces.
variant-drawn-by-limit =
    { $turns ->
        [one] La partida termina en empate tras { $turns } turno en total.
       *[other] La partida termina en empate tras { $turns } turnos en total.
    }
variant-drawn-by-either =
    { $turns ->
        [one] La partida termina en empate si una posición se da { $repetitions } veces, o tras { $turns } turno en total.
       *[other] La partida termina en empate si una posición se da { $repetitions } veces, o tras { $turns } turnos en total.
    }

## Problems of a file as a whole.

variant-too-large = { $file } es demasiado grande; el límite para una variante es de { $megabytes } MB
variant-id-is-shipped = { $file } tiene el mismo id, `{ $id }`, que una variante incluida en Tablas
variant-id-is-shared = { $file } tiene el mismo id, `{ $id }`, que { $other }
variant-id-is-shared-help = renombra el archivo
variant-problem-in-file = { $file }: { $reason }
variant-inherited-help = { $file } hereda esto de `{ $parent }`

## Finding a variant, and the one that it extends.

variant-not-found = no existe la variante `{ $id }`
variant-not-found-help = `tablas variants` muestra las que hay
variant-parent-file-not-found = no existe el archivo { $path }
variant-extends-circle = `extends` forma un círculo: { $ids }
variant-extends-too-deep = `extends` encadena demasiadas variantes; el límite es { $limit }
variant-parent-is-shipped = aquí `{ $name }` es la variante incluida en Tablas, y no { $beside }, que está junto a este archivo
variant-parent-is-listed = aquí `{ $name }` es { $parent }, y no { $beside }, que está junto a este archivo
variant-parent-passed-over-help = para extender ese archivo, escribe: extends = "{ $name }.toml"

## Keys and values.

variant-key-belongs-at-top = `{ $key }` no va aquí, sino al principio del archivo, antes de cualquier tabla
variant-key-belongs-under = `{ $key }` no va aquí, sino debajo de [{ $table }]
variant-must-be-colour = debe ser un color, como "#d0342c", o su nombre en inglés, como "dark green"
variant-must-be-repetitions = debe ser 0 (desactivado) o de 2 a { $most }; si no, hay empate antes de empezar

## The plugin and its options.

variant-plugin-not-found = no existe el plugin `{ $id }`
variant-plugin-not-found-help = los plugins son: { $ids }
variant-without-rules = { $file } no indica ni un plugin ni una variante que extender
variant-without-rules-help = empieza el archivo con una línea como esta: plugin = "{ $example }"
variant-option-unsupported = `{ $key }` usa un tipo de valor que esta versión de Tablas no puede leer
variant-other-revision = esto se guardó con otras reglas: aquí `{ $plugin }` está en la revisión { $revision }

## The start position.

variant-start-unfit = la posición inicial no encaja: { $fault }
variant-start-over = la partida termina antes de empezar: { $ending }
variant-start-inherited-help = pon en [start] una posición que encaje, o position = "" para usar la del propio juego

## Names and translations.

variant-not-a-language = `{ $tag }` no es un código de idioma
variant-not-a-language-help = encabeza cada traducción con un código, como en [translations.hu], [translations.es] o [translations.pt-BR]
variant-key-not-translated = `{ $key }` es igual en todos los idiomas; va debajo de [look], fuera de las traducciones
variant-form-without-name = `{ $key }` describe un nombre, y esta pieza no tiene ninguno en este idioma
variant-form-without-name-help = añade `name` a su lado

## Giving a variant an id, which is the name of its file.

variant-id-unusable = `{ $id }` no sirve como id; usa hasta { $longest } letras, cifras, `-` y `_`
variant-id-taken = { $path } ya existe; elige otro id
variant-id-taken-by-shipped = `{ $id }` es una variante incluida en Tablas; elige otro id
variant-not-renamed = no se pudo renombrar { $path }: { $reason }
variant-still-extends-old-id = { $path } todavía extiende el id anterior: { $reason }

## Changing a file's text through the form.

variant-edit-syntax = el texto tiene un fallo de sintaxis; corrígelo primero
variant-edit-not-a-table = `{ $key }` no es una tabla

## Options that have parts. Each variant-must-be… follows "size is 3;".

variant-must-be = debe ser { $values }
variant-must-be-table = debe ser una tabla, como en { $key } = {"{"} … {"}"}
variant-too-many-entries = `{ $key }` tiene { $count } elementos; el límite es { $most }
variant-too-few-entries = `{ $key }` tiene muy pocos elementos; pon al menos { $least } o quítalo
variant-known-names = existen: { $known }
variant-nothing-to-remove = `false` quita lo que se hereda, y no se hereda `{ $key }`
variant-new-name = no se hereda `{ $key }`, así que esto añade algo nuevo y no cambia nada de lo heredado
variant-inherited-rival = se hereda `{ $key }`; para quitarlo, escribe aquí `{ $key } = false`
variant-numbered-key = no hay ninguna entrada `{ $key }` que cambiar; `--set` cuenta desde 1 las que tiene una lista, y un archivo da la lista entera
variant-spell-out-help = para una regla que no tiene opción, desglosa las reglas: en la pestaña Inventar o con `tablas new ID --from VARIANTE --spell-out`
variant-cannot-spell-out = las reglas de { $game } no se pueden desglosar; solo se pueden cambiar sus opciones
