### Akron's balls, its rules in words, and how a game stands.

## The pieces, where a variant does not name them.

akron-ball = bola
    .plural = bolas
    .gender = feminine
akron-white-ball = bola blanca
    .plural = bolas blancas
    .gender = feminine
akron-black-ball = bola negra
    .plural = bolas negras
    .gender = feminine
akron-blocked-hole = hoyo bloqueado
    .plural = hoyos bloqueados
    .gender = masculine

## The rules' first paragraph: the goal.

akron-rule-edges =
    { CAPITAL($black) } { $black-number ->
        [plural] unen
       *[singular] une
    } la fila 1 con la fila { $last_rank } mediante una cadena de { $ball-plural } que se tocan, y { $white }, la columna a con la columna { $last_file }.
akron-rule-touching =
    Dos { $ball-plural } se tocan si están lado a lado en un mismo nivel, no en diagonal, o si { $ball-gender ->
        [feminine] una descansa sobre la otra
       *[masculine] uno descansa sobre el otro
    }.
akron-rule-touching-flat = Dos { $ball-plural } se tocan si están lado a lado, no en diagonal, y nunca se apilan.
akron-rule-at-once = Una cadena gana de inmediato, aunque la deje al descubierto un movimiento del rival.
akron-rule-at-once-flat = Una cadena gana de inmediato.
akron-rule-after-reply = Ganas si tu cadena sigue en pie tras la respuesta de tu rival.

## The second: a turn.

akron-rule-turn =
    En tu turno, coloca { $supply ->
        [0] { $ball-indefinite }
        [one] tu { $ball }
       *[other] { $ball-gender ->
            [feminine] una
           *[masculine] uno
        } de tus { $supply } { $ball-plural }
    } en un hoyo vacío, o mueve { $ball-indefinite } { $flat ->
        [true] a un hoyo
       *[false] a un hoyo o sobre cuatro { $ball-plural }
    }, donde debe tocar { $ball-gender ->
        [feminine] otra
       *[masculine] otro
    } { $ball } de su grupo.
akron-rule-unlimited = Ningún jugador se queda nunca sin { $ball-plural }.
akron-rule-own-supply =
    { CAPITAL($player) } { $player-number ->
        [plural] tienen
       *[singular] tiene
    } { $supply ->
        [one] { $ball-indefinite }
       *[other] { $supply } { $ball-plural }
    }.
akron-rule-own-unlimited =
    { CAPITAL($player) } nunca se { $player-number ->
        [plural] quedan
       *[singular] queda
    } sin { $ball-plural }.
akron-rule-levels = Solo se pueden usar { $levels } niveles, contando el tablero como el primero.
akron-rule-drops =
    { $ball-gender ->
        [feminine] Una { $ball } con dos encima no puede moverse. Si solo tiene una, esta cae en el hueco; la que se mueve no puede apoyarse en una que cae, ni cuenta que la toque.
       *[masculine] Un { $ball } con dos encima no puede moverse. Si solo tiene uno, este cae en el hueco; el que se mueve no puede apoyarse en uno que cae, ni cuenta que lo toque.
    }
akron-rule-blocked = Si el tablero tiene { $blocked-indefinite }, no se puede ocupar y no sostiene nada.
akron-rule-no-moves = Si no tienes ningún movimiento legal, pierdes.

## A paragraph for each option that is on.

akron-rule-cuts =
    Lo que está encima prevalece: dos { $ball-plural } que descansan sobre un mismo enlace lo cortan, y { $ball-indefinite } con { $ball-gender ->
        [feminine] otra
       *[masculine] otro
    } justo encima no enlaza con nada.
akron-rule-swap =
    { CAPITAL($white) } { $white-number ->
        [plural] pueden
       *[singular] puede
    } responder al primer turno con un intercambio: { $ball-definite } cambia de color y se refleja en la diagonal de a1, igual que cualquier { $blocked }.
akron-rule-swap-keeps-supplies = Las reservas no se intercambian.

## A turn

akron-prompt =
    { $player-number ->
        [plural] { CAPITAL($player) } colocan o mueven { $ball-indefinite }
       *[singular] { CAPITAL($player) } coloca o mueve { $ball-indefinite }
    }
akron-due = colocar o mover { $ball-indefinite }
akron-swap-button = Intercambiar

## Endings.

akron-ending-connection = los dos bordes están unidos
akron-ending-no-moves = no queda ningún movimiento legal
