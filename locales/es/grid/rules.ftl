### The rules of a grid game in words, and how it stands.
###
### A $piece that has its article, and a list such as $pieces, come without a gender, so nothing agrees with them.

## The first paragraph: the endings.

grid-rule-ending =
    { $result ->
        [lose] Pierdes
        [draw] Hay empate
       *[win] Ganas
    } cuando { $condition }.
grid-rule-ending-for =
    Si juegas con { $player }, { $result ->
        [lose] pierdes
        [draw] hay empate
       *[win] ganas
    } cuando { $condition }.
grid-rule-only-on = Solo cuentan las piezas que están en { $areas }.
grid-rule-links = Para ello solo cuentan las piezas contiguas { $directions }.

grid-your-pieces = tus { $piece-plural }
grid-the-pieces =
    { $piece-gender ->
        [feminine] las { $piece-plural }
       *[masculine] los { $piece-plural }
    }
grid-one-of-your-pieces =
    { $piece-gender ->
        [feminine] una de tus { $piece-plural }
       *[masculine] uno de tus { $piece-plural }
    }

grid-area-board = el tablero

grid-when-one = { $piece } está en { $place }
grid-when-at-least = al menos { $count } de { $pieces } están en { $place }
grid-when-none = { $pieces } ya no están en { $place }
# The 1 is a digit, since "uno" would have to agree.
grid-when-at-most =
    { $count ->
        [one] queda como máximo { $count } de { $pieces } en { $place }
       *[other] quedan como máximo { $count } de { $pieces } en { $place }
    }
grid-when-line = { $count } de { $pieces } están en línea, sin huecos
grid-when-shape = { $pieces } forman { $shape }
grid-when-joins = una cadena de { $pieces } une { $areas }
grid-when-one-group = { $pieces } forman un solo grupo
grid-when-most = ningún bando puede jugar y { $pieces } superan en número al rival

grid-shape-block = un bloque de { $width } de ancho por { $height } de alto
grid-shape-picture = la figura { $picture }

## The second: a turn.

grid-rule-turn = En tu turno, debes { $actions }.
grid-then = { $earlier }, luego { $next }
grid-and-then = { $earlier } y después { $last }
grid-rule-first =
    { $player-number ->
        [plural] Empiezan { $player }.
       *[singular] Empieza { $player }.
    }
grid-rule-opening =
    { $player-number ->
        [plural] Empiezan { $player }, que en ese primer turno se limitan a { $actions }.
       *[singular] Empieza { $player }, que en ese primer turno se limita a { $actions }.
    }
grid-rule-stuck =
    Si no puedes { $action }, { $result ->
        [win] ganas
        [draw] hay empate
       *[lose] pierdes
    }.
grid-rule-pass = Si no puedes { $action }, pasas el turno.
grid-rule-skip = Si no puedes { $action }, omites ese paso.
grid-rule-no-moves =
    { $counts ->
        [true] Si ningún bando puede jugar y el recuento no decide la partida, hay empate.
       *[false] Si ningún bando puede jugar, hay empate.
    }

## A paragraph for each piece. First how it is placed.

grid-rule-placed = { CAPITAL($piece) } se coloca en una casilla vacía.
grid-rule-falls = No puede quedar una casilla vacía justo debajo.
grid-rule-next-to = Debe tener al lado { $contents }.
grid-rule-seen = La casilla debe estar en una línea de casillas vacías que salga de donde terminó tu último paso en este turno.
grid-rule-supply =
    { $shared ->
        [true]
            { $supply ->
                [one] Esta pieza solo se puede colocar si no hay otra igual en el tablero.
               *[other] Esta pieza solo se puede colocar mientras haya menos de { $supply } en el tablero.
            }
       *[false]
            { $supply ->
                [one] Solo puedes colocar esta pieza si no tienes otra igual en el tablero.
               *[other] Solo puedes colocar esta pieza mientras tengas menos de { $supply } en el tablero.
            }
    }

## Then each way to move.

grid-rule-move =
    { $further ->
        [true] También puede moverse
       *[false] { CAPITAL($piece) } se mueve
    } { $distance } { $directions }.
grid-distance-cells =
    { $count ->
        [one] una casilla
       *[other] exactamente { $count } casillas
    }
grid-distance-any = cualquier número de casillas
grid-distance-farthest = hasta el tope
grid-distance-pieces-on-line = exactamente tantas casillas como piezas haya en toda la línea por la que va,

grid-rule-leap =
    { $further ->
        [true] También puede saltar
       *[false] { CAPITAL($piece) } salta
    } { $leaps }, por encima de lo que haya.
grid-leap =
    { $long ->
        [one] una casilla
       *[other] { $long } casillas
    } { $short ->
        [0] en horizontal o en vertical
        [one] en una dirección y una en perpendicular
       *[other] en una dirección y { $short } en perpendicular
    }

grid-rule-over =
    { $must ->
        [true] En cada casilla intermedia debe haber { $contents }.
       *[false] Por el camino puede pasar por encima de { $contents }.
    }
grid-rule-over-nothing = No puede pasar por ninguna casilla intermedia.
grid-rule-lands-on =
    { $must ->
        [true] Ese movimiento debe terminar sobre { $contents }, que queda capturada.
       *[false] Ese movimiento puede terminar sobre { $contents }, que queda capturada.
    }
grid-rule-pushes =
    { $must ->
        [true] Ese movimiento debe terminar
       *[false] Ese movimiento puede terminar
    } sobre { $contents }, y la empuja a la casilla siguiente, que debe estar vacía.
grid-rule-from = Ese movimiento debe empezar en { $areas }.
grid-rule-again = Tras una captura así, la misma pieza debe seguir capturando mientras pueda.

