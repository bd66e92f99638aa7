### The window as a whole, and words that several of its parts use.

## The window.

gui-window-title = { $variant } – Tablas
gui-no-display =
    no se puede abrir la ventana: no hay entorno gráfico
    Los comandos no lo necesitan; `tablas --help` los enumera.
gui-no-window =
    no se puede abrir la ventana: { $reason }
    Los comandos no necesitan entorno gráfico; `tablas --help` los enumera.

## The tabs.

gui-tab-play = Jugar
gui-tab-edit = Editar
gui-tab-invent = Inventar
gui-tab-puzzles = Problemas
gui-tab-lab = Laboratorio

## The bottom line.

gui-notice-details = Detalles…

## Shared words.

gui-side = { CAPITAL($player) }
gui-undo = Deshacer
gui-redo = Rehacer
gui-delete = Eliminar
gui-stop = Detener
gui-solve-variant = Resolver esta variante…
gui-text-too-long = Este texto es demasiado largo para editarlo aquí. Se conserva entero.

## Keys, as they are printed on the keyboard, for shortcuts such as Ctrl+Shift+S.

gui-key-ctrl = Ctrl
gui-key-shift = Mayús
gui-key-plus = Más
gui-key-minus = Menos
gui-tab-learn = Aprender
gui-rules = Reglas
gui-play-computer = Jugar contra la máquina
gui-play-friend = Jugar con alguien
