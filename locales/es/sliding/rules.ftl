### Neutron's pieces, its rules in words, and how a game stands.

## The pieces, where a variant does not name them.

sliding-neutron = neutrón
    .plural = neutrones
    .gender = masculine
sliding-wall = muro
    .plural = muros
    .gender = masculine
sliding-soldier = ficha
    .plural = fichas
    .gender = feminine
sliding-white-soldier = ficha blanca
    .plural = fichas blancas
    .gender = feminine
sliding-black-soldier = ficha negra
    .plural = fichas negras
    .gender = feminine

## The rules' first paragraph: the goal.

sliding-rule-own-home = Ganas cuando { $neutron-definite } se detiene en tu línea de partida, sin importar quién haya movido.
sliding-rule-opponent-home = Ganas cuando { $neutron-definite } se detiene en la línea de partida de tu rival, sin importar quién haya movido.
sliding-rule-homes =
    { CAPITAL($white) } { $white-number ->
        [plural] tienen
       *[singular] tiene
    } su línea de partida en la fila 1, y { $black }, en la fila { $height }.

## The second: a turn.

sliding-rule-turn =
    En tu turno, mueve { $neutron-definite } y después { $soldier-gender ->
        [feminine] una
       *[masculine] uno
    } de tus { $soldier-plural }.
sliding-rule-opening = En el primer turno de la partida solo se mueve { $soldier-indefinite }.

## The third: how pieces move.

sliding-rule-lines =
    { $directions ->
        [four] Las piezas se mueven en horizontal o en vertical, nunca en diagonal.
       *[eight] Las piezas se mueven en horizontal, en vertical o en diagonal.
    }
sliding-rule-reach =
    { CAPITAL($neutron-definite) } { $neutron_reach ->
        [step] avanza exactamente una casilla
       *[slide] se desplaza hasta donde puede
    }, y cada { $soldier } { $soldier_reach ->
        [step] avanza exactamente una casilla
        [any-distance] recorre cualquier distancia
       *[slide] se desplaza hasta donde puede
    }.
sliding-rule-no-captures = No hay saltos ni capturas.
sliding-rule-ban-opponent-home = Tus { $soldier-plural } no pueden detenerse en la línea de partida del rival.
sliding-rule-ban-both-homes = Tus { $soldier-plural } no pueden detenerse en la línea de partida del rival ni volver a la tuya.

## The fourth: pieces that cannot move.

sliding-rule-trapped-loses = Si no puedes mover { $neutron-definite }, pierdes.
sliding-rule-trapped-skips =
    Si { $neutron-definite } está { $neutron-gender ->
        [feminine] bloqueada
       *[masculine] bloqueado
    }, solo mueves { $soldier-indefinite }.
sliding-rule-blocked =
    Si te toca mover { $soldier-indefinite } y no puedes mover { $soldier-gender ->
        [feminine] ninguna
       *[masculine] ninguno
    }, pierdes.

## The parts of a turn.

sliding-soldier-only = Solo { $soldier-indefinite }
sliding-prompt-neutron =
    { $player-number ->
        [plural] { CAPITAL($player) } mueven { $neutron-definite }
       *[singular] { CAPITAL($player) } mueve { $neutron-definite }
    }
sliding-prompt-soldier =
    { $player-number ->
        [plural] { CAPITAL($player) } mueven { $soldier-indefinite }
       *[singular] { CAPITAL($player) } mueve { $soldier-indefinite }
    }
sliding-due-neutron = mover { $neutron-definite }
sliding-due-soldier = mover { $soldier-indefinite }

## Endings.

sliding-ending-home = { $neutron-definite } ha llegado a una línea de partida
sliding-ending-trapped =
    { $neutron-gender ->
        [feminine] { $neutron-definite } está bloqueada
       *[masculine] { $neutron-definite } está bloqueado
    }
sliding-ending-blocked =
    { $soldier-gender ->
        [feminine] ninguna { $soldier } puede moverse
       *[masculine] ningún { $soldier } puede moverse
    }
