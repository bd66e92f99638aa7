### The words in diagrams and worksheets.

## In and under a diagram.

# Above each board, where the levels of a pile lie side by side. The board itself is level 0. Keep it short.
diagram-level = Level { $level }
diagram-to-move = { CAPITAL($player) } to move.
# $words is a whole sentence that lacks its full stop: how the game ended, or which step is due.
diagram-sentence = { $words }.
# The pieces that are not yet on the board. $supplies is a list of diagram-supply, with commas between.
diagram-in-hand = In hand: { $supplies }.
# $name is a side, or a piece that is nobody's.
diagram-supply = { $name } { $count }
diagram-unlimited-supply = { $name } unlimited

## The top of a worksheet.

# $variant is the name of the game, and $rules is several whole sentences.
worksheet-how-to-play = How to play { $variant }: { $rules }
worksheet-key-to-levels = A number on a piece is its level: { $site } rests on { $under }. Two stop marks (⊣ ⊢) show a link that is cut.
# For a pile that is shown level by level.
worksheet-key-to-floors = Where the levels lie side by side, grey squares show the pieces of the level below.
worksheet-key-to-gaps = A dark cell is not part of the board.
# Before the line on which a child writes it.
worksheet-name = Name:
# It is followed by one or two examples.
worksheet-key-to-notation = Write down the first turn, with the letters and numbers around the board. For example:
# $turn is notation, and $steps a list of the two clauses below.
worksheet-example = “{ $turn }” means that { $steps }.
worksheet-step-moves = the { $piece } goes from { $from } to { $to }
worksheet-step-places = a new { $piece } is put on { $to }

## Above each puzzle. $turns counts the winner's own turns. $phase is given only when a turn is half played, and is the
## name of the step that is due.

# The title may be empty.
worksheet-heading = { $number }. { $title }
worksheet-claim =
    { GIVEN($phase) ->
        [yes] { CAPITAL($player) } wins in { $turns } ({ $phase }).
       *[no] { CAPITAL($player) } wins in { $turns }.
    }
worksheet-question =
    { GIVEN($phase) ->
        [yes] Can { $player } win in { $turns } ({ $phase })? This is not proven.
       *[no] Can { $player } win in { $turns }? This is not proven.
    }
# These two follow a sentence that says who is to move. $turns counts the opponent's turns.
worksheet-defence =
    { $turns ->
        [one] Find the only turn that does not lose within { $turns } turn.
       *[other] Find the only turn that does not lose within { $turns } turns.
    }
worksheet-defence-question = Does any turn not lose within { $turns }? This is not proven.
# On the first of the lines on which a child writes it. Keep it short.
worksheet-your-answer = Answer:

## The page of answers.

worksheet-answers = Answers
worksheet-about-answers = Every first turn that is right is written out. The diagram shows the first of them.
# $turns, $first, $reply, $turn, $mistake and $line are in the game's notation.
worksheet-solutions =
    { $count ->
        [one] Solution: { $turns }
       *[other] Any of these { $count } is right: { $turns }
    }
worksheet-first-reply = After { $first }, if { $player } answers { $reply }, then { $turn }.
worksheet-later-reply = If { $reply }, then { $turn }.
worksheet-last-reply = Then the opponent has only turns that lose on the spot, such as { $reply }.
worksheet-failure = Any other turn loses. After { $mistake }, for example, { $player } wins like this: { $line }
# $turns is the solution that the author gives, in the game's notation, if there is one.
worksheet-not-proven =
    { GIVEN($turns) ->
        [yes] Not proven: { $turns }
       *[no] Not proven
    }

## Why a file was not made. $reason is a library's own text, in English.

diagram-unknown-format = { $path } must end in .svg, .png or .pdf
diagram-needs-pdf = a worksheet has several pages, so its file must end in .pdf
diagram-too-large = the picture is too large
diagram-empty-page = a page is empty
diagram-picture-not-made = the picture could not be made: { $reason }
diagram-pdf-not-made = the PDF could not be made: { $reason }
# A sound puzzle is one whose text has no error.
worksheet-no-sound-puzzle = the set has no sound puzzle to print

## Charts

chart-percent = { $percent }%
