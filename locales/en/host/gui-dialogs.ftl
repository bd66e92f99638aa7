### The window's dialogs.

## The ways out.

gui-cancel = Cancel
gui-close = Close
gui-done = Done

## The whole of a long message.

gui-report-title = Details

## Keys and mouse: each entry, and then what it does. $command is the key Ctrl.

gui-keys-click = Click or drag
gui-keys-click-does = Make a step
gui-keys-other-click = Right-click or right-drag
gui-keys-other-click-does = Draw a ring or an arrow; in the editor, erase
gui-keys-sideways = Left, Right, Home, End
gui-keys-sideways-does = Step through the game; so does the wheel, over the board
gui-keys-escape = Escape
gui-keys-escape-does = Take back a half-played turn; or else leave the board
gui-keys-to-board = { $command } B, or Tab
gui-keys-arrows = Arrows
gui-keys-arrows-does = On the board: go from site to site
gui-keys-page = Page Up, Page Down
gui-keys-page-does = On the board: go up or down a level
gui-keys-enter = Enter or Space
gui-keys-enter-does = On the board: click the site
gui-keys-delete = Delete
gui-keys-delete-does = On the board: right-click the site
gui-keys-tabs = { $command } 1 to 6
gui-keys-tabs-does = Play, Edit, Invent, Puzzles, Lab, Learn

## Plugins and folders.

gui-about-title = Tablas { $version }
gui-about-plugins = Plugins
gui-about-library = { $name } { $version }: { $path }
gui-about-built-in = { $name } { $version }: built into the program
gui-about-trust = A plugin is a program, and can do whatever you can. Install only those that you trust.
gui-about-folders = Your folders

## Solving a variant by building a table.

gui-table-title = Solve { $variant }
gui-table-purpose = A table holds the true result of every position, so that analysis, hints and the top level are perfect.
gui-table-plan = Work out what it takes
gui-table-planning = Working out what it takes…
gui-table-build = Build the table
gui-table-stop = Stop building
gui-table-goes-on = It goes on if you close this.
gui-table-perfect = Analysis, hints and the top level play perfectly.
gui-table-failed = It cannot be done: { $reason }.
gui-tables-on-disk = Tables on disk
# A variant's name, and a size such as 716 MB.
gui-table-listed = { $name }, { $size }
# For screen readers. $table is the entry above.
gui-table-delete = Delete { $table }

## The players, the event and the date. Each field has a label, and a hint that it shows while it is empty.

gui-details-title = Players, event and date
gui-details-name-hint = Name of { $player }
gui-details-event = Event
gui-details-event-hint = Name of the event
gui-details-date = Date
gui-details-date-hint = Date, such as 2026-11-12
gui-details-score = Result
gui-details-unfinished = Not finished

## Saving a puzzle.

gui-puzzle-dialog-title = Save as a puzzle
gui-puzzle-title = Title
gui-puzzle-hint = Hint, shown on request
gui-puzzle-note = Note, shown once it is solved
gui-puzzle-set = In the set
gui-puzzle-set-field = Set to save in
gui-puzzle-set-one-variant = A set holds puzzles of one variant, so only the sets of { $variant } are listed.
gui-puzzle-new-set = A new set
gui-puzzle-new-set-title = Title of the new set
gui-puzzle-replaces = It takes the place of puzzle { $number }.
gui-puzzle-keep-both = Add it as a new puzzle
gui-puzzle-replace = Replace puzzle { $number }
gui-puzzle-save = Save puzzle

## Renaming a set of puzzles.

gui-retitle-title = Rename the set
gui-retitle-field = Title of the set
gui-retitle = Rename

## Making a set of puzzles.

gui-new-set-title = A new set for { $variant }
gui-new-set-make = Make the set

## Printing a worksheet. The choices stand in a column of about 36 letters.

