### Neutron's pieces, its rules in words, and how a game stands.

## The pieces, where a variant does not name them. After a number a noun stays singular, and so does its plural here.

sliding-neutron = neutron
    .plural = neutron
    .gender = neuter
sliding-wall = fal
    .plural = fal
    .gender = neuter
sliding-soldier = bábu
    .plural = bábu
    .gender = neuter
sliding-white-soldier = világos bábu
    .plural = világos bábu
    .gender = neuter
sliding-black-soldier = sötét bábu
    .plural = sötét bábu
    .gender = neuter

## The rules' first paragraph: the goal.

sliding-rule-own-home = Akkor nyersz, ha { $neutron-definite } a te kezdősorodon áll meg, akárki lépett is vele.
sliding-rule-opponent-home = Akkor nyersz, ha { $neutron-definite } az ellenfeled kezdősorán áll meg, akárki lépett is vele.
sliding-rule-homes = { CAPITAL($white) } kezdősora az 1. sor, { $black } kezdősora pedig { A_AZ($height) } { $height }. sor.

## The second: a turn.

sliding-rule-turn = Egy körben kétszer lépsz: először { $neutron-definite } következik, utána az egyik saját bábud.
sliding-rule-opening = A játszma legelső körében csak saját bábuval kell lépni.

## The third: how pieces move.

sliding-rule-lines =
    { $directions ->
        [four] Lépni vízszintesen vagy függőlegesen lehet, átlósan soha.
       *[eight] Lépni vízszintesen, függőlegesen vagy átlósan lehet.
    }
sliding-rule-reach =
    { CAPITAL($neutron-definite) } { $neutron_reach ->
        [step] pontosan egy mezőt lép
       *[slide] addig csúszik, ameddig csak tud
    }; a játékosok bábui { $soldier_reach ->
        [step] pontosan egy mezőt lépnek
        [any-distance] akárhány mezőt léphetnek
       *[slide] addig csúsznak, ameddig csak tudnak
    }.
sliding-rule-no-captures = Átugrani és ütni nem lehet.
sliding-rule-ban-opponent-home = A bábuid nem állhatnak meg az ellenfél kezdősorán.
sliding-rule-ban-both-homes = A bábuid nem állhatnak meg az ellenfél kezdősorán, és a sajátodra sem térhetnek vissza.

## The fourth: pieces that cannot move.

sliding-rule-trapped-loses = Ha te következel, és { $neutron-definite } beszorult, veszítesz.
sliding-rule-trapped-skips = Ha { $neutron-definite } beszorult, csak a saját bábuddal lépsz.
sliding-rule-blocked = Ha saját bábuval kellene lépned, de egyikkel sem tudsz, veszítesz.

## The parts of a turn.

sliding-soldier-only = Csak { $soldier }
sliding-prompt-neutron = { CAPITAL($player) } lép: { $neutron-definite } következik
sliding-prompt-soldier = { CAPITAL($player) } lép: { $soldier-indefinite } következik
sliding-due-neutron = { $neutron-definite } következik
sliding-due-soldier = { $soldier-indefinite } következik

## Endings.

sliding-ending-home = { $neutron-definite } az egyik kezdősorra ért
sliding-ending-trapped = { $neutron-definite } beszorult
sliding-ending-blocked = egyik { $soldier } sem tud lépni
