### What the window says of the user's work. A sentence in lower case gets its capital where it stands alone.

## Background work. $reason is in the words of the system.

app-panicked = the work stopped at a fault in Tablas itself: { $reason }
app-no-thread = the work could not begin, since no thread could be started: { $reason }

## Starting and closing

app-no-variant = no variant can be played
# $whereabouts is app-file-is-now, or why the file could not be moved.
app-settings-unreadable = the settings could not be read: { $reason }. { CAPITAL($whereabouts) }
app-file-is-now = The file is now { $path }
# $whereabouts is app-file-kept-as, or why the file could not be moved.
app-work-not-resumed = the last work in progress could not be taken up whole. { CAPITAL($whereabouts) }
app-file-kept-as = It is kept as { $path }
app-later-version = the file is of a later version of Tablas
app-not-being-saved = the work in progress is not being saved: { $reason }
app-being-saved-again = The work in progress is being saved again
# Why quitting now would lose something.
app-work-unfinished = an export, a search for puzzles or a table is not finished

## What is put aside. "Game › Kept" names the menu gui-kept.

app-game-kept = The earlier game is kept, under Game › Kept
app-draft-kept = The unsaved variant is kept, under Game › Kept
app-kept-in-memory = your earlier work is kept under Game › Kept, but only until you quit: { $reason }
# Entries of that menu.
app-kept-not-on-disk = { $name } (not on disk)
app-kept-game-of-window = The game of window { $window }
app-kept-work-of-window = The position and draft of window { $window }
# The name of a kept game's file, before the players' names are added. $variant is an id, such as neutron-7x7.
app-kept-game-name =
    { $turns ->
        [one] { $variant } { $turns } turn
       *[other] { $variant } { $turns } turns
    }

## Playing

app-thinking = { CAPITAL($player) } is thinking…
app-step-not-offered = that step is not legal now
# $outcome is outcome-win or outcome-draw.
app-game-over = the game is over. { $outcome }
app-computers-turn = it is the computer's turn
# On a badge on the board, so one letter: a win, a loss or a draw, and in how many turns.
app-badge-win = W{ $turns }
app-badge-loss = L{ $turns }
app-badge-draw = D

## Opening and pasting

# It stands where a file's name would, above an excerpt.
app-pasted-text = the pasted text
app-text-too-long = the text is too long; the limit is { $megabytes } MB
app-field-too-long = the text is too long for this field; the limit is { $characters } characters
app-pasted-variant = this is the text of a variant; paste it into the text under Invent
app-pasted-puzzles = this is the text of a puzzle set; save it as a .toml file and open that
app-nothing-in-record = there is no turn and no position in it
app-game-opened-in-part = only the sound part of the game was opened
app-game-has-stray-lines = the whole game was opened, but not every line of its file
# The heading in the menu of variants for those whose plugin is missing.
app-no-known-game = Of no known game

## Saving and copying

app-saved = Saved { $path }
app-saved-over = Saved. The other version is now { $copy }
app-writing = Writing { $path }…
# $progress is progress-proving.
app-export-progress = { CAPITAL($progress) }…
app-copied-position = Copied the position
app-copied-turns = Copied the turns
app-copied-pgn = Copied the game as PGN
app-puzzles-need-no-saving = Puzzles are saved as they are made
app-lab-is-exported = The lab keeps its runs by itself. To send them to somebody, export them

## The dialog for files: its titles, and what it refuses.

app-file-open = Open a game, a variant, a puzzle set or a lesson
app-file-save-game = Save the game
app-file-save-position = Save the position
app-file-diagram = Export the diagram
app-file-worksheet = Print a worksheet
app-file-variant = Export the variant as one file
app-file-pgn = Export the game as PGN
app-file-lab = Export the results
app-no-file-chosen = No file was chosen. If no dialog appeared, this desktop has none.
app-no-such-file = there is no file { $path }
# $extensions is a list such as ".png, .svg or .pdf".
app-wrong-extension = { $path } must end in { $extensions }

## The editor. The first three stand above the board.

app-editor-sound = Click or paint to place; right-click to erase
app-editor-hand = Drag pieces from the palette, or about the board
app-editor-bin = Click or paint to erase
app-editor-over = Already over. { $outcome }
app-editor-faults =
    { $count ->
        [one] One fault to mend before playing
       *[other] { $count } faults to mend before playing
    }
# $finding is the solver's, in whole sentences.
app-editor-shorter-win = There is a shorter win than the saved one, in { $claimed }. { $finding }
app-position-too-long = the text is too long for a position; the limit is { $bytes } bytes
app-position-over = the game is over in this position. { $outcome }
app-position-not-saved = the position cannot be saved as it is: { $fault }
app-no-mirror-image = this game has no mirror image
app-no-colour-swap = in this game the players cannot change places
app-own-mirror-image = this position is its own mirror image
app-already-empty = the board is empty already
app-already-at-start = this is the start position already
app-nothing-to-erase = there is nothing on { $site } to erase
app-nothing-to-pick-up = there is nothing on { $site } to pick up; to put a piece there, choose one beside the board or drag it over
# Above the editor's board, while it shows a position from one of the solver's lines. $turn is notation.
app-editor-viewing = After { $turn }. Click the board to go back
app-not-opened = no program could be found to open { $path }; the file is saved all the same

## The lab and tables

app-no-such-game = there is no such game
# $verdict is value-wins-in or value-draw.
app-table-built = { $variant } is solved. { $verdict }

## The orders of the lab's games, and of its first turns

app-order-number = In order
app-order-shortest = Shortest
app-order-longest = Longest
app-order-result = By result
app-order-points = By points
app-order-name = By name

## What matters in the position on show. These stand above the board.

# $player has a chain that wins unless the reader, who is to move, cuts it.
app-connected = { CAPITAL($player) } is connected: cut it or lose
# While a turn in a list is pointed at. $turn is notation.
app-after-turn = After { $turn }

## Lessons. The first three stand above the board.

app-lesson-point = Click your answer on the board
app-lesson-right = That's it!
app-lesson-wrong = Not quite
app-no-such-lesson = that lesson is no longer there
app-lessons-need-no-saving = Your place in the lesson is saved as you go
app-pasted-lesson = this is the text of a lesson; save it as a .toml file and open that

## Under the diagrams of the rules. $turn is notation, and $site, $one and $other are names such as c4.

app-picture-start = The start. { CAPITAL($player) } moves first.
app-picture-turn = A turn. It is written { $turn }.
# $under is a list of names.
app-picture-climb = The number on a piece is its level, as after the @ in its name: { $site } rests on { $under }. A bar joins pieces that are linked.
app-picture-fall = After { $turn }. The solid arrow shows the piece that was moved, and the dotted one a piece that dropped into the gap.
app-picture-cut = The red stop marks show a cut: { $one } and { $other } are no longer linked, because of the two pieces that rest on them.
# $outcome is outcome-win or outcome-draw.
app-picture-ending = { CAPITAL($outcome) }.
app-picture-goals = Each goal has the colour of the side that aims for it.
