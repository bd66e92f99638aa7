### The Invent tab. "It" is the variant being written.

## Its file.

gui-id = File name
gui-id-tip = The name of its file. Changing it renames the variant.
gui-id-field = File name of the variant
# One button, which says what it would do; or that there is nothing to do.
gui-draft-save = Save
gui-draft-rename = Rename and save
gui-draft-saved = Saved
gui-play-it = Play it
# Opens a menu with the three items below.
gui-more = More
gui-duplicate = Duplicate
gui-export-variant = Export as one file…
gui-undo-deletion = Undo the deletion

## The form.

# Under a row's name: where its value comes from.
gui-origin-default = as usual
gui-origin-own = set here
# $parent is the name of a variant that this one is based on.
gui-origin-parent = as in { $parent }
# For screen readers. $label is the row's name, in lower case.
gui-form-value = Value of { $label }
gui-form-reset = Reset { $label }
# The numbers that are allowed.
gui-form-range = { $min } to { $max }
gui-colour-red = Red
gui-colour-green = Green
gui-colour-blue = Blue
# The chooser at the end of the form, and what it shows until a language is chosen.
gui-translate-into = Language to translate into
gui-translate-none = No language chosen

## Its text.

# For screen readers.
gui-source = Text of the variant
gui-source-too-long = This file is too long to edit as text here. The form still changes it, and it is kept whole.

## Above the board. These share a line.

gui-try-it = Try it
gui-measure-it = Measure it
gui-preview-restart = Restart
gui-edit-start = Edit the start
gui-preview-missing = The board appears once the mistakes are mended.

## Spelling out the rules

gui-spell-out-offer = For a rule that has no option, such as captures or another board, the whole rules can be written out and changed.
gui-spell-out-for-more = Spell out the rules to go further

## Painting the board

gui-paint-it = Paint it
gui-paint-the-board = Paint the board
gui-paint-advice = Click or drag to paint, and again to erase.
gui-paint-width = { $width } wide
gui-paint-height = { $height } high
gui-paint-width-field = Width of the board
gui-paint-height-field = Height of the board

## Rules that have parts. $name is like "soldier › Moves › Distance".

# Opens the keys that a piece, a way or an ending does not have yet.
gui-rule-more = More rules…
gui-rule-tick = Include { $name }
gui-rule-tick-several = Click a name for it alone, or tick several.
gui-rule-none = None
gui-rule-remove = Remove { $name }
gui-rule-earlier = Move { $name } earlier
gui-rule-later = Move { $name } later
gui-rule-fold = Fold { $name }
gui-rule-name = Name of { $name }
gui-rule-kind = { $name }, its kind
gui-rule-number = { $name }, number { $place }
# $sites lists the cells that are marked.
gui-rule-picture = Picture of { $name }: { $sites }

## A start position that will not do

gui-start-misfit = Your start position was made for another board.
gui-start-unplayable = Games cannot begin in your start position.
gui-fit-start = Fit it to this board
gui-drop-start = Use the game's own start

## The variant that it is based on

gui-parent = Based on
gui-parent-tip = It plays like this variant, except for what you change below.
# A variant that has its whole rules in its own file.
gui-parent-none = its own rules

## The swatches of colour

gui-colour-field = Name or code of the colour
gui-swatch-white = white
gui-swatch-grey = grey
gui-swatch-black = black
gui-swatch-red = red
gui-swatch-orange = orange
gui-swatch-yellow = yellow
gui-swatch-green = green
gui-swatch-blue = blue
gui-swatch-purple = purple
gui-swatch-pink = pink
gui-swatch-brown = brown
gui-swatch-light-wood = light wood
