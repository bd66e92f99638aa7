### What the form shows beside the keys of a grid game.

## Areas in a list to choose from

grid-label-rim =
    { $rim ->
        [bottom] Legalsó sor
        [left] Bal szél
        [right] Jobb szél
        [corners] Sarkok
       *[top] Legfelső sor
    }
grid-label-own-home = Saját kezdősor
grid-label-opponent-home = Ellenfél kezdősora
grid-label-own-area = Saját „{ $area }”
grid-label-opponent-area = Ellenfélé: „{ $area }”

## Brushes for the board, besides the pieces

grid-brush-empty = Üres mező
grid-brush-missing = Nincs mező
grid-brush-home = Kezdősor: { $player }
grid-brush-area = „{ $area }” terület
grid-brush-part = „{ $area }” terület: { $player }

## Under a small board

grid-illustration-moves = A pöttyök mutatják, hová léphetne a középső bábu.
grid-illustration-placing = A pöttyök mutatják, hová lehetne lerakni.
