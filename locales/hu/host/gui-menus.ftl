### The window's menus.

## Game.

gui-menu-game = Játszma
gui-new-game = Új játszma…
gui-open = Megnyitás…
gui-kept = Félretéve…
gui-kept-none = Ide kerülnek a félbehagyott játszmák.
gui-save-game = Játszma mentése
gui-save-position = Állás mentése…
gui-save-variant = Változat mentése
gui-save-game-as = Játszma mentése másként…
gui-export-diagram = Ábra exportálása…
gui-export-pgn = PGN exportálása…
gui-edit-details = Játékosok, esemény, dátum…
gui-edit-position = Állás szerkesztése
gui-copy-position = Állás másolása
gui-copy-turns = Lépések másolása
gui-copy-pgn = PGN másolása
gui-paste = Állás, játszma vagy link beillesztése
gui-quit = Kilépés

## Variant.

gui-menu-variant = Változat
gui-all-variants = Minden változat…
gui-new-variant = Új változat ebből

## View.

gui-menu-view = Nézet
gui-flip-board = Tábla forgatása
gui-keyboard-to-board = Tábla kezelése billentyűkkel
gui-theme-system = Rendszertéma
gui-theme-light = Világos téma
gui-theme-dark = Sötét téma
gui-animate = Lépések animálása
gui-language = Nyelv
gui-language-system = A rendszer nyelve
gui-zoom-in = Nagyítás
gui-zoom-out = Kicsinyítés
gui-zoom-reset = Eredeti méret

## Help.

gui-menu-help = Súgó
gui-rules-of-variant = A változat szabályai
gui-keys-and-mouse = Billentyűk és egér
gui-plugins-and-folders = Bővítmények és mappák

## The Variant menu, and its gallery

gui-spell-out = Szabályok kiírása
gui-further-variants = még { $count }
gui-further-variants-of = { $game }: továbbiak
gui-gallery-title = Minden változat
gui-gallery-search = Keresés névre vagy leírásra
gui-gallery-nothing = Egyik változatban sem szerepelnek ezek a szavak.

gui-tabs = Lapok: { $name }

gui-draw = Nyilak és karikák rajzolása
gui-draw-how = Húzással nyilat, koppintással karikát rajzolsz.
