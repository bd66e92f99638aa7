### The board in the window, and what stands around it.

## For screen readers. $site is a name such as c4, and $piece the name of what stands there.

gui-board = Board
# $site is one of the descriptions below.
gui-board-at = Board, at { $site }
gui-site = { $site }: { $piece }
gui-site-selected = { $site }: { $piece }, selected
gui-site-destination = { $site }: { $piece }, a destination
gui-site-empty = { $site }: empty
gui-site-empty-selected = { $site }: empty, selected
gui-site-empty-destination = { $site }: empty, a destination

## Above the board.

# Undoes the part of a turn that has been played.
gui-take-back = Take back

## Below the board. Keep these short: they share a line.

# Follows the picture of a piece: how many of them are not on the board yet.
gui-supply-left = { $count } left
# Lays the levels of a stacking game side by side.
gui-levels-apart = Level by level
# Hides the top level, and shows it again.
gui-levels-peel = Peel
gui-levels-unpeel = Unpeel
gui-levels-up-to = Up to level { $level }
gui-supply-unlimited = unlimited
gui-levels-3d = 3D
gui-levels-3d-tip = See the pile from the side
# In the corner of a board that is seen in three dimensions.
gui-drag-to-turn = Drag to turn

## On a phone.

# Opens the buttons that peel a pile, or lay it out level by level.
gui-levels-menu = Levels
