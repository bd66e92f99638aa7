### Writing a variant.

app-no-draft = no se está escribiendo ninguna variante
app-draft-too-long = el texto sería demasiado largo; el límite para una variante es de { $megabytes } MB
app-draft-not-saved = la variante no se ha guardado
app-nothing-deleted = no se ha eliminado ninguna variante
app-draft-last-sound = La última versión que funcionaba
app-variant-deleted = Se movió a { $path }
app-variant-restored = Se restauró { $path }

## The names that new variants begin with

app-derived-variant-name = Mi { $parent }
app-copy-name = { $name } (copia)

## The headings of the form

app-form-about = General
app-form-rules = Reglas
app-form-start = Inicio
app-form-draws = Empates
app-form-look = Aspecto
app-form-translation = Traducción

## Its rows: a short label, and a tooltip.

app-form-name = nombre
app-form-name-help = El nombre que aparece en los menús.
app-form-description = descripción
app-form-description-help = Una o dos frases sobre la variante.
app-form-option-help = { $help } Puede ser { $values }.
app-form-position = posición inicial
app-form-position-help = Cómo empiezan las partidas. Si se deja vacía, se usa la del propio juego.
app-form-repetitions = empate por repetición
app-form-repetitions-help = La partida termina en empate cuando una posición aparece este número de veces; 0 para nunca.
app-form-turn-limit = límite de turnos
app-form-turn-limit-help = La partida termina en empate tras este número de turnos, contando los de ambos jugadores; 0 para no poner límite.
app-form-bottom = abajo
app-form-bottom-help = El bando que queda en la parte de abajo del tablero.
app-form-board-colour = color del tablero
app-form-board-colour-help = El color del tablero.
# This side is always "las blancas" or "las negras", so it may follow "de".
app-form-side-name = nombre de { $side }
app-form-side-name-help = Cómo se llama este bando. Si empieza por «las» o «los», los verbos van en plural.
app-form-piece-name = { $piece }: nombre
app-form-piece-name-help = Cómo se llama una de estas piezas.
app-form-piece-plural = { $piece }: plural
app-form-piece-plural-help = Cómo se llaman varias de estas piezas.
app-form-piece-gender = { $piece }: género
app-form-piece-gender-help = El género de su nombre, para que las demás palabras concuerden con él.
app-form-piece-colour = { $piece }: color
app-form-piece-colour-help = El color de estas piezas.
app-form-piece-shape = { $piece }: forma
app-form-piece-shape-help = La forma de estas piezas.

## The shapes of pieces

app-shape-disc = disco
app-shape-ball = bola
app-shape-star = estrella
app-shape-crown = corona
app-shape-block = bloque
app-shape-pig = cerdo

## The forms of a name

app-gender-masculine = masculino (el)
app-gender-feminine = femenino (la)
app-gender-neuter = neutro
app-plural-of = { $name-plural }
app-gender-of = { $name-gender }

## Rules that are written out whole

app-name-not-free =
    { GIVEN($name) ->
        [yes] Ya hay otra cosa que se llama «{ $name }».
       *[no] El nombre no puede quedar vacío.
    }
app-spelled-out = Las reglas están desglosadas y se juegan igual que antes. Ahora puedes cambiar cualquiera.

## Another parent, and another board

app-begun-again = Las reglas son ahora las de la variante elegida. Con Deshacer recuperas las tuyas.
app-pieces-left-out =
    { $count ->
        [one] { $count } pieza no cabía en el nuevo tablero y se ha quitado.
       *[other] { $count } piezas no cabían en el nuevo tablero y se han quitado.
    }
app-fitted-start-needs-mending = La posición está en el nuevo tablero, pero aún no se puede empezar desde ella. Corrígela y úsala como inicio.
