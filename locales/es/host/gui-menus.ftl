### The window's menus.

## Game.

gui-menu-game = Partida
gui-new-game = Nueva partida…
gui-open = Abrir…
gui-kept = Conservadas…
gui-kept-none = Las partidas que dejas se conservan aquí.
gui-save-game = Guardar partida
gui-save-position = Guardar posición…
gui-save-variant = Guardar variante
gui-save-game-as = Guardar partida como…
gui-export-diagram = Exportar diagrama…
gui-export-pgn = Exportar PGN…
gui-edit-details = Jugadores, evento y fecha…
gui-edit-position = Editar esta posición
gui-copy-position = Copiar posición
gui-copy-turns = Copiar turnos
gui-copy-pgn = Copiar PGN
gui-paste = Pegar una posición, una partida o un enlace
gui-quit = Salir

## Variant.

gui-menu-variant = Variante
gui-all-variants = Todas las variantes…
gui-new-variant = Nueva variante a partir de esta

## View.

gui-menu-view = Ver
gui-flip-board = Girar el tablero
gui-keyboard-to-board = Usar el teclado en el tablero
gui-theme-system = Como el dispositivo
gui-theme-light = Claro
gui-theme-dark = Oscuro
gui-animate = Animar las piezas
gui-language = Idioma
gui-language-system = El del sistema
gui-zoom-in = Ampliar
gui-zoom-out = Reducir
gui-zoom-reset = Tamaño normal

## Help.

gui-menu-help = Ayuda
gui-rules-of-variant = Reglas de esta variante
gui-keys-and-mouse = Teclado y ratón
gui-plugins-and-folders = Plugins y carpetas

## The Variant menu, and its gallery

gui-spell-out = Desglosar las reglas
gui-further-variants = { $count } más
gui-further-variants-of = Más de { $game }
gui-gallery-title = Todas las variantes
gui-gallery-search = Buscar por nombre o descripción
gui-gallery-nothing = Ninguna variante contiene esas palabras.

gui-tabs = Pestañas: { $name }

gui-draw = Dibujar flechas y círculos
gui-draw-how = Arrastra para una flecha, o pulsa para un círculo.