## What moves and placings have in common.

grid-rule-to =
    { $way ->
        [placing] Debe colocarse
       *[move] Ese movimiento debe terminar
    } en { $areas }.
grid-rule-not-to =
    { $way ->
        [placing] No puede colocarse
       *[move] Ese movimiento no puede terminar
    } en { $areas }.
grid-rule-captures =
    { $victims ->
        [bracketed] Al llegar, captura cada hilera continua de piezas rivales que encierre entre su casilla y una pieza tuya.
        [jumped] Captura las piezas rivales sobre las que pasa.
       *[adjacent] Al llegar, captura las piezas rivales que tenga al lado.
    }
grid-rule-flips =
    { $victims ->
        [bracketed] Al llegar, voltea cada hilera continua de piezas rivales que encierre entre su casilla y una pieza tuya, y esas piezas pasan a ser como la que has jugado.
        [jumped] Voltea las piezas rivales sobre las que pasa, que se vuelven como la que has jugado.
       *[adjacent] Al llegar, voltea las piezas rivales que tenga al lado, que pasan a ser como la que has jugado.
    }
grid-rule-around = Para ello solo se mira { $directions }.
grid-rule-must-take =
    { $way ->
        [placing] Solo se puede colocar si
       *[move] Ese movimiento solo está permitido si
    } { $flips ->
        [true] voltea
       *[false] captura
    } alguna pieza.
grid-rule-compulsory =
    { $way ->
        [placing] Si puedes colocar esta pieza, es obligatorio hacerlo.
       *[move] Si tienes un movimiento así, es obligatorio hacerlo.
    }

## The rest of a piece's paragraph

grid-rule-promotion = Cuando { $piece } termina un movimiento en { $areas }, se convierte en { $promoted }.
grid-rule-still = { CAPITAL($piece) } no se mueve por su cuenta.
grid-rule-shared = No pertenece a ningún bando.
grid-rule-one-owner =
    Solo { $player } { $player-number ->
        [plural] tienen
       *[singular] tiene
    } { $piece-plural }.

## The last paragraph: the board.

grid-rule-rectangle = El tablero mide { $width } por { $height }.
grid-rule-squares =
    El tablero tiene { $count ->
        [one] una casilla
       *[other] { $count } casillas
    }.
grid-rule-hexagons =
    El tablero tiene { $count ->
        [one] un hexágono
       *[other] { $count } hexágonos
    }.
grid-rule-army =
    { CAPITAL($player) } { $player-number ->
        [plural] empiezan
       *[singular] empieza
    } con { $pieces }.
grid-so-many =
    { $count ->
        [one] { $piece-indefinite }
       *[other] { $count } { $piece-plural }
    }
grid-rule-wrap-sides = Los bordes izquierdo y derecho del tablero están unidos.
grid-rule-wrap-both = Los bordes izquierdo y derecho del tablero están unidos, y también el superior y el inferior.
grid-rule-walls =
    Nada puede entrar en { $wall-indefinite }, y ninguna línea { $wall-gender ->
        [feminine] la
       *[masculine] lo
    } atraviesa.
grid-rule-homes =
    { CAPITAL($white) } { $white-number ->
        [plural] tienen
       *[singular] tiene
    } su línea de partida en la fila 1, y { $black }, en la fila { $height }.
grid-rule-area = La zona «{ $area }» abarca { $cells }.
grid-rule-divided-area = La zona «{ $area }» abarca { $whites } para { $white }, y { $blacks } para { $black }.
# "Ninguna" would need a "no" before the verb.
grid-no-cells = cero casillas

## The parts of a turn

grid-prompt =
    { $player-number ->
        [plural] { CAPITAL($player) } deben { $action }
       *[singular] { CAPITAL($player) } debe { $action }
    }
grid-action-chain = seguir capturando
grid-action-pass = pasar
grid-phase-step = Desde el paso { $number }
grid-phase-chain = A mitad del paso { $number }
grid-pass = Pasar

## Endings. Each follows "Ganan las blancas:" or "Empate:".

grid-ending-one =
    { $on_goal ->
        [true] { $piece } en la meta
       *[false] { $piece } en el tablero
    }
grid-ending-at-least =
    { $on_goal ->
        [true] { $count } { $piece-plural } en la meta
       *[false] { $count } { $piece-plural } en el tablero
    }
grid-ending-at-most =
    { $count ->
        [0] sin
       *[other]
            { $piece-gender ->
                [feminine] muy pocas
               *[masculine] muy pocos
            }
    } { $piece-plural } { $on_goal ->
        [true] en la zona
       *[false] en el tablero
    }
grid-ending-line = { $count } { $piece-plural } en línea
grid-ending-shape = { $piece-plural } que forman { $shape }
grid-ending-joins = una cadena de { $piece-plural } entre las metas
grid-ending-one-group =
    { $piece-gender ->
        [feminine] todas sus { $piece-plural } en un solo grupo
       *[masculine] todos sus { $piece-plural } en un solo grupo
    }
grid-ending-most =
    { $on_goal ->
        [true] más { $piece-plural } en la zona
       *[false] más { $piece-plural }
    }
# The "sin" of `grid-ending-at-most` cannot follow "tiene".
grid-ending-opponent-has =
    { FIRST_WORD($what) ->
        [sin] el rival se ha quedado { $what }
       *[other] el rival tiene { $what }
    }

grid-ending-stuck =
    { $loses ->
        [true] el rival no puede { $action }
       *[false] ya no hay forma de { $action }
    }
grid-ending-some-step-stuck = no se pudo dar el paso que tocaba
grid-ending-no-moves = ningún bando puede jugar
