### What Akron refuses, and why.

## Options

akron-oblong-swap = el intercambio necesita un tablero cuadrado, y este mide { $width } por { $height }; pon `swap` en false, o iguala `width` y `height`

## Setups

akron-floating = { $ball-definite } de { $site } está en el aire; necesita { $support-indefinite } en { $gaps }
akron-too-many-balls =
    { $player-number ->
        [plural] { $player } tienen { $count } { $ball-plural } en el tablero, pero solo disponen de { $supply }
       *[singular] { $player } tiene { $count } { $ball-plural } en el tablero, pero solo dispone de { $supply }
    }
akron-on-blocked-hole = { $ball-definite } de { $site } descansa sobre { $blocked-indefinite }, que no sostiene nada
akron-blocked-above-board = { $blocked-definite } de { $site } está por encima del tablero; solo puede estar en el nivel 0

## Positions as text

akron-too-many-levels =
    { $levels ->
        [one] hay más de un nivel, y este tablero solo tiene uno
       *[other] hay más de { $levels } niveles, que son todos los que tiene este tablero
    }
akron-on-level = en el nivel { $level }, { $reason }
akron-trailing-text = aparece `{ $found }` tras el bando que mueve, donde debería terminar la posición

## Turns as text.

akron-not-a-site = `{ $text }` no es un lugar del tablero; escribe un turno como c4, b2-c4@1 o swap
akron-off-the-board = { $site } queda fuera del tablero, que va de { $first } a { $last }
akron-too-high = { $site } queda demasiado arriba; el nivel más alto es el { $top }

## Swapping and placing

akron-no-swap-rule = esta variante no tiene regla de intercambio
akron-too-late-to-swap =
    { $white-number ->
        [plural] solo { $white } pueden intercambiar, en respuesta al primer turno
       *[singular] solo { $white } puede intercambiar, en respuesta al primer turno
    }
akron-occupied = { $site } no está libre
akron-blocked = en { $site } hay { $blocked-indefinite }, que no es de nadie y no se puede usar
akron-supply-used-up =
    { $player-number ->
        [plural] { $player } ya no tienen { $ball-plural } que colocar, y deben
       *[singular] { $player } ya no tiene { $ball-plural } que colocar, y debe
    } mover { $ball-gender ->
        [feminine] una
       *[masculine] uno
    }
akron-placed-above-board = { $ball-indefinite } solo se coloca en un hoyo; para subir a { $site } tiene que moverse

## Lifting a ball

akron-no-ball =
    { $ball-gender ->
        [feminine] no hay ninguna { $ball } en { $site }
       *[masculine] no hay ningún { $ball } en { $site }
    }
akron-opponents-ball = { $ball-definite } de { $site } es del rival ({ $owner })
akron-pinned =
    sobre { $site } descansan { $resting ->
        [2] dos
        [3] tres
       *[4] cuatro
    } { $ball-plural }
akron-unlinked =
    { $ball-definite } de { $site } no enlaza con { $ball-gender ->
        [feminine] ninguna otra
       *[masculine] ningún otro
    }, y solo puede moverse a lo largo de su grupo
akron-nowhere-to-go =
    { $ball-gender ->
        [feminine] esa { $ball } no tiene adónde ir
       *[masculine] ese { $ball } no tiene adónde ir
    }

## Putting it down

akron-over-blocked-hole = { $site } queda sobre { $blocked-indefinite }, que no sostiene nada
akron-unsupported = { $site } no descansa sobre cuatro { $ball-plural }
akron-support-would-move = { $site } descansa sobre { $ball-indefinite } que se movería o caería
akron-out-of-touch =
    { $to } no toca { $ball-gender ->
        [feminine] ninguna
       *[masculine] ningún
    } { $ball } del grupo de { $from } que se quede en su sitio
