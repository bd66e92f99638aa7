### What Akron refuses, and why. A site's suffix goes on "hely".

## Options

akron-oblong-swap = a cseréhez négyzetes tábla kell, ez pedig { $width }×{ $height } méretű; legyen a `swap` értéke false, vagy legyen egyenlő a `width` és a `height`

## Setups

akron-floating = { A_AZ($site) } { $site } helyen lévő { $ball } a levegőben lóg; hiányzik alóla { $support } itt: { $gaps }
akron-too-many-balls = { $player } színeiben { $count } { $ball } van a táblán, pedig összesen csak { $supply } lehet
akron-on-blocked-hole = { A_AZ($site) } { $site } helyen lévő { $ball } alatt { $blocked } van, amely semmit sem tart meg
akron-blocked-above-board = { A_AZ($site) } { $site } helyen { $blocked } van, pedig az csak a földszinten lehet

## Positions as text

akron-too-many-levels = túl sok a szint; ezen a táblán csak { $levels } van
akron-on-level = { A_AZ($level) } { $level }. szinten: { $reason }
akron-trailing-text = a soron következő fél után `{ $found }` áll, pedig ott az állásnak véget kell érnie

## Turns as text.

akron-not-a-site = `{ $text }` nem hely a táblán; egy lépést így írhatsz le: c4, b2-c4@1 vagy swap
akron-off-the-board = { $site } nincs a táblán; ezen a szinten az első hely { A_AZ($first) } { $first }, az utolsó { A_AZ($last) } { $last }
akron-too-high = { $site } túl magasan van; { A_AZ($top) } { $top }. szint a legfelső

## Swapping and placing

akron-no-swap-rule = ebben a változatban nincs csere
akron-too-late-to-swap = csak { $white } cserélhet, az első golyóra válaszul
akron-occupied = { A_AZ($site) } { $site } hely nem üres
akron-blocked = { A_AZ($site) } { $site } helyen { $blocked } van, amely senkié, és nem használható
akron-supply-used-up = { $player } már minden golyóját lerakta, ezért át kell helyeznie egyet
akron-placed-above-board = új { $ball } csak a földszintre kerülhet; { A_AZ($site) } { $site } helyre csak áthelyezéssel juthat fel

## Lifting a ball

akron-no-ball = { A_AZ($site) } { $site } helyen nincs { $ball }
akron-opponents-ball = { A_AZ($site) } { $site } helyen lévő { $ball } az ellenfélé ({ $owner })
akron-pinned =
    { A_AZ($site) } { $site } helyen lévő golyón { $resting ->
        [2] két
        [3] három
       *[4] négy
    } másik is nyugszik
akron-unlinked = { A_AZ($site) } { $site } helyen lévő { $ball } nem kapcsolódik másikhoz, pedig csak a csoportja mentén mozoghat
akron-nowhere-to-go = ez { $ball-definite } sehová sem helyezhető át

## Putting it down

akron-over-blocked-hole = { A_AZ($site) } { $site } hely alatt { $blocked } van, amely semmit sem tart meg
akron-unsupported = { A_AZ($site) } { $site } hely alatt nincs négy { $ball }
akron-support-would-move = { A_AZ($site) } { $site } hely alatt olyan { $ball } van, amely elmozdulna vagy legurulna
akron-out-of-touch = { A_AZ($to) } { $to } hely nem érintkezik { A_AZ($from) } { $from } csoportjának egyetlen helyben maradó golyójával sem
