### The window as a whole, and words that several of its parts use.

## The window.

# In its title bar.
gui-window-title = { $variant } – Tablas
gui-no-display =
    no window can be opened: there is no display
    The commands need no display; `tablas --help` lists them.
gui-no-window =
    no window can be opened: { $reason }
    The commands need no display; `tablas --help` lists them.

## The tabs. All six share a line with the four menus, so keep them short.

gui-tab-play = Play
gui-tab-edit = Edit
gui-tab-invent = Invent
gui-tab-puzzles = Puzzles
gui-tab-lab = Lab

## The bottom line.

# Opens the whole of a long message.
gui-notice-details = Details…

## Shared words.

# A side's name that stands by itself, as a label.
gui-side = { CAPITAL($player) }
gui-undo = Undo
gui-redo = Redo
gui-delete = Delete
gui-stop = Stop
gui-solve-variant = Solve this variant…
# The tooltip of a field that is disabled.
gui-text-too-long = This text is too long to edit here. It is kept whole.

## Keys, as they are printed on the keyboard, for shortcuts such as Ctrl+Shift+S.

gui-key-ctrl = Ctrl
gui-key-shift = Shift
gui-key-plus = Plus
gui-key-minus = Minus
gui-tab-learn = Learn
gui-rules = Rules
gui-play-computer = Play the computer
gui-play-friend = Play a friend
