### What Neutron refuses, and why. A square's suffix goes on "mező".

## Positions

sliding-no-neutron = nincs { $neutron } a táblán; pontosan egy kell belőle
sliding-several-neutrons = { $count } { $neutron } van a táblán ({ $squares }); pontosan egy kell belőle
sliding-trailing-text = a soron következő fél után `{ $found }` áll; ott csak `s` állhat

## The wrong piece

sliding-neutron-first = először { A_AZ($square) } { $square } mezőn álló { $neutron } lép
sliding-soldier-now = most { $soldier-indefinite } lép, nem { $neutron-definite }
sliding-opponents-soldier = { A_AZ($square) } { $square } mezőn álló { $soldier } az ellenfélé ({ $owner })
sliding-wall-stays = { A_AZ($square) } { $square } mezőn { $wall } van, az pedig sosem mozdul
sliding-no-soldier = { A_AZ($square) } { $square } mezőn nincs { $soldier }
sliding-nowhere-to-go = { A_AZ($square) } { $square } mezőn álló { $soldier } sehová sem tud lépni

## The wrong way

sliding-occupied = { A_AZ($square) } { $square } mező nem üres
sliding-neutron-out-of-reach =
    { $neutron-definite } { $reach ->
        [step] csak egy mezőt léphet,
       *[other] csak egyenesen léphet,
    } { $directions ->
        [four] vízszintesen vagy függőlegesen
       *[eight] vízszintesen, függőlegesen vagy átlósan
    }, így { A_AZ($from) } { $from } mezőről nem juthat { A_AZ($to) } { $to } mezőre
sliding-soldier-out-of-reach =
    { $soldier-definite } { $reach ->
        [step] csak egy mezőt léphet,
       *[other] csak egyenesen léphet,
    } { $directions ->
        [four] vízszintesen vagy függőlegesen
       *[eight] vízszintesen, függőlegesen vagy átlósan
    }, így { A_AZ($from) } { $from } mezőről nem juthat { A_AZ($to) } { $to } mezőre
sliding-blocked = az út el van zárva { A_AZ($square) } { $square } mezőn
sliding-neutron-stops-short = { $neutron-definite } addig csúszik, ameddig csak tud, itt { A_AZ($end) } { $end } mezőig
sliding-soldier-stops-short = { $soldier-definite } addig csúszik, ameddig csak tud, itt { A_AZ($end) } { $end } mezőig
sliding-returns-home = { $soldier-definite } nem térhet vissza a saját kezdősorára
sliding-opponents-home = { $soldier-definite } nem állhat meg az ellenfél kezdősorán

## Turns as text.

sliding-not-a-square = `{ $text }` nem mező; az első mező az a1, az utolsó { A_AZ($last) } { $last }
sliding-off-the-board = { $square } nincs a táblán; az első mező az a1, az utolsó { A_AZ($last) } { $last }
sliding-not-a-whole-turn = előbb azt írd le, hol áll meg { $neutron-definite }, utána { $soldier-definite } lépését, például így: c4,a1-a4
sliding-not-a-soldier-move = ebben a körben csak { $soldier-indefinite } lép; csak az ő lépését írd le, például így: a1-a4
sliding-soldier-after-the-end = a játszma véget ér, amikor { $neutron-definite } { A_AZ($stop) } { $stop } mezőre lép; utána már nem lép { $soldier }
sliding-soldier-missing = { $neutron-definite } után még { $soldier-indefinite } is lép, például így: { $stop },a1-a4
sliding-upside-down = { $reason }; az 1. sor { $white } kezdősora
