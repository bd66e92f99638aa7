### Writing a variant.

app-no-draft = no variant is being written
app-draft-too-long = the text would be too long; the limit for a variant is { $megabytes } MB
app-draft-not-saved = it has not been saved
app-nothing-deleted = no variant has been deleted
# Above the board, while the text has mistakes.
app-draft-last-sound = The last version that worked
app-variant-deleted = Moved to { $path }
app-variant-restored = Restored { $path }

## The names that new variants begin with

app-derived-variant-name = My { $parent }
app-copy-name = { $name } (copy)

## The headings of the form

app-form-about = About
app-form-rules = Rules
app-form-start = Start
app-form-draws = Draws
app-form-look = Look
app-form-translation = Translation

## Its rows: a short label, and a tooltip.

app-form-name = name
app-form-name-help = The name in menus.
app-form-description = description
app-form-description-help = A sentence or two about it.
# $help is the plugin's sentence, and $values what the option takes, such as "3 to 11".
app-form-option-help = { $help } It may be { $values }.
app-form-position = start position
app-form-position-help = Where games begin. Empty is the game's own start.
app-form-repetitions = draw by repetition
app-form-repetitions-help = The game is drawn when a position has come up this many times; 0 for never.
app-form-turn-limit = turn limit
app-form-turn-limit-help = The game is drawn after this many turns, counting both players'; 0 for no limit.
app-form-bottom = at the bottom
app-form-bottom-help = The side that sits at the bottom of the board.
app-form-board-colour = board colour
app-form-board-colour-help = The colour of the board.
# $side is side-white or side-black.
app-form-side-name = name for { $side }
app-form-side-name-help = What this side is called.
# $piece is the game's own name for a kind of piece, such as "white soldier".
app-form-piece-name = { $piece } name
app-form-piece-name-help = What one such piece is called.
app-form-piece-plural = { $piece } plural
app-form-piece-plural-help = What several such pieces are called.
app-form-piece-gender = { $piece } gender
app-form-piece-gender-help = The gender of its name, in a language whose words must agree with it.
app-form-piece-colour = { $piece } colour
app-form-piece-colour-help = The colour of these pieces.
app-form-piece-shape = { $piece } shape
app-form-piece-shape-help = The shape of these pieces.

## The shapes of pieces

app-shape-disc = disc
app-shape-ball = ball
app-shape-star = star
app-shape-crown = crown
app-shape-block = block
app-shape-pig = pig

## The forms of a name

app-gender-masculine = masculine
app-gender-feminine = feminine
app-gender-neuter = neuter
# These two give the forms of a name as a file would state them. They are the same in every language.
app-plural-of = { $name-plural }
app-gender-of = { $name-gender }

## Rules that are written out whole

app-name-not-free =
    { GIVEN($name) ->
        [yes] Something else is called “{ $name }” already.
       *[no] A name cannot be empty.
    }
app-spelled-out = The rules are spelled out, and play just as before. Now any of them can be changed.

## Another parent, and another board

app-begun-again = The rules are now those of the variant that you chose. Undo brings back your own.
app-pieces-left-out =
    { $count ->
        [one] { $count } piece found no place on the new board, and was left out.
       *[other] { $count } pieces found no place on the new board, and were left out.
    }
app-fitted-start-needs-mending = The position is on the new board, but games cannot begin there yet. Mend it, then make it the start.
