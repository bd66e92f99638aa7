### What Neutron refuses, and why.

## Positions

sliding-no-neutron =
    { $neutron-gender ->
        [feminine] no hay ninguna { $neutron }; una posición necesita exactamente una
       *[masculine] no hay ningún { $neutron }; una posición necesita exactamente uno
    }
sliding-several-neutrons =
    hay { $count } { $neutron-plural } ({ $squares }); una posición necesita exactamente { $neutron-gender ->
        [feminine] una
       *[masculine] uno
    }
sliding-trailing-text = aparece `{ $found }` tras el bando que mueve; ahí solo puede ir `s`

## The wrong piece

sliding-neutron-first = primero se mueve { $neutron-definite }, que está en { $square }
sliding-soldier-now = ahora se mueve { $soldier-indefinite }, no { $neutron-definite }
sliding-opponents-soldier = { $soldier-definite } de { $square } es del rival ({ $owner })
sliding-wall-stays = en { $square } hay { $wall-indefinite }, que nunca se mueve
sliding-no-soldier =
    { $soldier-gender ->
        [feminine] no hay ninguna { $soldier } en { $square }
       *[masculine] no hay ningún { $soldier } en { $square }
    }
sliding-nowhere-to-go = { $soldier-definite } de { $square } no tiene adónde ir

## The wrong way

sliding-occupied = la casilla { $square } no está vacía
sliding-neutron-out-of-reach =
    { $neutron-definite } { $reach ->
        [step] avanza una sola casilla
       *[other] se mueve
    } { $directions ->
        [four] en horizontal o en vertical
       *[eight] en horizontal, en vertical o en diagonal
    }, así que no puede ir de { $from } a { $to }
sliding-soldier-out-of-reach =
    { $soldier-indefinite } { $reach ->
        [step] avanza una sola casilla
       *[other] se mueve
    } { $directions ->
        [four] en horizontal o en vertical
       *[eight] en horizontal, en vertical o en diagonal
    }, así que no puede ir de { $from } a { $to }
sliding-blocked = el camino está bloqueado en { $square }
sliding-neutron-stops-short = { $neutron-definite } se desplaza hasta donde puede; aquí, hasta { $end }
sliding-soldier-stops-short = { $soldier-indefinite } se desplaza hasta donde puede; aquí, hasta { $end }
sliding-returns-home = { $soldier-indefinite } no puede volver a su línea de partida
sliding-opponents-home = { $soldier-indefinite } no puede detenerse en la línea de partida del rival

## Turns as text.

sliding-not-a-square = `{ $text }` no es una casilla; las casillas van de a1 a { $last }
sliding-off-the-board = { $square } queda fuera del tablero, que va de a1 a { $last }
sliding-not-a-whole-turn = escribe dónde se detiene { $neutron-definite } y luego el movimiento de tu { $soldier }, como en c4,a1-a4
sliding-not-a-soldier-move = en este turno solo se mueve { $soldier-indefinite }; escribe únicamente su movimiento, como en a1-a4
sliding-soldier-after-the-end =
    la partida termina cuando { $neutron-definite } llega a { $stop }; ya no se mueve { $soldier-gender ->
        [feminine] ninguna
       *[masculine] ningún
    } { $soldier }
sliding-soldier-missing = después de mover { $neutron-definite } hay que mover { $soldier-indefinite }, como en { $stop },a1-a4
sliding-upside-down =
    { $reason }; { $white } { $white-number ->
        [plural] tienen
       *[singular] tiene
    } su línea de partida en la fila 1
