### What the games that come with Tablas share. A game sees only this part, its own, and the grammar.

## The two sides, where a variant does not name them.

game-side-white = White
    .gender = neuter
    .number = singular
game-side-black = Black
    .gender = neuter
    .number = singular

## Pieces

# Every piece reaches a game's sentences through this entry, whether the game or a variant names it. So the argument
# $ball also gives $ball-plural, $ball-gender, $ball-definite and $ball-indefinite.
# A_AZ tells whether a word begins with a vowel, which decides the English article as it does the Hungarian.
game-piece = { $name }
    .plural = { $name-plural }
    .gender = { $name-gender }
    .definite = the { $name }
    .indefinite =
        { A_AZ($name) ->
            [az] an { $name }
           *[a] a { $name }
        }

# These two hand a piece's forms on to the host. They are the same in every language.
game-piece-plural = { $piece-plural }
game-piece-gender = { $piece-gender }

## The editor's name for the start of a turn.

game-whole-turn = Whole turn

## Why text is not a position. In lower case, without a full stop.

game-rank-count =
    found { $found ->
        [one] { $found } rank
       *[other] { $found } ranks
    }; this board has { $height }, joined by `/`
game-rank-width = rank { $rank } is { $found } wide; this board is { $width } wide
# $letters lists the letters of the pieces, with commas between them.
game-unknown-symbol = rank { $rank } has `{ $symbol }`; write { $letters } or a number of empty cells
game-unknown-side = the side to move is `{ $found }`; it must be `w` or `b`
game-missing-side = the side to move is missing; add a space and `w` or `b`

## Why a game cannot be opened.

game-missing-option = the option `{ $name }` has no value of the right type
