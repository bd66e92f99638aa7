### The window's menus.

## Game.

gui-menu-game = Game
gui-new-game = New game…
gui-open = Open…
# Opens the games and variants that were put aside when others were begun.
gui-kept = Kept…
gui-kept-none = A game that you leave is kept here.
# One item, which is named for the tab on show.
gui-save-game = Save game
gui-save-position = Save position…
gui-save-variant = Save variant
gui-save-game-as = Save game as…
gui-export-diagram = Export diagram…
gui-export-pgn = Export PGN…
gui-edit-details = Players, event and date…
gui-edit-position = Edit this position
gui-copy-position = Copy position
gui-copy-turns = Copy turns
gui-copy-pgn = Copy PGN
gui-paste = Paste a position, a game or a link
gui-quit = Quit

## Variant.

gui-menu-variant = Variant
gui-all-variants = All variants…
gui-new-variant = New variant from this one

## View.

gui-menu-view = View
gui-flip-board = Flip the board
gui-keyboard-to-board = Move the keyboard to the board
# Themes.
gui-theme-system = As the device
gui-theme-light = Light
gui-theme-dark = Dark
gui-animate = Show pieces moving
gui-language = Language
gui-language-system = As the system
gui-zoom-in = Zoom In
gui-zoom-out = Zoom Out
gui-zoom-reset = Reset Zoom

## Help.

gui-menu-help = Help
gui-rules-of-variant = Rules of this variant
gui-keys-and-mouse = Keys and mouse
gui-plugins-and-folders = Plugins and folders

## The Variant menu, and its gallery

# Writes the whole rules into the variant, so that any of them can be changed.
gui-spell-out = Spell out the rules
# Opens the rest of one game's variants.
gui-further-variants = { $count } more
gui-further-variants-of = More of { $game }
gui-gallery-title = All variants
gui-gallery-search = Search by name or description
gui-gallery-nothing = No variant has those words.

## On a phone.

# For screen readers: the menu that stands for the row of tabs. $name is the tab on show.
gui-tabs = Tabs: { $name }

## Drawing without a right button.

gui-draw = Draw arrows and rings
gui-draw-how = Drag for an arrow, or press once for a ring.
