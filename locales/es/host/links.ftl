link-no-address = un enlace necesita la dirección de un sitio web con Tablas, como https://example.org/tablas/
link-bad-address = `{ $found }` no es una dirección web; debe ser como https://example.org/tablas/
link-too-long = es demasiado para un enlace, donde caben { $characters } caracteres; envíalo como archivo
link-not-ours = este enlace no es de Tablas: los suyos llevan `#tablas-1-` tras la dirección
link-other-version = este enlace es de la versión { $found } y este Tablas lee la versión { $known }; ábrelo con un Tablas más reciente
link-cut-short = a este enlace le falta el final; cópialo entero o pídelo de nuevo
link-stray-character = este enlace está dañado: el carácter { $place } de su código es `{ $found }`, que ningún enlace lleva; pídelo de nuevo
link-altered = este enlace está dañado: una parte ha cambiado o falta; pídelo de nuevo
link-too-large = este enlace contiene más de { $megabytes } MB, el máximo que abre Tablas

worksheet-scan = Escanea el código para resolver los problemas en el móvil.
worksheet-too-much-for-qr-code = tantos problemas no caben en un código QR; elige menos o quita el código

gui-share = Compartir un enlace…
gui-link-title = Compartir un enlace
gui-link-purpose = El enlace lo contiene todo, con sus reglas, así que no se sube nada. Se abre en un navegador, también en el móvil.
app-link-puzzles = Estos problemas
app-link-game = Esta partida
app-link-position = Esta posición
app-link-variant = Esta variante
app-link-draft-has-mistakes = esta variante tiene errores; corrígelos primero
gui-link-site = Dirección web de Tablas
gui-link-length = { $count } caracteres
gui-link-copy = Copiar el enlace
app-link-copied = Enlace copiado
gui-print-qr-code = Código QR para móviles
