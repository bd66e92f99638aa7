### Saved games, puzzle sets, and the records of other programs. $name is the name of a file.

## Saved games and puzzle sets alike.

record-file-too-large = the file would be too large to open again; the limit is { $megabytes } MB
record-file-later-version = a file of a later version needs a later Tablas
record-file-no-variant = { $name } names no variant
# Only "add a line" is to be translated.
record-file-add-variant = add a line: variant = "ID"

## Saved games.

game-file-unfit-start = the start position does not fit: { $reason }

## Puzzle sets.

# $reason is a whole clause, such as one of those below.
puzzle-file-numbered = puzzle { $number }: { $reason }
puzzle-file-titled =
    { GIVEN($title) ->
        [yes] puzzle { $number } ("{ $title }"): { $reason }
       *[no] puzzle { $number }: { $reason }
    }

puzzle-file-no-header = a puzzle must begin with the line [[puzzle]]
# "It" is the puzzle.
puzzle-file-missing-key = it has no `{ $key }`
puzzle-file-empty = a puzzle needs a position and a number of turns
puzzle-file-unfit-position = the position does not fit: { $reason }
puzzle-file-game-over = the game is over in this position
puzzle-file-no-language = `{ $tag }` is not the tag of a language, such as `hu` or `es`

puzzle-file-no-such-puzzle = there is no such puzzle
puzzle-file-no-such-place = there is no such place

## The records of other programs.

transcript-unfit-position = the position does not fit: { $reason }
# $reason is the JSON parser's own text, in English.
transcript-damaged-json = { $name } is JSON, but damaged or cut short: { $reason }
transcript-download-again = copy or download the whole record again
transcript-not-a-move = { $name }: turn { $number } is { $found }; it must be a move in quotes

# $game is the name of a game or of a variant.
transcript-other-game = the record says that it is a game of { $game }
transcript-other-option = the record has { $option } = { $stated }, and { $variant } has { $option } = { $own }
# $written is score-won or score-drawn, and $outcome is outcome-win or outcome-draw.
transcript-contradiction = the record gives its result as "{ $written }", but by these rules it is "{ $outcome }"
# The name of a variant whose options were changed to suit a record. $settings is such as "size = 7, swap = true".
transcript-changed-variant = { $variant }, changed to { $settings }

## Formats that Tablas does not read. "It" is the file.

# $format is one of the sentences below.
foreign-file = { $name }: { $format }
foreign-readable = Tablas reads its own TOML files, lists of turns, PGN, and the records of Abstract Play

foreign-pdf = it is a PDF document, which Tablas does not read
foreign-png = it is a PNG picture, which Tablas does not read
foreign-jpeg = it is a JPEG picture, which Tablas does not read
foreign-gif = it is a GIF picture, which Tablas does not read
foreign-svg = it is an SVG picture, which Tablas does not read
foreign-zip = it is a ZIP archive or an office document, which Tablas does not read
foreign-gzip = it is a compressed file, which Tablas does not read
foreign-rich-text = it is a rich text document, which Tablas does not read
foreign-web-page = it is a web page, which Tablas does not read
foreign-xml = it is an XML document, which Tablas does not read
foreign-json = it is JSON, but no game record of Abstract Play, which Tablas does not read
foreign-sgf = it is an SGF record, which Tablas does not read
# Ludii and Zillions are programs. A trial is Ludii's saved game.
foreign-ludii-game = it is a Ludii game, which Tablas does not read
foreign-ludii-trial = it is a Ludii trial, which Tablas does not read
foreign-zillions-game = it is a Zillions saved game, which Tablas does not read
foreign-zillions-rules = it is a Zillions rules file, which Tablas does not read

## Lessons. Words in backticks are those of the file, and stay as they are.

lesson-file-no-steps = the lesson has no step; begin each with a line `[[step]]`
lesson-file-too-many-steps = a lesson may have { $limit } steps, and this is one more; split it in two
lesson-file-not-blocks = each of these must begin with a line `{ $header }`
lesson-file-missing-key = this needs a line `{ $key } = "…"`
lesson-file-needless-key = a step whose task is `{ $task }` has no use for `{ $key }`; leave it out, or change `task`
lesson-file-unfit-turn = `{ $turn }` cannot be played in this step's position: { $reason }
lesson-file-no-such-site = the board has no `{ $name }`; its places have names such as `{ $example }`
lesson-file-no-right-answer = no answer does this task in this position
lesson-file-no-wrong-answer = there is nothing to defend against: no turn loses here
lesson-file-mistake-is-right = `{ $answer }` is called a mistake, but it is a right answer or begins one
lesson-file-answer-loses = `{ $turn }` is called right, but it loses on the spot
lesson-file-win-refused = `{ $turn }` wins on the spot, and would be called wrong; add it to `answers`, or change the position
