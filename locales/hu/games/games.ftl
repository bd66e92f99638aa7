### What the games that come with Tablas share.

## The two sides, where a variant does not name them. As in chess, they take no article.

game-side-white = világos
    .gender = neuter
    .number = singular
game-side-black = sötét
    .gender = neuter
    .number = singular

## Pieces. A name cannot take a suffix, so where a sentence needs one it says "bábu" or "golyó" instead.

game-piece = { $name }
    .plural = { $name-plural }
    .gender = { $name-gender }
    .definite = { A_AZ($name) } { $name }
    .indefinite = egy { $name }

game-piece-plural = { $piece-plural }
game-piece-gender = { $piece-gender }

## The editor's name for the start of a turn.

game-whole-turn = Teljes kör

## Why text is not a position.

game-rank-count = { $found } sor van megadva, de ezen a táblán { $height } kell, `/` jellel elválasztva
game-rank-width = { A_AZ($rank) } { $rank }. sor szélessége { $found }, a tábláé viszont { $width }
game-unknown-symbol = { A_AZ($rank) } { $rank }. sorban `{ $symbol }` áll; itt csak { $letters } vagy az üres mezők száma állhat
game-unknown-side = a soron következő fél helyén `{ $found }` áll; itt csak `w` vagy `b` állhat
game-missing-side = hiányzik, hogy ki következik; írd a végére egy szóköz után, hogy `w` vagy `b`

## Why a game cannot be opened.

game-missing-option = { A_AZ($name) } `{ $name }` beállításnak nincs megfelelő típusú értéke