gui-print-title = Print a worksheet
gui-print-sheet-title = Title of the sheet
gui-print-puzzles = Puzzles: { $chosen } of { $count }
gui-print-all = All
gui-print-none = None
# For screen readers: a button that shows only the number.
gui-print-puzzle = Print puzzle { $number }
gui-print-per-page = Puzzles to a page, and paper
# For screen readers, as above.
gui-print-so-many = { $count } to a page
gui-print-children = A sheet for children
gui-print-children-tip = With a line for the name, room to answer, and a key to the pieces and the notation
gui-print-rules-game = In the game's words
gui-print-rules-own = In my words
gui-print-rules-none = Left out
gui-print-own-words = The rules in your words
gui-print-pages =
    { $count ->
        [one] { $count } page, with the answers
       *[other] { $count } pages, with the answers
    }
# For screen readers.
gui-print-page = Page { $number }
gui-print-save = Save as PDF…

## After a worksheet or a report has been saved.

gui-written-title = The file is ready
gui-written-open = Open it

## Quitting. $reason is a clause such as "the game cannot be saved: the disk is full".

gui-leave-title = Your work is not saved
gui-leave-reason =
    { CAPITAL($reason) }.
    If you quit now, that work is lost.
gui-leave = Quit and lose it

## A file or a pasted text that holds several games.

gui-which-game = Which game?
gui-game-count =
    { $count ->
        [one] This record holds { $count } game.
       *[other] This record holds { $count } games.
    }
gui-game-choice = Game { $number }. { $title }

## A game that does not fit the variant. $reason is a clause.

gui-misfit-title = This does not fit { $variant }
gui-misfit-slip-title = This cannot be played to its end
gui-misfit-reason = { CAPITAL($reason) }.
# A heading over a list of variants.
gui-misfit-choices = Open it as
gui-misfit-anyway = Open it as { $variant } all the same
gui-misfit-partly = Open it as { $variant }, up to that turn

## A file that was changed by another program.

gui-overwrite-title = The file has changed
gui-overwrite-reason = { $path } has been changed from elsewhere since it was read here.
gui-overwrite-trash = If you overwrite it, the other version goes to the trash folder.
gui-overwrite-elsewhere = Save mine as another file
gui-overwrite = Overwrite it

## Naming a file.

gui-file-path = Path of the file
gui-file-browse = Browse with the desktop's dialog…
gui-file-open = Open
gui-file-save = Save file
gui-file-replace = Replace the file
# Sizes of paper.
gui-paper-a4 = A4
gui-paper-letter = Letter
# The third theme of a diagram, after light and dark.
gui-theme-print = Black and white
gui-diagram-title = Title above the diagram
gui-diagram-tip = In Play, View › Draw arrows and rings adds to it. So does the right mouse button.
# Of a worksheet or a diagram. It may differ from the window's.
gui-sheet-language = Language

## The first start.

gui-welcome-title = Welcome to Tablas
gui-welcome-invitation = Small games with simple rules. Learn one in five minutes, or start playing at once.
# For screen readers. $way is a button's label, such as "Learn".
gui-welcome-way-in = { $game }: { $way }

## A new game.

gui-new-game-title = New game
# For screen readers.
gui-new-game-variant = The game to play
gui-new-game-side = Your side ({ $player } moves first)
gui-side-by-lot = Either
gui-start-game = Start

## What has been put aside.

gui-kept-title = Games and variants that you left
gui-kept-unfinished = Not finished
gui-kept-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }

## More keys. The letters are the same in every language.

gui-keys-up-down = Up, Down
gui-keys-up-down-does = Change to another side line
gui-keys-advice-does = Analyse, Hint, Review
gui-keys-mistakes = M, Shift+M
gui-keys-mistakes-does = Go to the next mistake, or the one before
gui-keys-levels-does = Show a pile in 3D, or level by level
gui-keys-peel = P, Shift+P
gui-keys-peel-does = Peel a level off, or put it back
gui-keys-orbit = Shift+arrows
gui-keys-orbit-does = Turn and tilt the board in 3D; so does dragging where there is nothing to pick up
