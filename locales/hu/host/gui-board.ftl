### The board in the window, and what stands around it.

## For screen readers.

gui-board = Tábla
gui-board-at = Tábla, { $site }
gui-site = { $site }: { $piece }
gui-site-selected = { $site }: { $piece }, kijelölve
gui-site-destination = { $site }: { $piece }, ide lehet lépni
gui-site-empty = { $site }: üres
gui-site-empty-selected = { $site }: üres, kijelölve
gui-site-empty-destination = { $site }: üres, ide lehet lépni

## Above the board.

gui-take-back = Visszavétel

## Below the board.

gui-supply-left = még { $count }
gui-levels-apart = Szintenként
gui-levels-peel = Leemelés
gui-levels-unpeel = Visszarakás
gui-levels-up-to = { CAPITAL(A_AZ($level)) } { $level }. szintig
gui-supply-unlimited = korlátlan
gui-levels-3d = 3D
gui-levels-3d-tip = A halom oldalnézetben
gui-drag-to-turn = Húzással forgatható

gui-levels-menu = Szintek
