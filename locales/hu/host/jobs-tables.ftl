### Perfect-play tables: files that hold the result of every position of a variant.

## Sizes

size-kilobytes = { $count } kB
size-megabytes = { $count } MB
size-gigabytes = { $count } GB
# A no-break space.
size-digit-groups = { $thousands }{ "\u00A0" }{ $rest }

## What building a table takes.

table-needs-a-moment = { $positions } állás: { $memory } memória, legfeljebb { $disk } lemezterület és egy-két másodperc kell hozzá.
table-needs-seconds = { $positions } állás: { $memory } memória, legfeljebb { $disk } lemezterület és kb. { $seconds } másodperc kell hozzá.
table-needs-minutes = { $positions } állás: { $memory } memória, legfeljebb { $disk } lemezterület és kb. { $minutes } perc kell hozzá.
table-needs-hours = { $positions } állás: { $memory } memória, legfeljebb { $disk } lemezterület és kb. { $hours } óra kell hozzá.
table-needs-at-least = Legalább { $positions } állás, de lehet sokkal több is: legalább { $memory } memória és { $disk } lemezterület kell hozzá. A megoldás az állások megszámolásával kezdődik, és leáll, ha nem férnek el.

## What a table says of its variant

table-start = Kezdőállás: { $value }.
table-position = Ez az állás: { $value }.
table-start-missing = Kezdőállás: nincs benne az adatbázisban.
table-counts = A soron következő fél számára { $wins } állás nyert, { $losses } vesztett és { $draws } döntetlen.
table-shares = A soron következő fél számára az állások { $wins }%-a nyert, { $losses }%-a vesztett, { $draws }%-a döntetlen.
table-caveat = Ezek az összegek nem számolnak { A_AZ($turns) } { $turns } körös korláttal, a kezdőállás értéke viszont igen.

## Refusals.

table-lacks-memory = ez a változat túl nagy ahhoz, hogy ezen a gépen meg lehessen oldani: { $positions } vagy akár sokkal több állása van. Már ennyihez is { $needed } memória kell, de csak { $free } szabad. Próbáld kisebb táblával vagy kevesebb bábuval
table-lacks-disk = ehhez az adatbázishoz { $needed } lemezterület kell, de csak { $free } szabad
table-cannot-be-built = ez az adatbázis nem építhető fel: { $reason }
table-vanished = az adatbázis törlődött, amint elkészült
table-unknown = nincs { $name } nevű adatbázis; a `tablas tables` felsorolja a meglévőket
table-not-deleted = { $path } törlése nem sikerült: { $reason }

## Damage.

table-damaged = az adatbázis ({ $path }) nem használható: { $damage }; töröld, vagy építsd fel újra
table-damage-not-a-table = a fájl nem adatbázis
table-damage-version = a verziója { $found }, ez a Tablas viszont { A_AZ($known) } { $known }. verziót olvassa
table-damage-cut-short = csonka vagy sérült
table-damage-other-rules = más szabályokhoz készült
table-damage-block = { A_AZ($block) } { $block }. blokk sérült
table-damage-senseless = az egyik blokk értelmezhetetlen
