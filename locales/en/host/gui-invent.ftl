### The Invent tab. "It" is the variant being written.

## Its file.

gui-id = Id
gui-id-tip = The name of its file. Changing it renames the variant.
gui-id-field = Id of the variant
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

# Under a row's name: where its value comes from. $parent is the id of the variant that this one extends.
gui-origin-default = default
gui-origin-own = this file
gui-origin-parent = from { $parent }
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
gui-preview-missing = The board appears once the variant is sound.
