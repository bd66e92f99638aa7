### The Invent tab.

## Its file.

gui-id = Archivo
gui-id-tip = El nombre de su archivo. Si lo cambias, la variante se renombra.
gui-id-field = Nombre del archivo de la variante
gui-draft-save = Guardar
gui-draft-rename = Renombrar y guardar
gui-draft-saved = Guardada
gui-play-it = Jugarla
gui-more = Más
gui-duplicate = Duplicar
gui-export-variant = Exportar en un solo archivo…
gui-undo-deletion = Deshacer la eliminación

## The form.

gui-origin-default = lo habitual
gui-origin-own = fijado aquí
gui-origin-parent = como en { $parent }
gui-form-value = Valor de «{ $label }»
gui-form-reset = Restablecer «{ $label }»
gui-form-range = de { $min } a { $max }
gui-colour-red = Rojo
gui-colour-green = Verde
gui-colour-blue = Azul
gui-translate-into = Idioma al que traducir
gui-translate-none = Elige un idioma

## Its text.

gui-source = Texto de la variante
gui-source-too-long = Este archivo es demasiado largo para editarlo aquí como texto. Se conserva entero, y puedes cambiarlo con el formulario.

## Above the board.

gui-try-it = Probar
gui-measure-it = Medir
gui-preview-restart = Reiniciar
gui-edit-start = Editar el inicio
gui-preview-missing = El tablero aparece cuando se corrigen los errores.

## Spelling out the rules

gui-spell-out-offer = Para una regla que no tiene opción, como capturas u otro tablero, se pueden desglosar todas las reglas y cambiarlas.
gui-spell-out-for-more = Desglosar las reglas para ir más allá

## Painting the board

gui-paint-it = Pintar
gui-paint-the-board = Pintar el tablero
gui-paint-advice = Haz clic o arrastra para pintar, y otra vez para borrar.
gui-paint-width = { $width } de ancho
gui-paint-height = { $height } de alto
gui-paint-width-field = Anchura del tablero
gui-paint-height-field = Altura del tablero

## Rules that have parts. $name is like "soldier › Moves › Distance".

gui-rule-more = Más reglas…
gui-rule-tick = Incluir { $name }
gui-rule-tick-several = Pulsa un nombre para elegir solo ese, o marca varios.
gui-rule-none = Nada
gui-rule-remove = Quitar «{ $name }»
gui-rule-earlier = Adelantar «{ $name }»
gui-rule-later = Retrasar «{ $name }»
gui-rule-fold = Plegar «{ $name }»
gui-rule-name = Nombre de «{ $name }»
gui-rule-kind = { $name }, su tipo
gui-rule-number = { $name }, número { $place }
gui-rule-picture = Imagen de «{ $name }»: { $sites }

## A start position that will not do

gui-start-misfit = Tu posición inicial se hizo para otro tablero.
gui-start-unplayable = No se puede empezar una partida en tu posición inicial.
gui-fit-start = Ajustarla a este tablero
gui-drop-start = Usar el inicio del juego

## The variant that it is based on

gui-parent = Basada en
gui-parent-tip = Se juega como esta variante, salvo lo que cambies abajo.
gui-parent-none = sus propias reglas

## The swatches of colour

gui-colour-field = Nombre o código del color
gui-swatch-white = blanco
gui-swatch-grey = gris
gui-swatch-black = negro
gui-swatch-red = rojo
gui-swatch-orange = naranja
gui-swatch-yellow = amarillo
gui-swatch-green = verde
gui-swatch-blue = azul
gui-swatch-purple = morado
gui-swatch-pink = rosa
gui-swatch-brown = marrón
gui-swatch-light-wood = madera clara
